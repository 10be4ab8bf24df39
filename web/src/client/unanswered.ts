import type { PowerupsError } from "./errors.js";
import type { OperationName, Request } from "./operations.js";
import type { Stop } from "./store.js";

export function newRequestId(): string {
  // `crypto.randomUUID` is missing on plain HTTP, as when a phone tries a development server.
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}

interface Unanswered {
  name: string;
  data: Record<string, unknown>;
  requestId: string;
  /** By the device's clock, which runs on while it sleeps. */
  lastTriedAt: number;
}

/** Whoever asks for the same change after a longer pause wants it made again. */
const RETRY_WITHIN_MS = 15 * 60_000;

/**
 * The changes that got no answer, each with its request id. The server makes a change once for each id, so a
 * person who is told to try again can do so without its counting twice.
 */
export class UnansweredRequests {
  readonly #byContent = new Map<string, Unanswered>();
  readonly #pauses = new Set<{ since: number }>();

  /**
   * Runs `call` with the id to send: the earlier one if this same change is unanswered and was last tried within
   * 15 minutes, and otherwise a new one.
   * `name` and `data` tell changes apart, and are usually an operation's name and its request. A success whose
   * `name` starts with `update` also ends the wait of every other change of that name.
   * Only success ends the wait. Another failure, such as `offline`, says nothing of the earlier attempt.
   */
  async send<Answer>(
    name: string,
    data: unknown,
    call: (requestId: string) => Promise<Answer>,
  ): Promise<Answer> {
    const content = JSON.stringify([name, data]);
    const now = Math.min(Date.now(), ...Array.from(this.#pauses, ({ since }) => since));
    for (const [each, { lastTriedAt }] of this.#byContent) {
      if (now - lastTriedAt > RETRY_WITHIN_MS) this.#byContent.delete(each);
    }
    const requestId = this.#byContent.get(content)?.requestId ?? newRequestId();
    try {
      const answer = await call(requestId);
      this.#byContent.delete(content);
      // After an unanswered pause and then a resume, the next pause is a new change, not a repeat.
      if (name.startsWith("update")) this.forget(name as OperationName);
      return answer;
    } catch (error) {
      if ((error as PowerupsError).reason === "no_answer" || this.#byContent.has(content)) {
        this.#byContent.set(content, {
          name,
          data: { ...(data as object) },
          requestId,
          lastTriedAt: Date.now(),
        });
      }
      throw error;
    }
  }

  /** Stops ids from growing old, for as long as a form is open: trying again in it is a repeat however late. */
  keepAll(): Stop {
    const pause = { since: Date.now() };
    this.#pauses.add(pause);
    return () => void this.#pauses.delete(pause);
  }

  /** For changes whose outcome was learned in another way: those of this operation whose data has these values. */
  forget<Name extends OperationName>(name: Name, values: Partial<Request<Name>> = {}): void {
    for (const [content, request] of this.#byContent) {
      const hasValues = Object.entries(values).every(([field, value]) => request.data[field] === value);
      if (request.name === name && hasValues) this.#byContent.delete(content);
    }
  }
}
