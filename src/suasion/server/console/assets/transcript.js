// A conversation's turns, with the agent's reasoning beside each.

import { h } from "./dom.js";
import * as format from "./format.js";
import { address, badge, terms } from "./ui.js";

export const bubble = (kind, speaker, text) =>
  h(`div.bubble.${kind}`, h("b", speaker), h("p", { dir: "auto" }, text));

const known = (text) => text?.toLowerCase() !== "none" && text;
const attitude = (one) => one && [one.content, one.belief, one.desire].filter(known).join(" · ");

function state(mind) {
  const marks = [
    known(mind.concern) && badge(format.concern(mind.concern), "warn"),
    ...[mind.emotion, mind.stage].map((word) => word && badge(format.capital(word))),
    mind.confidence != null && h("span.muted", `${format.wholePercent(mind.confidence)} sure`),
  ].filter(Boolean);
  return marks.length > 0 && h("div.row.tight", marks);
}

function verdicts({ reasons, fallback, usage }) {
  if (!reasons.length && !fallback) return usage.calls ? badge("Passed", "good") : "Fixed wording";
  return [
    reasons.map(({ kind, text }) => h("p", badge(format.reason(kind), "bad"), " ", h("q", text))),
    fallback && h("p", "Nothing usable was drafted, so the safe reply was sent."),
  ];
}

function cost({ calls, input_tokens, output_tokens, seconds, cost }) {
  const parts = [
    format.seconds(seconds),
    format.count(calls, "call"),
    format.count(input_tokens + output_tokens, "token"),
  ];
  return calls > 0 && h("p.took", [...parts, cost && format.dollars(cost)].filter(Boolean).join(" · "));
}

function reasoning(reply) {
  const mind = reply.mind ?? {};
  const sources = reply.sources.map(({ source, text, url }) =>
    h("details", h("summary", source), address(url), h("p.passage", text)),
  );
  return h(
    "div.reasoning",
    { role: "group", "aria-label": "Reasoning" },
    terms([
      ["Heard", reply.signal && format.signal(reply.signal)],
      ["Mind", state(mind)],
      ["Believes", known(mind.belief)],
      ["Wants", known(mind.desire)],
      ["Intends to", mind.intention && format.capital(mind.intention)],
      ["Would rather", attitude(mind.preventive)],
      ["On the goal", attitude(mind.generative)],
      ["Principle", reply.notes.meta_strategy],
      [
        "Strategy",
        reply.strategy.length > 0 &&
          h(
            "div.row.tight",
            reply.strategy.map((name) => badge(format.capital(name), "accent")),
          ),
      ],
      ["Sources", sources.length > 0 && sources],
      ["Offer", reply.offer],
      ["Guard", verdicts(reply)],
    ]),
    cost(reply.usage),
  );
}

function turn({ message, shown, author, reply, overtaken }, why = true) {
  const human = author === "human";
  return h(
    "article.turn",
    h(
      "div.said",
      message && bubble("customer", "Customer", message),
      shown && (human ? bubble("human", "Team", shown) : bubble("agent", "Agent", shown)),
      !shown && reply?.text && bubble("draft", "Suggested, not sent", reply.text),
      !reply && h("p.muted", overtaken ? "Answered together with a later message." : "No reply yet."),
    ),
    why && reply?.text && !human && reasoning(reply),
  );
}

/** A transcript to `update`. Turns that did not change keep their elements, so a reader keeps their place. */
export function transcript(why = true) {
  const element = h(why ? "div.transcript.why" : "div.transcript", {
    role: "log",
    "aria-label": "Transcript",
  });
  const drawn = [];
  function update(turns) {
    const answered = turns.findLastIndex(({ author, reply }) => reply && author === "agent");
    turns.forEach((stored, at) => {
      const one = { ...stored, overtaken: !stored.reply && at < answered };
      const text = JSON.stringify(one);
      if (drawn[at] === text) return;
      drawn[at] = text;
      if (element.children[at]) element.children[at].replaceWith(turn(one, why));
      else element.append(turn(one, why));
    });
  }
  return { element, update };
}
