import { get, post } from "../api.js";
import { h } from "../dom.js";
import * as format from "../format.js";
import { link, redraw } from "../route.js";
import { badge, button, card, empty, header, table } from "../ui.js";
import newExperiment from "./new-experiment.js";

const signed = (value, digits) =>
  value.toLocaleString(undefined, {
    signDisplay: "exceptZero",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
const METRICS = {
  conversion: ["Conversion, in percentage points", (share) => signed(share * 100, 1)],
  revenue: ["Net revenue for each customer", (value) => signed(value, 2)],
};

const state = ({ stopped_at }) => (stopped_at ? badge("Stopped") : badge("Running", "good"));

function describe({ agent, method, model, playbook, offers }) {
  const changes = [
    method,
    model,
    playbook != null && "own playbook",
    offers && format.count(offers.length, "offer"),
  ];
  return agent ? changes.filter(Boolean).join(" · ") || "The campaign's own agent" : "No agent";
}

function verdict({ winners, arms, next_settles_at }) {
  const settled = arms.some((arm) => arm.settled.customers);
  const found = [
    winners.conversion && `“${winners.conversion}” converts best.`,
    winners.revenue && `“${winners.revenue}” earns the most, net of offers.`,
  ].filter(Boolean);
  if (found.length) return card(found.join(" "), "With 95% confidence, however often you look.");
  if (settled)
    return card("No clear winner so far", "It is safe to look every day: the ranges allow for that.");
  const when = next_settles_at
    ? `The first customers settle on ${format.moment(next_settles_at)}.`
    : "Nobody has been assigned.";
  return card("Too early to tell", when);
}

function comparison(comparisons, metric) {
  const [title, show] = METRICS[metric];
  const reach =
    Math.max(...comparisons.flatMap((pair) => [pair[metric].low, pair[metric].high]).map(Math.abs)) * 1.1 ||
    1;
  const ranged = comparisons.some((pair) => pair[metric].low != null);
  const place = (value) => `${50 + (50 * value) / reach}%`;
  const row = ({ arm, baseline, [metric]: { estimate, low, high, verdict } }) =>
    h(
      "li",
      h(
        "div.row.apart",
        h("span", h("b", arm), " against ", baseline),
        badge(format.capital(verdict), { better: "good", worse: "bad" }[verdict]),
      ),
      low != null &&
        h(`div.range.is-${verdict}`, {
          "--low": place(low),
          "--high": place(high),
          "--estimate": place(estimate),
        }),
      h(
        "p.muted",
        low == null
          ? "Too few settled customers for a range."
          : `${show(estimate)}, between ${show(low)} and ${show(high)}`,
      ),
    );
  return card(
    title,
    `Settled customers only.${ranged ? " The upright line is no difference." : ""}`,
    h("ul.list", comparisons.map(row)),
  );
}

async function results(id) {
  const path = `/experiments/${encodeURIComponent(id)}`;
  const found = await get(path);
  const { experiment, arms, comparisons, warnings } = found;
  const stop = () =>
    confirm("Stop this experiment? It cannot be started again.") && post(`${path}/stop`).then(redraw);
  const cells = ({ name, planned_share, so_far, settled, pending }, at) => [
    [h("b", name), h("p.muted", describe(experiment.arms[at]))],
    format.wholePercent(planned_share),
    format.number(so_far.customers),
    format.number(pending),
    format.percent(so_far.conversion),
    h("b", format.percent(settled.conversion)),
    h("b", format.amount(settled.revenue)),
  ];
  return [
    header(
      experiment.name,
      `Started ${format.moment(experiment.started_at)}. A customer settles ${format.count(experiment.window_days, "day")} after they are assigned.`,
      state(experiment),
      !experiment.stopped_at && button("Stop the experiment", stop),
    ),
    warnings.map(({ message }) => h("p.banner", message)),
    verdict(found),
    h(
      "div.card.flush",
      table(
        [
          "Arm",
          "Planned",
          "Customers",
          "Pending",
          "Conversion so far",
          "Conversion, settled",
          "Net revenue each",
        ],
        arms.map(cells),
      ),
    ),
    h(
      "div.halves",
      Object.keys(METRICS).map((metric) => comparison(comparisons, metric)),
    ),
  ];
}

export default async function experiments({ campaign, id }) {
  if (id) return id === "new" ? newExperiment(campaign) : results(id);
  const all = await get("/experiments", { campaign: campaign.name });
  const start = h("a.button.primary", { href: link("experiments", "new") }, "New experiment");
  const cells = (one) => [
    h("a.whole-row", { href: link("experiments", one.id) }, one.name),
    one.arms.map((arm) => arm.name).join(" · "),
    state(one),
    h("span.muted", format.moment(one.started_at)),
  ];
  const free = all.length > 0 && all.every((one) => one.stopped_at);
  return [
    header(
      "Experiments",
      "Split real customers at random, and see what converts. A campaign runs one at a time.",
      free && start,
    ),
    h(
      "div.card.flush",
      all.length
        ? table(["Name", "Arms", "Status", "Started"], all.map(cells))
        : empty(
            "No experiments yet",
            "A good first one: the agent against a plain prompt, or against no agent at all.",
            start,
          ),
    ),
  ];
}
