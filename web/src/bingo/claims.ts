// The submissions that a player sees.
import type { Submission, Table } from "./facts.js";

/** The team's latest and the player's own, newest first. The finish closes those that were waiting. */
export function submissionsIn({ submissions, ownSubmissions = [], event }: Table): Submission[] {
  const byId = new Map([...ownSubmissions, ...submissions].map((each) => [each.id, each]));
  const isOver = event.status === "finished";
  return [...byId.values()]
    .map((each): Submission => (isOver && each.status === "pending" ? { ...each, status: "closed" } : each))
    .toSorted((one, other) => other.sequence - one.sequence);
}

/** The tiles on which the newest of these submissions was rejected. */
export function rejectedTiles(submissions: Submission[]): string[] {
  const newest = new Map(submissions.toReversed().map(({ tileId, status }) => [tileId, status]));
  return [...newest].filter(([, status]) => status === "rejected").map(([tileId]) => tileId);
}
