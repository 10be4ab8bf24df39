// People using an app that is built on the unmodified `firebase` package.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { deleteApp, getApps, initializeApp, setLogLevel } from "firebase/app";
import { connectAuthEmulator, getAuth, signInAnonymously, signInWithCustomToken } from "firebase/auth";
import {
  connectFirestoreEmulator,
  doc,
  getDocFromServer,
  getFirestore,
  onSnapshot,
  setDoc,
} from "firebase/firestore";
import { connectFunctionsEmulator, getFunctions, httpsCallable } from "firebase/functions";
import { until } from "./processes.js";

// The SDK logs each refusal that a test provokes.
setLogLevel("silent");

export function hostAndPort(address) {
  const { hostname, port } = new URL(`http://${address}`);
  return [hostname, Number(port)];
}

/** An app that nobody has signed in to. */
export function visitor({ projectId, functions, firestore, auth }) {
  const app = initializeApp({ projectId, apiKey: "local" }, randomUUID());
  connectAuthEmulator(getAuth(app), `http://${auth}`, { disableWarnings: true });
  if (firestore) connectFirestoreEmulator(getFirestore(app), ...hostAndPort(firestore));
  if (functions) connectFunctionsEmulator(getFunctions(app), ...hostAndPort(functions));
  const document = (path) => doc(getFirestore(app), path);

  return {
    auth: getAuth(app),
    get uid() {
      return this.auth.currentUser.uid;
    },
    call: async (name, data) => (await httpsCallable(getFunctions(app), name)(data)).data,
    read: async (path) => (await getDocFromServer(document(path))).data(),
    write: (path, data) => setDoc(document(path), data),

    /** Listens to a document. `sees(test)` waits until the latest snapshot passes the test, and gives it. */
    listen(path) {
      let latest, failure;
      onSnapshot(
        document(path),
        (snapshot) => (latest = snapshot.data()),
        (error) => (failure = error),
      );
      const sees = (test = () => true) =>
        until(() => {
          if (failure) throw failure;
          return latest && test(latest) && latest;
        }, `${path} to satisfy ${test}`);
      return { sees };
    },
  };
}

export async function player(addresses) {
  const client = visitor(addresses);
  await signInAnonymously(client.auth);
  return client;
}

export async function admin(addresses) {
  const client = visitor(addresses);
  await signInWithCustomToken(client.auth, JSON.stringify({ uid: "admin", claims: { admin: true } }));
  return client;
}

export const closeClients = () => Promise.all(getApps().map(deleteApp));

/** Asserts that a call is refused with this code of the SDK and this reason of ours. */
export const refused = (call, code, reason) =>
  assert.rejects(call, (error) => {
    assert.deepEqual([error.code, error.details?.reason], [`functions/${code}`, reason], error.message);
    return true;
  });

export const denied = (access) => assert.rejects(access, { code: "permission-denied" });
