import { Store, type Readable } from "../client/store.js";
import { readSetting, saveSetting } from "./saved-setting.js";

/** `system` follows `prefers-reduced-motion`. */
export type MotionSetting = "system" | "reduced" | "full";

const KEY = "powerups-motion";
const systemQuery = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
let setting = readSetting(KEY);
const store = new Store(isReduced());

/** Whether components hold still. */
export const reducedMotion: Readable<boolean> = store;

/** Applies to every component on this origin, and is remembered. */
export function setMotion(chosen: MotionSetting): void {
  apply(chosen);
  saveSetting(KEY, chosen);
}

function isReduced(): boolean {
  return setting === "reduced" || (setting !== "full" && Boolean(systemQuery?.matches));
}

function apply(chosen: string | null): void {
  setting = chosen;
  store.set(isReduced());
}

systemQuery?.addEventListener("change", () => apply(setting));
globalThis.addEventListener?.("storage", ({ key, newValue }) => {
  if (key === KEY) apply(newValue);
});
