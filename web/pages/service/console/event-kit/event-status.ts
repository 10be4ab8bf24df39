import { html, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { phaseAt, type Phase } from "powerups-client/bingo";
import { define } from "powerups-client/ui";
import { client } from "../api/session.js";
import { ConsoleElement } from "../kit/element.js";
import { badge, type Tone } from "../kit/parts.js";
import { STATUSES, type Timing } from "./words.js";

const BADGES: Record<Phase, [Tone, string]> = {
  draft: ["info", STATUSES.draft],
  upcoming: ["accent", "Scheduled"],
  playing: ["success", STATUSES.active],
  paused: ["warning", STATUSES.paused],
  ended: ["warning", "Time is up"],
  finished: ["neutral", STATUSES.finished],
};

/** It changes by itself as the event's dates pass. */
class EventStatus extends ConsoleElement {
  @property({ attribute: false }) event!: Timing;

  override render(): TemplateResult {
    const phase = phaseAt(this.event, client.clock.now());
    const next = phase === "upcoming" ? this.event.startsAt : phase === "playing" && this.event.endsAt;
    if (next && this.timeLeft(client.clock, Date.parse(next)) === 0)
      queueMicrotask(() => this.requestUpdate());
    return badge(...BADGES[phase]);
  }
}

define("console-event-status", EventStatus);

export function eventStatus(event: Timing): TemplateResult {
  return html`<console-event-status .event=${event}></console-event-status>`;
}
