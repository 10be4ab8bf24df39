import { reducedMotion } from "../../../ui/motion.js";
import type { Board } from "../../model.js";

const SPRING = "cubic-bezier(0.3, 1.5, 0.5, 1)";

/** Shows what happened to each tile between two states of one board: moved, completed, locked or set back. */
export function animateChanges(
  before: Board,
  after: Board,
  elementAt: (position: string) => HTMLElement | null,
): void {
  if (reducedMotion.value) return;
  const oldTiles = new Map(before.tiles.map((tile) => [tile.id, tile]));
  for (const tile of after.tiles) {
    const old = oldTiles.get(tile.id);
    if (!old) continue;
    const animate = (frames: PropertyIndexedKeyframes, timing: number | EffectTiming): void =>
      void elementAt(tile.position)?.animate(frames, timing);
    if (old.position !== tile.position) {
      const [from, to] = [old, tile].map(({ position }) => elementAt(position)?.parentElement);
      if (!from || !to) continue;
      const translate = [`${from.offsetLeft - to.offsetLeft}px ${from.offsetTop - to.offsetTop}px`, "0 0"];
      animate({ translate, scale: [1, 1.15, 1], zIndex: [3, 3] }, { duration: 800, easing: "ease-in-out" });
    } else if (tile.completed && !old.completed) {
      animate(
        { scale: [1.35, 1], rotate: ["-8deg", "0deg"], zIndex: [3, 3] },
        { duration: 550, easing: SPRING },
      );
    } else if (
      (tile.lockedUntil && tile.lockedUntil !== old.lockedUntil) ||
      (tile.progress ?? Infinity) < (old.progress ?? 0)
    ) {
      animate({ translate: ["0", "-6px", "6px", "-4px", "4px", "0"] }, 450);
    }
  }
}
