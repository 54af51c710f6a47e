import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** npm runs scripts in the viewer's folder. */
export const repository = resolve("..", "..");
const program = process.env.CARRYSIM_PROGRAM ?? join(repository, "build", "carrysim");

/** A temporary folder in which to run carrysim. */
export class Workspace {
  readonly folder = mkdtempSync(join(tmpdir(), "carrysim-viewer-"));

  constructor() {
    process.on("exit", () => rmSync(this.folder, { recursive: true, force: true }));
  }

  path(file: string): string {
    return join(this.folder, file);
  }

  write(file: string, content: string | Buffer): void {
    mkdirSync(dirname(this.path(file)), { recursive: true });
    writeFileSync(this.path(file), content);
  }

  /** Runs the program, and insists on its exit status. */
  run(status: number, ...words: string[]): { stdout: string; stderr: string } {
    const result = spawnSync(program, words, { cwd: this.folder, encoding: "utf8", maxBuffer: 1 << 28 });
    assert.equal(
      result.status,
      status,
      `carrysim ${words.join(" ")}\n${result.error?.message ?? result.stdout + result.stderr}`,
    );
    return result;
  }
}
