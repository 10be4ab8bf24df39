import { PowerupsError } from "../client/errors.js";

/** What is used of a `GoogleAuth`. Naming that type would make every app install `google-auth-library`. */
export interface GoogleCredentials {
  getIdTokenClient(audience: string): Promise<IdTokenClient>;
}

/** It keeps its token until shortly before that expires. */
interface IdTokenClient {
  getRequestHeaders(): Promise<object>;
}

/** Google ID tokens for one audience. Nothing is loaded or looked for until the first is wanted. */
export class GoogleSignIn {
  #client: Promise<IdTokenClient> | undefined;

  constructor(
    private readonly audience: string,
    private readonly credentials: GoogleCredentials | undefined,
  ) {}

  /** The value of the `Authorization` header. Rejects with `signed_out`, at the latest when `signal` aborts. */
  async authorization(signal: AbortSignal): Promise<string> {
    const aborted = new Promise<never>((_, reject) =>
      signal.addEventListener("abort", () => reject(signal.reason)),
    );
    try {
      this.#client ??= this.#newClient();
      const headers = await Promise.race([this.#client.then((it) => it.getRequestHeaders()), aborted]);
      // Version 9 of the library gives a plain object, and later ones `Headers`.
      return new Headers(headers as HeadersInit).get("Authorization") ?? "";
    } catch (cause) {
      this.#client = undefined;
      const message = `Could not sign in to Google. ${(cause as Error).message}`;
      throw new PowerupsError({ reason: "signed_out" }, message, { cause });
    }
  }

  async #newClient(): Promise<IdTokenClient> {
    return (this.credentials ?? (await defaultCredentials())).getIdTokenClient(this.audience);
  }
}

async function defaultCredentials(): Promise<GoogleCredentials> {
  const { GoogleAuth } = await import("google-auth-library").catch((cause: unknown) => {
    throw new Error("An https url needs a package: run `npm install google-auth-library`.", { cause });
  });
  return new GoogleAuth();
}

/** Whose token it is and what it is for, which is what one has to know when it is refused. */
export function describeToken(authorization: string): string {
  try {
    const payload = authorization.split(".")[1]!.replaceAll("-", "+").replaceAll("_", "/");
    const { email = "an account that it does not name", aud } = JSON.parse(atob(payload));
    return `It is that of ${email}, for the audience ${aud}.`;
  } catch {
    return "It is not a Google ID token, which is sent only to an https url.";
  }
}
