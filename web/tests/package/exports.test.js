// Apps import these names, so each stays for good. A release adds its new names to released-exports.json.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import manifest from "../../package.json";
import released from "./released-exports.json";

const WEB = fileURLToPath(new URL("../..", import.meta.url));
const sourceOf = (subpath) => join(WEB, manifest.exports[subpath]["powerups-source"]);

// Only the compiler can list types. It needs no library to list names, and is much quicker without them.
const options = { module: ts.ModuleKind.Preserve, noLib: true, types: [] };
const host = ts.createCompilerHost(options);
const program = ts.createProgram(Object.keys(manifest.exports).map(sourceOf), options, {
  ...host,
  fileExists: (file) => !file.includes("/node_modules/") && host.fileExists(file),
});
const checker = program.getTypeChecker();

/** The names that an app can use as values, and those that it can use as types. A class is both. */
function exportsOf(subpath) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(sourceOf(subpath)));
  const symbols = checker.getExportsOfModule(module);
  const meaningOf = (symbol) =>
    (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).flags;
  const isTypeOnly = ({ declarations }) => declarations.some(ts.isTypeOnlyExportDeclaration);
  return {
    values: symbols
      .filter((symbol) => meaningOf(symbol) & ts.SymbolFlags.Value && !isTypeOnly(symbol))
      .map(({ name }) => name),
    types: symbols.filter((symbol) => meaningOf(symbol) & ts.SymbolFlags.Type).map(({ name }) => name),
  };
}

test.for(Object.keys(released))("%s still exports what was released", (subpath) => {
  expect(Object.keys(manifest.exports)).toContain(subpath);
  const { values, types } = exportsOf(subpath);
  expect(released[subpath].values.filter((name) => !values.includes(name))).toEqual([]);
  expect(released[subpath].types.filter((name) => !types.includes(name))).toEqual([]);
});
