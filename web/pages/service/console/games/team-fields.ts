import { html, nothing, type TemplateResult } from "lit";
import type { Choice } from "../kit/choices.js";
import { fieldGroup, textField } from "../kit/fields.js";
import type { Form } from "../kit/form.js";
import { filterSelect } from "../kit/parts.js";
import { teamIdsOf, teamOf, type TeamValues } from "./team-values.js";

export function teamChoices(teamIds: string[]): Choice[] {
  return [{ value: "", label: "The smallest team" }, ...teamIds.map((value) => ({ value, label: value }))];
}

export function teamIdsField(form: Form<TeamValues>, advice: string): TemplateResult {
  const hint = `Such as “red, blue”. ${advice}`;
  return textField(form, "teamIds", { label: "Team IDs", hint, rows: 2 });
}

/** The teams, and which of them each player is in. */
export function seatingFields(form: Form<TeamValues>, playerIds: string[]): TemplateResult {
  const teamIds = teamIdsOf(form.values);
  const move = (player: string, teamId: string): void => {
    const teams = new Map(form.values.teams);
    if (teamId) teams.set(player, { teamId, place: teamIds.indexOf(teamId) });
    else teams.delete(player);
    form.set({ teams });
  };
  const seat = (player: string): TemplateResult =>
    html`<li>
      <span>${player}</span>
      ${filterSelect(`Team of ${player}`, teamChoices(teamIds), teamOf(form.values, player) ?? "", (teamId) => move(player, teamId))}
    </li>`;
  const seats = (): TemplateResult =>
    fieldGroup(
      form,
      "seats",
      { label: "Who plays in which" },
      html`<ul class="hands">
        ${playerIds.map(seat)}
      </ul>`,
    );
  return html`${teamIdsField(form, "Without teams, each player is alone.")}
  ${teamIds.length > 0 && playerIds.length > 0 ? seats() : nothing}`;
}
