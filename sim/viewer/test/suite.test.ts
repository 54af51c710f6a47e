import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { after, before, describe, it } from "node:test";

import type { Browser, Page } from "playwright-core";

import { launch, settle, visit } from "./browser";
import { click, readout, scrub, subjectOf, tickOf } from "./probes";
import { Workspace } from "./program";
import { type Result, shaky, wall, writeScenarios } from "./scenarios";

const markup = `</script><!--<script><img src=x onerror="alert(1)"> & "quotes" é`;
const oddName = "odd <b>&#name";

describe("a suite report", () => {
  const workspace = new Workspace();
  const report = workspace.path("report.html");
  const names = (page: Page) => page.locator("td.name a").allInnerTexts();
  let browser: Browser;
  let badTick: number | undefined;

  before(async () => {
    writeScenarios(workspace, {
      calm: wall,
      [oddName]: { ...wall, description: markup },
      regressed: wall,
      retuned: wall,
    });
    workspace.run(0, "update");
    writeScenarios(workspace, {
      regressed: shaky,
      retuned: { ...wall, players: { ann: { ...wall.players.ann, carry: { spring_constant: 700 } } } },
      [oddName]: { ...wall, description: markup, expect: [{ id: markup, body: "crate", held: false }] },
      unreadable: { duration: 1, [markup]: 1 },
    });
    const { scenarios } = JSON.parse(workspace.run(2, "check", "--json", "--html", report).stdout) as {
      scenarios: (Result & { scenario: string })[];
    };
    badTick = scenarios.find(({ scenario }) => scenario === "regressed")?.failures[0]?.tick;
    browser = await launch();
  });
  after(() => browser.close());

  it("lists failures first, with their causes and their metrics before and after", () =>
    visit(browser, report, async (page) => {
      assert.deepEqual(await names(page), ["unreadable", oddName, "regressed", "retuned", "calm"]);
      const row = await page.locator("tr", { hasText: "bodies.crate.mass" }).innerText();
      assert.match(row, /Jitter crate shakes by[^]*bodies\.crate\.mass: 10 → 0\.3[^]* mm → [\d.]+ m/);
      await page.getByLabel("Filter").fill("SHAKES");
      assert.deepEqual(await names(page), ["regressed"]);
      await page.getByLabel("Filter").fill("spring_constant → 700");
      assert.deepEqual(await names(page), ["retuned"]);
    }));

  it("says so if a link names a scenario that it lacks", () =>
    visit(browser, `${report}#scenario=renamed`, async (page) => {
      assert.equal(await page.getByRole("alert").innerText(), "This report has no scenario “renamed”.");
      assert.equal((await names(page)).length, 5);
    }));

  it("opens a failure at its bad tick, a mere change at its first difference, and goes back", () =>
    visit(browser, report, async (page) => {
      await click(page, 'a:text-is("regressed")');
      assert.deepEqual([await tickOf(page), await subjectOf(page)], [badTick, "crate"]);
      await click(page, '[aria-label="Next scenario"]');
      assert.match(
        await page.locator(".remarks .jump").first().innerText(),
        new RegExp(`^tick ${await tickOf(page)} `),
      );
      await click(page, '[aria-label="Next scenario"]');
      assert.deepEqual([await tickOf(page), await readout(page, "golden")], [0, "0 mm"]);
      await click(page, 'a:text-is("All scenarios")');
      assert.equal((await names(page)).length, 5);
    }));

  it("keeps a scenario's text as text", () =>
    visit(browser, report, async (page) => {
      assert.equal(await page.locator("td.name", { hasText: "odd" }).getAttribute("title"), markup);
      await click(page, 'a:text-is("unreadable")');
      assert.match(await page.locator(".card").innerText(), /unknown key '<\/script><!--/);
      await page.goBack();
      await settle(page);
      await click(page, 'a:has-text("odd")');
      assert.equal(await page.locator("h1").innerText(), oddName);
      assert.equal(await page.locator(".description").innerText(), markup);
      assert.ok((await page.locator(".card.failure").innerText()).includes(markup));
      assert.equal(await page.locator("img, b").count(), 0);
    }));

  it("leaves out passing replays that would make it large, but never the failure's", async () => {
    const piles = { rain: { count: 100, pieces: "box", radius: 50 } };
    const tumbling = {
      duration: 4.9,
      golden: false,
      piles,
      timeline: [{ at: 0, impulse: "rain", linear: [1, 2, 3], angular: [0.1, 0.2, 0.3] }],
      limits: { jitter: "off" },
    };
    const large = new Workspace();
    writeScenarios(large, Object.fromEntries(Array.from("abcdefghijklmnop", (name) => [name, tumbling])));
    writeScenarios(large, { z: { ...shaky, golden: false } });
    large.run(1, "check", "--html", "large.html");
    assert.ok(statSync(large.path("large.html")).size < 9_500_000);
    await visit(browser, `${large.path("large.html")}#scenario=p`, async (page) => {
      assert.equal(await page.locator("pre").innerText(), "carrysim run 'scenarios/p.yaml' --html replay.html");
      await click(page, 'a:text-is("All scenarios")');
      await click(page, "td.name a");
      assert.equal(await subjectOf(page), "crate");
    });
  });

  it("has its table and plots without WebGL", async () => {
    const plain = await launch("--disable-3d-apis");
    await visit(plain, report, async (page) => {
      await click(page, 'a:text-is("regressed")');
      assert.match(await page.locator(".viewport").innerText(), /needs WebGL/);
      const inked = await page
        .locator(".plot canvas")
        .evaluateAll((canvases: HTMLCanvasElement[]) =>
          canvases.map((canvas) =>
            canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
          ),
        );
      assert.deepEqual(inked, [true, true, true, true, true]);
      assert.notEqual(await readout(page, "jitter"), "0 mm");
      await scrub(page, 0.5, 0);
      assert.equal(await readout(page, "jitter"), "0 mm");
    }).finally(() => plain.close());
  });
});
