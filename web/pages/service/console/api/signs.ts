// Firestore tells the console that something changed. What changed is then read through the functions.
import { doc, onSnapshot, type Query } from "firebase/firestore";
import { Store, type Readable, type Stop } from "powerups-client";
import { client } from "./session.js";

const POLL_MS = 10_000;
const signs = new Map<string, Readable<number>>();

function sign(key: string, listen: (changed: () => void, failed: () => void) => Stop): Readable<number> {
  const known = signs.get(key);
  if (known) return known;
  const store: Store<number> = new Store(0, () => {
    const changed = (): void => store.set(store.value + 1);
    let poll: ReturnType<typeof setInterval> | undefined;
    // Where the rules are not deployed, the screen is slower to follow instead of standing still.
    let stop: Stop | undefined;
    try {
      stop = listen(changed, () => (poll = setInterval(changed, POLL_MS)));
    } catch {
      // An id from the address that makes no path. The screen's own read says what is wrong with it.
    }
    return () => {
      stop?.();
      clearInterval(poll);
      signs.delete(key);
    };
  });
  signs.set(key, store);
  return store;
}

/** For what no listener may read. */
export function everyFewSeconds(): Readable<number> {
  return sign("time", (changed) => {
    const poll = setInterval(() => document.hidden || changed(), POLL_MS / 2);
    return () => clearInterval(poll);
  });
}

export function changesOf(path: string): Readable<number> {
  return sign(path, (changed, failed) => onSnapshot(doc(client.firestore, path), changed, failed));
}

/** `key` names the query, so that those who ask for the same one share a listener. */
export function changesOfQuery(key: string, query: () => Query): Readable<number> {
  return sign(key, (changed, failed) => onSnapshot(query(), changed, failed));
}
