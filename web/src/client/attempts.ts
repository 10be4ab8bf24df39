// What the browser's client and the server's share. Nothing here may import `firebase`.
import { PowerupsError } from "./errors.js";
import type { Refusal } from "./operations.js";
import { newRequestId } from "./unanswered.js";

/** A failed attempt, as Firebase's SDK reports it. */
export interface CallableError extends Error {
  /** Such as `functions/not-found`. */
  code: string;
  details?: unknown;
}

/** A move's number makes a repeat harmless already, and without an id the move costs one write. */
export function ownRequestId(fields: { moveNumber?: unknown }): string | undefined {
  return fields.moveNumber ? undefined : newRequestId();
}

export function pauseAfter(attempt: number): number {
  return Math.min(100 * 2 ** attempt, 1000) * (1 + Math.random());
}

/** These two are refused before the receipt is looked up, so they say nothing of an earlier attempt. */
export const TURNED_AWAY = /unauthenticated|resource-exhausted/;

export function noAnswer(requestId: string | undefined, cause: unknown): PowerupsError {
  return new PowerupsError({ reason: "no_answer", requestId }, "The server did not answer.", { cause });
}

export function explain(cause: CallableError, requestId: string | undefined): PowerupsError {
  const refusal = cause.details as Refusal | undefined;
  if (/unavailable|deadline-exceeded/.test(cause.code)) return noAnswer(requestId, cause);
  if (refusal?.reason) return new PowerupsError(refusal, cause.message.replace(/ \[\d+\]$/, ""), { cause });
  // The SDK reports a broken connection as `internal`, and a gateway's 502 as `unknown`.
  if (/(internal|unknown|resource-exhausted)$/.test(cause.code)) return noAnswer(requestId, cause);
  const message = `The answer was not from Powerups (${cause.message}). Check the client's url.`;
  return new PowerupsError({ reason: "unexpected_answer" }, message, { cause });
}
