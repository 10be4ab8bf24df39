import type { Refusal } from "./operations.js";

/** Why a call failed: the server's refusal, or one of the reasons that only the client can know. */
export type Failure =
  | Refusal
  /** Nothing was sent. */
  | { reason: "offline" }
  /** Nothing was sent. */
  | { reason: "signed_out" }
  /** No answer came. A change may have been made: send it again with this `requestId`, if any, to find out. */
  | { reason: "no_answer"; requestId: string | undefined }
  /** Something other than Powerups answered, such as a proxy or the wrong address. */
  | { reason: "unexpected_answer" };

export class PowerupsError extends Error {
  override readonly name = "PowerupsError";

  /** Switch on `details.reason` to reach the fields of each kind. */
  constructor(
    readonly details: Failure,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  get reason(): Failure["reason"] {
    return this.details.reason;
  }

  /** Whether the server could not be reached, so that trying later may work. */
  get isUnreachable(): boolean {
    return this.reason === "offline" || this.reason === "no_answer";
  }
}
