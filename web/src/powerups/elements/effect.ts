import { css, html, type PropertyDeclarations, type TemplateResult } from "lit";
import type { RunningEffect } from "../state.js";
import type { Use } from "../uses.js";
import { PowerupElement } from "./base.js";

type Showing = RunningEffect<string> | Use<string>;

/**
 * `<powerup-effect>`: shows a game's own drawing while one powerup runs on the player, or briefly for an instant one.
 * It has the attribute `active` meanwhile, and no box of its own.
 *
 * @fires powerup-effect-start - A use has begun to show. `detail` is its entry in `state.effects`, or the instant use.
 * @fires powerup-effect-end - It has ended. `detail` is the same.
 * @slot - The drawing.
 */
export class PowerupEffect extends PowerupElement {
  static override styles = css`
    :host {
      display: contents;
    }
    :host(:not([active])),
    :host([hidden]) {
      display: none;
    }
  `;

  static override properties: PropertyDeclarations = {
    powerup: {},
    instantMs: { attribute: "instant-ms", type: Number },
    instants: { state: true },
  };

  /** The powerup's id. */
  powerup = "";
  /** How long an instant powerup shows. */
  instantMs = 1500;
  private instants: Use<string>[] = [];

  #showing: Showing[] = [];

  protected override render(): TemplateResult {
    const definition = this.state.definitions[this.powerup];
    const isInstant = definition && !definition.durationMs && !definition.moves && !definition.charges;
    if (isInstant) this.watchUses((use) => this.#flash(use));
    return html`<slot></slot>`;
  }

  protected override updated(): void {
    const before = this.#showing;
    const now = [...this.state.effects, ...this.instants].filter(({ id }) => id === this.powerup);
    this.#showing = now;
    this.toggleAttribute("active", now.length > 0);
    for (const each of without(before, now)) this.emit("powerup-effect-end", each);
    for (const each of without(now, before)) this.emit("powerup-effect-start", each);
  }

  #flash(use: Use<string>): void {
    if (use.id !== this.powerup || !use.reachesMe || !this.isNews(use)) return;
    this.instants = [...this.instants, use];
    setTimeout(() => (this.instants = this.instants.filter((each) => each !== use)), this.instantMs);
  }
}

function without(all: Showing[], some: Showing[]): Showing[] {
  return all.filter((each) => !some.some(({ sequence }) => sequence === each.sequence));
}
