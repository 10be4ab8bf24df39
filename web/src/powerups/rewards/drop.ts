import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import type { Readable, Stop } from "../../client/store.js";
import { theme } from "../../ui/theme.js";
import type { Win } from "../definitions.js";
import { PowerupElement } from "../elements/base.js";
import { powerupIcon } from "../elements/icons.js";
import { gem, powerupTones } from "../elements/look.js";
import type { PowerupGame } from "../game.js";
import { claimDrops } from "./claims.js";
import { onWin } from "./wins.js";
import { rewardWording } from "./wording.js";

const SHOWN_MS = 5000;
/** Wins that come this close together, as those of a backlog do, are told as one. */
const TOGETHER_MS = 2000;

/**
 * `<powerup-drop>`: counts down to the next drop and claims it, and says what the player has just won by a drop or a grant.
 * In a game without drops it shows only the wins.
 *
 * @fires powerup-won - Once for each win. `detail` is `{sequence, at, granted, period, reason}`.
 * @csspart panel - The box. Also one of `waiting`, `won` and `full`.
 * @csspart label - The words about the next drop.
 * @csspart win - What was won.
 * @csspart reason - A grant's reason.
 * @csspart countdown - The time until the next drop.
 */
export class PowerupDrop extends PowerupElement {
  static override styles = [
    theme,
    powerupTones,
    gem,
    css`
      :host {
        display: block;
      }
      [part~="panel"] {
        display: flex;
        align-items: center;
        gap: 0.7em;
        min-height: 3.4em;
        padding: 0.3em 0.6em;
        border: 1px solid var(--_border);
        border-radius: var(--_radius);
        background: var(--_surface);
        line-height: 1.25;
      }
      [part~="won"] {
        border-color: var(--tone);
        background: color-mix(in oklab, var(--tone) 10%, var(--_surface));
      }
      .gem {
        font-size: 1.05em;
      }
      [part~="won"] .gem {
        animation: unwrap 0.5s var(--_spring);
      }
      [part~="full"] .gem {
        filter: grayscale(1);
      }
      .words {
        flex: 1;
        overflow-wrap: anywhere;
      }
      [part~="reason"] {
        display: block;
        font-size: 0.85em;
      }
      [part~="label"],
      [part~="reason"] {
        color: var(--_muted);
      }
      [part~="countdown"] {
        color: var(--_accent);
        font-size: 0.9em;
        font-weight: 700;
        font-variant-numeric: tabular-nums;
      }
      @keyframes unwrap {
        from {
          scale: 0.4;
          rotate: -25deg;
        }
      }
    `,
  ];

  static override properties: PropertyDeclarations = { wins: { state: true } };

  private wins: Win<string>[] = [];
  #wonAt = -Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #followed: Readable<unknown> | undefined;

  protected override willUpdate(): void {
    const { game } = this;
    if (this.#followed?.value !== game) {
      this.#followed = game && { value: game, subscribe: () => this.#follow(game) };
      this.wins = [];
    }
    this.watch(this.#followed);
  }

  protected override render(): TemplateResult {
    const words = this.watch(rewardWording);
    const { nextDropAt, dropEveryMs, connection } = this.state;
    const won = [...this.#totals];
    const hasNews = this.wins.length > 0;
    const isDue = nextDropAt !== null && this.game && !this.timeLeft(this.game.clock, nextDropAt);
    const label = isDue ? (connection === "live" ? words.dropDue : words.dropWaiting) : words.nextDrop;
    const { icon, tone } = won[0] ? this.look(won[0][0]) : { icon: powerupIcon("gift"), tone: "pu-boost" };
    const isShown = hasNews || nextDropAt !== null;
    // The status stays in place while there is nothing to show, since screen readers miss one that arrives with its words.
    return html`<div
      part=${isShown ? `panel ${won[0] ? "won" : hasNews ? "full" : "waiting"}` : nothing}
      class=${tone}
    >
      ${isShown ? html`<span class="gem">${icon}</span>` : nothing}
      <div class="words">
        ${isShown && !hasNews ? html`<span part="label">${label}</span>` : nothing}
        <div role="status">${hasNews ? this.#news(won) : nothing}</div>
      </div>
      ${this.countdown(nextDropAt && !isDue ? { start: nextDropAt - (dropEveryMs ?? 0), end: nextDropAt } : null)}
    </div>`;
  }

  get #totals(): Map<string, number> {
    const totals = new Map<string, number>();
    for (const [id, count] of this.wins.flatMap(({ granted }) => Object.entries(granted))) {
      if (count) totals.set(id, (totals.get(id) ?? 0) + count);
    }
    return totals;
  }

  #news(won: [id: string, count: number][]): TemplateResult {
    const words = rewardWording.value;
    const amounts = won.map(([id, count]) => words.amount(this.look(id).name, count));
    const reasons = new Set(this.wins.flatMap(({ reason }) => reason || []));
    return html`<b part="win">${won[0] ? words.won(amounts) : words.handFull}</b>
      ${Array.from(reasons, (reason) => html`<span part="reason">${reason}</span>`)}`;
  }

  #follow(game: PowerupGame<string>): Stop {
    const stops = [claimDrops(game), onWin(game, (win) => this.#tell(win))];
    return () => stops.forEach((stop) => stop());
  }

  #tell(win: Win<string>): void {
    this.wins = performance.now() - this.#wonAt < TOGETHER_MS ? [...this.wins, win] : [win];
    this.#wonAt = performance.now();
    this.#hideSoon();
    this.emit("powerup-won", win);
  }

  #hideSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (document.hidden && this.isConnected) this.#hideSoon();
      else this.wins = [];
    }, SHOWN_MS);
  }
}
