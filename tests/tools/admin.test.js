// `powerups admin`, against Firebase's own Auth emulator.
import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { createUserWithEmailAndPassword } from "firebase/auth";
import { closeClients, player, visitor } from "../node-support/clients.js";
import { binary, newProjectId, run, startEmulator, startOfficialAuth } from "../node-support/processes.js";

const projectId = newProjectId();
let signIn, emulator;

before(async () => {
  signIn = await startOfficialAuth(projectId);
  emulator = await startEmulator({ projectId, env: { FIREBASE_AUTH_EMULATOR_HOST: signIn.auth } });
});

after(async () => {
  await closeClients();
  await Promise.all([emulator.stop(), signIn.stop()]);
});

const admin = (args, auth = signIn.auth) =>
  run(binary("powerups"), ["admin", ...args], {
    env: { GOOGLE_CLOUD_PROJECT: projectId, FIREBASE_AUTH_EMULATOR_HOST: auth },
  });

const freshClaims = async (client) => (await client.auth.currentUser.getIdTokenResult(true)).claims;

it("makes an admin by email and unmakes one by uid, keeping the other claims", async () => {
  const ada = visitor(emulator);
  await createUserWithEmailAndPassword(ada.auth, "ada@example.com", "a password");
  await fetch(
    `http://${signIn.auth}/identitytoolkit.googleapis.com/v1/projects/${projectId}/accounts:update`,
    {
      method: "POST",
      headers: { authorization: "Bearer owner", "content-type": "application/json" },
      body: JSON.stringify({ localId: ada.uid, customAttributes: '{"clan": {"name": "Owls"}}' }),
    },
  );

  const granted = await admin(["grant", " Ada@Example.com "]);
  assert.match(granted.stdout, /is now an admin.*has not been verified/s);
  let claims = await freshClaims(ada);
  assert.deepEqual([claims.admin, claims.clan], [true, { name: "Owls" }]);
  assert.deepEqual((await ada.call("listGames", {})).items, []);
  assert.match((await admin(["grant", ada.uid])).stdout, /is already an admin/);

  assert.match((await admin(["revoke", ada.uid])).stdout, /is no longer an admin/);
  claims = await freshClaims(ada);
  assert.deepEqual([claims.admin, claims.clan], [undefined, { name: "Owls" }]);
  await assert.rejects(ada.call("listGames", {}), { code: "functions/permission-denied" });
});

it("grants and revokes for an anonymous user, who has no other claim", async () => {
  const bob = await player(emulator);
  await admin(["grant", bob.uid]);
  assert.equal((await freshClaims(bob)).admin, true);
  await admin(["revoke", bob.uid]);
  assert.equal((await freshClaims(bob)).admin, undefined);
});

it("fails for a user who does not exist", async () => {
  const { code, stderr } = await admin(["grant", "nobody@example.com"]);
  assert.equal(code, 1);
  assert.match(stderr, /no user .*nobody@example\.com/);
});

it("says how to be an admin with the built-in sign-in, which stores no users", async (test) => {
  const builtIn = await startEmulator({ env: { FIREBASE_AUTH_EMULATOR_HOST: "" } });
  test.after(builtIn.stop);
  assert.match((await admin(["grant", "ada"], builtIn.auth)).stderr, /custom tokens/);
});
