import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const PROGRAMS = ["released-program.ts", "own-ids.ts", "declared-ids.ts"];

const { config } = ts.readConfigFile(here("../../tsconfig.json"), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, here("../.."));

test.for(PROGRAMS)("%s compiles", { timeout: 120_000 }, (file) => {
  // Each alone, since a declaration holds for its whole program.
  const program = ts.createProgram([here(file)], { ...options, types: [] });
  const problems = ts.getPreEmitDiagnostics(program, program.getSourceFile(here(file)));
  expect(ts.formatDiagnostics(problems, ts.createCompilerHost(options))).toBe("");
});
