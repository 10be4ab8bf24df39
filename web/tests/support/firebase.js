// A real client over a stand-in for Firebase's SDK, on fake timers. Import this before any source.
import { PowerupsClient } from "powerups-client";
import { onTestFinished, vi } from "vitest";

// The client hands its `app` to the SDK, so each test's stand-in travels as that app.
vi.mock("firebase/auth", () => ({
  getAuth: (app) => app.auth,
  onAuthStateChanged: (auth, listener) => (auth.listener = listener)(auth.currentUser),
}));
vi.mock("firebase/functions", () => ({
  getFunctions: (app) => app,
  httpsCallableFromURL: (app, url) => (data) => app.receive(url.split("/").at(-1), data),
}));
vi.mock("firebase/firestore", () => ({
  Timestamp: class {},
  getFirestore: (app) => app,
  doc: (app, path) => ({ app, path }),
  collection: (app, path) => ({ app, path }),
  query: (collection) => collection,
  where: () => {},
  orderBy: () => {},
  limit: () => {},
  getDoc: ({ app, path }) => app.read(path),
  getDocFromServer: ({ app, path }) => app.read(path),
  onSnapshot: ({ app, path }, _options, next, error) => {
    app.listeners.set(path, { next, error });
    return () => app.listeners.delete(path);
  },
}));

export const START = Date.parse("2026-06-01T12:00:00Z");

/** The server's time, so many milliseconds into the test. */
export const at = (milliseconds) => new Date(START + milliseconds).toISOString();

export const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

/** An error as the SDK throws it. Without a `reason` it does not come from Powerups. */
export function sdkError(code, reason) {
  return Object.assign(new Error(reason ?? code), {
    code: `functions/${code}`,
    details: reason && { reason },
  });
}

export const loseReply = () => Promise.reject(sdkError("internal"));

/** The error that a call ends in, once the client has given up sending it. */
export async function failureOf(call) {
  const failure = call.then(
    () => Promise.reject(new Error("The call succeeded.")),
    (error) => error,
  );
  await pass(15_000);
  return failure;
}

/** Gives the test an empty `sessionStorage`, which every client that it makes shares, as a tab's reloads do. */
export function openTab() {
  const items = new Map();
  vi.stubGlobal("sessionStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
}

/** `answers` has a function for each operation. The device's clock is `skew` milliseconds ahead. */
export function connect(answers, { uid = "fox", skew = 0 } = {}) {
  vi.useFakeTimers({ now: START + skew });
  onTestFinished(() => void vi.useRealTimers());
  const requests = [];
  const documents = new Map();
  const app = {
    read: async (path) => ({ data: () => documents.get(path), get: (field) => documents.get(path)?.[field] }),
    auth: { currentUser: { uid }, authStateReady: async () => {} },
    listeners: new Map(),
    async receive(name, data) {
      requests.push({ name, data });
      return { data: { serverTime: at(Date.now() - START - skew), ...(await answers[name](data)) } };
    },
  };
  const server = {
    answers,
    requests,
    listeners: app.listeners,
    /** What a single read of each path finds. */
    documents,
    sent: (operation) => requests.filter(({ name }) => name === operation).map(({ data }) => data),
    /** The different request ids that an operation has been sent with. */
    ids: (operation) => [...new Set(server.sent(operation).map(({ requestId }) => requestId))],
    /** Gives a listener its document's fields, or the list of its query's. */
    deliver(path, content, { fromCache = false } = {}) {
      const docs = Array.isArray(content) && content.map((each) => ({ id: each.id, data: () => each }));
      app.listeners.get(path).next({ data: () => content, docs, metadata: { fromCache } });
    },
    signOut: () => app.auth.listener((app.auth.currentUser = null)),
  };
  return { client: new PowerupsClient(app, { url: "http://127.0.0.1" }), server };
}
