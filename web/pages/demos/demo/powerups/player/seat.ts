// One player's game: Sudoku, with the four powerup elements dropped in.
import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { PowerupsError } from "powerups-client";
import type { PowerupGame } from "powerups-client/powerups";
import { powerupWording } from "powerups-client/powerups/elements";
import { commonIcons, controls, explainFailure, theme, ThemedElement } from "powerups-client/ui";
import { PLAYERS, type FrameMessage, type PlayerId } from "../players.js";
import "./board.js";
import "./hand.js";
import { seatStyles } from "./seat.styles.js";
import {
  bestMove,
  digitAt,
  DIGITS,
  emptyCells,
  makePuzzle,
  withDigit,
  type Cell,
  type Grid,
  type Puzzle,
} from "./sudoku.js";

const tell = (message: FrameMessage): void => parent.postMessage(message, location.origin);

const CONFETTI = Array.from({ length: 28 }, (_, piece) => html`<i .style=${`--piece: ${piece}`}></i>`);

@customElement("sudoku-seat")
export class SudokuSeat extends ThemedElement {
  static override styles = [theme, controls, seatStyles];

  @state() private grid: Grid;
  @state() private selected: Cell;
  @state() private hint: ReturnType<typeof bestMove>;
  @state() private rivalGrid: Grid | null = null;
  @state() private seconds = 0;
  @state() private problem = "";
  @query(".play sudoku-board") private board!: HTMLElement;
  readonly #puzzle: Puzzle;

  constructor(
    private readonly game: PowerupGame,
    private readonly playerId: PlayerId,
    saved: Grid | null,
    since: number,
  ) {
    super();
    this.#puzzle = makePuzzle(game.gameId);
    this.grid = saved ?? this.#puzzle.givens;
    this.selected = emptyCells(this.grid)[0] ?? { row: 0, column: 0 };
    setInterval(() => {
      if (game.value.status !== "finished")
        this.seconds = Math.max(0, Math.floor((Date.now() - since) / 1000));
    }, 200);
    // A Peep shows the last board recorded, so record the first one too.
    if (!saved) void this.#record({ keepHint: true });
  }

  get #isSolved(): boolean {
    return !bestMove(this.grid, this.#puzzle.solution);
  }

  protected override render(): TemplateResult {
    const { game, hint, rivalGrid } = this;
    const { givens } = this.#puzzle;
    const me = PLAYERS[this.playerId];
    const rival = PLAYERS[me.rival];
    const { status, fog } = this.watch(game.showing());
    const isOver = status === "finished";
    const time = `${Math.floor(this.seconds / 60)}:${String(this.seconds % 60).padStart(2, "0")}`;
    return html`<main aria-label=${me.name}>
      <div class="bar">
        ${me.avatar}
        <div class="who">
          <h1>${me.name}</h1>
          <span>${emptyCells(this.grid).length} to go</span>
        </div>
        <div class="timer" role="timer">${time}</div>
        <powerup-button .game=${game}></powerup-button>
      </div>

      <div class="play">
        <powerup-fog .game=${game} ?inert=${isOver}>
          <sudoku-board
            label="Your board"
            .givens=${givens}
            .grid=${this.grid}
            .selected=${this.selected}
            .hint=${hint}
            @select=${({ detail }: CustomEvent<Cell>) => (this.selected = detail)}
            @digit=${({ detail }: CustomEvent<number>) => this.#enter(detail)}
          ></sudoku-board>
        </powerup-fog>
        ${isOver ? this.#result() : nothing}
      </div>
      <div class="pad" role="group" aria-label="Digits">
        ${[...DIGITS, 0].map(
          (digit) =>
            html`<button
              class="button"
              aria-label=${digit || "Erase"}
              aria-disabled=${Boolean(fog) || isOver}
              @click=${() => this.#enter(digit)}
            >
              ${digit || commonIcons.close}
            </button>`,
        )}
      </div>

      <div class="side">
        <powerup-peep
          .game=${game}
          name="${rival.name}’s board"
          @powerup-board=${({ detail }: CustomEvent<{ board: Grid | null }>) => (this.rivalGrid = detail.board)}
        >
          ${rivalGrid && html`<sudoku-board label="${rival.name}’s board" .givens=${givens} .grid=${rivalGrid}></sudoku-board>`}
        </powerup-peep>
        <powerup-hint
          .game=${game}
          @powerup-hint=${this.#showHint}
          @powerup-hint-end=${() => (this.hint = undefined)}
        >
          ${hint && html`Put <b>${hint.digit}</b> in row ${hint.row + 1}, column ${hint.column + 1}.`}
        </powerup-hint>
        ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}
        <sudoku-hand
          .game=${game}
          @problem=${({ detail }: CustomEvent<string>) => (this.problem = detail)}
        ></sudoku-hand>
      </div>
    </main>`;
  }

  #result(): TemplateResult {
    const winner = PLAYERS[this.#isSolved ? this.playerId : PLAYERS[this.playerId].rival];
    return html`<div class="result">
      ${this.#isSolved ? CONFETTI : nothing}
      <div class="card" role="alert">
        ${winner.avatar}
        <h2>${this.#isSolved ? "You win!" : `${winner.name} wins`}</h2>
        <button class="button primary" @click=${() => tell("rematch")}>Race again</button>
      </div>
    </div>`;
  }

  async #showHint(): Promise<void> {
    this.hint = bestMove(this.grid, this.#puzzle.solution);
    this.selected = this.hint ?? this.selected;
    await this.updateComplete;
    this.board.focus();
  }

  async #enter(digit: number): Promise<void> {
    const { fog, status } = this.game.value;
    const isFixed = digitAt(this.#puzzle.givens, this.selected) !== 0;
    if (fog || status === "finished" || isFixed || digit === digitAt(this.grid, this.selected)) return;
    this.grid = withDigit(this.grid, this.selected, digit);
    const isWinningMove = this.#isSolved;
    await this.#record();
    if (isWinningMove) tell("solved");
  }

  async #record(options?: { keepHint: boolean }): Promise<void> {
    try {
      await this.game.recordMove(this.grid, options);
      this.problem = "";
    } catch (error) {
      this.problem = `Your move is not saved. ${explainFailure(error as PowerupsError, powerupWording.value)}`;
    }
  }
}
