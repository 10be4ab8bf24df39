import { doc, getDocFromServer } from "firebase/firestore";
import type { PowerupsClient } from "../client/client.js";
import { Kept } from "./kept.js";
import type { Facts } from "./state.js";

export type Progress = Pick<Facts, "sequence" | "status">;

/** What the player has left on the server, and a rematch would wipe: a board, or the time of a powerup's use. */
type Trace = "board" | "use";

const ORDER = [null, "waiting", "running", "finished"];
/** An end, a restart and a start. */
const STEPS_OF_A_REMATCH = 3;

/** Notices a rematch, even one that began while the page was offline or reloading. No document counts them. */
export class Rematches {
  readonly #seen: Kept<Progress>;
  readonly #trace: Kept<Trace>;
  #lastCheck: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly client: PowerupsClient,
    private readonly gameId: string,
    private readonly onRematch: () => void,
  ) {
    this.#seen = new Kept(client, gameId, "progress");
    this.#trace = new Kept(client, gameId, "trace");
  }

  /** Whether this tab has followed the game before. */
  get hasSeenGame(): boolean {
    return this.#seen.value !== null;
  }

  noteTrace(trace: Trace): void {
    if (this.#trace.value !== "board") this.#trace.set(trace);
  }

  /** Compares the game with how it was last seen. Rejects if the server has to be asked, and cannot be. */
  check({ sequence, status }: Progress): Promise<void> {
    const check = this.#lastCheck.then(async () => {
      if (await this.#isRematch({ sequence, status })) {
        this.#trace.set(null);
        this.onRematch();
      }
      this.#seen.set({ sequence, status });
    });
    this.#lastCheck = check.catch(() => {});
    return check;
  }

  async #isRematch({ sequence, status }: Progress): Promise<boolean> {
    const [seen, trace] = [this.#seen.value, this.#trace.value];
    if (!seen) return false;
    if (ORDER.indexOf(status) < ORDER.indexOf(seen.status)) return true;
    // The count goes back when a game is made anew under the same id.
    const steps = sequence - seen.sequence;
    if (!trace || (steps >= 0 && steps < STEPS_OF_A_REMATCH)) return false;

    const { auth, firestore } = this.client;
    const playerId = auth.currentUser?.uid;
    const [path, field] =
      trace === "board"
        ? [`powerupBoards/${playerId}`, "board"]
        : [`players/${playerId}/powerups/current`, "lastUsedAt"];
    return !(await getDocFromServer(doc(firestore, `games/${this.gameId}/${path}`))).get(field);
  }
}
