import assert from "node:assert/strict";
import { it } from "node:test";
import { aimedAt, codeBlocks, runModule } from "../node-support/examples.js";
import { startEmulator } from "../node-support/processes.js";

it("the README's snippet prints what its last comment says, also when run again", async (test) => {
  const emulator = await startEmulator();
  test.after(emulator.stop);
  const [snippet] = codeBlocks("README.md", "js");
  const promised = snippet.match(/\/\/ (.*)\n$/)[1];

  for (const attempt of ["first", "second"]) {
    const printed = await runModule(aimedAt(emulator, snippet));
    assert.equal(printed.trim().split("\n").at(-1), promised, `the ${attempt} run`);
  }
});
