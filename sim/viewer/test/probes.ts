// Reads and drives a replay as a user would.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";

import type { Page } from "playwright-core";

import { settle } from "./browser";

export const tickOf = async (page: Page) => Number(await page.getByLabel("Tick", { exact: true }).inputValue());

export const subjectOf = (page: Page) => page.getByLabel("Subject").inputValue();

export const readout = (page: Page, id: string) => page.locator(`[data-readout="${id}"]`).innerText();

/** A plot's value at the playhead, in meters. */
export async function meters(page: Page, id: string): Promise<number> {
  const text = await readout(page, id);
  return Number.parseFloat(text) / (text.endsWith("mm") ? 1000 : 1);
}

/** Readouts have three digits. */
export function assertClose(actual: number, expected: number): void {
  assert.ok(Math.abs(actual - expected) <= 0.006 * expected, `${actual} is not ${expected}`);
}

export const sceneLabels = async (page: Page) => (await page.locator(".labels .tag").allInnerTexts()).join("\n");

/** A PNG of the 3D scene alone, without the text and buttons over it. */
async function scenePng(page: Page): Promise<Buffer> {
  const overlays = page.locator(".viewport > :not(canvas)");
  const setOpacity = (opacity: string) =>
    overlays.evaluateAll((nodes, value) => nodes.forEach((node) => (node.style.opacity = value)), opacity);
  await setOpacity("0");
  const image = await page.screenshot({ clip: (await page.locator("canvas.scene").boundingBox()) ?? undefined });
  await setOpacity("");
  return image;
}

/** A digest of the 3D scene. */
export const picture = async (page: Page) =>
  createHash("sha256")
    .update(await scenePng(page))
    .digest("hex");

/** How many pixels of the scene have the amber of a held body. */
export async function amberPixels(page: Page): Promise<number> {
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context?.drawImage(image, 0, 0);
      const rgba = context?.getImageData(0, 0, image.width, image.height).data ?? new Uint8ClampedArray();
      return rgba.filter((red, i) => i % 4 === 0 && Math.min(red, rgba[i + 1] ?? 0) > (rgba[i + 2] ?? 0) + 60).length;
    },
    [...(await scenePng(page))],
  );
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
  await settle(page);
}

export async function click(page: Page, selector: string): Promise<void> {
  await page.locator(selector).first().click();
  await settle(page);
}

/** Drags the playhead between two shares of the timeline's width. */
export async function scrub(page: Page, from: number, to: number): Promise<void> {
  const area = await page.locator(".tracks .area").boundingBox();
  assert.ok(area);
  await page.mouse.move(area.x + from * area.width, area.y + 10);
  await page.mouse.down();
  await page.mouse.move(area.x + to * area.width, area.y + 10, { steps: 2 });
  await page.mouse.up();
  await settle(page);
}
