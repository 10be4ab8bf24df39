import { css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import { theme, ThemedElement } from "powerups-client/ui";
import { clashes, digitAt, isSame, sees, type Advice, type Cell, type Grid } from "../sudoku.js";

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Pressing would select a cell even where the click is dropped, as after a double tap on the menu above it. */
const waitForClick = (press: MouseEvent): void => press.preventDefault();

/** A grid to play on if it has a `selected` cell, and otherwise one to look at. It fires `select` and `digit`. */
@customElement("sudoku-board")
export class SudokuBoard extends ThemedElement {
  static override styles = [
    theme,
    css`
      :host {
        display: block;
        container-type: inline-size;
      }
      .grid {
        --line: light-dark(#b7aee0, #5a5394);
        display: grid;
        grid-template-rows: repeat(6, 1fr);
        aspect-ratio: 1;
        overflow: hidden;
        border: 0.7cqi solid var(--line);
        border-radius: var(--_radius);
        font-size: 8.4cqi;
        line-height: 1;
        user-select: none;
      }
      [role="table"] {
        font-size: 10.5cqi;
      }
      [role="row"] {
        display: grid;
        grid-template-columns: repeat(6, 1fr);
      }
      [role="row"] + [role="row"] {
        border-top: 1px solid var(--_border);
      }
      [role="row"]:is(:nth-child(3), :nth-child(5)) {
        border-top: 0.7cqi solid var(--line);
      }
      .cell {
        display: grid;
        place-items: center;
        background: var(--_surface);
        color: var(--_accent);
        font-weight: 500;
        transition: background 0.12s;
      }
      [role="gridcell"] {
        cursor: pointer;
      }
      .cell + .cell {
        border-left: 1px solid var(--_border);
      }
      .cell:nth-child(4) {
        border-left: 0.7cqi solid var(--line);
      }
      [role="row"]:first-child {
        --top: calc(var(--_radius) - 0.7cqi);
      }
      [role="row"]:last-child {
        --bottom: calc(var(--_radius) - 0.7cqi);
      }
      .cell:first-child {
        border-radius: var(--top, 0) 0 0 var(--bottom, 0);
      }
      .cell:last-child {
        border-radius: 0 var(--top, 0) var(--bottom, 0) 0;
      }
      .given {
        color: var(--_text);
        font-weight: 600;
      }
      .near {
        background: var(--_raised);
      }
      .twin,
      [role="table"] .entered {
        background: color-mix(in oklab, var(--_accent) 17%, var(--_surface));
      }
      .clash {
        background: color-mix(in oklab, var(--_danger) 13%, var(--_surface));
        color: var(--_danger);
        text-decoration: underline wavy 0.06em;
      }
      .cell[aria-selected="true"] {
        box-shadow: inset 0 0 0 3px var(--_accent);
      }
      .cell:focus-visible {
        outline: 5px solid var(--_accent);
        outline-offset: -5px;
      }
      .cell.hinted {
        background: light-dark(#ffeeb5, #4d3d18);
        box-shadow: inset 0 0 0 3px light-dark(#e9a400, #ffc94d);
        color: var(--_warning);
        outline-color: var(--_warning);
      }
      .hinted span {
        animation: beckon 0.7s 6 alternate ease-in-out;
      }
      .entered span {
        animation: land 0.25s var(--_spring);
      }
      @keyframes land {
        from {
          scale: 0.4;
        }
      }
      @keyframes beckon {
        to {
          scale: 1.25;
        }
      }
    `,
  ];

  @property() label = "";
  @property({ attribute: false }) givens: Grid = [];
  @property({ attribute: false }) grid: Grid = [];
  @property({ attribute: false }) selected: Cell | undefined;
  @property({ attribute: false }) hint: Advice | undefined;

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }

  protected override render(): TemplateResult {
    return html`<div
      class="grid"
      role=${this.selected ? "grid" : "table"}
      aria-label=${this.label}
      @keydown=${this.#onKey}
    >
      ${this.grid.map(
        (digits, row) =>
          html`<div role="row">${digits.map((digit, column) => this.#cell({ row, column }, digit))}</div>`,
      )}
    </div>`;
  }

  #cell(cell: Cell, digit: number): TemplateResult {
    const { selected } = this;
    const given = digitAt(this.givens, cell) !== 0;
    const hinted = isSame(cell, this.hint);
    const clash = !given && !hinted && clashes(this.grid, cell);
    const classes = classMap({
      given,
      hinted,
      clash,
      entered: !given && digit !== 0,
      near: Boolean(selected && sees(cell, selected)),
      twin: Boolean(selected && digit !== 0 && digit === digitAt(this.grid, selected)),
    });
    const shown = keyed(digit, html`<span>${(hinted ? this.hint?.digit : digit) || ""}</span>`);
    if (!selected) return html`<div role="cell" class="cell ${classes}">${shown}</div>`;

    const notes = [
      digit || "empty",
      given && "given",
      clash && "clashes",
      hinted && `hint ${this.hint?.digit}`,
    ];
    return html`<div
      role="gridcell"
      class="cell ${classes}"
      tabindex=${isSame(cell, selected) ? 0 : -1}
      aria-selected=${isSame(cell, selected)}
      aria-label="Row ${cell.row + 1}, column ${cell.column + 1}: ${notes.filter(Boolean).join(", ")}"
      @focus=${() => this.emit("select", cell)}
      @mousedown=${waitForClick}
      @click=${({ currentTarget }: Event) => (currentTarget as HTMLElement).focus()}
    >
      ${shown}
    </div>`;
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.selected || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    if (step) {
      const row = this.renderRoot.querySelectorAll("[role=row]")[this.selected.row + step[0]];
      (row?.children[this.selected.column + step[1]] as HTMLElement | undefined)?.focus();
    } else if (/^([0-6]|Backspace|Delete)$/.test(event.key)) {
      this.emit("digit", Number(event.key) || 0);
    } else {
      return;
    }
    event.preventDefault();
  }
}
