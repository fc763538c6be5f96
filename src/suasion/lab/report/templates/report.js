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

function show() {
  const { words, domain, ...exact } = Object.fromEntries(new FormData(form));
  const wanted = words.toLowerCase().split(/\s+/).filter(Boolean);
  let found = 0;
  for (const episode of episodes) {
    const fits =
      Object.entries(exact).every(([name, value]) => !value || episode[name] === value) &&
      (!domain || episode.domains.includes(domain)) &&
      wanted.every((word) => (episode.text ??= episode.node.textContent.toLowerCase()).includes(word));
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
form.hidden = false;
show();

for (const button of document.querySelectorAll(".save")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    const text = new XMLSerializer().serializeToString(button.parentNode.querySelector("svg"));
    const link = document.createElement("a");
    link.href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
    link.download = `${button.dataset.name}.svg`;
    link.click();
  });
}
