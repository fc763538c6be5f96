// The frame: navigation, the choice of campaign, and drawing the page that the address names.

import { get, watch } from "./api.js";
import { fill, h, svg } from "./dom.js";
import { keepDuty } from "./duty.js";
import { capital } from "./format.js";
import conversations from "./pages/conversations.js";
import documents from "./pages/documents.js";
import experiments from "./pages/experiments.js";
import handoffs from "./pages/handoffs.js";
import install from "./pages/install.js";
import learned from "./pages/learned.js";
import objections from "./pages/objections.js";
import overview from "./pages/overview.js";
import playbook from "./pages/playbook.js";
import playground from "./pages/playground.js";
import { current, go, link, redraw } from "./route.js";
import { button, empty, header } from "./ui.js";

// Each page's title, the function that draws it, and its icon.
const PAGES = new Map([
  ["overview", ["Overview", overview, "M3 3v14h14M6.5 12.5l3-4 3 2 4-5.5"]],
  ["conversations", ["Conversations", conversations, "M3 4h14v10H8l-3.5 3v-3H3z"]],
  ["handoffs", ["Hand-offs", handoffs, "M10 3a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM4 17a6 5 0 0 1 12 0"]],
  ["objections", ["Objections", objections, "M5 17V3.5h11l-2.5 4 2.5 4H5"]],
  ["learned", ["What works", learned, "M3 3h14v14H3zM3 10h14M10 3v14"]],
  ["experiments", ["Experiments", experiments, "M7 3h6M8 3v5l-4.5 9h13L12 8V3M6 12.5h8"]],
  ["playground", ["Playground", playground, "M6 3.5v13L16 10z"]],
  ["documents", ["Documents", documents, "M5 3h7l3 3v11H5zM8 10h4M8 13h4"]],
  ["playbook", ["Playbook", playbook, "M10 5 3 4v11l7 1.5L17 15V4zM10 5v11.5"]],
  ["install", ["Install", install, "m7 6-4 4 4 4M13 6l4 4-4 4"]],
]);

const main = document.querySelector("main");
const nav = document.querySelector("nav");
const picker = document.getElementById("campaign");
const waiting = h("span.badge.warn", { hidden: true });
const links = new Map(
  [...PAGES].map(([name, [title, , icon]]) => [
    name,
    h(
      "a",
      svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: icon })),
      title,
      name === "handoffs" && waiting,
    ),
  ]),
);
let leaving = new AbortController();
let shownPlace;

async function content({ name, id, params }, signal) {
  const campaigns = await get("/campaigns");
  const campaign = campaigns.find((one) => one.name === params.campaign) ?? campaigns[0];
  const options = campaigns.map((one) =>
    h("option", { value: one.name, selected: one === campaign }, one.name, one.paused && " (paused)"),
  );
  if (!signal.aborted) fill(picker, options);
  if (!PAGES.has(name)) return header("No such page", "Choose one from the list.");
  return PAGES.get(name)[1]({ campaign, id, params, signal });
}

async function draw() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const route = current();
  const title = PAGES.get(route.name)?.[0] ?? "Console";
  for (const [name, anchor] of links) {
    anchor.href = link(name);
    anchor.ariaCurrent = name === route.name ? "page" : null;
  }
  // On a phone the list of pages scrolls sideways.
  nav.scrollLeft = links.get(route.name)?.offsetLeft - 60;
  main.ariaBusy = "true";
  const page = await content(route, signal).catch((error) => [
    header(title),
    h(
      "div.card",
      { role: "alert" },
      empty("This page could not be loaded", capital(error.message), button("Try again", redraw)),
    ),
  ]);
  if (signal.aborted) return;
  const focused = document.activeElement.id;
  const place = `${route.name}/${route.id}/${route.params.offset}`;
  fill(main, page);
  main.ariaBusy = null;
  document.title = `${title} · Suasion`;
  if (shownPlace && place !== shownPlace) scrollTo(0, 0);
  // A change of filter leaves the focus on its control. A new page takes it to the heading.
  const kept = place === shownPlace && focused && document.getElementById(focused);
  if (shownPlace)
    (kept || main.querySelector("[autofocus]") || main.querySelector("h1")).focus({ preventScroll: true });
  shownPlace = place;
}

fill(nav, [...links.values()]);
document.getElementById("skip").addEventListener("click", () => main.querySelector("h1")?.focus());
picker.addEventListener("change", () => go(link(current().name, null, { campaign: picker.value })));
addEventListener("hashchange", draw);
watch(
  async () => (await get("/handoffs")).filter((handoff) => !handoff.taken_by).length,
  (count) => Object.assign(waiting, { textContent: count, hidden: !count, title: "Waiting for a person" }),
  { seconds: 5 },
);
keepDuty();
draw();
