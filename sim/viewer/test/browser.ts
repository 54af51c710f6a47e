import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";

import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

/** The first of these programs that is on PATH. */
export function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert.ok(path, `There is no ${names.join(" or ")} on PATH.`);
  return path;
}

export function launch(...flags: string[]): Promise<Browser> {
  // Software rendering gives WebGL on machines without a GPU.
  return chromium.launch({
    executablePath: findProgram("chromium"),
    args: ["--disable-gpu", "--enable-unsafe-swiftshader", ...flags],
  });
}

/** Waits until the page has caught up with its address and its input. */
export async function settle(page: Page): Promise<void> {
  const twoFrames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await twoFrames();
  await page.waitForSelector('.app[aria-busy="false"]');
  await twoFrames();
  await page.waitForSelector('canvas[aria-busy="true"]', { state: "detached" });
}

/** Opens a report for `use`. Fails if the page logs an error, opens a dialog, or asks for anything but itself. */
export async function visit(
  browser: Browser,
  address: string,
  use: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
): Promise<void> {
  const [file = "", hash = ""] = address.split("#");
  const url = pathToFileURL(file).href;
  const page = await browser.newPage({ viewport: { width: 1100, height: 640 }, ...options });
  const trouble: string[] = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => trouble.push(error.stack ?? error.message));
  page.on("console", (message) => {
    if (message.type() === "error" || message.text().startsWith("THREE.")) trouble.push(message.text());
  });
  page.on("request", (request) => {
    if (request.url().split("#")[0] !== url) trouble.push(`requested ${request.url()}`);
  });
  page.on("dialog", (dialog) => {
    trouble.push(`opened a dialog: ${dialog.message()}`);
    void dialog.dismiss();
  });
  try {
    await page.goto(`${url}#${hash}`);
    await settle(page);
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(trouble, []);
  }
}
