// The npm package as a game's server has it.
import { copyFileSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./folders.js";
import { ROOT, succeed } from "./processes.js";

const WEB = join(ROOT, "web");

/** A scratch folder with the packed package in its `node_modules`, and none of the packages that it depends on. */
export async function appWithPackage(test, files) {
  // Built apart from web/dist, which tests that run at the same time would otherwise clear under each other.
  const staged = scratchFolder(test).path;
  await succeed(process.execPath, [join(WEB, "scripts/build-lib.js"), "--package", staged]);
  copyFileSync(join(WEB, "package.json"), join(staged, "package.json"));
  const packed = await succeed("npm", ["pack", "--ignore-scripts", "--loglevel=error"], { cwd: staged });

  const app = scratchFolder(test, { "package.json": '{"type": "module"}', ...files });
  const installed = (name) => join(app.path, "node_modules", name);
  mkdirSync(installed("powerups-client"), { recursive: true });
  await succeed("tar", ["-xzf", join(staged, packed.trim()), "--strip-components=1"], {
    cwd: installed("powerups-client"),
  });
  return { ...app, install: (name) => symlinkSync(join(WEB, "node_modules", name), installed(name)) };
}
