import { conversationPath, get, post, watch } from "../api.js";
import { fill, h } from "../dom.js";
import { myName, rename, setDuty } from "../duty.js";
import * as format from "../format.js";
import { go, link, redraw } from "../route.js";
import { transcript } from "../transcript.js";
import { action, badge, button, composer, empty, header, terms, toggle } from "../ui.js";

const urgent = (handoff) => handoff.reason === "crisis";

const entry = (handoff, chosen) =>
  h(
    "a",
    {
      id: `queued-${handoff.conversation_id}`,
      href: link("handoffs", handoff.conversation_id),
      "aria-current": chosen && "true",
    },
    h("div.row.apart", h("b", format.customer(handoff)), h("span.muted", format.ago(handoff.requested_at))),
    h("span.preview", handoff.preview),
    h(
      "div.row.tight",
      badge(format.signal(handoff.reason), urgent(handoff) ? "bad" : "warn"),
      handoff.taken_by && badge(`With ${handoff.taken_by}`),
    ),
  );

async function desk(id, signal) {
  const path = conversationPath(id);
  const first = await get(path);
  const log = transcript(false);
  const about = h("div.head");
  const box = composer("Write to the customer", (text, key) =>
    post(`${path}/say`, { text }, key).then(refresh),
  );
  const close = (resume) => () => post(`${path}/close`, { resume }).then(() => go(link("handoffs")));
  const take = button(
    "Take over",
    () =>
      post(`${path}/takeover`, { name: myName() })
        .then(refresh)
        .then(() => box.firstChild.focus()),
    "primary",
  );
  const closing = h(
    "div.row",
    button("Give back to the agent", close(true)),
    button("End the conversation", close(false)),
  );

  function show({ turns, handoff, customer, campaign }) {
    log.update(turns);
    requestAnimationFrame(() => log.element.scrollTo(0, log.element.scrollHeight));
    fill(
      about,
      h(
        "div.row.apart",
        h("h2", format.customer(first)),
        h("a", { href: link("conversations", id) }, "Reasoning and outcome"),
      ),
      terms([
        ["Campaign", campaign],
        [
          "Facts",
          Object.entries(customer)
            .map(([name, fact]) => `${name}: ${fact}`)
            .join(" · "),
        ],
        ["Contact", handoff?.contact],
        ["Hand-off", handoff ? handoff.taken_by && `With ${handoff.taken_by}` : "Closed"],
      ]),
    );
    take.hidden = !handoff || handoff.taken_by;
    box.hidden = handoff?.taken_by !== myName();
    closing.hidden = !handoff;
  }

  show(first);
  const refresh = watch(() => get(path), show, { first, seconds: 2, signal });
  log.element.tabIndex = 0;
  return h(
    "section.card.flush.desk",
    { "aria-label": "Conversation" },
    about,
    log.element,
    h("div.foot", box, h("div.row", take, closing)),
  );
}

export default async function handoffs({ id, signal }) {
  const load = () => Promise.all([get("/insights/queue"), get("/duty"), Math.floor(Date.now() / 60_000)]);
  const [first, open] = await Promise.all([load(), id && desk(id, signal)]);
  const [list, team, duty] = [h("div.card.flush.menu"), h("span"), h("span")];
  const body = h(
    "div",
    list,
    open ||
      h(
        "div.card.prompt",
        empty(
          "Choose a conversation",
          "Read what was said, then take over. The agent stays silent while you write.",
        ),
      ),
  );

  function show([queue, { on_duty }]) {
    const focused = document.activeElement.id;
    const entries = queue
      .toSorted((a, b) => urgent(b) - urgent(a))
      .map((one) => entry(one, one.conversation_id === id));
    fill(
      list,
      entries.length
        ? entries
        : empty("Nobody is waiting", "When a customer asks for a person, or needs one, they appear here."),
    );
    body.className = entries.length || id ? "with-menu" : "menu-only";
    fill(
      team,
      on_duty.length
        ? `On duty: ${on_duty.join(", ")}.`
        : "Nobody is on duty, so customers are asked for their contact details.",
    );
    fill(
      duty,
      toggle("duty", "I am on duty", on_duty.includes(myName()), (on) => setDuty(on).then(refresh)),
    );
    if (focused) document.getElementById(focused)?.focus();
  }

  show(first);
  const refresh = watch(load, show, { first, signal });
  const onchange = action(({ target }) => rename(target.value).then(id ? redraw : refresh));
  return [
    header(
      "Hand-offs",
      team,
      h(
        "label.row",
        "Your name",
        h("input", { id: "name", value: myName(), size: 10, maxlength: 200, onchange }),
      ),
      duty,
    ),
    body,
  ];
}
