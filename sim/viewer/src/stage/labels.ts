import type { Camera, Vector3 } from "three";

import { h } from "../ui/dom";

/** A pin also has a ring at its point. */
type Kind = "subject" | "name" | "ghost" | "note" | "overlap" | "pin";

const rowHeight = 21; // px.
const letterWidth = 6.6; // px. An estimate, since measuring would lay the page out for every picture.

/** Text over the scene. Layers add labels for each picture, and a label that would cover another moves up. */
export class Labels {
  readonly element = h("div.labels");
  private wanted: { point: Vector3; text: string; kind: Kind }[] = [];

  add(point: Vector3, text: string, kind: Kind): void {
    this.wanted.push({ point, text, kind });
  }

  flush(camera: Camera, width: number, height: number): void {
    const taken: { x: number; y: number; reach: number }[] = [];
    const nodes: HTMLElement[] = [];
    const put = (node: HTMLElement, x: number, y: number) => {
      node.style.left = `${Math.round(x)}px`;
      node.style.top = `${Math.round(y)}px`;
      nodes.push(node);
      return node;
    };
    for (const { point, text, kind } of this.wanted) {
      const seen = point.clone().project(camera);
      if (Math.max(Math.abs(seen.x), Math.abs(seen.y), Math.abs(seen.z)) > 1) continue;
      const x = ((1 + seen.x) / 2) * width;
      const anchor = ((1 - seen.y) / 2) * height;
      if (kind === "pin") put(h("i.ring"), x, anchor);
      if (!text) continue;
      // Faults hang below their point, clear of the names above a body.
      const isFault = kind === "pin" || kind === "overlap";
      const direction = isFault ? 1 : -1;
      const label = {
        x,
        y: anchor + direction * (isFault ? 62 : kind === "note" ? 14 : 20),
        reach: (text.length * letterWidth) / 2 + 8,
      };
      while (
        taken.some(
          (other) => Math.abs(other.x - x) < other.reach + label.reach && Math.abs(other.y - label.y) < rowHeight,
        )
      ) {
        label.y += (direction * rowHeight) / 3;
      }
      taken.push(label);
      if (isFault || kind === "ghost") {
        const [top, bottom] = isFault ? [anchor + 8, label.y] : [label.y, anchor];
        put(h(`i.leader.${kind}`), x, top).style.height = `${Math.round(bottom - top)}px`;
      }
      put(h(`span.tag.${kind}`, {}, text), x, label.y);
    }
    this.wanted = [];
    // Leaders go under all the text.
    this.element.replaceChildren(...nodes.sort((a, b) => a.tagName.localeCompare(b.tagName)));
  }
}
