// One signed-in player, whether the visitor or a bot drives it. Here the quiz meets Powerups.
import { Store } from "powerups-client";
import type { CountedMove, PowerupGame, Use } from "powerups-client/powerups";
import { answerTo, type Question } from "./questions.js";
import { POINTS_PER_ANSWER, type PlayerId, type POWERUPS, type TriviaPowerup } from "./rules.js";
import { questionAt, type Play, type Scorebook, type Sheet } from "./scorebook.js";

/** A wrong answer stays longer, so that guessing does not pay. */
const SHOWN_FOR_MS = { right: 700, wrong: 2000 };

/** The answer that has just been given. It has no verdict until the server has counted the move. */
export interface Attempt {
  question: Question;
  number: number;
  chosen: string;
  verdict?: { answer: string; points: number };
}

/** What a move stores as the player's board. */
type Answer = Pick<Attempt, "number" | "chosen">;

export class Seat {
  readonly attempt = new Store<Attempt | null>(null);

  constructor(
    readonly playerId: PlayerId,
    readonly game: PowerupGame<TriviaPowerup>,
    readonly scorebook: Scorebook,
  ) {
    game.onMove((move) => this.#score(move));
    game.onUse((use) => this.#apply(use));
    game.inputFor = (id) => (id === "fifty" ? this.#questionToHalve().text : undefined);
  }

  /** The question on this player's screen, and its number from 1. */
  get turn(): { question: Question; number: number } {
    const number = this.#sheet.answered + 1;
    return this.attempt.value ?? { question: questionAt(this.#sheet, number), number };
  }

  /** The options that a 50/50 has taken from that question. */
  get ruledOut(): string[] {
    return this.#sheet.ruledOut[this.turn.question.text] ?? [];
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
    if (!this.canAnswer || this.ruledOut.includes(chosen)) return;
    const { turn } = this;
    this.attempt.set({ ...turn, chosen });
    await this.game.move({ number: turn.number, chosen } satisfies Answer).catch((refusal: unknown) => {
      this.attempt.set(null);
      throw refusal;
    });
  }

  get #sheet(): Sheet {
    return this.scorebook.value.sheets[this.playerId];
  }

  /** A 50/50 would be wasted on a question that is answered or halved already, so it goes to the next. */
  #questionToHalve(): Question {
    const { number } = this.turn;
    const isSettled = this.attempt.value || this.ruledOut.length > 0;
    return questionAt(this.#sheet, isSettled ? number + 1 : number);
  }

  /** Also hears of an answer that was on its way when the page reloaded. */
  #score({ board, applied }: CountedMove<TriviaPowerup>): void {
    const { number, chosen } = board as Answer;
    // A quick player may have answered that question again since the reload.
    if (number !== this.#sheet.answered + 1) return;
    const question = questionAt(this.#sheet, number);
    const answer = answerTo(question);
    const double = applied.find(({ id }) => id === "double")?.params as
      typeof POWERUPS.double.params | undefined;
    const points = chosen === answer ? POINTS_PER_ANSWER * (double?.multiplier ?? 1) : 0;
    this.attempt.set({ question, number, chosen, verdict: { answer, points } });
    this.scorebook.addAnswer(this.playerId, points);
    setTimeout(() => this.attempt.set(null), SHOWN_FOR_MS[points ? "right" : "wrong"]);
  }

  #apply(use: Use<TriviaPowerup>): void {
    const { id, sequence, playerId, params, input, answer, targets, isOwn, reachesMe } = use;
    if (isOwn) this.scorebook.addPlay({ sequence, id, playerId, targets } as Play);
    if (id === "fifty" && isOwn) this.scorebook.ruleOut(this.playerId, input as string, answer as string[]);
    if (id === "steal" && reachesMe) {
      // A Steal that reaches its own user was reflected, and pays the player that it was aimed at.
      const thief = (isOwn ? targets[0]?.playerId : playerId) as PlayerId;
      this.scorebook.transfer((params as typeof POWERUPS.steal.params).points, this.playerId, thief);
    }
  }
}
