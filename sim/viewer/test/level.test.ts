import assert from "node:assert/strict";
import { cpSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";

import type { Browser } from "playwright-core";

import { launch, visit } from "./browser";
import { amberPixels, picture } from "./probes";
import { repository, Workspace } from "./program";

describe("a level from a file", () => {
  const workspace = new Workspace();
  const scenario = "scenarios/through_the_door.yaml";
  let browser: Browser;

  const look = async (file: string) => {
    let seen = { picture: "", amber: 0, text: "" };
    await visit(browser, `${workspace.path(file)}#tick=150&body=bin`, async (page) => {
      seen = { picture: await picture(page), amber: await amberPixels(page), text: await page.innerText("body") };
    });
    return seen;
  };

  before(async () => {
    cpSync(join(repository, "examples", "level"), workspace.path("scenarios"), { recursive: true });
    workspace.run(0, "run", scenario, "--trace", "run.json", "--html", "run.html");
    browser = await launch();
  });
  after(() => browser.close());

  it("is drawn if it can be found, and otherwise the page says so", async () => {
    workspace.run(0, "view", "run.json", "--html", "found.html");
    renameSync(workspace.path("scenarios"), workspace.path("moved"));
    const { stderr } = workspace.run(0, "view", "run.json", "--html", "lost.html");
    assert.match(stderr, /rooms\.obj is not drawn: the file was not found/);
    workspace.run(0, "view", "run.json", "--scene", "moved/through_the_door.yaml", "--html", "named.html");
    renameSync(workspace.path("moved"), workspace.path("scenarios"));
    assert.equal(
      readFileSync(workspace.path("named.html"), "utf8"),
      readFileSync(workspace.path("found.html"), "utf8"),
    );

    const [live, found, lost] = [await look("run.html"), await look("found.html"), await look("lost.html")];
    assert.equal(found.picture, live.picture);
    assert.ok(found.amber > lost.amber + 500);
    assert.doesNotMatch(found.text, /is not drawn/);
    assert.match(lost.text, /rooms\.obj is not drawn/);
  });

  it("is held once in the report of a suite, and is not drawn once it has changed", () => {
    workspace.write("scenarios/again.yaml", "include: through_the_door.yaml");
    workspace.run(0, "update");
    workspace.run(0, "check", "--html", "suite.html");
    const page = readFileSync(workspace.path("suite.html"), "utf8");
    const [first, second] = [...page.matchAll(/"shapes": ?(\{[^}]*"data-\d+"\})/g)].map((match) => match[1]);
    assert.ok(first);
    assert.equal(second, first);

    const level = readFileSync(workspace.path("scenarios/rooms.obj"), "utf8");
    workspace.write("scenarios/rooms.obj", level.replaceAll(" 2.2 ", " 2.3 "));
    assert.match(workspace.run(0, "view", "golden/again.json").stderr, /is not drawn: .*rooms\.obj has changed/);
  });
});
