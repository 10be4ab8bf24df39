// The referee, who stands in for the game's own server: it makes the match, stores its answers, starts it and ends it.
import type { PowerupsClient, PowerupsError } from "powerups-client";
import { PowerupGame, type GameState } from "powerups-client/powerups";
import { FIFTY_FIFTIES } from "./questions.js";
import { byPlayer, PRESET, TEAMS, type PlayerId, type TriviaPowerup } from "./rules.js";
import { blankScores, savedScores, Scorebook, type Scores } from "./scorebook.js";
import { Seat } from "./seat.js";

const RETRY_MS = 1000;

/** Whether this tab is now the only one with the match. A duplicated tab starts with a copy of the scorebook. */
function claim(gameId: string): Promise<boolean> {
  // A page that is neither on HTTPS nor on this machine has no locks.
  if (!navigator.locks) return Promise.resolve(true);
  return new Promise((resolve) => {
    const holdForEver = (lock: Lock | null): Promise<never> => new Promise(() => resolve(lock !== null));
    navigator.locks
      .request(`trivia-${gameId}`, { ifAvailable: true }, holdForEver)
      .catch(() => resolve(false));
  });
}

async function resumedScores(referee: PowerupsClient): Promise<Scores | null> {
  const saved = savedScores();
  if (!saved || !(await claim(saved.gameId))) return null;
  const found = await referee.call("getGame", { gameId: saved.gameId }).catch((error: PowerupsError) => {
    // Only a match that is known to be gone is replaced.
    if (error.isUnreachable) throw error;
  });
  return found ? saved : null;
}

async function newScores(referee: PowerupsClient): Promise<Scores> {
  await referee.call("savePreset", PRESET);
  const teams = { suns: [...TEAMS.suns], moons: [...TEAMS.moons] };
  const { gameId } = await referee.call("createGame", { presetId: PRESET.presetId, teams });
  await claim(gameId);
  return blankScores(gameId);
}

export class Match {
  readonly seats: Record<PlayerId, Seat>;
  #status: GameState["status"] = null;
  #hasAnswers = false;
  #whistle: ReturnType<typeof setTimeout> | undefined;

  /** This tab's match, or else a new one. */
  static async open(
    referee: PowerupsClient,
    players: Record<PlayerId, PowerupsClient>,
    seconds: number,
  ): Promise<Match> {
    const scores = (await resumedScores(referee)) ?? (await newScores(referee));
    return new Match(referee, players, new Scorebook(scores), seconds);
  }

  private constructor(
    private readonly referee: PowerupsClient,
    players: Record<PlayerId, PowerupsClient>,
    readonly scorebook: Scorebook,
    readonly seconds: number,
  ) {
    const { gameId } = scorebook.value;
    this.seats = byPlayer(
      (id) => new Seat(id, new PowerupGame<TriviaPowerup>(players[id], gameId), scorebook),
    );
    this.#game.subscribe(({ status }) => this.#follow(status));
  }

  get status(): GameState["status"] {
    return this.#status;
  }

  /** Any seat's game tells how the match stands. */
  get #game(): PowerupGame<TriviaPowerup> {
    return this.seats.fox.game;
  }

  /** Starts the match, or a rematch. */
  async play(): Promise<void> {
    const { gameId } = this.scorebook.value;
    if (this.#status === "finished") {
      await this.referee.call("restartGame", { gameId });
      await this.#leaving("finished");
    }
    await this.#storeAnswers();
    await this.referee.call("startGame", { gameId });
    await this.#leaving("waiting");
  }

  /** A rematch clears them, so each round needs this. */
  async #storeAnswers(): Promise<void> {
    if (this.#hasAnswers) return;
    await this.referee.call("setAnswers", { gameId: this.scorebook.value.gameId, answers: FIFTY_FIFTIES });
    this.#hasAnswers = true;
  }

  #leaving(status: GameState["status"]): Promise<void> {
    return new Promise((resolve) => {
      if (this.#status !== status) return resolve();
      const stop = this.#game.subscribe(() => {
        if (this.#status === status) return;
        stop();
        resolve();
      });
    });
  }

  #follow(status: GameState["status"]): void {
    if (!status || status === this.#status) return;
    this.#status = status;
    clearTimeout(this.#whistle);
    if (status === "waiting") this.scorebook.clear();
    if (status === "finished") this.#hasAnswers = false;
    if (status !== "running") return;
    // Somebody else may have started it, as from the console. If this fails, a 50/50 is refused and stays in the hand.
    this.#storeAnswers().catch(() => {});
    const now = this.#game.clock.now();
    const endsAt = this.scorebook.value.endsAt ?? now + this.seconds * 1000;
    this.scorebook.startClock(endsAt);
    this.#endIn(endsAt - now);
  }

  #endIn(milliseconds: number): void {
    this.#whistle = setTimeout(() => {
      this.referee.call("endGame", { gameId: this.scorebook.value.gameId }).catch((error: PowerupsError) => {
        if (error.isUnreachable && this.#status === "running") this.#endIn(RETRY_MS);
      });
    }, milliseconds);
  }
}
