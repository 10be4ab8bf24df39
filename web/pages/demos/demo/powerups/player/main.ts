import { PowerupGame } from "powerups-client/powerups";
import { connectAs } from "../../../../shared/connect.js";
import { startPage } from "../../../../shared/page.js";
import { PLAYERS, type PlayerId } from "../players.js";
import { SudokuSeat } from "./seat.js";
import { gridFromText, type Grid } from "../sudoku.js";

document.documentElement.style.background = "var(--_surface)";

startPage(async () => {
  const { game: gameId, player = "", puzzle = "" } = Object.fromEntries(new URLSearchParams(location.search));
  const givens = gridFromText(puzzle);
  if (!gameId || !givens || !Object.hasOwn(PLAYERS, player))
    throw new Error("Start a race at /demo/powerups.");
  const game = new PowerupGame(await connectAs(player), gameId);
  const saved = (await game.loadBoard()) as Grid | null;
  document.body.append(new SudokuSeat(game, player as PlayerId, givens, saved));
});
