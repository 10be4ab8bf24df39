import { explain, noAnswer, ownRequestId, pauseAfter, TURNED_AWAY } from "../client/attempts.js";
import type { PowerupsError } from "../client/errors.js";
import { takesRequestId, type OperationName, type Reply, type Request } from "../client/operations.js";
import { describeToken, GoogleSignIn, type GoogleCredentials } from "./google-sign-in.js";
import { post } from "./post.js";

export interface ServerOptions {
  /** The service's, such as `https://powerups-123.us-central1.run.app`. With `http:` it is taken for an emulator. */
  url: string;
  /** The service's `SERVICE_AUDIENCE`, if that is not the `url`. */
  audience?: string;
  /** A `GoogleAuth` of `google-auth-library`, for other credentials than the default ones. */
  googleAuth?: GoogleCredentials;
  /** How long to keep sending a call whose outcome is unknown, or that the service is too busy for. 30 seconds by default. */
  retryForMs?: number;
  /** How long one attempt may take. 10 seconds by default. */
  attemptTimeoutMs?: number;
}

type Attempt =
  | { result: unknown }
  /** With `isVerdict`, the service has judged the request itself, so the error holds for earlier attempts too. */
  | { error: PowerupsError; isVerdict: boolean; waitMs: number };

const BUSY: readonly string[] = ["overloaded", "rate_limited"];

/** Calls the functions as a game's server, which is an admin. */
export class PowerupsServer {
  readonly #url: string;
  readonly #google: GoogleSignIn | undefined;
  readonly #retryForMs: number;
  readonly #attemptTimeoutMs: number;

  constructor({ url, audience, googleAuth, retryForMs = 30_000, attemptTimeoutMs = 10_000 }: ServerOptions) {
    const protocol = URL.canParse(url) && new URL(url).protocol;
    if (protocol !== "https:" && protocol !== "http:") {
      throw new TypeError(`The url has to begin with https://, or http:// for an emulator. It is ${url}.`);
    }
    this.#url = url.trim().replace(/\/+$/, "");
    this.#google = protocol === "https:" ? new GoogleSignIn(audience ?? this.#url, googleAuth) : undefined;
    this.#retryForMs = retryForMs;
    this.#attemptTimeoutMs = attemptTimeoutMs;
  }

  /** Runs an operation at most once, however often it has to be sent. Rejects with a `PowerupsError`. */
  async call<Name extends OperationName>(name: Name, data: Request<Name>): Promise<Reply<Name>> {
    const { requestId: givenId, ...fields } = data as { requestId?: string | null; moveNumber?: unknown };
    const requestId = takesRequestId(name) ? (givenId ?? ownRequestId(fields)) : undefined;
    const body = JSON.stringify({ data: { ...fields, requestId } });

    const giveUpAt = performance.now() + this.#retryForMs;
    let mayHaveHappened = false;
    for (let count = 0; ; count++) {
      const attempt = await this.#attempt(name, body, requestId);
      if ("result" in attempt) return attempt.result as Reply<Name>;
      const { error, isVerdict, waitMs } = attempt;
      mayHaveHappened ||= error.reason === "no_answer";
      if (isVerdict || !(mayHaveHappened || BUSY.includes(error.reason))) throw error;
      const pause = waitMs + pauseAfter(count);
      if (performance.now() + pause > giveUpAt) {
        throw mayHaveHappened && error.reason !== "no_answer" ? noAnswer(requestId, error) : error;
      }
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  async #attempt(name: OperationName, body: string, requestId: string | undefined): Promise<Attempt> {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(new Error("It took too long.")), this.#attemptTimeoutMs);
    try {
      const { signal } = patience;
      const authorization = (await this.#google?.authorization(signal)) ?? "Bearer owner";
      const outcome = await post(`${this.#url}/${name}`, { body, authorization, signal });
      if ("result" in outcome) return outcome;
      const { failure, waitMs } = outcome;
      const error = explain(failure, requestId);
      if (error.reason === "invalid_token") error.message += ` ${describeToken(authorization)}`;
      const isRefusal = error.details === failure.details;
      return { error, isVerdict: isRefusal && !TURNED_AWAY.test(failure.code), waitMs };
    } catch (signedOut) {
      return { error: signedOut as PowerupsError, isVerdict: false, waitMs: 0 };
    } finally {
      clearTimeout(timer);
    }
  }
}
