// The operator gives one colour. The others follow from it, so that all text meets WCAG's 4.5:1.

const WHITE = [1, 1, 1];
const BLACK = [0, 0, 0];

function luminance(colour) {
  const [r, g, b] = colour.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(a, b) {
  const [x, y] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(x / y, y / x);
}

/** Any CSS colour as red, green and blue from 0 to 1. Mixing it with itself has the browser convert it. */
function readColour(probe, written) {
  probe.style.color = `color-mix(in srgb, ${written}, ${written})`;
  const parts = getComputedStyle(probe).color.match(/^color\(srgb (\S+) (\S+) ([^ )]+)/);
  probe.style.color = "";
  return parts?.slice(1).map((part) => Math.min(1, Math.max(0, Number(part) || 0)));
}

function paint(element, written) {
  const accent = readColour(element, written);
  if (!accent) return console.warn(`Suasion: data-color "${written}" is not a CSS colour; write it like #1f6f54`);
  let ink = accent;
  while (contrast(ink, WHITE) < 5.5) ink = ink.map((c) => c * 0.95); // With room for the tinted surfaces.
  const onAccent = contrast(accent, WHITE) >= contrast(accent, BLACK) ? WHITE : BLACK;
  for (const [name, colour] of Object.entries({ accent, ink, "on-accent": onAccent })) {
    element.style.setProperty(`--${name}`, `rgb(${colour.map((c) => Math.round(c * 255)).join(" ")})`);
  }
}
