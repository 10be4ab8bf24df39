import type { Schemas } from "powerups-client";
import { read } from "../api/session.js";
import { signs } from "../event-kit/event-signs.js";
import type { EventTab } from "../event-kit/event-tab.js";
import { Loader } from "../kit/loader.js";
import { everyItem } from "../kit/pager.js";

export type Team = Schemas["TeamDetails"];

export function readTeams(eventId: string): Promise<Team[]> {
  return everyItem((page) => read("listTeams", { eventId, ...page }));
}

export function teamsLoader(tab: EventTab): Loader<Team[]> {
  return new Loader(tab, () => readTeams(tab.event.id), { follows: () => [signs.teams(tab.event.id)] });
}
