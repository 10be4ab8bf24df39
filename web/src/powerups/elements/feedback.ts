import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { theme } from "../../ui/theme.js";
import type { Use } from "../uses.js";
import { PowerupElement } from "./base.js";
import { powerupIcon } from "./icons.js";
import { gem, powerupTones } from "./look.js";
import { reportsOf, type Report } from "./report.js";

const SHOWN_MS = 6000;
const MOST_SHOWN = 3;

/**
 * `<powerup-feedback>`: says what became of each use that the player made or was the target of, on screen and to screen
 * readers.
 *
 * @fires powerup-use - Each use, as `game.onUse` gives it.
 * @csspart report - One message. Also one of `used`, `hit`, `blocked` and `reflected`.
 */
export class PowerupFeedback extends PowerupElement {
  static override styles = [
    theme,
    powerupTones,
    gem,
    css`
      :host {
        display: block;
      }
      div {
        display: grid;
        gap: 0.4em;
      }
      p {
        display: flex;
        align-items: center;
        gap: 0.7em;
        margin: 0;
        padding: 0.5em 0.8em 0.6em 0.6em;
        border: 1px solid var(--tone);
        border-radius: var(--_radius);
        background: color-mix(in oklab, var(--tone) 10%, var(--_surface));
        font-weight: 600;
        line-height: 1.3;
        overflow-wrap: anywhere;
        animation: arrive 0.35s var(--_spring);
      }
      .gem {
        font-size: 1.05em;
      }
      @keyframes arrive {
        from {
          scale: 0.85;
        }
      }
    `,
  ];

  static override properties: PropertyDeclarations = { shown: { state: true } };

  /** A message keeps its place until all have gone, so that no screen reader takes it for a new one. */
  private shown: (TemplateResult | typeof nothing)[] = [];

  protected override render(): TemplateResult {
    this.watchUses((use) => this.#tell(use));
    return html`<div role="log">${this.shown}</div>`;
  }

  #tell(use: Use<string>): void {
    this.emit("powerup-use", use);
    const { game } = this;
    if (!game || !this.isNews(use)) return;
    const { playerId: me, teammates } = game.value;
    const reports = reportsOf(use, {
      powerup: this.look(use.id).name,
      me,
      isOpponent: (id) => !teammates.some(({ playerId }) => playerId === id),
      nameOf: (id) => this.playerName(id),
    });
    for (const report of reports) this.#show(this.#message(use, report));
  }

  #message({ id, isOwn }: Use<string>, { outcome, text }: Report): TemplateResult {
    const { icon, tone } = this.look(id);
    const isGoodNews = (outcome === "hit") === isOwn;
    return html`<p
      part="report ${outcome}"
      class=${outcome === "used" ? tone : isGoodNews ? "pu-defense" : "pu-attack"}
    >
      <span class="gem"
        >${outcome === "blocked" ? powerupIcon("shield") : outcome === "reflected" ? powerupIcon("mirror") : icon}</span
      >${text}
    </p>`;
  }

  #show(message: TemplateResult): void {
    this.shown = [...this.shown, message].map((each, at, all) =>
      at < all.length - MOST_SHOWN ? nothing : each,
    );
    setTimeout(() => {
      const left = this.shown.map((each) => (each === message ? nothing : each));
      this.shown = left.every((each) => each === nothing) ? [] : left;
    }, SHOWN_MS);
  }
}
