type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | undefined | ((event: Event) => void)>;

/**
 * Makes an element from "tag.class.class". A function among the attributes listens for the event of that name.
 * Strings become text nodes, so nothing that a user wrote is ever parsed as markup.
 */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  selector: Tag | `${Tag}.${string}`,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag as Tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** Replaces an element's children. */
export function fill(element: Element, ...children: (Child | Child[])[]): void {
  element.replaceChildren();
  for (const child of children.flat()) if (child) element.append(child);
}

/** Calls back whenever an element's size changes, until `signal` aborts. */
export function onResize(
  element: Element,
  signal: AbortSignal,
  callback: (width: number, height: number) => void,
): void {
  const observer = new ResizeObserver(() => {
    if (element.clientWidth > 0 && element.clientHeight > 0) callback(element.clientWidth, element.clientHeight);
  });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
