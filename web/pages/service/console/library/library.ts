import type { Schemas } from "powerups-client";
import { read } from "../api/session.js";
import { everyItem } from "../kit/pager.js";

export type Effect = Schemas["EffectDefinition"];

/** By id, in the order of their names. */
export type Library = ReadonlyMap<string, Effect>;

/** A moderator may read it only for an event of theirs. */
export async function readLibrary(eventId?: string): Promise<Library> {
  const effects = await everyItem((page) => read("listEffects", { eventId, ...page }));
  return new Map(
    effects.toSorted((a, b) => a.name.localeCompare(b.name)).map((effect) => [effect.id, effect]),
  );
}
