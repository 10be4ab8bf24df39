// Fails if imports run in a circle, between files or between folders. Imports of types count too.
// Usage: import-circles.js [PROJECT], where PROJECT is a folder with a tsconfig.json.
import { readFileSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

/** Every import between the project's own files, as the compiler resolves it, so also by the package's name. */
function importsIn(project) {
  const { config } = ts.readConfigFile(join(project, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, project);
  const pathOf = (file) => relative(project, file).split(sep).join("/");
  return fileNames.flatMap((file) =>
    ts
      .preProcessFile(readFileSync(file, "utf8"))
      .importedFiles.map(({ fileName }) => ts.resolveModuleName(fileName, file, options, ts.sys))
      .map(({ resolvedModule }) => resolvedModule?.resolvedFileName)
      .filter((target) => fileNames.includes(target))
      .map((target) => ({ from: pathOf(file), to: pathOf(target) })),
  );
}

/**
 * The two groups that an import connects, within the deepest folder that holds both files. A subfolder is one
 * group with all that is below it, and the folder's own files together are another: `a/b/c/x.ts` importing
 * `a/y.ts` connects `a/b/` to `a/*.ts`.
 */
function groupsOf({ from, to }) {
  const [one, other] = [from, to].map((file) => file.split("/").slice(0, -1));
  let depth = 0;
  while (depth < one.length && one[depth] === other[depth]) depth++;
  const group = (folders) => [...folders.slice(0, depth + 1), folders[depth] ? "" : "*.ts"].join("/");
  return { from: group(one), to: group(other) };
}

/** Searches depth first, and gives the links of a circle each time that it comes back to where it has been. */
function circlesIn(links) {
  const circles = [];
  const finished = new Set();
  function visit(node, trail) {
    const start = trail.findIndex(({ from }) => from === node);
    if (start >= 0) return void circles.push(trail.slice(start));
    if (finished.has(node)) return;
    const onward = new Map(links.filter(({ from }) => from === node).map((link) => [link.to, link]));
    for (const link of onward.values()) visit(link.to, [...trail, link]);
    finished.add(node);
  }
  for (const { from } of links) visit(from, []);
  return circles;
}

const imports = importsIn(realpathSync(process.argv[2] ?? fileURLToPath(new URL("..", import.meta.url))));
if (imports.length === 0) throw new Error("No imports were found, so nothing was checked.");
const betweenFiles = imports.map((each) => ({ ...each, example: each }));
const betweenFolders = imports
  .map((each) => ({ ...groupsOf(each), example: each }))
  .filter(({ from, to }) => from !== to);

for (const circle of [...circlesIn(betweenFiles), ...circlesIn(betweenFolders)]) {
  console.error(`A circle of imports: ${[circle[0].from, ...circle.map(({ to }) => to)].join(" -> ")}`);
  for (const { example } of circle) console.error(`  ${example.from} imports ${example.to}`);
  process.exitCode = 1;
}
