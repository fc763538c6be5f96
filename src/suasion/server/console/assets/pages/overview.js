import { get, put } from "../api.js";
import { chart } from "../chart.js";
import { h } from "../dom.js";
import * as format from "../format.js";
import { link, redraw } from "../route.js";
import { card, empty, header, period, table, toggle } from "../ui.js";

const figure = (name, value, note) =>
  h("div.card.figure", h("h2", name), h("strong", value), h("p.muted", note));

function figures(total) {
  const pending = total.conversations - total.won - total.lost;
  const each = (amount) => amount / total.conversations;
  return h(
    "div.figures",
    figure(
      "Conversations",
      format.number(total.conversations),
      `${format.number(total.accepted)} said yes in the chat`,
    ),
    figure(
      "Conversion",
      format.percent(total.conversion),
      `${format.number(total.won)} won · ${format.number(pending)} pending`,
    ),
    figure("Value won", format.number(total.value), "From recorded outcomes"),
    figure(
      "Reply time",
      format.seconds(total.median_seconds),
      `95% within ${format.seconds(total.p95_seconds)}`,
    ),
    total.dollars == null
      ? figure("Model tokens", format.compact(total.tokens), "This model has no known price")
      : figure(
          "Model cost",
          format.dollars(total.dollars),
          `${format.dollars(each(total.dollars))} a conversation`,
        ),
  );
}

function charts({ days, total }) {
  const volume = [
    ["Started", (day) => day.conversations],
    ["Won", (day) => day.won],
  ];
  const waits = [
    ["95th percentile", (day) => day.p95_seconds],
    ["Median", (day) => day.median_seconds],
  ];
  const [spent, show] =
    total.dollars == null
      ? [["Tokens", (day) => day.tokens], format.compact]
      : [["Cost", (day) => day.dollars], format.dollars];
  return h(
    "div.halves",
    card(
      "Conversion",
      "Recent days rise as their outcomes come in.",
      chart(days, [["Won", (day) => day.conversion]], { show: format.percent }),
    ),
    card(
      "Conversations",
      "By the day that each started.",
      chart(days, volume, { show: format.number, kind: "bars", least: 2 }),
    ),
    card(
      "Reply time",
      "How long a customer waited for a whole reply.",
      chart(days, waits, { show: format.seconds }),
    ),
    card("Model cost", "What each day's conversations used.", chart(days, [spent], { show, kind: "bars" })),
  );
}

const daily = (days) =>
  h(
    "details.card",
    h("summary", "Show as a table"),
    table(
      ["Day", "Conversations", "Won", "Conversion", "Median reply", "95th percentile", "Tokens", "Cost"],
      days
        .toReversed()
        .map((day) => [
          format.day(day.date),
          format.number(day.conversations),
          format.number(day.won),
          format.percent(day.conversion),
          format.seconds(day.median_seconds),
          format.seconds(day.p95_seconds),
          format.number(day.tokens),
          format.dollars(day.dollars),
        ]),
    ),
  );

export default async function overview({ campaign, params }) {
  const [periods, when] = period(params);
  const [results, spending] = await Promise.all([
    get("/insights/overview", { campaign: campaign.name, ...when }),
    get("/spending"),
  ]);
  const pause = (paused) =>
    put(`/campaigns/${encodeURIComponent(campaign.name)}/pause`, { paused }).then(redraw);
  const start = h(
    "div.row",
    h("a.button.primary", { href: link("playground") }, "Try the playground"),
    h("a.button", { href: link("install") }, "Add it to your site"),
  );
  return [
    header("Overview", campaign.goal, periods, toggle("pause", "Pause the agent", campaign.paused, pause)),
    campaign.paused &&
      h("p.banner", "The agent is paused. Customers get a holding message, and what they write is kept."),
    spending.capped &&
      h("p.banner", "Today's spending cap is reached. Customers get a holding message until midnight UTC."),
    results.total.conversations
      ? [figures(results.total), charts(results), daily(results.days)]
      : h(
          "div.card",
          empty(
            "No conversations in this period",
            "Results appear here once customers talk with the agent. Playground conversations are never counted.",
            start,
          ),
        ),
  ];
}
