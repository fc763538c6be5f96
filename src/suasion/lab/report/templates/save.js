// A saved figure leaves the page behind, so its title and caption are drawn above it.
const MARGIN = 8;
const FONT = '"DejaVu Sans", sans-serif';
const ruler = document.createElement("canvas").getContext("2d");

function wrapped(text, font, width) {
  ruler.font = font;
  const lines = [""];
  // A long word may break anywhere, as may a script that has no spaces.
  for (const piece of text.match(/\s*\S{1,20}/gu) ?? []) {
    if (ruler.measureText(lines.at(-1) + piece).width > width) lines.push(piece.trimStart());
    else lines[lines.length - 1] += piece;
  }
  return lines;
}

function titled(figure, title, caption) {
  const copy = figure.cloneNode(true);
  const { width, height } = figure.viewBox.baseVal;
  const add = (tag, attributes) => {
    const node = copy.appendChild(document.createElementNS(copy.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    return node;
  };
  const lines = [
    [title, `bold 12px ${FONT}`],
    [caption, `9px ${FONT}`],
  ].flatMap(([text, font]) => wrapped(text, font, width - 2 * MARGIN).map((line) => [line, font]));
  const above = 15 * lines.length + MARGIN;
  add("rect", { y: -above, width, height: above + 1, fill: "white" });
  lines.forEach(([line, font], at) => {
    add("text", { x: MARGIN, y: 15 * (at + 1) + 3 - above, style: `font: ${font}` }).textContent = line;
  });
  copy.setAttribute("viewBox", `0 ${-above} ${width} ${height + above}`);
  copy.setAttribute("width", `${width}pt`);
  copy.setAttribute("height", `${height + above}pt`);
  return copy;
}

for (const button of document.querySelectorAll(".save")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    const { name, caption } = button.dataset;
    const figure = titled(button.parentNode.querySelector("svg"), name, caption);
    const text = new XMLSerializer().serializeToString(figure);
    const link = document.createElement("a");
    link.href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
    link.download = `${name}.svg`;
    link.click();
  });
}
