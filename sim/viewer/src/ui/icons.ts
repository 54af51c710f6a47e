import { h } from "./dom";

// Strokes on a grid of 16 by 16.
const paths = {
  logo: "M8 1.5l5.5 3.2v6.6L8 14.5l-5.5-3.2V4.7zM2.5 4.7L8 8l5.5-3.3M8 8v6.5",
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  left: "M10 3.5L5.5 8l4.5 4.5",
  right: "M6 3.5L10.5 8 6 12.5",
  up: "M3.5 10L8 5.5l4.5 4.5",
  down: "M3.5 6L8 10.5 12.5 6",
  previousMark: "M4 3.5v9M12 3.5L7.5 8l4.5 4.5",
  nextMark: "M12 3.5v9M4 3.5L8.5 8 4 12.5",
  link: "M6.5 9.5l3-3M7.5 4.5l1-1a2.8 2.8 0 014 4l-1 1M8.5 11.5l-1 1a2.8 2.8 0 01-4-4l1-1",
  theme: "M8 2a6 6 0 100 12A6 6 0 008 2zv12M8 5l3.5-1.5M8 8l5.5-2.3M8 11l5.8-2.4",
  keys: "M1.5 4h13v8h-13zM4 6.7h.1M6.7 6.7h.1M9.3 6.7h.1M12 6.7h.1M5 9.5h6",
  frame: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  plots: "M1.5 9h2.5l2-5.5 3.5 9 2-5h3",
  passed: "M3.5 8.5l3 3 6-7",
  failed: "M4 4l8 8M12 4l-8 8",
  error: "M8 3v6.5M8 12.5v.1",
  skipped: "M4 8h8",
};

export type IconName = keyof typeof paths;

export function icon(name: IconName): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("icon");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", paths[name]);
  return svg;
}

/** `key` is its shortcut, for the tooltip. */
export function iconButton(name: IconName, label: string, click: () => void, key?: string): HTMLButtonElement {
  return h("button.square", { "aria-label": label, title: key ? `${label} (${key})` : label, click }, icon(name));
}
