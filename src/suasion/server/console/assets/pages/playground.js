import { conversationPath, get, post, stream, watch } from "../api.js";
import { fill, h } from "../dom.js";
import * as format from "../format.js";
import { go, link } from "../route.js";
import { bubble, transcript } from "../transcript.js";
import { action, badge, button, card, choices, composer, field, header, notify } from "../ui.js";

const LEAD = "Play the customer, and see why the agent says what it says.";
const HOLDS = {
  spending: "Today's spending cap is reached.",
  busy: "The server is busy.",
  deadline: "The model is taking longer than the campaign's deadline.",
};

function describe([name, { one_of, min, max }]) {
  const limits = [one_of?.join(" or "), min != null && `at least ${min}`, max != null && `at most ${max}`];
  return `${format.capital(name)}: ${limits.filter(Boolean).join(" and ")}`;
}

function setUp(campaign) {
  // The first condition on each fact suggests a value, so that the first offer is open.
  const conditions = campaign.offers.flatMap((offer) => Object.entries(offer.when));
  const inputs = [...Map.groupBy(conditions, ([name]) => name)].map(([name, [[, { one_of, min, max }]]]) => [
    name,
    h("input", { value: String(one_of?.[0] ?? min ?? max ?? "") }),
  ]);
  const languages = campaign.languages
    .map((code) => [code, format.language(code)])
    .sort(([, a], [, b]) => a.localeCompare(b));
  const language = choices({}, { "": "The campaign's own", ...Object.fromEntries(languages) });
  const onsubmit = action(async () => {
    const customer = Object.fromEntries(inputs.map(([name, input]) => [name, input.value.trim() || null]));
    const start = { campaign: campaign.name, customer, language: language.value || null };
    const { id } = await post("/conversations", { ...start, simulated: true, opening: false });
    go(link("playground", id));
  });
  const offers = campaign.offers.map((offer) =>
    h("li", offer.text, h("p.muted", Object.entries(offer.when).map(describe).join(" · ") || "For everyone")),
  );
  return [
    header("Playground", LEAD),
    h(
      "div.halves",
      card(
        "Who are you?",
        "This conversation is simulated, and never counts in your results.",
        h(
          "form.stack",
          { onsubmit },
          inputs.map(([name, input]) => field(format.capital(name), input)),
          field("Language", language),
          h("div", h("button.primary", "Start the conversation")),
        ),
      ),
      card(
        "What the agent may offer",
        offers.length ? "These, and nothing else." : "This campaign has no offers.",
        h("ul.list", offers),
      ),
    ),
  ];
}

async function talk(id, signal) {
  const path = conversationPath(id);
  const first = await get(path);
  if (!first.simulated)
    throw new Error("This is a real customer's conversation. Find it under Conversations.");
  const log = transcript();
  const [live, state] = [h("div.transcript.why"), h("div.row")];
  let writing = null;

  function show(one) {
    if (writing) return;
    log.update(one.turns);
    const offers = one.open_offers.map(
      (id) => one.messages.findLast(({ offer }) => offer?.id === id)?.offer ?? { id, text: id },
    );
    const accept = (offer) => () => post(`${path}/accept`, { offer }).then(refresh);
    fill(
      state,
      offers.map(({ id, text }) => button(`Accept: ${text}`, accept(id))),
      one.pending === "unanswered" && button("Ask for the reply again", () => ask("reply")),
      one.status !== "continue" && badge(format.STATUSES[one.status], "accent"),
    );
  }

  async function write(route, text, key) {
    const answer = bubble("agent", "Agent", "");
    fill(live, h("div.turn.writing", h("div.said", text && bubble("customer", "Customer", text), answer)));
    fill(state);
    box.scrollIntoView({ block: "nearest" });
    const reply = await stream(`${path}/${route}`, { text }, key, (piece) => answer.lastChild.append(piece));
    if (reply.held) notify(HOLDS[reply.held] ?? `The model failed: ${reply.reasons[0]?.text}`);
    return get(path);
  }

  async function ask(route, text, key) {
    while (writing) await writing.catch(() => {}); // Whoever asked for that reply reports its failure.
    writing = write(route, text, key);
    const latest = await writing.finally(() => {
      writing = null;
      fill(live);
    });
    show(latest);
    if (!signal.aborted) scrollTo(0, document.body.scrollHeight);
  }

  const box = composer("Write as the customer", (text, key) => ask("messages", text, key));
  box.firstChild.autofocus = true;
  show(first);
  const refresh = watch(() => get(path), show, { first, signal });
  if (!first.turns.length) ask("reply").catch((error) => notify(error.message));
  return [
    header(
      "Playground",
      LEAD,
      badge("Simulated"),
      h("a.button", { href: link("playground") }, "Start again"),
    ),
    h("div.card.flush", log.element, live, h("div.foot", state, box)),
  ];
}

export default function playground({ campaign, id, signal }) {
  return id ? talk(id, signal) : setUp(campaign);
}
