import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";

import type { Browser } from "playwright-core";

import { launch, settle, visit } from "./browser";
import {
  amberPixels,
  assertClose,
  click,
  meters,
  picture,
  press,
  readout,
  sceneLabels,
  scrub,
  subjectOf,
  tickOf,
} from "./probes";
import { Workspace } from "./program";
import { everyShape, type Result, shaky, throughWall, wall, writeScenarios } from "./scenarios";

describe("a replay", () => {
  const workspace = new Workspace();
  const regression = workspace.path("regression.html");
  const run = (status: number, name: string, html: string, ...more: string[]) =>
    JSON.parse(
      workspace.run(status, "run", `scenarios/${name}.yaml`, "--json", "--html", html, ...more).stdout,
    ) as Result;
  let browser: Browser;
  let failures: Result["failures"];

  before(async () => {
    writeScenarios(workspace, { wall, shaky, everyShape });
    workspace.run(0, "update", "scenarios/wall.yaml");
    failures = run(1, "wall", regression, ...throughWall).failures;
    browser = await launch();
  });
  after(() => browser.close());

  it("opens at the first bad tick, and scrubbing changes the picture and the readouts", () =>
    visit(browser, regression, async (page) => {
      assert.equal(await tickOf(page), failures[0]?.tick);
      assert.equal(await subjectOf(page), "crate");
      assert.match(await sceneLabels(page), /crate · held[^]*Golden \(force_spring\)[^]*into wall/);
      const look = async () => [
        await picture(page),
        await readout(page, "golden"),
        await readout(page, "penetration"),
        await readout(page, "state"),
      ];
      const atFault = await look();

      await scrub(page, 0.5, 0.05);
      assert.equal(await tickOf(page), 9);
      (await look()).forEach((now, i) => assert.notEqual(now, atFault[i]));
      assert.equal(await meters(page, "golden"), 0);
      assert.doesNotMatch(await sceneLabels(page), /held|Golden|into wall/);

      await press(page, "End");
      assert.match(await sceneLabels(page), /Tunneling · tick/);
      await click(page, ".mark.failure");
      assert.equal(await tickOf(page), failures[0]?.tick);
    }));

  it("steps, plays and links by keyboard", () =>
    visit(browser, `${regression}#tick=100&body=ball&camera=orbit`, async (page) => {
      assert.deepEqual([await tickOf(page), await subjectOf(page)], [100, "ball"]);
      await press(page, "ArrowRight", "Shift+ArrowRight", "ArrowLeft", "ArrowLeft");
      assert.equal(await tickOf(page), 109);
      await page.waitForURL(/#scenario=wall&tick=109&body=ball&camera=orbit&view=/);
      await press(page, "Home", ".");
      assert.equal(await tickOf(page), 13, "the first tick with the crate held");
      await press(page, "b", "-");
      assert.deepEqual([await tickOf(page), await subjectOf(page)], [failures[0]?.tick, "crate"]);
      assert.equal(await page.getByLabel("Speed").inputValue(), "0.5");
      await press(page, "End", "Shift+ArrowLeft", "Space");
      await page.getByLabel("Play", { exact: true }).waitFor();
      assert.equal(await tickOf(page), 180);
    }));

  it("gives the arrow keys back after the Tick box and the Subject list", () =>
    visit(browser, regression, async (page) => {
      await click(page, "input.tick");
      await press(page, "5", "0", "Enter", "ArrowRight");
      assert.equal(await tickOf(page), 51);
      await click(page, "input.tick");
      await press(page, "ArrowRight");
      assert.equal(await tickOf(page), 52);
      await page.getByLabel("Subject").focus();
      await press(page, "ArrowUp", "ArrowLeft");
      assert.deepEqual([await tickOf(page), await subjectOf(page)], [51, "ball"]);
    }));

  it("keeps the camera, the layers and the speed in its link", () =>
    visit(browser, regression, async (page) => {
      const look = async () => {
        const box = await page.locator(".tag", { hasText: "crate" }).first().boundingBox();
        return { x: box?.x ?? NaN, y: box?.y ?? NaN };
      };
      await press(page, "t", "p", "-");
      const start = await look();
      await page.mouse.move(200, 300);
      await page.mouse.down({ button: "right" });
      await page.mouse.move(300, 340, { steps: 2 });
      await page.mouse.up({ button: "right" });
      await settle(page);
      const moved = await look();
      assert.ok(Math.abs(moved.x - start.x) > 30);
      await click(page, 'button:has-text("Copy link")');
      await page.reload();
      await settle(page);
      const reloaded = await look();
      assert.ok(Math.hypot(reloaded.x - moved.x, reloaded.y - moved.y) < 2);
      assert.deepEqual(await page.locator('[aria-pressed="false"]').allInnerTexts(), [
        "Orbit",
        "First person",
        "Trails",
        "Hum",
        "Plots",
      ]);
      assert.equal(await page.getByLabel("Speed").inputValue(), "0.5");
    }));

  it("brings the body on screen when it jumps to a finding in Orbit, and names a body that it lacks", () =>
    visit(browser, `${regression}#tick=60&body=gone&camera=orbit&view=50,2,0,60,2,0`, async (page) => {
      assert.equal(await page.getByRole("alert").innerText(), "This report has no moving body “gone”.");
      assert.equal(await amberPixels(page), 0);
      await click(page, ".card.failure");
      assert.ok((await amberPixels(page)) > 200);
    }));

  it("shows a landing at the tick when the player stands, with the player as the subject", async () => {
    const deck = { ...wall.bodies.floor, type: "kinematic" };
    writeScenarios(workspace, { hop: { duration: 2, bodies: { deck }, players: { ann: { position: [0, 1, 0] } } } });
    run(0, "hop", "hop.html");
    await visit(browser, `${workspace.path("hop.html")}#body=deck`, async (page) => {
      await click(page, '.events button:has-text("Landed: ann, on deck")');
      assert.equal(await subjectOf(page), "ann");
      assert.match(await readout(page, "state"), /Standing on deck/);
      await press(page, "ArrowLeft");
      assert.match(await readout(page, "state"), /In the air/);
    });
  });

  it("gives the point under a click, and none for the sky", async () => {
    // The middle of the picture is what the camera looks at.
    const clickMiddle = async (view: string, expected: string[]) =>
      visit(browser, `${regression}#tick=0&camera=orbit&view=${view}`, async (page) => {
        assert.equal(await page.locator(".point").isVisible(), false);
        await click(page, "canvas.scene");
        const numbers = (await page.locator(".point code").allInnerTexts()).flatMap((t) => JSON.parse(t) as number[]);
        assert.deepEqual(await page.locator(".point span").allInnerTexts(), expected);
        const target = view.split(",").slice(3).map(Number);
        assert.equal(numbers.length, 3 * expected.length);
        numbers.forEach((value, i) => assert.ok(Math.abs(value - (target[i] ?? NaN)) < 0.02, numbers.join()));
      });
    await clickMiddle("4,3,5,2,0,1.5", ["on floor"]);
    await clickMiddle("1,2,2,2,1.25,-2.95", ["on wall"]);
    await clickMiddle("0,5,5,0,9,0", []);
  });

  it("selects a body by a click, and zooms the timeline by the wheel", () =>
    visit(browser, `${regression}#tick=60`, async (page) => {
      const name = await page.locator(".tag", { hasText: "ann" }).boundingBox();
      assert.ok(name);
      await page.mouse.click(name.x + name.width / 2, name.y + 70);
      await settle(page);
      assert.equal(await subjectOf(page), "ann");

      await scrub(page, 0, 0.5);
      await page.mouse.wheel(0, -300);
      await page.locator(".second", { hasText: /^0 s$/ }).waitFor({ state: "detached" });
      await scrub(page, 0.5, 0);
      const first = await tickOf(page);
      assert.ok(first > 30 && first < 90, `the timeline begins at ${first}`);
    }));

  it("draws another picture for each camera, layer and theme", () =>
    visit(browser, regression, async (page) => {
      const seen = [await picture(page)];
      assert.equal(await picture(page), seen[0], "nothing changes by itself");
      const controls = ["Ghost", "Trails", "Forces", "Looks", "First person"].map(
        (name) => `button:text-is("${name}")`,
      );
      for (const control of [...controls, '[aria-label="Frame everything"]', '[aria-label^="Switch between light"]']) {
        await click(page, control);
        const now = await picture(page);
        assert.ok(!seen.includes(now), control);
        seen.push(now);
      }
    }));

  it("shows the subject through a wall that hides it", () =>
    visit(browser, `${regression}#tick=180&camera=first-person`, async (page) => {
      for (const tint of ["Ghost", "Looks"]) await click(page, `button:text-is("${tint}")`);
      assert.ok((await amberPixels(page)) > 2000);
      await page.getByLabel("Subject").selectOption("ball");
      assert.equal(await amberPixels(page), 0, "the wall is solid again");
    }));

  it("plays the drawn frames in the first person", async () => {
    // At 10 frames a second, ticks 90 to 95 of the walk share one picture.
    run(0, "wall", "slow.html", "--set", "world.frame_rate=10", "--set", "limits.view_jitter=off");
    const address = "#tick=90&camera=first-person&body=crate&hide=ghost,trails,forces,looks";
    await visit(browser, workspace.path("slow.html") + address, async (page) => {
      const first = await picture(page);
      await press(page, "ArrowRight", "ArrowRight");
      assert.equal(await picture(page), first);
      await press(page, "Shift+ArrowRight");
      assert.notEqual(await picture(page), first);
    });
  });

  it("opens no audio until the hum is turned on", () =>
    visit(browser, regression, async (page) => {
      const session = await page.context().newCDPSession(page);
      let contexts = 0;
      const opened = new Promise((done) => session.on("WebAudio.contextCreated", () => done(++contexts)));
      await session.send("WebAudio.enable");
      await press(page, "End", "ArrowLeft", "Space");
      assert.equal(contexts, 0);
      await click(page, 'button:text-is("Hum")');
      assert.equal(await opened, 1);
    }));

  it("plots the very number that failed a check, and shows the carrier's force", async () => {
    const jitter = run(1, "shaky", "shaky.html", "--set", "trace.every=50").failures.find(
      ({ check }) => check === "jitter",
    );
    assert.ok(jitter);
    await visit(browser, `${workspace.path("shaky.html")}#tick=${jitter.tick}`, async (page) => {
      assertClose(await meters(page, "jitter"), jitter.value);
      assert.match(await page.locator(".lanes").innerText(), /No golden to compare with[^]*limit 20 mm[^]*limit 5 mm/);
      assert.match(await sceneLabels(page), /\d N$/m);
    });
  });

  it("draws every kind of shape, and what leaves the world", async () => {
    run(0, "everyShape", "shapes.html");
    await visit(browser, `${workspace.path("shapes.html")}#body=ball`, async (page) => {
      assert.match(await sceneLabels(page), /ball[^]*hand/);
      await press(page, "End");
      assert.match(await readout(page, "state"), /Not in the world/);
      assert.doesNotMatch(await sceneLabels(page), /ball/);
    });
  });

  it("survives a body that blows up", async () => {
    const [failure] = run(
      1,
      "wall",
      "blown.html",
      "--set",
      "timeline=[{at: 0.1, impulse: ball, linear: [1e9, 0, 0]}]",
    ).failures;
    assert.equal(failure?.check, "finite");
    await visit(browser, workspace.path("blown.html"), async (page) => {
      assert.deepEqual([await tickOf(page), await subjectOf(page)], [failure.tick, "ball"]);
      assert.match(await page.locator(".sidebar").innerText(), /ball blew up/);
    });
  });

  it("overlays two carry models from traces, of which one is thinned", async () => {
    const trace = (status: number, file: string, ...more: string[]) =>
      workspace.run(status, "run", "scenarios/wall.yaml", "--trace", file, ...more);
    trace(0, "spring.json", "--set", "trace.every=10");
    trace(1, "teleport.json", ...throughWall);
    workspace.run(0, "view", "spring.json", "teleport.json");
    await visit(browser, `${workspace.path("spring.html")}#tick=175`, async (page) => {
      assert.match(await sceneLabels(page), /^teleport$/m);
      assert.match(await readout(page, "golden"), /^≈ 1\.\d+ m$/);
      assert.match(await readout(page, "state"), /tick 170, the last one stored/);
      assert.match(await page.locator(".lanes").innerText(), /thinned/);
      await page.getByLabel("Subject").selectOption("ball");
      await settle(page);
      assert.equal(await readout(page, "hold"), "–");
    });
  });
});
