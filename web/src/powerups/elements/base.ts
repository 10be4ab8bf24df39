import { html, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { ThemedElement } from "../../ui/element.js";
import type { PowerupGame } from "../game.js";
import { NO_FACTS, stateAt, type GameState, type Span } from "../state.js";
import { powerupWording } from "./wording.js";

const BEFORE_A_GAME = stateAt(NO_FACTS, 0);

export class PowerupElement extends ThemedElement {
  @property({ attribute: false }) game: PowerupGame | undefined;

  /** The opponents whose boards the element shows. */
  protected get shownIds(): string[] {
    return [];
  }

  protected get state(): GameState {
    return this.watch(this.game?.showing(...this.shownIds)) ?? BEFORE_A_GAME;
  }

  protected get words(): typeof powerupWording.value {
    return this.watch(powerupWording);
  }

  protected countdown({ start, end }: Span): TemplateResult {
    return html`<pu-countdown
      part="countdown"
      .clock=${this.game?.clock}
      .start=${start}
      .end=${end}
    ></pu-countdown>`;
  }
}
