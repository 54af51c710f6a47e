const system = matchMedia("(prefers-color-scheme: dark)");
const changes = new EventTarget();

function setDark(dark: boolean): void {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  changes.dispatchEvent(new Event("change"));
}

export function followSystemTheme(): void {
  setDark(system.matches);
  system.addEventListener("change", () => setDark(system.matches));
}

export function toggleTheme(): void {
  setDark(document.documentElement.dataset.theme !== "dark");
}

/** Calls back now, and whenever the theme changes until `signal` aborts. */
export function onTheme(signal: AbortSignal, callback: () => void): void {
  changes.addEventListener("change", callback, { signal });
  callback();
}

/** A color of style/theme.css, so that canvases and the page share one palette. */
export function themeColor(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
