"use strict";
// Only a page of transcripts is laid out at a time, which keeps thousands of them quick.
const PAGE = 50;
const form = document.getElementById("filters");
const more = document.getElementById("more");
const episodes = [...document.querySelectorAll(".episode")].map((node) => ({
  node,
  ...node.dataset,
  domains: JSON.parse(node.dataset.domains),
}));
let limit = PAGE;

// The report's own labels, which every transcript has.
const LABELS = ".own, .tag, .note, dt, h4, small";

// The same for any case, width, spacing and style of quotation mark.
function plain(text) {
  return text
    .replace(/[‘’‚‛ʼ′´`]/g, "'")
    .replace(/[“”„‟«»「」]/g, '"')
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ");
}

// A line for each text, so that no word or phrase runs from one into the next.
function textOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return plain(node.data);
  return node.matches(LABELS) ? "" : [...node.childNodes].map(textOf).join("\n");
}

// Single words, and phrases in quotation marks.
function termsOf(words) {
  return plain(words)
    .split('"')
    .flatMap((part, at) => (at % 2 ? part.trim() : part.split(" ")))
    .filter(Boolean);
}

function show() {
  const { words, domain, ...exact } = Object.fromEntries(new FormData(form));
  const wanted = termsOf(words);
  let found = 0;
  for (const episode of episodes) {
    const fits =
      Object.entries(exact).every(([name, value]) => !value || episode[name] === value) &&
      (!domain || episode.domains.includes(domain)) &&
      wanted.every((word) => (episode.text ??= textOf(episode.node)).includes(word));
    const hidden = !fits || ++found > limit;
    if (episode.node.hidden !== hidden) episode.node.hidden = hidden;
  }
  const counts = [Math.min(found, limit), found, episodes.length].map((n) => n.toLocaleString("en"));
  document.getElementById("found").textContent =
    `Showing ${counts[0]} of ${counts[1]} that match, out of ${counts[2]}.`;
  more.hidden = found <= limit;
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  limit = PAGE;
  show();
});
more.addEventListener("click", () => {
  limit *= 2;
  show();
});
// After Back, the browser refills the form later than this script runs, and sends no input event.
addEventListener("pageshow", () => setTimeout(show));
form.hidden = false;
show();
