// Compiles the package into dist/lib, or with `--package FOLDER` into that folder's. An app's minifier leaves
// template literals alone, so the indentation and comments of Lit's are taken out here.
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import ts from "typescript";

const squeezeRules = (text) =>
  text
    .replace(/\s+/g, " ")
    .replace(/ ?([{};,>]) ?|([:(]) | (\))/g, "$1$2$3")
    .replace(/;}/g, "}");
/** Quoted text stays as it is. */
const squeezeCss = (text) =>
  text
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/("[^"]*")|[^"]+/g, (found, quoted) => quoted ?? squeezeRules(found));
const squeezeMarkup = (text) => text.replace(/\s*\n\s*(>?)/g, (_, close) => close || " ");
const SQUEEZERS = new Map([
  ["css", squeezeCss],
  ["html", squeezeMarkup],
  ["svg", squeezeMarkup],
]);

function squeezeTemplates(context) {
  const visit = (node) => {
    const squeeze = ts.isTemplateLiteralToken(node) && SQUEEZERS.get(tagOf(node));
    if (!squeeze) return ts.visitEachChild(node, visit, context);
    return ts.factory.createTemplateLiteralLikeNode(node.kind, squeeze(node.text), squeeze(node.rawText));
  };
  return visit;
}

function tagOf(piece) {
  const template = ts.isNoSubstitutionTemplateLiteral(piece)
    ? piece
    : ts.findAncestor(piece, ts.isTemplateExpression);
  return template?.parent?.tag?.text;
}

const web = fileURLToPath(new URL("..", import.meta.url));
const { config } = ts.readConfigFile(`${web}tsconfig.lib.json`, ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, web);
const { values } = parseArgs({ options: { package: { type: "string", default: web } } });
options.outDir = resolve(values.package, config.compilerOptions.outDir);
rmSync(options.outDir, { recursive: true, force: true });
const program = ts.createProgram(fileNames, options);
const { diagnostics } = program.emit(undefined, undefined, undefined, false, { before: [squeezeTemplates] });
const problems = [...ts.getPreEmitDiagnostics(program), ...diagnostics];
if (problems.length > 0) {
  console.error(ts.formatDiagnostics(problems, ts.createCompilerHost(options)));
  process.exitCode = 1;
}
