import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** A folder with these files, which is removed when the test ends. The space in its name is there to trip scripts. */
export function scratchFolder(test, files = {}) {
  const path = mkdtempSync(join(tmpdir(), "powerups test "));
  test.after(() => rmSync(path, { recursive: true }));
  const write = (name, content) => {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { path, write, read: (name) => readFileSync(join(path, name), "utf8") };
}

/** An app's rules, with `extra` on line 7. */
export const appRules = (extra = "") => `rules_version = '2';
service cloud.firestore {
  match /databases/{db}/documents {
    // Profiles are public — “hello”
    match /profiles/{uid} { allow read: if true; }
    match /games/{id} { allow read, write: if request.auth != null; }
    ${extra}
  }
}
`;

export const WILDCARD = "match /games/{id}/{rest=**} { allow read, write: if request.auth != null; }";

/** The files of an app that has been through `firebase init firestore`. */
export const appFiles = (rules = appRules()) => ({
  "firebase.json": '{"firestore": {"rules": "db/app.rules", "indexes": "db/indexes.json"}}',
  "db/app.rules": rules,
  "db/indexes.json": '{\n  // Ours so far\n  "indexes": [],\n  "fieldOverrides": []\n}\n',
});
