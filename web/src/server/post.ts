import type { CallableError } from "../client/attempts.js";
import type { Refusal, Schemas } from "../client/operations.js";

export type Outcome =
  | { result: unknown }
  /** `waitMs` is how long the answer asks to be left alone. */
  | { failure: CallableError; waitMs: number };

interface Envelope {
  result?: unknown;
  error?: Partial<Schemas["Failure"]>;
}

/** One request by Firebase's callable protocol. It never rejects. */
export async function post(
  url: string,
  { body, authorization, signal }: { body: string; authorization: string; signal: AbortSignal },
): Promise<Outcome> {
  const headers = { Authorization: authorization, "Content-Type": "application/json" };
  try {
    // A redirect could lead the token, or a game's answers, anywhere.
    const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "manual" });
    return outcomeOf(response, parse(await response.text()));
  } catch (cause) {
    return { failure: failure("UNAVAILABLE", `No answer came from ${url}.`, { cause }), waitMs: 0 };
  }
}

function parse(text: string): Envelope {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

function outcomeOf({ ok, status, headers }: Response, { result, error }: Envelope): Outcome {
  if (ok && result !== undefined) return { result };
  const waitMs = Number(headers.get("Retry-After")) * 1000 || 0;
  if (error?.status && error.details?.reason) {
    const { details } = error;
    return {
      failure: failure(error.status, error.message, { details }),
      waitMs: details.reason === "rate_limited" ? details.retryAfterMs : waitMs,
    };
  }
  // A gateway that fails may have passed the request on first.
  const mayPass = status >= 500 || status === 408 || status === 429;
  return { failure: failure(mayPass ? "UNAVAILABLE" : "NOT_FOUND", `HTTP ${status}`), waitMs };
}

function failure(
  status: Schemas["ErrorStatus"],
  message: string | undefined,
  fields?: { details?: Refusal; cause?: unknown },
): CallableError {
  const code = `functions/${status.toLowerCase().replaceAll("_", "-")}`;
  return Object.assign(new Error(message), { code }, fields);
}
