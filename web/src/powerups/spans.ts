import type { Activation } from "./facts.js";

/** Milliseconds since 1970 on the server's clock. `end` is not part of it. */
export interface Span {
  start: number;
  end: number;
}

export type Timed = Pick<Activation, "startedAt" | "durationMs">;

/** It never ends if only moves or charges end it. */
export function spanOf({ startedAt, durationMs }: Timed): Span {
  const start = Date.parse(startedAt);
  return { start, end: start + (durationMs ?? Infinity) };
}

export function spanIfTimed(powerup: Timed): Span | null {
  return powerup.durationMs === null ? null : spanOf(powerup);
}

/** From the first start to the last end. */
export function cover(powerups: Timed[]): Span | null {
  if (powerups.length === 0) return null;
  const spans = powerups.map(spanOf);
  return {
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  };
}
