import { get } from "../api.js";
import { h } from "../dom.js";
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

export default async function objections({ campaign, params }) {
  const [periods, when] = period(params);
  const asked = { campaign: campaign.name, ...when };
  const [found, questions] = await Promise.all([
    get("/insights/objections", asked),
    get("/insights/unanswered", asked),
  ]);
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
        "As the agent read them. The dark part of a bar was won.",
        most
          ? h(
              "ol.list",
              found.objections.map((one) => objection(one, most)),
            )
          : empty(
              "No objections yet",
              "They appear once real customers raise them with a method that names the concern, such as tompd.",
            ),
      ),
      card(
        "Questions that the documents could not answer",
        "Add the answer to a document, and the question leaves this list.",
        questions.length
          ? h("ol.list", questions.map(question))
          : empty(
              "No gaps found",
              "A question appears here when the agent finds nothing on it in your documents.",
            ),
      ),
    ),
  ];
}
