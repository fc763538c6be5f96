import { conversationPath, get, post, watch } from "../api.js";
import { fill, h } from "../dom.js";
import { myName } from "../duty.js";
import * as format from "../format.js";
import { go, link } from "../route.js";
import { transcript } from "../transcript.js";
import {
  action,
  badge,
  button,
  card,
  field,
  header,
  notify,
  outcomeBadge,
  statusBadge,
  terms,
} from "../ui.js";

function outcomeForm(path, outcome, refresh) {
  const value = h("input", { type: "number", step: "any", value: outcome?.value, placeholder: "Optional" });
  const onsubmit = action(async ({ submitter }) => {
    const success = submitter.value === "won";
    await post(`${path}/outcome`, { success, value: success && value.value ? value.valueAsNumber : null });
    await refresh();
    notify("The outcome is recorded.");
  });
  return h(
    "form.stack",
    { onsubmit },
    field("Value", value),
    h("div.row", h("button", { value: "won" }, "Mark won"), h("button", { value: "lost" }, "Mark lost")),
  );
}

const details = (one) =>
  terms([
    ["Status", statusBadge(one.status)],
    ["Method", one.method],
    ["Model", one.model],
    [
      "Arm",
      one.variant.arm && h("a", { href: link("experiments", one.variant.experiment) }, one.variant.arm),
    ],
    ["Offers made", one.offers.join(", ")],
    ["Contact", one.handoff?.contact],
  ]);

function note(one) {
  if (one.expired_at)
    return `The words of this conversation were removed on ${format.moment(one.expired_at)}.`;
  if (!one.agent) return "An experiment kept this customer from the agent, so there is no transcript.";
  return !one.turns.length && "Nothing has been said yet.";
}

export default async function conversation({ id, signal }) {
  const path = conversationPath(id);
  const first = await get(path);
  const log = transcript();
  const [about, outcome, remark, controls] = [h("div"), h("p.row"), h("div"), h("div.row")];
  const takeOver = async () => {
    await post(`${path}/takeover`, { name: myName() });
    go(link("handoffs", id));
  };
  const takeOverButton = button("Take over", takeOver);

  function show(one) {
    log.update(one.expired_at ? [] : one.turns);
    fill(remark, note(one) && h("p.empty.muted", note(one)));
    fill(about, details(one));
    fill(
      outcome,
      outcomeBadge(one.outcome ?? {}),
      one.outcome && h("span.muted", format.moment(one.outcome.recorded_at)),
    );
    takeOverButton.hidden = one.simulated || !one.agent || one.expired_at || one.status !== "continue";
    fill(controls, one.handoff && h("a.button", { href: link("handoffs", id) }, "Open the hand-off"));
  }

  show(first);
  const refresh = watch(() => get(path), show, { first, signal });
  const facts = Object.entries(first.customer).map(([name, fact]) => [format.capital(name), String(fact)]);
  return [
    header(
      first.simulated ? "Simulated customer" : format.customer(first),
      `${first.campaign} · started ${format.moment(first.started_at)}`,
      first.simulated && [
        badge("Not counted in results"),
        h("a.button", { href: link("playground", id) }, "Open in the playground"),
      ],
      controls,
      takeOverButton,
    ),
    h(
      "div.with-side",
      h("div.card.flush", log.element, remark),
      h(
        "div.stack",
        card("Outcome", null, outcome, outcomeForm(path, first.outcome, refresh)),
        facts.length > 0 && card("Customer", null, terms(facts)),
        card("Details", null, about),
      ),
    ),
  ];
}
