// One signed-in player, whether the visitor or a bot drives it. Here the quiz meets Powerups.
import { Store } from "powerups-client";
import type { PowerupGame, Use } from "powerups-client/powerups";
import { answerTo, type Question } from "./questions.js";
import { POINTS_PER_ANSWER, type PlayerId, type POWERUPS, type TriviaPowerup } from "./rules.js";
import { nextQuestion, type Play, type Scorebook } from "./scorebook.js";

/** A wrong answer stays longer, so that guessing does not pay. */
const SHOWN_FOR_MS = { right: 700, wrong: 2000 };

/** The answer that has just been given. It has no verdict until the server has counted the move. */
export interface Attempt {
  question: Question;
  number: number;
  chosen: string;
  verdict?: { answer: string; points: number };
}

export class Seat {
  readonly attempt = new Store<Attempt | null>(null);

  constructor(
    readonly playerId: PlayerId,
    readonly game: PowerupGame<TriviaPowerup>,
    readonly scorebook: Scorebook,
  ) {
    game.onUse((use) => this.#apply(use));
  }

  /** The question on this player's screen, and its number from 1. */
  get turn(): { question: Question; number: number } {
    const sheet = this.scorebook.value.sheets[this.playerId];
    return this.attempt.value ?? { question: nextQuestion(sheet), number: sheet.answered + 1 };
  }

  get isInked(): boolean {
    return this.game.value.effects.some(({ id }) => id === "ink");
  }

  get canAnswer(): boolean {
    const { status, frozen } = this.game.value;
    const hasTime = this.game.clock.now() < (this.scorebook.value.endsAt ?? 0);
    return status === "running" && hasTime && !frozen && !this.attempt.value;
  }

  /** Rejects, and scores nothing, if the server refuses the move. */
  async answer(chosen: string): Promise<void> {
    if (!this.canAnswer) return;
    const attempt = { ...this.turn, chosen };
    this.attempt.set(attempt);
    try {
      const { applied } = await this.game.move({ question: attempt.question.key, chosen });
      const doubled = applied.find(({ id }) => id === "double")?.params as
        typeof POWERUPS.double.params | undefined;
      const answer = answerTo(attempt.question);
      const points = chosen === answer ? POINTS_PER_ANSWER * (doubled?.multiplier ?? 1) : 0;
      this.scorebook.addAnswer(this.playerId, points);
      this.attempt.set({ ...attempt, verdict: { answer, points } });
      await new Promise((resolve) => setTimeout(resolve, SHOWN_FOR_MS[points ? "right" : "wrong"]));
    } finally {
      this.attempt.set(null);
    }
  }

  #apply({ id, sequence, playerId, params, targets, isOwn, reachesMe }: Use<TriviaPowerup>): void {
    if (isOwn) this.scorebook.addPlay({ sequence, id, playerId, targets } as Play);
    if (id === "steal" && reachesMe) {
      // A Steal that reaches its own user was reflected, and pays the player that it was aimed at.
      const thief = (isOwn ? targets[0]?.playerId : playerId) as PlayerId;
      this.scorebook.transfer((params as typeof POWERUPS.steal.params).points, this.playerId, thief);
    }
  }
}
