// The parts that pages are made of.

import { newKey } from "./api.js";
import { h } from "./dom.js";
import * as format from "./format.js";
import { changed, go } from "./route.js";

export const header = (title, lead, ...controls) =>
  h("header.top", h("div", h("h1", { tabindex: -1 }, title), h("p.muted", lead)), h("div.row", controls));

export const card = (title, lead, ...body) =>
  h("section.card", { "aria-label": title }, h("h2", title), lead && h("p.muted.lead", lead), body);

export const empty = (title, advice, action) => h("div.empty", h("h2", title), h("p.muted", advice), action);
export const badge = (text, tone = "plain") => h(`span.badge.${tone}`, text);
export const field = (label, control) => h("label.field", label, control);

export const table = (headings, rows) =>
  h(
    "div.scroll",
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          headings.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h(
        "tbody",
        rows.map((cells) =>
          h(
            "tr",
            cells.map((cell) => h("td", cell)),
          ),
        ),
      ),
    ),
  );

/** Names with their values; those with no value are left out. */
export const terms = (pairs) =>
  h(
    "dl",
    pairs.filter(([, value]) => value || value === 0).map(([name, value]) => [h("dt", name), h("dd", value)]),
  );

export const choices = (attributes, options, chosen) =>
  h(
    "select",
    attributes,
    Object.entries(options).map(([value, name]) => h("option", { value, selected: value === chosen }, name)),
  );

/** A row of links that set one filter. */
export const tabs = (label, param, options, chosen) =>
  h(
    "div.tabs",
    { role: "group", "aria-label": label },
    options.map(([value, name]) =>
      h(
        "a",
        {
          id: `${param}-${value}`,
          href: changed({ [param]: value }),
          "aria-current": value === chosen && "true",
        },
        name,
      ),
    ),
  );

/** The tabs that choose a period, and the query that asks for it. */
export function period(params) {
  const days = params.days ?? "30";
  const control = tabs(
    "Period",
    "days",
    ["7", "30", "90"].map((n) => [n, `${n} days`]),
    days,
  );
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return [control, { days, zone: timeZone === "Etc/Unknown" ? "UTC" : timeZone }];
}

/** A form that puts its fields into the page's address. */
export function filters(...controls) {
  const onsubmit = (event) => {
    event.preventDefault();
    go(changed({ ...Object.fromEntries(new FormData(form)), offset: null }));
  };
  const onchange = ({ target }) => target.tagName === "SELECT" && form.requestSubmit();
  const form = h(
    "form.row.filters",
    { role: "search", onsubmit, onchange },
    controls,
    h("button", { id: "search" }, "Search"),
  );
  return form;
}

export function pager(params, size, more) {
  const offset = Number(params.offset ?? 0);
  const to = (name, start) => h("a.button", { href: changed({ offset: start || null }) }, name);
  return h(
    "div.row.pager",
    offset > 0 && to("Previous", Math.max(0, offset - size)),
    more && to("Next", offset + size),
  );
}

export const statusBadge = (status) =>
  badge(format.STATUSES[status], { accepted: "good", handoff: "warn" }[status]);

export function outcomeBadge({ success, value } = {}) {
  if (success == null) return h("span.muted", "Pending");
  return success
    ? badge(value == null ? "Won" : `Won · ${format.number(value)}`, "good")
    : badge("Lost", "bad");
}

let hiding;

export function notify(message) {
  const notice = document.getElementById("notice");
  notice.textContent = format.capital(message);
  clearTimeout(hiding);
  hiding = setTimeout(() => notice.replaceChildren(), 8000);
}

/** An event handler that runs once at a time and reports its failure. The control keeps the focus. */
export const action = (work) => async (event) => {
  event.preventDefault();
  const control = event.currentTarget;
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  try {
    await work(event);
  } catch (error) {
    notify(error.message);
  } finally {
    control.ariaBusy = null;
  }
};

export const button = (label, work, kind = "plain") =>
  h(`button.${kind}`, { type: "button", onclick: action(work) }, label);

export const toggle = (id, label, on, set) =>
  h(
    "button.switch",
    { id, role: "switch", "aria-checked": String(on), onclick: action(() => set(!on)) },
    label,
  );

/** A message box. Words that could not be sent come back, and keep their key so that they count once. */
export function composer(label, send) {
  let failed = {};
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  };
  const box = h("textarea", { "aria-label": label, placeholder: `${label}…`, rows: 2, onkeydown });
  const onsubmit = action(async () => {
    const text = box.value.trim();
    if (!text) return;
    const key = failed.text === text ? failed.key : newKey();
    box.value = "";
    failed = {};
    await send(text, key).catch((error) => {
      failed = { text, key };
      box.value = `${text}\n${box.value}`.trim();
      throw error;
    });
  });
  const form = h("form.composer", { onsubmit }, box, h("button.primary", "Send"));
  return form;
}

/** The address that a document gives, if any. Only a web address is a link. */
export const address = (url) =>
  url &&
  h(
    "p.passage",
    /^https?:\/\//i.test(url) ? h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, url) : url,
  );
