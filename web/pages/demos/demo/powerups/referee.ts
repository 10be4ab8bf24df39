import {
  watchDocument,
  type PowerupsClient,
  type PowerupsError,
  type Schemas,
  type Stop,
} from "powerups-client";
import type { Standing } from "./messages.js";
import { PLAYERS, type PlayerId } from "./players.js";
import { answersTo } from "./puzzle.js";
import { isSolved, keepsGivens, type Grid } from "./sudoku.js";

const RETRY_MS = 1000;

interface StoredBoard {
  board: string;
  updatedAt: string;
}

export interface Race {
  gameId: string;
  givens: Grid;
}

/** The answers come first, so that the earliest Hint finds one. */
export async function startRace(admin: PowerupsClient, race: Race): Promise<void> {
  await storeAnswers(admin, race);
  await admin.call("startGame", { gameId: race.gameId });
}

function storeAnswers(admin: PowerupsClient, { gameId, givens }: Race): Promise<unknown> {
  return admin.call("setAnswers", { gameId, answers: answersTo(givens) });
}

/**
 * Ends the race when the server holds a solved board, and reports how it stands. The result is read from the server
 * alone, which takes no moves after the end, so both players and every reload get the same one.
 */
export function referee(admin: PowerupsClient, race: Race, report: (standing: Standing) => void): Stop {
  const { gameId, givens } = race;
  const playerIds = Object.keys(PLAYERS) as PlayerId[];
  const boards = new Map<PlayerId, StoredBoard | undefined>();
  let game: { status: Schemas["GameStatus"]; sequence: number } | undefined;
  let reportedSequence: number | undefined;
  let lastReview = Promise.resolve();
  let isStopped = false;

  function firstToSolve(): PlayerId | null {
    const solved = playerIds.flatMap((id) => {
      const stored = boards.get(id);
      const grid: Grid = JSON.parse(stored?.board ?? "null") ?? [];
      return stored && isSolved(grid) && keepsGivens(grid, givens) ? [{ id, at: stored.updatedAt }] : [];
    });
    return solved.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))[0]?.id ?? null;
  }

  async function review(): Promise<void> {
    if (isStopped || !game || boards.size < playerIds.length) return;
    const { status, sequence } = game;
    if (sequence !== reportedSequence) {
      const { items } = await admin.call("getGameHistory", { gameId });
      if (isStopped || sequence !== game.sequence) return;
      const lastTime = (action: string): number | null =>
        Date.parse(items.find((entry) => entry.sequence <= sequence && entry.action === action)?.at ?? "") ||
        null;
      report({
        startedAt: status === "waiting" ? null : lastTime("started"),
        endedAt: status === "finished" ? lastTime("ended") : null,
        winner: status === "finished" ? firstToSolve() : null,
      });
      // A rematch clears the answers, and somebody else may start it, as from the console.
      const hasAnswers = (lastTime("answers_set") ?? 0) > (lastTime("restarted") ?? 0);
      if (status === "running" && !hasAnswers) await storeAnswers(admin, race);
      reportedSequence = sequence;
    }
    if (status === "running" && firstToSolve()) await admin.call("endGame", { gameId });
  }

  function reviewSoon(): void {
    lastReview = lastReview.then(review).catch((error: PowerupsError) => {
      if (error.isUnreachable) setTimeout(reviewSoon, RETRY_MS);
    });
  }

  function follow<Fields>(path: string, keep: (fields: Fields | undefined) => unknown): Stop {
    return watchDocument<Fields>(admin.firestore, `games/${gameId}/${path}`, {
      next(fields, isLive) {
        if (!isLive) return;
        keep(fields);
        // The other documents of the same change arrive first.
        setTimeout(reviewSoon);
      },
      error: reportError,
    });
  }

  const stops = [
    follow<typeof game>("powerupState/current", (fields) => (game = fields)),
    ...playerIds.map((id) => follow<StoredBoard>(`powerupBoards/${id}`, (fields) => boards.set(id, fields))),
  ];
  return () => {
    isStopped = true;
    stops.forEach((stop) => stop());
  };
}
