import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT, run } from "../node-support/processes.js";

test("without npm the build warns, and in CI it fails", async () => {
  const folder = test.info().outputPath();
  await mkdir(folder, { recursive: true });
  const script = join(folder, "build-script");
  const compiled = await run("rustc", ["--edition=2024", "web/build.rs", "-o", script]);
  expect(compiled.code, compiled.stderr).toBe(0);
  const build = (CI) =>
    run(script, [], {
      cwd: join(ROOT, "web"),
      env: { CI, OUT_DIR: folder, PATH: folder, POWERUPS_SKIP_PAGES: "" },
    });

  expect(await build("")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/cargo::warning=.*Install Node/),
  });
  expect(await build("true")).toMatchObject({ code: 101, stderr: expect.stringContaining("Install Node") });
});
