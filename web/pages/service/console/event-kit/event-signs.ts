import { collection, limit, orderBy, query, where, type CollectionReference } from "firebase/firestore";
import type { Readable } from "powerups-client";
import { client } from "../api/session.js";
import { changesOf, changesOfQuery } from "../api/signs.js";
import { PAGE_SIZE } from "../kit/pager.js";

type Sign = Readable<unknown>;

export function collectionOf(eventId: string, name: string): CollectionReference {
  return collection(client.firestore, "bingoEvents", eventId, name);
}

function newest(eventId: string, name: string): Sign {
  return changesOfQuery(`${eventId}/${name}`, () =>
    query(collectionOf(eventId, name), orderBy("sequence", "desc"), limit(1)),
  );
}

/** What to follow for each part of an event. */
export const signs = {
  event: (eventId: string): Sign => changesOf(`bingoEvents/${eventId}`),
  teams: (eventId: string): Sign =>
    changesOfQuery(`${eventId}/teams`, () => collectionOf(eventId, "bingoTeams")),
  team: (eventId: string, teamId: string): Sign[] =>
    ["bingoTeams", "bingoTeamStates"].map((name) => changesOf(`bingoEvents/${eventId}/${name}/${teamId}`)),
  history: (eventId: string): Sign => newest(eventId, "bingoHistory"),
  ledger: (eventId: string): Sign => newest(eventId, "bingoLedger"),
  lines: (eventId: string): Sign => newest(eventId, "bingoLineCompletions"),
  submissions: (eventId: string): Sign => newest(eventId, "bingoSubmissions"),
  queue: (eventId: string): Sign =>
    changesOfQuery(`${eventId}/queue`, () =>
      query(
        collectionOf(eventId, "bingoSubmissions"),
        where("status", "==", "pending"),
        orderBy("sequence"),
        limit(PAGE_SIZE + 1),
      ),
    ),
};
