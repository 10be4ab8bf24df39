export interface Move {
  board: unknown;
  keepHint: boolean;
  /** For a move that is sent late: the server's time by which it had been made. */
  madeBy?: number | undefined;
  /** For a move that must count exactly once: what every attempt to send it has in common. */
  identity?: { requestId: string; moveNumber?: number } | undefined;
}

/** One move that does what both would. */
export function merged(earlier: Move | null, later: Move): Move {
  if (!earlier) return later;
  return { ...later, board: later.board ?? earlier.board, keepHint: earlier.keepHint && later.keepHint };
}
