const missing = "–";

/** Three digits, without an exponent or trailing zeros. */
export const brief = (value: number) => String(Number(Math.abs(value) < 1 ? value.toFixed(3) : value.toPrecision(3)));

export function length(meters: number | null | undefined): string {
  if (typeof meters !== "number") return missing;
  return Math.abs(meters) < 0.9995 ? `${brief(meters * 1000)} mm` : `${brief(meters)} m`;
}

export const speed = (value: number | null) => (value === null ? missing : `${brief(value)} m/s`);

export const seconds = (tick: number, tickRate: number) => `${(tick / tickRate).toFixed(2)} s`;

export const coordinates = (v: number[]) => v.map((x) => (Math.abs(x) < 5e-4 ? 0 : x).toFixed(3)).join(", ");

/** The program's words, with real arrows, and no line break between a number and its unit. */
export const typeset = (text: string) => text.replace(" -> ", " → ").replace(/(\d) (mm|m|s)\b/g, "$1\u00a0$2");

/** "peak_penetration" as "Peak penetration". */
export const words = (key: string) => key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");
