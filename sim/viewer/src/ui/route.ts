/** What a link to the report can say after its "#". */
export interface Route {
  scenario?: string;
  tick?: number;
  body?: string;
  camera?: string;
  /** Where the camera is and what it looks at, as six numbers. */
  view?: string;
  /** The layers that are switched off, with commas between. */
  hide?: string;
  speed?: string;
}

export function currentRoute(): Route {
  const params = new URLSearchParams(location.hash.slice(1));
  const text = (key: string) => params.get(key) ?? undefined;
  const tick = Number.parseInt(text("tick") ?? "", 10);
  return {
    scenario: text("scenario"),
    tick: Number.isNaN(tick) ? undefined : tick,
    body: text("body"),
    camera: text("camera"),
    view: text("view"),
    hide: text("hide"),
    speed: text("speed"),
  };
}

export function linkTo(route: Route): string {
  const params = new URLSearchParams();
  for (const [key, value] of Object.entries(route)) if (value !== undefined) params.set(key, String(value));
  return `#${params.toString().replaceAll("%2F", "/").replaceAll("%2C", ",")}`;
}
