import { change } from "../api/session.js";
import type { BingoEvent } from "../event-kit/event-tab.js";
import { confirm } from "../kit/dialog.js";
import { copy } from "../kit/parts.js";
import { withQuery } from "../kit/router.js";
import type { Team } from "./teams.js";

export function inviteLink({ id }: BingoEvent, { inviteCode }: Team): string {
  return withQuery(`${location.origin}/play/${encodeURIComponent(id)}`, { invite: inviteCode });
}

export function copyInvites(event: BingoEvent, teams: Team[]): Promise<boolean> {
  return copy(teams.map((team) => `${team.name}: ${inviteLink(event, team)}`).join("\n"));
}

export function replaceInvite(event: BingoEvent, team: Team): Promise<boolean> {
  return confirm({
    title: `Replace the invite link of ${team.name}?`,
    body: "The present link stops working. Members who have joined stay in the team.",
    action: "Replace link",
    danger: true,
    run: () => change("replaceInviteCode", { eventId: event.id, teamId: team.id }),
  });
}
