import type { ReactiveElement } from "lit";
import type { Schemas } from "powerups-client";
import { read } from "../api/session.js";
import { signs } from "../event-kit/event-signs.js";
import { Loader } from "../kit/loader.js";
import { PAGE_SIZE, type Page } from "../kit/pager.js";

export type Submission = Schemas["Submission"];

/** The submissions that have waited longest. Others move up as these are reviewed. */
export function queueLoader(host: ReactiveElement, eventId: () => string): Loader<Page<Submission>> {
  const readQueue = (): Promise<Page<Submission>> =>
    read("listSubmissions", { eventId: eventId(), status: "pending", oldestFirst: true, limit: PAGE_SIZE });
  return new Loader(host, readQueue, {
    // The finish closes them all, and those of a deleted team can hide new ones from the queue's own sign.
    follows: () => [signs.queue, signs.event, signs.submissions].map((sign) => sign(eventId())),
  });
}
