// A chart of days. The labels are HTML, so they keep their size at any width.

import { h, svg } from "./dom.js";
import * as format from "./format.js";

/** A round number, at or above `value`, whose half is round too. */
function ceiling(value) {
  const unit = 10 ** Math.floor(Math.log10(value));
  return [1, 2, 4, 6, 8, 10].find((step) => step * unit >= value) * unit;
}

function bars(points, width) {
  return points.map(({ x, y }) =>
    svg("rect", { x: x - width * 0.34, y, width: width * 0.68, height: 100 - y }),
  );
}

/** A day with no value leaves a gap. */
function line(points) {
  const steps = points.map(({ x, y, at }, n) => `${points[n - 1]?.at === at - 1 ? "L" : "M"}${x} ${y}`);
  const dots = points.map(({ x, y }) => `M${x} ${y}h0`);
  return [svg("path.line", { d: steps.join("") }), svg("path.dots", { d: dots.join("") })];
}

/** `series` is a list of [name, function of a day], drawn back to front. */
export function chart(days, series, { show, kind = "line", least = 0 }) {
  const values = series.map(([, read]) => days.map(read));
  const top = ceiling(Math.max(least, ...values.flat()) || 1);
  const width = 100 / days.length;
  const marks = values.map((row, n) => {
    const points = row.flatMap((value, at) =>
      value == null ? [] : { at, x: (at + 0.5) * width, y: 100 - (100 * value) / top },
    );
    return svg(
      n === series.length - 1 ? "g.front" : "g.back",
      kind === "bars" ? bars(points, width) : line(points),
    );
  });
  const columns = days.map(({ date }, at) =>
    h(
      "div.column",
      h(
        "div.tip",
        h("b", format.day(date)),
        series.map(([name], n) => h("div", `${name}: ${show(values[n][at])}`)),
      ),
    ),
  );
  const names = series.map(([name]) => name);
  return h(
    "div.chart",
    { role: "img", "aria-label": `${names.join(" and ")}, by day. The table below has the figures.` },
    h(
      "div.y-axis",
      [top, top / 2, 0].map((value) => h("span", show(value))),
    ),
    h("div.plot", svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, marks), columns),
    h(
      "div.x-axis",
      h("span", format.day(days[0].date)),
      h(
        "span.legend",
        names.map((name) => h("span", name)),
      ),
      h("span", format.day(days.at(-1).date)),
    ),
  );
}
