import { get } from "../api.js";
import { h } from "../dom.js";
import * as format from "../format.js";
import { card, empty, header, tabs } from "../ui.js";

const FEW_CASES = 10;

const total = (lessons) => lessons.reduce((sum, lesson) => sum + lesson.cases, 0);
const won = (lessons) => total(lessons.filter((lesson) => lesson.success));
const largestFirst = (lessons, key) =>
  [...Map.groupBy(lessons, (lesson) => lesson[key])].sort(([, a], [, b]) => total(b) - total(a));

function heatMap(method, lessons) {
  // Some methods record no failures, and some no concern: a rate, or a column, would then say nothing.
  const rates = lessons.some((lesson) => !lesson.success);
  const across = lessons.some((lesson) => lesson.concern !== "none") ? "concern" : "domain";
  const columns = largestFirst(lessons, across).map(([name]) => name);
  const rows = largestFirst(lessons, "strategy").map(([strategy, own]) => [
    strategy,
    columns.map((name) => own.filter((lesson) => lesson[across] === name)),
  ]);
  const cells = rows.flatMap(([, row]) => row).filter((cell) => cell.length);
  const score = (cell) => (rates ? won(cell) / total(cell) : won(cell));
  const sure = (cell) => !rates || total(cell) >= FEW_CASES;
  const best = Math.max(...cells.filter(sure).map(score), Number.MIN_VALUE);

  function square(cell) {
    if (!cell.length) return h("td.untried", { "aria-label": "Not tried" }, "–");
    const heat = score(cell) / best;
    const words = rates
      ? [h("b", format.wholePercent(score(cell))), h("small", `${won(cell)} of ${total(cell)}`)]
      : h("b", won(cell));
    return sure(cell) ? h("td", { "--heat": heat }, words) : h("td.unsure", words);
  }

  const headings = columns.map((name) =>
    h("th", { scope: "col" }, across === "concern" ? format.concern(name) : name),
  );
  return card(
    `${format.count(total(lessons), "case")} from ${method}`,
    rates
      ? `How often each strategy succeeded. A stronger colour is better; under ${FEW_CASES} cases, a square has none.`
      : "How many successes each strategy has had. No failure is recorded, so these are counts, not rates.",
    h(
      "div.scroll",
      h(
        "table.heat",
        h("thead", h("tr", h("th", { scope: "col" }, "Strategy"), headings)),
        h(
          "tbody",
          rows.map(([strategy, row]) =>
            h("tr", h("th", { scope: "row" }, format.capital(strategy)), row.map(square)),
          ),
        ),
      ),
    ),
  );
}

export default async function learned({ campaign, params: { simulated = "false" } }) {
  const { method, learns, frozen, lessons } = await get("/insights/learned", {
    campaign: campaign.name,
    simulated,
  });
  const advice = learns
    ? "Record outcomes, and this map shows which strategies win."
    : `This server runs the method ${method}, which does not learn from outcomes. The default method does.`;
  return [
    header(
      "What works",
      "What the agent has learned from outcomes.",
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
    frozen && h("p.banner", "Learning is frozen. The agent uses what is here, and adds nothing."),
    lessons.length
      ? largestFirst(lessons, "method").map(([name, own]) => heatMap(name, own))
      : h("div.card", empty("Nothing learned yet", advice)),
  ];
}
