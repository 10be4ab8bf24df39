// Turns a table of who may read what into tests of every document, with every caller, for every kind of access.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { initializeTestEnvironment } from "@firebase/rules-unit-testing";
import * as firestore from "firebase/firestore";
import { hostAndPort } from "../../tests/node-support/clients.js";
import { newProjectId, startFirestore } from "../../tests/node-support/processes.js";

const {
  collection,
  collectionGroup,
  deleteDoc,
  doc,
  getDocFromServer,
  getDocsFromServer,
  query,
  setDoc,
  updateDoc,
  where,
} = firestore;

/** Callers that every table is tried with, besides its own. Only `admin` is an admin. */
const COMMON_CALLERS = {
  signedOut: null,
  stranger: { uid: "stranger" },
  admin: { uid: "admin", claims: { admin: true } },
  formerAdmin: { uid: "former", claims: { admin: false } },
  adminClaimAsText: { uid: "text", claims: { admin: "true" } },
};

const parentOf = (path) => path.slice(0, path.lastIndexOf("/"));

/**
 * `callers`: `{name: {uid, claims?}}`.
 * `documents`: `[{path, data?, isAbsent?, get: [name], list: [name]}]`. They are stored before any is tried. `get` names who
 * may read the document, and `list` who may read its whole collection. Nobody may write, or query a collection group.
 * `queries`, if given, is `[{where: {field: value}, allowed: [name]}]`: who may read the collection with those filters.
 */
export function describeAccess(title, { callers, documents }) {
  describe(title, () => {
    let emulator, environment, databases;

    const seed = () =>
      environment.withSecurityRulesDisabled(async (context) => {
        const database = context.firestore();
        await Promise.all(
          documents
            .filter(({ isAbsent }) => !isAbsent)
            .map(({ path, data }) => setDoc(doc(database, path), data ?? { stored: true })),
        );
      });

    before(async () => {
      emulator = await startFirestore();
      const [host, port] = hostAndPort(emulator.firestore);
      const rules = readFileSync(new URL("../firestore.rules", import.meta.url), "utf8");
      environment = await initializeTestEnvironment({
        projectId: newProjectId(),
        firestore: { host, port, rules },
      });
      databases = Object.entries({ ...COMMON_CALLERS, ...callers }).map(([name, user]) => {
        const context = user
          ? environment.authenticatedContext(user.uid, user.claims)
          : environment.unauthenticatedContext();
        return [name, context.firestore()];
      });
      await seed();
    });

    after(async () => {
      await environment?.cleanup();
      await emulator?.stop();
    });

    async function whoMay(access) {
      const outcomes = databases.map(async ([name, database]) => {
        try {
          await access(database);
          return [name];
        } catch (error) {
          if (error.code !== "permission-denied") throw error;
          return [];
        }
      });
      return (await Promise.all(outcomes)).flat().toSorted();
    }

    for (const { path, get, list, queries = [] } of documents) {
      it(path, async () => {
        const group = path.split("/").at(-2);
        const allowed = {
          get: await whoMay((database) => getDocFromServer(doc(database, path))),
          list: await whoMay((database) => getDocsFromServer(collection(database, parentOf(path)))),
          listGroup: await whoMay((database) => getDocsFromServer(collectionGroup(database, group))),
          create: await whoMay((database) => setDoc(doc(database, parentOf(path), "new"), { forged: true })),
          update: await whoMay((database) => updateDoc(doc(database, path), { forged: true })),
          delete: await whoMay((database) => deleteDoc(doc(database, path))),
        };
        const nobody = { listGroup: [], create: [], update: [], delete: [] };
        assert.deepEqual(allowed, { get: get.toSorted(), list: list.toSorted(), ...nobody });
      });

      for (const { where: equalities, allowed } of queries) {
        it(`${parentOf(path)} where ${JSON.stringify(equalities)}`, async () => {
          const filters = Object.entries(equalities).map(([field, value]) => where(field, "==", value));
          const read = (database) =>
            getDocsFromServer(query(collection(database, parentOf(path)), ...filters));
          assert.deepEqual(await whoMay(read), allowed.toSorted());
        });
      }
    }
  });
}
