// Usage: node run.js [NODE_FLAG...] FILE.ts...
// Node 18 cannot run TypeScript, so this compiles the files first.
import { spawnSync } from "node:child_process";
import { basename, join } from "node:path";

import { buildSync } from "esbuild";

const outdir = join("node_modules", ".cache", "run");
const words = process.argv.slice(2);
const entryPoints = words.filter((word) => word.endsWith(".ts"));
buildSync({
  entryPoints,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  sourcemap: "inline",
  outdir,
  outExtension: { ".js": ".mjs" },
});

const compiled = words.map((word) => (word.endsWith(".ts") ? join(outdir, `${basename(word, ".ts")}.mjs`) : word));
process.exit(spawnSync(process.execPath, ["--enable-source-maps", ...compiled], { stdio: "inherit" }).status ?? 1);
