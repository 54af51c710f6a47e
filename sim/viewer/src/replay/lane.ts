import uPlot from "uplot";

import type { Replay } from "../data/replay";
import { indexAt } from "../data/run";
import { h, onResize } from "../ui/dom";
import { onTheme, themeColor } from "../ui/theme";
import type { Quantity, Sampler } from "./quantities";
import type { View } from "./view";

type Column = ReturnType<Sampler>[];

function plotOptions(quantity: Quantity, view: View, top: () => number): uPlot.Options {
  const color = (name: string) => () => themeColor(name);
  const line = { points: { show: false }, width: 1.5 };
  return {
    width: 100,
    height: 30,
    padding: [4, 0, 4, 0],
    pxAlign: false,
    legend: { show: false },
    cursor: { show: false },
    axes: [{ show: false }, { show: false }],
    scales: {
      x: { time: false, range: () => [view.state.from, view.state.to] },
      y: { range: () => [0, top()], ...(quantity.logAbove ? { distr: 4, asinh: quantity.logAbove } : {}) },
    },
    series: [
      {},
      { ...line, width: 1, stroke: color("bad"), dash: [2, 3], paths: uPlot.paths.stepped?.({ align: 1 }) },
      { ...line, stroke: color("ghost"), dash: [6, 3] },
      { ...line, stroke: color("actual"), fill: color("actual-fill") },
    ],
  };
}

/** One plot, with its title and its value at the playhead. Moving the playhead does not redraw it. */
export function lane(replay: Replay, view: View, quantity: Quantity): HTMLElement {
  const { state } = view;
  const ticks = replay.actual.stored;
  const value = h("output", { "aria-live": "off", "data-readout": quantity.id });
  const scale = h("span.scale");
  const canvas = h("div.plot", {}, h("span.absent", {}, quantity.whenEmpty));
  const enlarge = () => title.setAttribute("aria-expanded", String(element.classList.toggle("large")));
  const title = h(
    "button.label",
    { title: quantity.hint, "aria-expanded": "false", click: enlarge },
    h("span", {}, quantity.title),
    value,
  );
  const element = h("div.lane", {}, title, canvas, scale);

  let columns: Record<"limit" | "golden" | "actual", Column> = { limit: [], golden: [], actual: [] };
  let top = quantity.floor;
  const plot = new uPlot(
    plotOptions(quantity, view, () => top),
    [[], [], [], []],
    canvas,
  );
  view.signal.addEventListener("abort", () => plot.destroy());
  onResize(canvas, view.signal, (width, height) => plot.setSize({ width, height }));

  const draw = () => {
    const shown = (column: Column) =>
      column.slice(Math.max(0, indexAt(ticks, state.from)), indexAt(ticks, state.to) + 2);
    const largest = (column: Column) => shown(column).reduce<number>((most, x) => Math.max(most, x ?? 0), 0);
    const [peak, goldenPeak, limit] = [largest(columns.actual), largest(columns.golden), largest(columns.limit)];
    top = Math.max(quantity.floor, peak, goldenPeak, limit * 1.15);
    const isEmpty = columns.actual.every((x) => typeof x !== "number");
    const [name, other] =
      limit > 0 ? [quantity.logAbove ? "tolerance" : "limit", limit] : [replay.ghostWord, goldenPeak];
    scale.textContent = isEmpty
      ? ""
      : `peak ${quantity.format(peak)}${other > 0 ? `\n${name} ${quantity.format(other)}` : ""}`;
    element.classList.toggle("empty", isEmpty);
    plot.setData(isEmpty ? [[], [], [], []] : [ticks, columns.limit, columns.golden, columns.actual]);
  };

  view.watch(["subject"], () => {
    const sample = (sampler?: Sampler) => ticks.map((tick) => sampler?.(state.subject, tick));
    columns = { limit: sample(quantity.limit), golden: sample(quantity.golden), actual: sample(quantity.actual) };
  });
  view.watch(["subject", "from", "to"], draw);
  onTheme(view.signal, draw);
  view.watch(["subject", "tick"], () => {
    // Between the frames of a thinned trace, the last value stands, and says that it is old.
    let index = indexAt(ticks, state.tick);
    while (index > 0 && columns.actual[index] === undefined) index--;
    const now = columns.actual[index] ?? null;
    const isOld = now !== null && ticks[index] !== state.tick;
    value.textContent = (isOld ? "≈ " : "") + quantity.format(now);
    value.title = isOld ? `At tick ${ticks[index] ?? 0}` : "";
    value.classList.toggle("bad", now !== null && now > (columns.limit[index] ?? Infinity));
  });
  return element;
}
