// Makes the README's picture: the doorway scenario after a change that takes the crate through the wall.
import { join } from "node:path";

import { launch, settle, visit } from "./browser";
import { repository, Workspace } from "./program";

const workspace = new Workspace();
const changes = ["players.ann.carry.model=teleport", "players.ann.hold_offset=[1.4, 0, 0]"];
const doorway = join(repository, "scenarios", "doorway_carry.yaml");
workspace.run(1, "run", doorway, ...changes.flatMap((change) => ["--set", change]), "--html", "replay.html");

const browser = await launch();
await visit(
  browser,
  `${workspace.path("replay.html")}#tick=218`,
  async (page) => {
    // Turns the camera to the far side of the wall.
    await page.mouse.move(700, 300);
    await page.mouse.down();
    await page.mouse.move(622, 303);
    await page.mouse.up();
    await settle(page);
    await page.screenshot({ path: join(repository, "docs", "replay.png") });
  },
  { viewport: { width: 1440, height: 840 }, colorScheme: "light" },
).finally(() => browser.close());
