// The check that `npm run lint` makes, on small projects with and without a circle.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const SCRIPT = fileURLToPath(new URL("../../scripts/import-circles.js", import.meta.url));
const SETTINGS = {
  "package.json": JSON.stringify({ name: "own", exports: { source: "./named/index.ts" } }),
  "tsconfig.json": JSON.stringify({
    compilerOptions: { moduleResolution: "bundler", customConditions: ["source"] },
  }),
};

function check(sources) {
  const project = mkdtempSync(join(tmpdir(), "powerups-circles-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const [path, text] of Object.entries({ ...SETTINGS, ...sources })) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  }
  const { status, stderr } = spawnSync(process.execPath, [SCRIPT, project], { encoding: "utf8" });
  return { status, circles: stderr.match(/(?<=A circle of imports: ).*/g) };
}

test("it names each kind of circle, and nothing that runs one way", { timeout: 60_000 }, () => {
  const outcome = check({
    "files/a.ts": `import type { B } from "./b.js";`,
    "files/b.ts": `export * from "./a.js";`,

    "deep/a/user.ts": `import "../b/x/leaf.js";`,
    "deep/a/leaf.ts": "",
    "deep/b/x/leaf.ts": "",
    "deep/b/y/user.ts": `await import("../../a/leaf.js");`,

    "loose/user.ts": `import "./sub/user.js";`,
    "loose/leaf.ts": "",
    "loose/sub/user.ts": `import "../leaf.js";`,

    "named/index.ts": `import "../page/leaf.js";`,
    "page/leaf.ts": "",
    "page/user.ts": `import "own";`,

    "one-way/top.ts": `import "./a/user.js"; import "./b/leaf.js";`,
    "one-way/a/user.ts": `import "../b/leaf.js";`,
    "one-way/b/leaf.ts": "",
  });
  expect(outcome).toEqual({
    status: 1,
    circles: [
      "files/a.ts -> files/b.ts -> files/a.ts",
      "deep/a/ -> deep/b/ -> deep/a/",
      "loose/*.ts -> loose/sub/ -> loose/*.ts",
      "named/ -> page/ -> named/",
    ],
  });
});
