import { get } from "../api.js";
import { h } from "../dom.js";
import * as format from "../format.js";
import { badge, card, header, table, tabs } from "../ui.js";

function concerns(values) {
  if (!Object.keys(format.CONCERNS).every((one) => values.includes(one)))
    return values.map(format.concern).join(" / ");
  return values.includes("none") ? "Any objection, or none" : "Any objection";
}

function conditions(when) {
  const marks = Object.entries(when)
    .filter(([, values]) => values.length)
    .map(([name, values]) =>
      name === "concern"
        ? badge(concerns(values), "warn")
        : badge(`${format.capital(name)}: ${values.join(" or ")}`),
    );
  return h("div.row.tight", marks.length ? marks : badge("Always"));
}

function rules(list, strategies) {
  const step = ({ strategy, how }) =>
    h("li", h("b", format.capital(strategy)), " ", h("span.muted", how ?? strategies[strategy].how));
  const rows = list.map((rule) => [
    conditions(rule.when),
    [h("ol.steps", rule.then.map(step)), rule.note && h("p.muted", rule.note)],
  ]);
  return h("div.rules", table(["When", "Then, in this order"], rows));
}

export default async function playbook({ campaign, params: { show = "rules" } }) {
  const { own, shipped, strategies } = await get("/insights/playbook", { campaign: campaign.name });
  const top = header(
    "Playbook",
    "What the agent tries, for each state of mind.",
    tabs(
      "Show",
      "show",
      [
        ["rules", "Rules"],
        ["strategies", "Strategies"],
      ],
      show,
    ),
  );
  if (show === "strategies") {
    const rows = Object.entries(strategies).map(([name, one]) => [
      h("b", format.capital(name)),
      one.how,
      format.capital(one.principle),
      one.needs_facts ? "Yes" : "No",
    ]);
    return [top, h("div.card.flush", table(["Strategy", "How", "Principle", "Needs a fact"], rows))];
  }
  return [
    top,
    own.length
      ? card(
          "Your rules",
          "From the campaign's playbook.yaml. They come before the built-in ones.",
          rules(own, strategies),
        )
      : card("Your rules", [
          "None yet. Write them in the campaign's playbook.yaml, or distil them from your team's transcripts with ",
          h("code", "suasion mine"),
          ".",
        ]),
    card(
      "Built-in rules",
      "Of those that fit, the one with the most conditions wins.",
      rules(shipped, strategies),
    ),
  ];
}
