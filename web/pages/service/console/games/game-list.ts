import { html, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { define } from "powerups-client/ui";
import { read } from "../api/session.js";
import { choicesOf } from "../kit/choices.js";
import { ConsoleElement } from "../kit/element.js";
import { when } from "../kit/format.js";
import { icons } from "../kit/icons.js";
import { Pager } from "../kit/pager.js";
import { emptyState, pageHeader, searchBox, segments } from "../kit/parts.js";
import { address, go, href, queryChoice, setQuery } from "../kit/router.js";
import { table, type Column } from "../kit/table.js";
import { gameStatus, MODES } from "./words.js";

const STATUSES = { waiting: "Waiting", running: "Running", finished: "Finished" };

const COLUMNS: Column<Schemas["GameSummary"]>[] = [
  {
    heading: "Game",
    kind: "main",
    cell: ({ gameId }) => html`<a class="row-link" href=${href("games", gameId)}>${gameId}</a>`,
  },
  { heading: "Status", cell: ({ status }) => gameStatus(status) },
  { heading: "Mode", cell: ({ mode }) => MODES[mode].label },
  { heading: "Players", kind: "number", cell: ({ playerIds }) => playerIds.length },
  { heading: "Created", cell: ({ createdAt }) => when(createdAt) },
];

const chosenStatus = (): Schemas["GameStatus"] | undefined => queryChoice("status", STATUSES);

class GameList extends ConsoleElement {
  #wanted = "";
  readonly #games = new Pager(
    this,
    "games",
    (page) => read("listGames", { ...page, status: chosenStatus() }),
    {
      key: chosenStatus,
    },
  );

  override render(): TemplateResult {
    this.watch(address);
    const status = chosenStatus();
    const create = html`<a class="button primary" href=${href("new", "games")}>${icons.plus} New game</a>`;
    const open = (event: Event): void => {
      event.preventDefault();
      if (this.#wanted) go(href("games", this.#wanted));
    };
    return html`${pageHeader({ title: "Games", lead: "Head-to-head matches with Hint, Fog and Peep, or powerups of your own.", actions: create })}
      <div class="toolbar">
        ${segments("Status", choicesOf({ "": "All", ...STATUSES }), status ?? "", (value) => setQuery({ status: value }))}
        <form @submit=${open}>
          ${searchBox("Open a game by its ID", "", (text) => (this.#wanted = text.trim()))}
        </form>
      </div>
      ${this.#games.render(
        (games) => table("Games", COLUMNS, games),
        () =>
          emptyState({
            icon: icons.bolt,
            title: status ? `No game is ${status}` : "No games yet",
            text: "Configure one here, or save a preset so that players can host matches from your app.",
            action: html`<a class="button primary" href=${href("new", "games")}>Configure a game</a>
              <a class="button" href=${href("new", "presets")}>Make a preset</a>`,
          }),
      )}`;
  }
}

define("console-game-list", GameList);
