// Tables and charts of the reader's own results, in the markup that puzzles/render gives the book's.
import { type Child, element } from "../../dom.ts";
import { figure } from "./words.ts";

export interface Series {
  name: string;
  points: [x: number, y: number][];
  guide?: boolean;
}

/** How many of the latest rounds a history shows. */
export const CHARTED = 30;
const MOST_DOTS = 20;
const LONGEST_UNWRAPPED = 15;

function captioned(caption: string, body: Element): HTMLElement {
  return element("figure", { class: "fv-figure" }, body, element("figcaption", {}, caption));
}

export function table(caption: string, columns: string[], rows: Child[][]): HTMLElement {
  const cell = (content: Child, at: number) => {
    const length = (typeof content === "object" ? content?.textContent : content || "")?.length;
    const wrap = (length ?? 0) > LONGEST_UNWRAPPED && "fv-wrap";
    return element(at ? "td" : "th", { scope: !at && "row", class: wrap }, content);
  };
  const head = element("tr", {}, ...columns.map((name) => element("th", { scope: "col" }, name)));
  const body = element("tbody", {}, ...rows.map((row) => element("tr", {}, ...row.map(cell))));
  const grid = element("table", { class: "fv-table" }, element("thead", {}, head), body);
  return captioned(caption, element("div", { class: "fv-scroll" }, grid));
}

function shape(tag: string, attributes: object, ...children: (Node | string)[]): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

function axis(values: number[]) {
  const [least, most] = values.reduce(
    ([low, high], value) => [Math.min(low, value), Math.max(high, value)],
    [Infinity, -Infinity],
  );
  const rough = (most - least || 1) / 5, unit = 10 ** Math.floor(Math.log10(rough));
  const round = [1, 2, 5].map((times) => times * unit).find((step) => step >= rough) ?? 10 * unit;
  const step = values.every(Number.isInteger) ? Math.max(1, round) : round;
  const first = Math.floor(least / step);
  const steps = Math.min(10, Math.max(1, Math.ceil(most / step) - first)) || 1;
  return {
    ticks: Array.from({ length: steps + 1 }, (_, at) => (first + at) * step),
    place: (value: number) => 100 * (value / step - first) / steps,
  };
}

export function chart(caption: string, x: string, y: string, series: Series[]): HTMLElement {
  const points = series.flatMap((each) => each.points);
  const across = axis(points.map(([x]) => x)), up = axis([0, ...points.map(([, y]) => y)]);
  const styleOf = (each: Series, at: number) => each.guide ? "fv-guide" : `fv-series-${at}`;
  const grid = up.ticks.flatMap((tick) => {
    const y = `${100 - up.place(tick)}%`;
    const name = shape("text", { x: -6, y, dy: "0.35em", "text-anchor": "end" }, figure(tick));
    return [shape("line", { class: "fv-grid", x2: "100%", y1: y, y2: y }), name];
  });
  const below = { y: "100%", dy: "1.4em", "text-anchor": "middle" };
  const marks = across.ticks.map((tick) =>
    shape("text", { x: `${across.place(tick)}%`, ...below }, figure(tick))
  );
  const lines = series.map((each, at) => {
    const placed = each.points.map(([x, y]) => [across.place(x), 100 - up.place(y)]);
    const dotted = each.guide || placed.length > MOST_DOTS ? [] : placed;
    const line = shape("polyline", { points: placed.join(" ") });
    return shape(
      "g",
      { class: styleOf(each, at) },
      shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, line),
      ...dotted.map(([x, y]) => shape("circle", { cx: `${x}%`, cy: `${y}%`, r: 3 })),
    );
  });
  const inWords = series.map(({ name, points }) =>
    `${name}: ${points.slice(-MOST_DOTS).map(([x, y]) => `${figure(y)} at ${x}`).join(", ")}.`
  );
  const keys = series.map((each, at) => {
    const sample = shape("line", { x2: "100%", y1: "50%", y2: "50%" });
    const key = shape("svg", { class: styleOf(each, at), "aria-hidden": true }, sample);
    return element("span", {}, key, each.name);
  });
  const margin = Math.max(...up.ticks.map((tick) => figure(tick).length)) + 1;
  const plot = shape("svg", { role: "img", "aria-label": inWords.join(" ") }, ...grid, ...marks);
  plot.append(...lines);
  return captioned(
    caption,
    element(
      "div",
      { class: "fv-chart" },
      element("div", { class: "fv-axis-y" }, y),
      element("div", { class: "fv-plot", style: `margin-left:${margin}ch` }, plot),
      element("div", { class: "fv-axis-x" }, x),
      keys.length > 1 && element("div", { class: "fv-legend" }, ...keys),
    ),
  );
}

/** Values against 1, 2, 3, … */
export function inTurn(name: string, values: number[], from = 1): Series {
  return { name, points: values.map((value, at) => [at + from, value]) };
}
