import { get } from "../api.js";
import { h } from "../dom.js";
import * as format from "../format.js";
import { link } from "../route.js";
import { choices, empty, filters, header, outcomeBadge, pager, statusBadge, table, tabs } from "../ui.js";
import conversation from "./conversation.js";

const PAGE = 25;
const RESULTS = { "": "Any outcome", won: "Won", lost: "Lost", pending: "Pending" };

const cells = (row) => [
  h("a.whole-row", { href: link("conversations", row.id) }, format.customer(row)),
  row.preview ? h("span.preview", row.preview) : h("span.muted", "No message"),
  statusBadge(row.status),
  outcomeBadge(row),
  row.turns,
  h("span.muted.one-line", format.ago(row.started_at)),
];

export default async function conversations(view) {
  if (view.id) return conversation(view);
  const { q, status, result, offset, simulated = "false" } = view.params;
  const found = await get("/insights/conversations", {
    campaign: view.campaign.name,
    q,
    status,
    result,
    simulated,
    offset,
    limit: PAGE,
  });
  const nothing =
    q || status || result
      ? empty(
          "Nothing matches",
          "Try fewer words, or clear the filters.",
          h("a.button", { href: link("conversations", null, { simulated }) }, "Clear the filters"),
        )
      : empty(
          "No conversations yet",
          "Customers' conversations appear here as they start. Those from the playground are under Simulated.",
        );
  return [
    header(
      "Conversations",
      "What customers said, and what came of it.",
      tabs(
        "Kind",
        "simulated",
        [
          ["false", "Real"],
          ["true", "Simulated"],
        ],
        simulated,
      ),
    ),
    filters(
      h("input", {
        id: "q",
        name: "q",
        type: "search",
        value: q,
        maxlength: 200,
        "aria-label": "Search conversations",
        placeholder: "Words or a customer's id",
      }),
      choices(
        { id: "status", name: "status", "aria-label": "Status" },
        { "": "Any status", ...format.STATUSES },
        status,
      ),
      choices({ id: "result", name: "result", "aria-label": "Outcome" }, RESULTS, result),
    ),
    h(
      "div.card.flush",
      found.conversations.length
        ? table(["Customer", "Said", "Status", "Outcome", "Turns", "Started"], found.conversations.map(cells))
        : nothing,
    ),
    pager(view.params, PAGE, found.more),
  ];
}
