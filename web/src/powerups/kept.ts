import type { PowerupsClient } from "../client/client.js";

/** Something about the signed-in player's game that outlasts a reload. Each tab has its own, so no two act on it. */
export class Kept<Value> {
  readonly #byKey = new Map<string, Value | null>();

  constructor(
    private readonly client: PowerupsClient,
    private readonly gameId: string,
    private readonly name: string,
  ) {}

  get #key(): string | undefined {
    const { auth, app } = this.client;
    const playerId = auth.currentUser?.uid;
    return playerId && `powerups-${this.name}-${JSON.stringify([app.name, this.gameId, playerId])}`;
  }

  get value(): Value | null {
    const key = this.#key;
    if (!key) return null;
    if (!this.#byKey.has(key)) this.#byKey.set(key, read(key) as Value | null);
    return this.#byKey.get(key) ?? null;
  }

  set(value: Value | null): void {
    const key = this.#key;
    if (!key || value === this.value) return;
    this.#byKey.set(key, value);
    try {
      // First, so that full storage is not left with an older value.
      sessionStorage.removeItem(key);
      if (value !== null) sessionStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Where storage is blocked or full, the value lasts as long as the page.
    }
  }
}

function read(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}
