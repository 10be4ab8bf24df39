import { html, nothing, type TemplateResult } from "lit";
import type { Readable, Schemas } from "powerups-client";
import { define } from "powerups-client/ui";
import { client, read } from "../api/session.js";
import { changesOf } from "../api/signs.js";
import { auditPanel } from "../kit/audit.js";
import { ConsoleElement } from "../kit/element.js";
import { count, when } from "../kit/format.js";
import { icons } from "../kit/icons.js";
import { Loader } from "../kit/loader.js";
import { everyItem, Pager } from "../kit/pager.js";
import { badge, button, copyBox, facts, iconButton, pageHeader, panel } from "../kit/parts.js";
import { href } from "../kit/router.js";
import { table, type Column } from "../kit/table.js";
import { addPlayer, removePlayer, statusActions } from "./game-actions.js";
import { gameHistory } from "./game-history.js";
import { countChips, countTiles, gameStatus, MODES, powerupName } from "./words.js";

type Game = Schemas["GameDetails"];
type Presets = Schemas["Preset"][] | null | undefined;

const NOT_DEALT = html`<span class="muted">Dealt at the start</span>`;

const isDealt = ({ hosting, status }: Game): boolean => !hosting || status !== "waiting";

/** One game, live: who holds what, what is running, and what has happened. */
class GameScreen extends ConsoleElement {
  gameId = "";

  readonly #game: Loader<Game> = new Loader(this, () => read("getGame", { gameId: this.gameId }), {
    follows: () => this.#signs(),
  });
  readonly #history = new Pager(
    this,
    "history",
    (page) => read("getGameHistory", { gameId: this.gameId, ...page }),
    {
      follows: () => this.#signs().slice(0, 1),
    },
  );

  readonly #presets = new Loader(
    this,
    async () => this.#game.value?.hosting && everyItem((page) => read("listPresets", page)),
    { key: () => this.#game.value?.presetId, once: true },
  );

  /** The move that ends a Hint changes only that player's document. */
  #signs(): Readable<unknown>[] {
    const game = this.#game.value;
    if (!game) return [];
    const hinted = game.playerIds.filter(
      (player) => game.players[player]?.activePowerup?.durationMs === null,
    );
    const paths = ["powerupState/current", ...hinted.map((player) => `players/${player}/powerups/current`)];
    return paths.map((path) => changesOf(`games/${this.gameId}/${path}`));
  }

  override render(): TemplateResult {
    const game = this.#game.value;
    return html`${pageHeader({
      title: this.gameId,
      badge: game && gameStatus(game.status),
      back: { href: href("games"), label: "Games" },
      actions: game && statusActions(game),
    })}
    ${this.#game.render((loaded) => this.#details(loaded))}`;
  }

  #details(game: Game): TemplateResult {
    const add = button(html`${icons.plus} Add player`, () => addPlayer(game), "small");
    return html`<div class="with-aside">
      <div class="stack">
        ${game.shared ? panel("Shared pool", isDealt(game) ? countTiles(game.shared, "Left in the pool") : NOT_DEALT) : nothing}
        ${panel("Players", this.#players(game), game.status === "finished" ? undefined : add)}
        ${panel(
          "History",
          this.#history.render(gameHistory, () => nothing),
        )}
      </div>
      <div class="aside">
        ${panel("Setup", setup(game, this.#presets.value))}
        ${auditPanel(game.gameId, (step) => read("auditGame", { gameId: game.gameId, ...step }))}
      </div>
    </div>`;
  }

  #players(game: Game): TemplateResult {
    if (game.playerIds.length === 0)
      return html`<p class="muted">Nobody is in this game yet. Add a player.</p>`;
    const holds: Column<string> = {
      heading: "Holds",
      cell: (player) => {
        const inventory = game.players[player]?.inventory;
        return inventory && isDealt(game) ? countChips(inventory) : NOT_DEALT;
      },
    };
    const remove = (player: string): unknown =>
      game.status === "finished"
        ? nothing
        : iconButton(icons.trash, `Remove ${player}`, () => removePlayer(game, player));
    return table(
      "Players",
      [
        {
          heading: "Player",
          kind: "main",
          cell: (player) =>
            html`<strong>${player}</strong> ${player === game.hostId ? badge("accent", "Host") : nothing}`,
        },
        ...(game.shared ? [] : [holds]),
        { heading: "Running", cell: (player) => this.#running(game.players[player]?.activePowerup) },
        { heading: "Actions", kind: "actions", cell: remove },
      ],
      game.playerIds,
    );
  }

  #running(active: Schemas["Activation"] | null | undefined): TemplateResult {
    if (active?.durationMs === null) return html`${powerupName(active.id)} until their move`;
    const left = active ? this.timeLeft(client.clock, Date.parse(active.startedAt) + active.durationMs) : 0;
    if (!active || left === 0) return html`<span class="muted">Nothing</span>`;
    return html`${powerupName(active.id)} <span role="timer">${Math.ceil(left / 1000)} s left</span>`;
  }
}

function presetLink(presetId: string, presets: Presets): unknown {
  if (!presets) return presetId;
  const exists = presets.some((preset) => preset.presetId === presetId);
  return exists ? html`<a href=${href("presets", presetId)}>${presetId}</a>` : `${presetId} (deleted)`;
}

function setup({ config, hosting, createdAt, createdBy, expireAt }: Game, presets: Presets): TemplateResult {
  return facts([
    ["Mode", MODES[config.mode].label],
    ["Limits", `${count(config.maxPowerupsPerEntity, "powerup")}, ${config.perTypeMax} of a type`],
    ["Fog", count(config.durationsMs.fog / 1000, "second")],
    ["Peep", count(config.durationsMs.peep / 1000, "second")],
    ["Hint", config.hint.lifetime === "instant" ? "Over at once" : "Until the next move"],
    ["Fog against Peep", config.precedence === "fog_wins" ? "Fog wins" : "The earlier wins"],
    ["Preset", hosting && presetLink(hosting.presetId, presets)],
    ["Join code", hosting && copyBox(hosting.joinCode, "the join code")],
    ["Created", when(createdAt)],
    ["Created by", createdBy],
    ["Deleted after", expireAt && when(expireAt)],
  ]);
}

define("console-game", GameScreen);
