// `powerups-client/server` as it is packed, in a folder that has neither `firebase` nor `lit`.
import assert from "node:assert/strict";
import { join } from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { mockGoogle } from "../node-support/google.js";
import { loopbackCertificate, proxy, serve } from "../node-support/loopback.js";
import { appWithPackage } from "../node-support/package.js";
import { ROOT, startEmulator, succeed } from "../node-support/processes.js";

const ACCOUNT = "game@my-game.iam.gserviceaccount.com";
/** So that a busy machine is not taken for a silent service. */
const PATIENT = { attemptTimeoutMs: 120_000, retryForMs: 120_000 };
const NO_PRESETS = { items: [], nextPageToken: null };

const TYPED = `import { PowerupsError, PowerupsServer } from "powerups-client/server";
  declare module "powerups-client/server" { interface OwnPowerups { ink: true } }
  const server = new PowerupsServer({ url: "" });
  const ink: number = (await server.call("activatePowerup", { gameId: "g", powerupId: "ink" })).inventory.ink;
  // @ts-expect-error
  await server.call("activatePowerup", { gameId: "g", powerupId: "smoke" });
  // @ts-expect-error
  await server.call("grantToStash", { playerId: "ada", powerups: { hint: 1 } });
  declare const error: PowerupsError;
  if (error.details.reason === "no_answer") error.details.requestId;`;

it("the client for a game's server", async (suite) => {
  const app = await appWithPackage(suite, { "client.js": 'export * from "powerups-client/server";' });
  const { PowerupsServer } = await import(pathToFileURL(join(app.path, "client.js")));
  const certificate = await loopbackCertificate(suite);
  const google = await mockGoogle(suite, ACCOUNT);
  const service = await proxy(suite, () => emulator.functions, { certificate });
  const emulator = await startEmulator({
    env: { APP_CHECK: "enforce", ADMIN_SERVICE_ACCOUNTS: ACCOUNT, SERVICE_AUDIENCE: service.url },
  });
  suite.after(emulator.stop);
  const local = new PowerupsServer({ url: `http://${emulator.functions}`, ...PATIENT });

  async function compile(source, ...flags) {
    app.write("typed.ts", source);
    const options = "--noEmit --strict --target es2022 --module nodenext typed.ts".split(" ");
    await succeed(join(ROOT, "web/node_modules/.bin/tsc"), [...options, ...flags], { cwd: app.path });
  }

  /** What two calls give in a CommonJS function, for which the mock is the only place that has credentials. */
  async function callFromFunction(options, preparation = "") {
    app.write(
      "function.cjs",
      `const { PowerupsServer } = require("powerups-client/server");
      const options = ${JSON.stringify({ ...PATIENT, ...options })};
      ${preparation}
      const server = new PowerupsServer(options);
      server.call("listPresets", {})
        .then(() => server.call("listPresets", {}))
        .catch(({ reason, message }) => ({ reason, message }))
        .then((outcome) => console.log(JSON.stringify(outcome)));`,
    );
    const env = {
      HOME: app.path,
      CLOUDSDK_CONFIG: app.path,
      google_application_credentials: undefined,
      GCLOUD_PROJECT: "my-game",
      K_SERVICE: "game",
      GCE_METADATA_IP: undefined,
      GCE_METADATA_HOST: new URL(google.url).host,
      METADATA_SERVER_DETECTION: "assume-present",
      NO_PROXY: "127.0.0.1",
      NODE_EXTRA_CA_CERTS: certificate.file,
    };
    google.requests.length = 0;
    return JSON.parse(await succeed(process.execPath, ["function.cjs"], { cwd: app.path, env }));
  }

  /** Signs in with this client of the library's. With `toMock`, the mock gets whatever that would send to Google. */
  const callWith = (authClient) =>
    callFromFunction(
      { url: service.url },
      `const { GoogleAuth, Impersonated, JWT, UserRefreshClient } = require("google-auth-library");
      const fetchImplementation = (url, request) => fetch("${google.url}" + new URL(url).pathname, request);
      const toMock = { transporterOptions: { fetchImplementation } };
      const login = new UserRefreshClient({ clientId: "gcloud", refreshToken: "refresh", ...toMock });
      options.googleAuth = new GoogleAuth({ authClient: ${authClient} });`,
    );

  await suite.test("needs nothing against an emulator that enforces App Check", async () => {
    assert.deepEqual(await callFromFunction({ url: `http://${emulator.functions}` }), NO_PRESETS);
    await assert.rejects(local.call("startGame", { gameId: "none" }), {
      name: "PowerupsError",
      details: { reason: "game_not_found" },
    });
  });

  await suite.test("has types that need no other package", () => compile(TYPED));

  await suite.test("grants once, though replies are dropped, cut short and replaced", async (test) => {
    const gameId = "lossy";
    const config = { mode: "fixed_per_player", fixedList: ["fog"] };
    await local.call("configurePowerups", { gameId, config, playerIds: ["ada"] });
    await local.call("startGame", { gameId });
    const mishaps = [
      (response) => response.destroy(),
      (response, answer) => response.write(answer.slice(0, 9), () => response.destroy()),
      (response) => response.writeHead(502).end("Bad gateway"),
    ];
    const { url, requests } = await proxy(test, () => emulator.functions, { mishaps });
    const grant = { gameId, playerId: "ada", powerups: { hint: 1 } };
    const { inventory } = await new PowerupsServer({ url, ...PATIENT }).call("grantPowerups", grant);
    assert.deepEqual([inventory.hint, requests.length], [1, 4]);

    mishaps.push((response) => response.destroy());
    const hasty = new PowerupsServer({ url, ...PATIENT, retryForMs: 0 });
    const { details } = await hasty.call("grantPowerups", grant).catch((error) => error);
    assert.equal(details.reason, "no_answer");
    await hasty.call("grantPowerups", { ...grant, requestId: details.requestId });
    assert.equal((await local.call("getGame", { gameId })).players.ada.inventory.hint, 2);
  });

  await suite.test("stops waiting for a reply that never ends", async (test) => {
    const { url } = await serve(test, (_, response) => response.write("{"));
    const server = new PowerupsServer({ url, attemptTimeoutMs: 100, retryForMs: 0 });
    await assert.rejects(server.call("listPresets", {}), { reason: "no_answer" });
  });

  await suite.test("says what to install for production", async () => {
    const { reason, message } = await callFromFunction({ url: service.url });
    assert.equal(reason, "signed_out");
    assert.match(message, /npm install google-auth-library/);
    assert.deepEqual(service.requests, []);
  });

  app.install("google-auth-library");

  await suite.test("signs in as the machine's account, and keeps the token", async () => {
    assert.deepEqual(await callFromFunction({ url: `${service.url}/` }), NO_PRESETS);
    assert.equal(google.requests.length, 1);
  });

  await suite.test("signs in with a key, and by impersonation", async () => {
    const key = JSON.stringify(certificate.key);
    assert.deepEqual(await callWith(`new JWT({ email: "${ACCOUNT}", key: ${key}, ...toMock })`), NO_PRESETS);
    const impersonated = `new Impersonated({ sourceClient: login, targetPrincipal: "${ACCOUNT}", ...toMock })`;
    assert.deepEqual(await callWith(impersonated), NO_PRESETS);
  });

  await suite.test("names the account and audience of a token that is refused", async () => {
    const personal = await callWith("login");
    assert.equal(personal.reason, "invalid_token");
    assert.match(personal.message, /ada@example.com, for the audience gcloud/);
    const key = JSON.stringify(certificate.key);
    const unlisted = await callWith(`new JWT({ email: "other@example.com", key: ${key}, ...toMock })`);
    assert.match(unlisted.message, /not in ADMIN_SERVICE_ACCOUNTS.*other@example.com/);
  });

  await suite.test("reaches the service by another address when given the audience", async (test) => {
    const { url } = await proxy(test, () => emulator.functions, { certificate });
    assert.equal((await callFromFunction({ url })).reason, "invalid_token");
    assert.deepEqual(await callFromFunction({ url, audience: service.url }), NO_PRESETS);
  });

  await suite.test("follows no redirect to plain http", async (test) => {
    const plain = await serve(test, (_, response) => response.end());
    const redirect = (_, response) => response.writeHead(307, { Location: plain.url }).end();
    const { url } = await serve(test, redirect, certificate);
    assert.equal((await callFromFunction({ url })).reason, "unexpected_answer");
    assert.deepEqual(plain.requests, []);
  });

  await suite.test("has types that take the library's GoogleAuth", () =>
    compile(
      `import { GoogleAuth } from "google-auth-library";
      import { PowerupsServer } from "powerups-client/server";
      new PowerupsServer({ url: "", googleAuth: new GoogleAuth() });`,
      "--skipLibCheck",
    ),
  );
});
