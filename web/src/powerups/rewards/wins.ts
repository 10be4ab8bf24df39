import { Store, type Stop } from "../../client/store.js";
import type { Win } from "../definitions.js";
import type { PowerupGame } from "../game.js";
import { Kept } from "../kept.js";

/** A tab that opens in mid-game finds a win that may be long past. */
const NEWS_MS = 10_000;

const newsByGame = new WeakMap<object, Store<Win<string> | null>>();

/** Calls `listener` with what the player wins by a drop or a grant: once in each tab, however often it is reloaded. */
export function onWin<Own extends string>(game: PowerupGame<Own>, listener: (win: Win<Own>) => void): Stop {
  const news = newsByGame.get(game) ?? newsOf(game);
  newsByGame.set(game, news);
  return news.subscribe((win) => {
    // A listener's fault must not reach the game's state.
    queueMicrotask(() => listener(win as Win<Own>));
  });
}

function newsOf(game: PowerupGame<any>): Store<Win<string> | null> {
  const told = new Kept<string>(game.client, game.gameId, "win");
  const news = new Store<Win<string> | null>(null, () => {
    // Those who start listening together all hear of a win that is there already.
    queueMicrotask(look);
    return game.showing().subscribe(look);
  });

  function look(): void {
    const { connection, lastWin } = game.value;
    if (connection !== "live") return;
    const before = told.value;
    told.set(lastWin ? `${lastWin.sequence} ${lastWin.at}` : "");
    if (!lastWin || told.value === before) return;
    if (before !== null || game.clock.now() - Date.parse(lastWin.at) < NEWS_MS) news.set(lastWin);
  }
  return news;
}
