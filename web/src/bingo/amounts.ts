// How much progress an entry of the history moved. Every team reads the entry's document, so only a call tells that.
import type { PowerupsClient } from "../client/client.js";
import { effectDescriptions } from "./effect-descriptions.js";
import type { LoggedEntry } from "./facts.js";
import type { HistoryEntry } from "./model.js";

const LARGEST_PAGE = 200;

/** Whether the entry is of a reset or a steal that no defense stopped. */
export function takesProgress({ action, effectType }: HistoryEntry): boolean {
  const progress = effectType && effectDescriptions[effectType]?.progress;
  return action === "activated" && (progress === "removes" || progress === "steals");
}

/** The results of the resets and steals that concern one team. */
export class Amounts {
  readonly #results = new Map<number, LoggedEntry["result"]>();

  constructor(
    private readonly client: PowerupsClient,
    private readonly eventId: string,
    private readonly teamId: string,
  ) {}

  /** The `sequence` of each entry whose amount the team may know, and does not yet. */
  missingIn(history: LoggedEntry[]): number[] {
    return history
      .filter((entry) => takesProgress(entry) && entry.teamIds.includes(this.teamId))
      .map(({ sequence }) => sequence)
      .filter((sequence) => !this.#results.has(sequence));
  }

  /** Takes a history, newest first, and reads no further back than it has to. */
  async fetchFor(history: LoggedEntry[]): Promise<void> {
    const { eventId, teamId } = this;
    const oldest = Math.min(...this.missingIn(history));
    const needed = history.filter(
      ({ action, sequence, teamIds }) =>
        action === "activated" && sequence >= oldest && teamIds.includes(teamId),
    );
    const request = {
      eventId,
      teamId,
      action: "activated",
      limit: Math.min(needed.length, LARGEST_PAGE),
    } as const;
    let pageToken: string | null | undefined;
    do {
      const page = await this.client.call("getEffectHistory", { ...request, pageToken });
      for (const { sequence, result } of page.items) this.#results.set(sequence, result);
      pageToken = page.items.every(({ sequence }) => sequence > oldest) ? page.nextPageToken : null;
    } while (pageToken);
  }

  addedTo(history: LoggedEntry[]): LoggedEntry[] {
    return history.map((entry) => ({ ...entry, result: this.#results.get(entry.sequence) ?? entry.result }));
  }
}
