// Who is signed in, and the calls made in their name.
import { onAuthStateChanged, type User } from "firebase/auth";
import {
  Store,
  type OperationName,
  type PowerupsClient,
  type Reply,
  type Request,
  type Schemas,
} from "powerups-client";
import { pressTookEffect } from "powerups-client/ui";
import { connect, webConfig, type WebConfig } from "../../../shared/connect.js";
import { clearWarnings, warn } from "./warnings.js";

export interface Account {
  uid: string;
  email: string | null;
  isAdmin: boolean;
}

export let client: PowerupsClient;
export let config: WebConfig;

/** Null when signed out. */
export const account = new Store<Account | null>(null);
/** Counts the changes made from this tab, so that what is on screen can be read again. */
export const changesMade = new Store(0);

export const isOnline = new Store(navigator.onLine);

export function readAgain(): void {
  changesMade.set(changesMade.value + 1);
}

export async function openSession(): Promise<void> {
  [client, config] = await Promise.all([connect("console"), webConfig()]);
  addEventListener("offline", () => isOnline.set(false));
  addEventListener("online", () => {
    isOnline.set(true);
    readAgain();
  });
  await client.auth.authStateReady();
  await readAccount(client.auth.currentUser);
  onAuthStateChanged(client.auth, (user) => {
    if (user?.uid === account.value?.uid) return;
    clearWarnings();
    void readAccount(user);
  });
}

/** A claim that was granted a moment ago shows only in a new token, which `renew` asks for. */
export async function readAccount(user: User | null, renew = false): Promise<void> {
  const token = await user?.getIdTokenResult(renew);
  account.set(user && { uid: user.uid, email: user.email, isAdmin: token?.claims.admin === true });
}

export function read<Name extends OperationName>(name: Name, data: Request<Name>): Promise<Reply<Name>> {
  return client.call(name, data);
}

const onTheirWay = new Map<string, Promise<unknown>>();

/**
 * Makes a change, and passes its warnings on. It cannot happen twice: asking again while it is on its way waits for
 * the same answer, and asking again after no answer reuses its id.
 */
export function change<Name extends OperationName>(name: Name, data: Request<Name>): Promise<Reply<Name>> {
  const content = JSON.stringify([name, data]);
  const sending =
    onTheirWay.get(content) ?? send(name, data, content).finally(() => onTheirWay.delete(content));
  onTheirWay.set(content, sending);
  return sending as Promise<Reply<Name>>;
}

async function send<Name extends OperationName>(
  name: Name,
  data: Request<Name>,
  content: string,
): Promise<Reply<Name>> {
  const reply = await client.unanswered.send(name, data, (requestId) =>
    client.call(name, Object.assign({ requestId }, data)),
  );
  warn(content, (reply as Schemas["Warnings"]).warnings?.map(({ message }) => message) ?? []);
  pressTookEffect();
  readAgain();
  return reply;
}
