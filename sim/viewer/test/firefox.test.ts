// Playwright drives only its own build of Firefox, and Puppeteer drives the one that people use.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";

import { type Browser, launch, type Page } from "puppeteer-core";

import { findProgram } from "./browser";
import { Workspace } from "./program";
import { throughWall, wall, writeScenarios } from "./scenarios";

describe("in Firefox", () => {
  const workspace = new Workspace();
  const errors: unknown[] = [];
  let browser: Browser;
  let page: Page;
  const open = (file: string) => page.goto(pathToFileURL(workspace.path(file)).href);
  const textOf = (selector: string) => page.$eval(selector, (element) => element.textContent);

  before(async () => {
    writeScenarios(workspace, { wall });
    workspace.run(0, "update");
    browser = await launch({ browser: "firefox", executablePath: findProgram("firefox-esr", "firefox") });
    page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => errors.push(error));
  });
  after(() => browser.close());

  it("a failure opens from the table, and the arrow keys step it even from the Subject list", async () => {
    workspace.run(1, "check", "--html", "report.html", ...throughWall);
    await open("report.html");
    await (await page.waitForSelector("td.name a"))?.click();
    await page.waitForSelector(".card.failure");
    const tick = await page.$eval("input.tick", (input) => input.valueAsNumber);
    assert.match(await textOf(".card.failure"), new RegExp(`tick ${tick}crate`));
    assert.match(await textOf('[data-readout="state"]'), /Held by ann/);

    await page.focus('select[aria-label="Subject"]');
    await page.keyboard.press("ArrowLeft");
    await page.waitForFunction((part) => location.hash.includes(part), {}, `tick=${tick - 1}&body=crate`);
    assert.deepEqual(errors, []);
  });

  it("a sweep shows one metric at a time, and keeps it on reload", async () => {
    const shown = () =>
      page.$$eval("section", (all) => all.filter((one) => one.offsetHeight > 0).map((one) => one.classList[0]));
    workspace.run(0, "sweep", "scenarios/wall.yaml", "--vary", "bodies.crate.mass=10,15", "--html", "sweep.html");
    await open("sweep.html");
    assert.deepEqual(await shown(), ["lag"]);
    await page.click("a.sag");
    await page.reload();
    assert.deepEqual(await shown(), ["sag"]);
    assert.equal((await page.$$("section.sag td.best")).length, 1);
  });
});
