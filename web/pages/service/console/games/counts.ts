// A set of powerups is a list in a configuration, and a count of each kind on screen.

/** By a powerup's ID, or its key in a form. */
export type Tally = ReadonlyMap<string, number>;

export function tallyOfList(list: string[]): Tally {
  return sumOf(list.map((powerup) => ({ [powerup]: 1 })));
}

/** Adds up the server's counts, and leaves out what there is none of. */
export function sumOf(inventories: (object | null | undefined)[]): Tally {
  const tally = new Map<string, number>();
  for (const [powerup, count] of inventories.flatMap((inventory) => Object.entries(inventory ?? {})))
    if (count > 0) tally.set(powerup, (tally.get(powerup) ?? 0) + count);
  return tally;
}

/** The list with one more or one fewer of `changed`, in the order of `all`. */
export function stepped(list: string[], all: string[], changed: string, by: 1 | -1): string[] {
  const tally = tallyOfList(list);
  const count = (powerup: string): number => (tally.get(powerup) ?? 0) + (powerup === changed ? by : 0);
  return all.flatMap((powerup) => Array<string>(Math.max(0, count(powerup))).fill(powerup));
}
