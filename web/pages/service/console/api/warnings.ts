// What the server has warned of. The frame shows it on whatever screen comes next, until the user moves on.
import { Store } from "powerups-client";

/** By what they are about. */
export const warnings = new Store<Record<string, string[]>>({});

/** `messages` take the place of earlier ones about the same thing, as when a mended sheet is imported again. */
export function warn(about: string, messages: string[]): void {
  if (messages.length > 0 || warnings.value[about]) warnings.set({ ...warnings.value, [about]: messages });
}

export function clearWarnings(): void {
  warnings.set({});
}
