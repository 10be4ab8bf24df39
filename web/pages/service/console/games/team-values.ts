// A game's teams as a form holds them, and as the server takes them.
import type { Complaint } from "../kit/failures.js";
import { idsOf } from "../kit/input-text.js";

export interface TeamValues {
  teamIds: string;
  /** These stay whole, even with a comma in them. */
  storedTeamIds: string[];
  /** By player. The team's place in the list keeps its players with it while it is renamed. */
  teams: ReadonlyMap<string, { teamId: string; place: number }>;
}

export const teamIdsOf = ({ teamIds, storedTeamIds }: TeamValues): string[] => idsOf(teamIds, storedTeamIds);

export function teamValues(teams: Record<string, string[]> = {}, teamIds = Object.keys(teams)): TeamValues {
  const seats = Object.entries(teams).flatMap(([teamId, players], place) =>
    players.map((player) => [player, { teamId, place }] as const),
  );
  return { teamIds: teamIds.join("\n"), storedTeamIds: teamIds, teams: new Map(seats) };
}

/** Undefined for a player who is left to the server to place. */
export function teamOf(values: TeamValues, player: string): string | undefined {
  const chosen = values.teams.get(player);
  const teamIds = teamIdsOf(values);
  return chosen && (teamIds.includes(chosen.teamId) ? chosen.teamId : teamIds[chosen.place]);
}

export function teamsOf(values: TeamValues, playerIds: string[]): Record<string, string[]> | undefined {
  const members = (teamId: string): string[] =>
    playerIds.filter((player) => teamOf(values, player) === teamId);
  const teams = teamIdsOf(values).map((teamId) => [teamId, members(teamId)]);
  // Left out, a match from a preset would keep the teams that it has.
  return teams.length + values.storedTeamIds.length > 0 ? Object.fromEntries(teams) : undefined;
}

/** A request by team cannot name one twice, so the server would not hear of it. */
export function teamProblems(values: TeamValues): Complaint[] {
  const repeated = teamIdsOf(values).find((teamId, place, all) => all.indexOf(teamId) < place);
  return repeated ? [{ field: "teamIds", message: `“${repeated}” is named twice.` }] : [];
}

/** The form's name for a field under `teams`, where a team's members are the game's players. */
export function locateTeam(field: string): string {
  if (!/^teams\b/.test(field)) return field;
  return /\[\d+\]$/.test(field) ? "playerIds" : "teamIds";
}
