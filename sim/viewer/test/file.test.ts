import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { gunzipSync } from "node:zlib";

import type { Report } from "../src/data/report";
import type { Readings, Trace } from "../src/data/trace";
import { repository, Workspace } from "./program";
import { type Result, throughWall, wall, writeScenarios } from "./scenarios";

describe("the report's file", () => {
  const workspace = new Workspace();
  const read = (file: string) => readFileSync(workspace.path(file), "utf8");
  const embedded = (file: string, id = "") => new RegExp(`id="${id}">([^<]*)<`).exec(read(file))?.[1] ?? "";
  const entryOf = (file: string) => (JSON.parse(embedded(file, "report")) as Report).entries[0];
  const unpacked = (file: string, id?: string) => gunzipSync(Buffer.from(embedded(file, id), "base64")).toString();
  writeScenarios(workspace, { wall });

  it("is under 1.5 MB for the doorway with a ghost, forbids the network and credits its libraries", () => {
    const doorway = join(repository, "scenarios", "doorway_carry.yaml");
    workspace.run(0, "run", doorway, "--set", "players.ann.carry.spring_constant=790", "--html", "doorway.html");
    assert.equal(entryOf("doorway.html")?.diff?.verdict, "changed");
    assert.ok(statSync(workspace.path("doorway.html")).size < 1_500_000);
    assert.match(read("doorway.html"), /Content-Security-Policy" content="default-src 'none';/);
    assert.match(
      read("doorway.html"),
      /three\.js authors[^]*Permission is hereby granted[^]*Leon Sorokin[^]*Permission is/,
    );
  });

  it("holds the unthinned run, and readings that peak at its metrics", () => {
    const { stdout } = workspace.run(
      1,
      "run",
      "scenarios/wall.yaml",
      ...throughWall,
      "--json",
      "--trace",
      "whole.json",
    );
    workspace.run(
      1,
      "run",
      "scenarios/wall.yaml",
      ...throughWall,
      "--set",
      "trace={every: 7, bodies: ball}",
      "--html",
      "thin.html",
    );
    const ids = entryOf("thin.html")?.replay;
    assert.equal(unpacked("thin.html", ids?.actual), read("whole.json"));
    const depths =
      (JSON.parse(unpacked("thin.html", ids?.actual_readings)) as Readings).gauges.crate?.penetration.values ?? [];
    assert.equal(Math.max(...depths.map(Number)) / 1e6, (JSON.parse(stdout) as Result).metrics.crate?.peak_penetration);
  });

  it("skips ticks of a very large run, but none around its failure", () => {
    const piles = {
      boxes: {
        count: 100,
        arrangement: "stack",
        box: [0.2, 0.2, 0.2],
        columns: [10, 10],
        gap: 0.5,
        position: [0, 0, 5],
      },
    };
    writeScenarios(workspace, {
      long: { ...wall, duration: 70, piles, expect: [{ body: "crate", held: false, at: 30 }] },
    });
    workspace.run(1, "run", "scenarios/long.yaml", "--html", "long.html");
    const ticks = (JSON.parse(unpacked("long.html", entryOf("long.html")?.replay?.actual)) as Trace).frames.map(
      ({ tick }) => tick,
    );
    assert.deepEqual(ticks.slice(0, 3), [0, 2, 4]);
    assert.deepEqual(
      ticks.filter((tick) => Math.abs(tick - 1800) <= 2),
      [1798, 1799, 1800, 1801, 1802],
    );
    assert.equal(ticks.at(-1), 4200);
  });

  it("is the same whatever the number of jobs", () => {
    writeScenarios(workspace, { "pair/a": wall, "pair/b": wall });
    for (const jobs of ["1", "2"])
      workspace.run(1, "check", "scenarios/pair", "--jobs", jobs, "--html", `${jobs}.html`);
    assert.ok(read("1.html") === read("2.html"));
  });

  it("does without the ghost of a damaged golden", () => {
    writeScenarios(workspace, { damaged: wall });
    workspace.write("golden/damaged.json", "{");
    workspace.run(0, "run", "scenarios/damaged.yaml", "--html", "damaged.html");
    assert.equal(entryOf("damaged.html")?.replay?.golden, undefined);
    assert.match(entryOf("damaged.html")?.warnings.join() ?? "", /golden\/damaged\.json/);
  });

  it("takes a trace in UTF-16, and never replaces an input", () => {
    workspace.run(0, "run", "scenarios/wall.yaml", "--trace", "wall.json");
    workspace.write("wide.json", Buffer.from(`\uFEFF${read("wall.json")}`, "utf16le"));
    workspace.run(0, "view", "wide.json");
    const shown = unpacked("wide.html", entryOf("wide.html")?.replay?.actual);
    assert.deepEqual(JSON.parse(shown), JSON.parse(read("wall.json")));

    assert.match(workspace.run(2, "view", "wall.json", "--html", "./wall.json").stderr, /would overwrite a trace/);
    assert.match(
      workspace.run(2, "run", "scenarios/wall.yaml", "--html", "scenarios/wall.yaml").stderr,
      /would overwrite a scenario/,
    );
    assert.match(workspace.run(2, "view", "wall.json", "absent.json").stderr, /absent\.json/);
    assert.ok(!existsSync(workspace.path("wall.html")));
  });
});
