import { property } from "lit/decorators.js";
import type { Schemas } from "powerups-client";
import { ConsoleElement } from "../kit/element.js";

export type BingoEvent = Schemas["EventDetails"];

/** One tab of an event's screen, which keeps `event` up to date. */
export class EventTab extends ConsoleElement {
  @property({ attribute: false }) event!: BingoEvent;
}

export function isUnderWay({ status }: BingoEvent): boolean {
  return status === "active" || status === "paused";
}

export function tileTitle({ board }: BingoEvent, tileId: string): string {
  return board.tiles.find(({ id }) => id === tileId)?.title ?? tileId;
}
