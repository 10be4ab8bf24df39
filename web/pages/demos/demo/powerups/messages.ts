// What passes between a player's frame and the page around it, which stands in for a game's own server.
import type { PlayerId } from "./players.js";

/** Times are the server's, and null until they have come. */
export interface Standing {
  startedAt: number | null;
  endedAt: number | null;
  /** Null while the race runs, and if it was ended with no puzzle solved. */
  winner: PlayerId | null;
}

/** What a frame asks for. The page answers `standing` with one, and sends each later one unasked. */
export interface FrameRequest {
  wants: "standing" | "start" | "new race";
  gameId: string;
}
