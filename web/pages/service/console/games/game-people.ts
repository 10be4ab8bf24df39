// Who plays a game, and who watches it.
import { html, nothing, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { icons } from "../kit/icons.js";
import { badge, iconButton } from "../kit/parts.js";
import { href } from "../kit/router.js";
import { table, type Column } from "../kit/table.js";
import { sumOf } from "./counts.js";
import { removePlayer, removeSpectator } from "./game-actions.js";
import { grantInGame } from "./game-grant.js";
import { countChips, looksOf } from "./looks.js";
import { prospects, seatStatus, type TimeLeft } from "./seat-status.js";

type Game = Schemas["GameDetails"];

export const NOT_DEALT = html`<span class="muted">Dealt at the start</span>`;

export const isDealt = ({ hosting, status }: Game): boolean => !hosting || status !== "waiting";

export function playerTable(game: Game, timeLeft: TimeLeft): TemplateResult {
  if (game.playerIds.length === 0)
    return html`<p class="muted">Nobody is in this game yet. Add a player.</p>`;
  const looks = looksOf(game.config.powerups);
  const teams = new Map(
    Object.entries(game.teams ?? {}).flatMap(([teamId, members]) =>
      members.map((member) => [member, teamId]),
    ),
  );
  const holds: Column<string> = {
    heading: "Holds",
    cell: (player) =>
      isDealt(game) ? countChips(sumOf([game.players[player]?.inventory]), looks) : NOT_DEALT,
  };
  const name = (player: string): TemplateResult =>
    html`<a href=${href("players", player)}><strong>${player}</strong></a>
      ${player === game.hostId ? badge("accent", "Host") : nothing}
      ${teams.has(player) ? html`<small>Team ${teams.get(player)}</small>` : nothing}
      ${prospects(game.players[player] ?? {}, timeLeft)}`;
  const grant = (player: string): unknown =>
    game.status === "running"
      ? iconButton(icons.gift, `Grant to ${player}`, () => grantInGame(game, player))
      : nothing;
  const remove = (player: string): unknown =>
    game.status === "finished"
      ? nothing
      : iconButton(icons.trash, `Remove ${player}`, () => removePlayer(game, player));
  return table(
    "Players",
    [
      { heading: "Player", kind: "main", cell: name },
      ...(game.shared ? [] : [holds]),
      { heading: "Running", cell: (player) => seatStatus(player, game.players, looks, timeLeft) },
      { heading: "Actions", kind: "actions", cell: (player) => [grant(player), remove(player)] },
    ],
    [...new Set([...teams.keys(), ...game.playerIds])],
  );
}

export function spectatorTable(game: Game): TemplateResult {
  const name = (spectator: string): TemplateResult =>
    html`<strong>${spectator}</strong> ${spectator === game.hostId ? badge("accent", "Host") : nothing}`;
  return table(
    "Spectators",
    [
      { heading: "Spectator", kind: "main", cell: name },
      {
        heading: "Sees boards",
        cell: (spectator) => (game.boardViewerIds?.includes(spectator) ? "Yes" : "No"),
      },
      {
        heading: "Actions",
        kind: "actions",
        cell: (spectator) =>
          iconButton(icons.trash, `Remove ${spectator}`, () => removeSpectator(game, spectator)),
      },
    ],
    game.spectatorIds ?? [],
  );
}
