// One player's game: Sudoku, with the four powerup elements dropped in.
import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { PowerupGame } from "powerups-client/powerups";
import { powerupWording } from "powerups-client/powerups/elements";
import {
  commonIcons,
  controls,
  explainFailure,
  reducedMotion,
  theme,
  ThemedElement,
} from "powerups-client/ui";
import type { Standing } from "../messages.js";
import { PLAYERS, type PlayerId } from "../players.js";
import "./board.js";
import { curtain, curtainStyles, type Curtain } from "./curtain.js";
import "./hand.js";
import { askPage, followStanding, hasPage, isNarrow, isSideways } from "./surroundings.js";
import "./timer.js";
import { seatStyles } from "./seat.styles.js";
import {
  CELLS,
  clashes,
  digitAt,
  DIGITS,
  emptyCells,
  isSolved,
  keyOf,
  withDigit,
  type Advice,
  type Cell,
  type Grid,
} from "../sudoku.js";

const RACE_AGAIN = { label: "Race again", wants: "new race" } as const;
const NO_WINNER = "It was ended before anyone solved it.";

@customElement("sudoku-seat")
export class SudokuSeat extends ThemedElement {
  static override styles = [theme, controls, seatStyles, curtainStyles];

  @state() private grid!: Grid;
  @state() private selected!: Cell;
  @state() private hint: Advice | undefined;
  @state() private rivalGrid: Grid | null = null;
  @state() private standing: Standing | undefined;
  @state() private problem = "";
  @query(".play sudoku-board") private board!: HTMLElement;
  @query("powerup-peep") private rivalPanel!: HTMLElement;
  #rematches: number;
  #wasPeeping = false;

  constructor(
    private readonly game: PowerupGame,
    private readonly playerId: PlayerId,
    private readonly givens: Grid,
    saved: Grid | null,
  ) {
    super();
    game.inputFor = (id) => (id === "hint" ? keyOf(this.#cellToAsk()) : undefined);
    this.#rematches = game.value.rematches;
    this.#setUp(saved);
    followStanding(game.gameId, (standing) => (this.standing = standing));
  }

  get #isSolved(): boolean {
    return isSolved(this.grid);
  }

  protected override willUpdate(): void {
    const { rematches, connection } = this.game.value;
    if (connection !== "live") this.problem = "";
    if (rematches === this.#rematches) return;
    this.#rematches = rematches;
    this.#setUp(null);
  }

  protected override render(): TemplateResult {
    const { game, givens, hint, rivalGrid } = this;
    const me = PLAYERS[this.playerId];
    const rival = PLAYERS[me.rival];
    const { fog } = this.watch(game.showing());
    const cover = this.#curtain();
    const problem = cover ? "" : this.#moveProblem() || this.problem;
    const left = emptyCells(this.grid).length;
    const layout = this.watch(isSideways) ? "compact sideways" : this.watch(isNarrow) ? "compact" : "";
    return html`<main class=${layout} aria-label=${me.name}>
      <div class="bar">
        ${me.avatar}
        <div class="who">
          <h1>${me.name}</h1>
          <span>${left > 0 || this.#isSolved ? `${left} to go` : "Not quite"}</span>
        </div>
        <race-timer class="timer" role="timer" .clock=${game.clock} .standing=${this.standing}></race-timer>
        <powerup-button .game=${game}></powerup-button>
      </div>

      <div class="play">
        <powerup-fog .game=${game} ?inert=${Boolean(cover)}>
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
        ${cover ? curtain(cover, this.playerId, hasPage ? (wants) => askPage({ wants, gameId: game.gameId }) : undefined) : nothing}
      </div>
      <div class="controls">
        <div class="pad" role="group" aria-label="Digits">
          ${[...DIGITS, 0].map(
            (digit) =>
              html`<button
                class="button"
                data-repeats
                aria-label=${digit || "Erase"}
                aria-disabled=${Boolean(fog ?? cover)}
                @click=${() => this.#enter(digit)}
              >
                ${digit || commonIcons.close}
              </button>`,
          )}
        </div>
        ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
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
          ${hint && html`<b>${hint.digit}</b> goes in row ${hint.row + 1}, column ${hint.column + 1}.`}
        </powerup-hint>
        <sudoku-hand
          .game=${game}
          @problem=${({ detail }: CustomEvent<string>) => (this.problem = detail)}
        ></sudoku-hand>
      </div>
    </main>`;
  }

  protected override updated(): void {
    const isPeeping = this.game.value.peep !== null;
    // On a phone the rival's board is below the fold, and a Peep is short.
    if (isPeeping && !this.#wasPeeping) {
      this.rivalPanel.scrollIntoView({ block: "nearest", behavior: reducedMotion.value ? "auto" : "smooth" });
    }
    this.#wasPeeping = isPeeping;
  }

  #curtain(): Curtain | undefined {
    const { status } = this.game.value;
    if (status === "waiting")
      return { title: "Get ready", action: { label: "Start the race", wants: "start" } };
    if (status !== "finished") {
      const note = this.#moveProblem() || "Waiting for the result.";
      return this.#isSolved ? { title: "Solved!", note } : undefined;
    }
    if (!this.standing?.endedAt) return { title: "Race over" };
    const { winner } = this.standing;
    if (!winner) return { title: "No winner", note: NO_WINNER, action: RACE_AGAIN };
    const title = winner === this.playerId ? "You win!" : `${PLAYERS[winner].name} wins`;
    return { title, winner, action: RACE_AGAIN };
  }

  #moveProblem(): string {
    const { moveFailure, status } = this.game.value;
    if (!moveFailure || status === "finished") return "";
    if (!moveFailure.isUnreachable) {
      return `Your move is not saved. ${explainFailure(moveFailure, powerupWording.value)}`;
    }
    return navigator.onLine
      ? "The server is not answering. Your moves will be sent when it does."
      : "You are offline. Your moves will be sent when you are back.";
  }

  #setUp(saved: Grid | null): void {
    this.grid = saved ?? this.givens;
    this.selected = emptyCells(this.grid)[0] ?? { row: 0, column: 0 };
    // A Peep shows the last board recorded, so record the first one too.
    if (!saved) this.#record({ keepHint: true });
  }

  /** The selected cell, unless it looks done. A Hint is then better spent on a clash or an empty cell. */
  #cellToAsk(): Cell {
    const { givens, grid, selected } = this;
    const clashing = [selected, ...CELLS].find((cell) => !digitAt(givens, cell) && clashes(grid, cell));
    return digitAt(grid, selected) ? (clashing ?? emptyCells(grid)[0] ?? selected) : selected;
  }

  async #showHint({ detail }: CustomEvent<{ answer?: Advice }>): Promise<void> {
    this.hint = detail.answer;
    this.selected = this.hint ?? this.selected;
    await this.updateComplete;
    this.board.focus();
  }

  #enter(digit: number): void {
    const isFixed = digitAt(this.givens, this.selected) !== 0;
    if (this.game.value.fog || this.#curtain() || isFixed || digit === digitAt(this.grid, this.selected))
      return;
    this.grid = withDigit(this.grid, this.selected, digit);
    this.problem = "";
    this.#record();
  }

  #record(options?: { keepHint: boolean }): void {
    // The state's `moveFailure` tells of a failure, for as long as it lasts.
    this.game.recordMove(this.grid, options).catch(() => {});
  }
}
