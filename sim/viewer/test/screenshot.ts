// Makes the README's picture: the doorway scenario with a weaker carrier, whose crate sags below its ghost.
import { join } from "node:path";

import { launch, visit } from "./browser";
import { repository, Workspace } from "./program";

const workspace = new Workspace();
const doorway = join(repository, "scenarios", "doorway_carry.yaml");
workspace.run(1, "run", doorway, "--set", "players.ann.carry.max_strength=24", "--html", "replay.html");

const browser = await launch();
await visit(
  browser,
  `${workspace.path("replay.html")}#tick=128`,
  async (page) => {
    await page.screenshot({ path: join(repository, "docs", "replay.png") });
  },
  { viewport: { width: 1360, height: 800 }, colorScheme: "dark" },
).finally(() => browser.close());
