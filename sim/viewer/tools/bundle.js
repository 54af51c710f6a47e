// Usage: node bundle.js, in a folder whose node_modules holds the dependencies.
// Writes page.inc, the start of the report's page, to which the program appends the data and the closing tags. It is
// a list of bytes, since MSVC refuses a string of this size. notices.txt gets the libraries' licenses.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const libraries = ["three", "uplot"];

/** @type {(name: "esbuild") => typeof import("esbuild")} */
const load = createRequire(join(process.cwd(), "package.json"));

const { outputFiles } = load("esbuild").buildSync({
  entryPoints: ["main.ts", "style/main.css"].map((file) => fileURLToPath(new URL(`../src/${file}`, import.meta.url))),
  // An alias resolves in the working folder, so the source tree needs no node_modules.
  alias: Object.fromEntries(libraries.map((name) => [name, name])),
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome105", "firefox113", "safari16.4"],
  legalComments: "none",
  outdir: "unused",
  write: false,
});

/** @param {string} extension */
function output(extension) {
  const text = outputFiles.find((file) => file.path.endsWith(extension))?.text;
  if (!text || /<\/(script|style)|<!--/i.test(text)) throw new Error(`The ${extension} bundle cannot be inlined.`);
  return text;
}

/** @param {string} text */
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const script = output(".js");
const style = output(".css");
const policy = `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}; img-src data:; base-uri 'none'; form-action 'none'`;
const notices = libraries.map((name) => `${name}\n\n${readFileSync(join("node_modules", name, "LICENSE"), "utf8")}`);

const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>carrysim</title>
<link rel="icon" href="data:,">
<!-- This page includes these libraries.

${notices.join("\n\n")}
-->
<style>${style}</style>
<script type="module">${script}</script>
</head>
<body>
<noscript>This report needs JavaScript.</noscript>
`;

writeFileSync("page.inc", [...Buffer.from(page), 0].join(",").replaceAll(",10,", ",10,\n"));
writeFileSync("notices.txt", notices.join("\n\n"));
