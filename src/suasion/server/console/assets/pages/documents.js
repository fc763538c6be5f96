import { get } from "../api.js";
import { h } from "../dom.js";
import * as format from "../format.js";
import { link } from "../route.js";
import { address, badge, card, choices, empty, filters, header, pager } from "../ui.js";

const WAITING_SHOWN = 10;
const PAGE = 50;

const piece = (title, { text, url, tags, links }, mark) =>
  h(
    "li",
    h("div.row.apart", h("span.muted", title), mark),
    address(url),
    h("p.passage", text),
    h(
      "div.row.tight",
      tags.map((tag) => badge(tag, "accent")),
      links.length > 0 && h("span.muted", `Links to ${links.join(", ")}`),
    ),
  );

async function results(campaign, { q, concern }) {
  const hits = await get("/insights/documents/search", { campaign, q, concern });
  const mark = (hit) => (hit.relevant ? badge("Would be used", "good") : badge("Too weak to use"));
  return card(
    "What the agent would find",
    hits.some((hit) => hit.relevant)
      ? "The best first."
      : "Nothing here answers it, so the agent would have no facts to give.",
    h(
      "ol.list",
      hits.map((hit) => piece(hit.source, hit, mark(hit))),
    ),
  );
}

async function pieces(campaign, file, params) {
  const found = await get("/insights/documents/pieces", {
    campaign,
    file,
    offset: params.offset,
    limit: PAGE + 1,
  });
  return card(
    file,
    "The pieces that the agent can quote. Correct their tags and links in documents.yaml.",
    h(
      "ol.list",
      found.slice(0, PAGE).map((entry) => piece(entry.place, entry)),
    ),
    pager(params, PAGE, found.length > PAGE),
  );
}

export default async function documents({ campaign: { name }, params }) {
  const { files, problems, waiting } = await get("/insights/documents", { campaign: name });
  const top = [
    header("Documents", "The agent's facts come from these files. A change counts within seconds."),
    waiting.length > 0 &&
      h(
        "section.banner",
        { "aria-label": "Not served yet" },
        h("b", "Still being written or indexed. Until then, the agent uses any earlier version."),
        waiting.slice(0, WAITING_SHOWN).map((file) => h("p", file)),
        waiting.length > WAITING_SHOWN && h("p", `and ${waiting.length - WAITING_SHOWN} more`),
      ),
    problems.length > 0 &&
      h(
        "section.banner",
        { "aria-label": "Problems" },
        h("b", "The agent cannot use these"),
        problems.map((line) => h("p", line)),
      ),
  ];
  if (!files.length && waiting.length) return top;
  if (!files.length)
    return [
      top,
      h(
        "div.card",
        empty(
          "No documents yet",
          "Put price lists, policies and answers to common questions in the campaign's docs folder.",
        ),
      ),
    ];
  const file = params.q ? null : files.includes(params.file) ? params.file : files[0];
  return [
    top,
    filters(
      h("input", {
        id: "q",
        name: "q",
        type: "search",
        value: params.q,
        maxlength: 1000,
        "aria-label": "Try a search",
        placeholder: "Ask what a customer might ask",
      }),
      choices(
        { id: "concern", name: "concern", "aria-label": "Objection" },
        { "": "No known objection", ...format.CONCERNS },
        params.concern,
      ),
    ),
    h(
      "div.with-menu",
      h(
        "div.card.flush.menu",
        files.map((one, at) =>
          h(
            "a",
            {
              id: `file-${at}`,
              href: link("documents", null, { file: one }),
              "aria-current": one === file && "true",
            },
            one,
          ),
        ),
      ),
      await (file ? pieces(name, file, params) : results(name, params)),
    ),
  ];
}
