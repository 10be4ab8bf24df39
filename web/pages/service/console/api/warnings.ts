// What the server has warned of. The frame shows it on whatever screen comes next, until it is dismissed.
import { Store } from "powerups-client";

export const warnings = new Store<string[]>([]);

export function warn(messages: string[]): void {
  if (messages.length > 0) warnings.set([...new Set([...warnings.value, ...messages])]);
}
