import { customElement, property } from "lit/decorators.js";
import type { Clock } from "powerups-client";
import { ThemedElement } from "powerups-client/ui";
import type { Standing } from "../messages.js";

/** How long the race has run, by the server's clock. */
@customElement("race-timer")
export class RaceTimer extends ThemedElement {
  @property({ attribute: false }) clock!: Clock;
  @property({ attribute: false }) standing: Standing | undefined;

  protected override render(): string {
    if (!this.standing) return "-:--";
    const now = this.clock.now();
    const { startedAt, endedAt } = this.standing;
    const seconds = startedAt ? Math.max(0, Math.floor(((endedAt ?? now) - startedAt) / 1000)) : 0;
    // Waits for the next whole second.
    if (startedAt && !endedAt) this.timeLeft(this.clock, startedAt + (seconds + 1) * 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
