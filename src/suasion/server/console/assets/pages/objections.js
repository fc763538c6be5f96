import { get } from "../api.js";
import { fill, h } from "../dom.js";
import * as format from "../format.js";
import { link } from "../route.js";
import { badge, card, empty, header, period } from "../ui.js";

const objection = (one, most) =>
  h(
    "li",
    h(
      "div.row.apart",
      h("b", format.concern(one.concern)),
      h(
        "span.muted",
        `${format.count(one.conversations, "conversation")} · ${format.wholePercent(one.won / one.conversations)} won`,
      ),
    ),
    h("div.meter", { "--share": one.conversations / most, "--won": one.won / one.conversations }),
    one.quotes.map((quote) => h("p.muted", h("q", quote))),
  );

const question = ({ text, conversations, conversation_id }) =>
  h(
    "li.row.apart",
    h("a.preview", { href: link("conversations", conversation_id) }, text),
    badge(`${format.number(conversations)} asked`),
  );

/** Filled in later, because each question is searched for again. */
function gaps(asked) {
  const place = h("div", { "aria-busy": "true" }, h("p.muted", "Checking them against the documents…"));
  const none = empty(
    "No gaps found",
    "A question appears here when the agent finds nothing on it in your documents.",
  );
  get("/insights/unanswered", asked)
    .then((questions) => fill(place, questions.length ? h("ol.list", questions.map(question)) : none))
    .catch((error) => fill(place, h("p.banner", error.message)))
    .finally(() => (place.ariaBusy = null));
  return place;
}

export default async function objections({ campaign, params }) {
  const [periods, when] = period(params);
  const asked = { campaign: campaign.name, ...when };
  const found = await get("/insights/objections", asked);
  const most = found.objections[0]?.conversations;
  return [
    header(
      "Objections",
      found.conversations
        ? `What holds customers back, in the latest ${format.count(found.conversations, "conversation")}.`
        : "What holds customers back.",
      periods,
    ),
    h(
      "div.halves",
      card(
        "Commonest objections",
        "As the agent read them. The strong part of a bar was won.",
        most
          ? h(
              "ol.list",
              found.objections.map((one) => objection(one, most)),
            )
          : empty(
              "No objections yet",
              "They appear once real customers raise them with a method that names the concern, as the default one does.",
            ),
      ),
      card(
        "Questions that the documents could not answer",
        "Add the answer to a document, and the question leaves this list.",
        gaps(asked),
      ),
    ),
  ];
}
