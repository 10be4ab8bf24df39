// The code in the README and the manual, taken from the pages themselves so that it cannot go stale.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, succeed } from "./processes.js";

/** The fenced blocks of a page that are marked with this language. */
export function codeBlocks(page, language) {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

/** Points code that is written for the emulator's default ports and project at an emulator on others. */
export const aimedAt = (emulator, code) =>
  code.replaceAll("demo-powerups", emulator.projectId).replace(/\b(5001|8080|9099)\b/g, (port) => {
    const address = { 5001: emulator.functions, 8080: emulator.firestore, 9099: emulator.auth }[port];
    return address.split(":").at(-1);
  });

/** Runs JavaScript as a module of its own, and gives what it printed. */
export const runModule = (code, nodeOptions = []) =>
  succeed(process.execPath, [...nodeOptions, "--input-type=module", "--eval", code], {
    env: { NO_COLOR: "1", FORCE_COLOR: undefined },
  });
