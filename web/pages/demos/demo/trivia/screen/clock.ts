import { customElement, property } from "lit/decorators.js";
import type { Clock } from "powerups-client";
import { ThemedElement } from "powerups-client/ui";

const HURRY_SECONDS = 10;

/** The match's time left, by the server's clock. Without an `end` it stands at `seconds`. */
@customElement("trivia-clock")
export class TriviaClock extends ThemedElement {
  @property({ attribute: false }) clock!: Clock;
  @property({ attribute: false }) end: number | null = null;
  @property({ attribute: false }) seconds = 0;

  protected override render(): string {
    const left = this.end === null ? this.seconds : Math.ceil(this.timeLeft(this.clock, this.end) / 1000);
    this.toggleAttribute("hurry", this.end !== null && left <= HURRY_SECONDS);
    return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }
}
