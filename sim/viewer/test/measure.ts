// Prints the figures of docs/reference/viewer.md. Nothing here passes or fails.
import { statSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";

import { launch, visit } from "./browser";
import { press } from "./probes";
import { repository, Workspace } from "./program";
import { bigPile, writeScenarios } from "./scenarios";

const workspace = new Workspace();
const size = (file: string) => `${(statSync(workspace.path(file)).size / 1e6).toFixed(2)} MB`;

const doorway = join(repository, "scenarios", "doorway_carry.yaml");
workspace.run(0, "run", doorway, "--set", "players.ann.carry.spring_constant=790", "--html", "doorway.html");
console.log(`Doorway replay with a ghost: ${size("doorway.html")}`);
const { stdout } = workspace.run(0, "check", join(repository, "scenarios"), "--html", "suite.html");
console.log(`Suite report (${stdout.trim().split("\n").at(-1) ?? ""}): ${size("suite.html")}`);

writeScenarios(workspace, { pile: bigPile });
workspace.run(0, "update");
workspace.run(0, "run", "scenarios/pile.yaml", "--set", "world.seed=2", "--html", "pile.html");
console.log(`300 bodies for 600 ticks, and 300 ghosts: ${size("pile.html")}`);

/** Jumps about the timeline. For each jump, times the page's script, and then the wait for the pixels. */
async function scrubAbout(): Promise<{ script: number; picture: number }[]> {
  const input = document.querySelector<HTMLInputElement>("input.tick");
  const gl = document.querySelector<HTMLCanvasElement>("canvas.scene")?.getContext("webgl2");
  if (!input || !gl) throw new Error("There is no replay.");
  const times = [];
  for (let jump = 1; jump <= 60; jump++) {
    let began = 0;
    // Callbacks run in the order asked for, so these two enclose the page's own.
    requestAnimationFrame(() => (began = performance.now()));
    input.value = String((jump * 227) % 600);
    input.dispatchEvent(new Event("change"));
    await new Promise(requestAnimationFrame);
    const script = performance.now() - began;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    times.push({ script, picture: performance.now() - began });
    await new Promise((done) => setTimeout(done));
  }
  return times;
}

const browser = await launch();
await visit(
  browser,
  workspace.path("pile.html"),
  async (page) => {
    console.log(`  opens in ${Math.round(await page.evaluate(() => performance.now()))} ms`);
    await press(page, "End", "f");
    const times = await page.evaluate(scrubAbout);
    for (const part of ["script", "picture"] as const) {
      const sorted = times.map((time) => Math.round(time[part])).sort((a, b) => a - b);
      console.log(`  ${part} per jump: median ${sorted[sorted.length / 2] ?? 0} ms, worst ${sorted.at(-1) ?? 0} ms`);
    }
  },
  { viewport: { width: 1366, height: 768 } },
).finally(() => browser.close());
console.log(`${cpus()[0]?.model ?? ""}, ${cpus().length} cores, load average ${loadavg()[0]?.toFixed(1) ?? ""}`);
