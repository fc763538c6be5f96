import { get, newKey, post } from "../api.js";
import { h } from "../dom.js";
import { count } from "../format.js";
import { go, link } from "../route.js";
import { action, button, choices, field, header } from "../ui.js";

const MOST_ARMS = 8;
const NO_AGENT = "(none)";

/** The fields of one arm, and a function that reads them. What is left alone is the campaign's own. */
function arm(campaign, methods, title, chosen) {
  const name = h("input", { value: title, required: true, maxlength: 200 });
  const named = Object.fromEntries(methods.map((method) => [method, `The method ${method}`]));
  const agent = choices({}, { "": "The campaign's own", [NO_AGENT]: "No agent at all", ...named }, chosen);
  const weight = h("input", { type: "number", value: 1, min: 0.001, step: "any", required: true });
  const model = h("input", { placeholder: "The server's own" });
  const playbook = h("textarea", { rows: 3, placeholder: "The campaign's own" });
  const ticks = campaign.offers.map(() => h("input", { type: "checkbox", checked: true }));
  const more = h(
    "details",
    h("summary", "Model, offers and playbook"),
    h(
      "div.stack",
      field("Model", model),
      h(
        "div",
        campaign.offers.map((offer, at) => h("label.row", ticks[at], offer.text)),
      ),
      field("The text of a playbook.yaml", playbook),
    ),
  );
  agent.addEventListener("change", () => (more.hidden = agent.value === NO_AGENT));

  function read() {
    const share = { name: name.value, weight: weight.valueAsNumber };
    if (agent.value === NO_AGENT) return { ...share, agent: false };
    const offers = campaign.offers.filter((_, at) => ticks[at].checked);
    return {
      ...share,
      method: agent.value || null,
      model: model.value.trim() || null,
      playbook: playbook.value.trim() ? playbook.value : null,
      offers: offers.length < ticks.length ? offers : null,
    };
  }

  return {
    read,
    element: h(
      "fieldset.card",
      h("div.arm", field("Arm", name), field("Agent", agent), field("Weight", weight)),
      more,
    ),
  };
}

export default async function newExperiment(campaign) {
  const { methods } = await get("/insights/setup");
  const arms = [arm(campaign, methods, "Plain prompt", "plain"), arm(campaign, methods, "Our agent", "")];
  const list = h(
    "div.stack",
    arms.map(({ element }) => element),
  );
  const name = h("input", {
    required: true,
    maxlength: 200,
    placeholder: "Does the agent beat a plain prompt?",
  });
  const key = newKey();

  function resize(change) {
    change();
    add.hidden = arms.length === MOST_ARMS;
    remove.hidden = arms.length === 2;
    arms.at(-1).element.querySelector("input").focus();
  }

  const append = () => {
    arms.push(arm(campaign, methods, `Arm ${arms.length + 1}`, ""));
    list.append(arms.at(-1).element);
  };
  const add = button("Add an arm", () => resize(append));
  const remove = button("Remove the last arm", () => resize(() => arms.pop().element.remove()));
  remove.hidden = true;
  const onsubmit = action(async () => {
    const body = { name: name.value, campaign: campaign.name, arms: arms.map(({ read }) => read()) };
    go(link("experiments", (await post("/experiments", body, key)).id));
  });
  return [
    header(
      "New experiment",
      "The first arm is the baseline. Arms and weights cannot be changed once it starts. " +
        `A result takes at least ${count(campaign.attribution_days, "day")}, the campaign's attribution_days.`,
    ),
    h(
      "form.stack.narrow",
      { onsubmit },
      field("Name", name),
      list,
      h("div.row", h("button.primary", "Start the experiment"), add, remove),
    ),
  ];
}
