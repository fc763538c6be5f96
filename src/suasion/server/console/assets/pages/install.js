import { get, post, query, upload } from "../api.js";
import { fill, h } from "../dom.js";
import * as format from "../format.js";
import { action, badge, button, card, field, header, notify } from "../ui.js";

const LINES_SHOWN = 10;
const escaped = (text) => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function scriptTag(campaign) {
  const tag = (key) =>
    `<script async src="${location.origin}/widget.js"\n  data-key="${key}"\n  data-campaign="${escaped(campaign.name)}"></script>`;
  const code = h("pre", tag("YOUR_KEY"));
  const copy = button(
    "Copy",
    async () => {
      getSelection().selectAllChildren(code);
      // Browsers keep the clipboard from pages that are served without HTTPS.
      await navigator.clipboard?.writeText(code.textContent);
      notify(navigator.clipboard ? "Copied." : "The tag is selected. Copy it with the keyboard.");
    },
    "primary",
  );
  const create = button(
    "Create a key for it",
    async () => {
      const { key } = await post("/keys", { kind: "publishable", name: "widget" });
      fill(code, tag(key));
      create.replaceWith(copy, h("span.muted", "The key is shown only this once."));
      copy.focus();
    },
    "primary",
  );
  return card(
    "1. Paste this into your page",
    "Its key is safe to publish: it can only start an anonymous conversation.",
    code,
    h("div.row", create),
    h(
      "a",
      { href: `/console/example/cancel?${query({ campaign: campaign.name })}` },
      "See the widget on an example cancel page",
    ),
  );
}

const origins = (allowed) =>
  card(
    "2. Allow your site",
    allowed.length
      ? "The widget works on these sites, and on no other."
      : "No site is allowed yet. Start the server with yours:",
    allowed.length
      ? h(
          "div.row.tight",
          allowed.map((origin) => badge(origin, "good")),
        )
      : h("pre", "suasion serve CAMPAIGN --allow-origin https://shop.example"),
  );

function billing(campaign) {
  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt", required: true });
  const report = h("div.report", { role: "status" });
  const lines = (numbers, what) =>
    numbers.length > 0 &&
    h(
      "p.muted",
      `${what}: line ${numbers.slice(0, LINES_SHOWN).join(", ")}`,
      numbers.length > LINES_SHOWN && ` and ${format.number(numbers.length - LINES_SHOWN)} more`,
    );
  const onsubmit = action(async () => {
    fill(report);
    await upload("/outcomes/import", { campaign: campaign.name }, file.files[0]).then(
      ({ credited, changed, unmatched, pending, repeated }) =>
        fill(
          report,
          h(
            "p",
            `${format.count(credited, "row")} credited, and ${format.count(changed, "outcome")} changed.`,
          ),
          lines(unmatched, "Matched no conversation"),
          lines(pending, "Still pending"),
          lines(repeated, "Repeated"),
        ),
      (error) => fill(report, h("p.banner", `Not imported: ${error.message}`)),
    );
  });
  return card(
    "3. Tell it what happened",
    [
      "Conversion counts real outcomes. Have your billing system send them to ",
      h("code", "POST /v1/outcomes"),
      ", or upload its export. Rows are matched by customer id, so give the widget a token that names the customer.",
    ],
    h("form.stack", { onsubmit }, field("Billing CSV", file), h("div", h("button", "Import"))),
    report,
  );
}

export default async function install({ campaign }) {
  const { allowed_origins } = await get("/insights/setup");
  return [
    header("Install", "Put the agent in front of customers."),
    h("div.stack.narrow", scriptTag(campaign), origins(allowed_origins), billing(campaign)),
  ];
}
