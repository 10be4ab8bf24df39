import type { BuiltInId } from "../client/ids.js";
import type { Schemas } from "../client/operations.js";

/** Hint, Fog and Peep, and the ids of the game's own powerups. */
export type PowerupId<Own extends string = BuiltInId> = BuiltInId | Own;
export type Counts<Own extends string = BuiltInId> = Record<BuiltInId, number> & Record<Own, number>;
export const POWERUP_IDS: readonly PowerupId[] = ["hint", "fog", "peep"];

export interface Definition {
  name: string;
  description: string;
  icon: string;
  target: "self" | "opponent" | "opponents" | "ally" | "team" | "everyone";
  durationMs: number | null;
  moves: number | null;
  effect: "obscure" | "reveal" | "freeze" | "shield" | "reflect" | null;
  charges: number | null;
  cooldownMs: number;
  slot: string;
  maxHeld: number;
  params?: unknown;
  /** Whether it takes a key as its `input`, and gives that one of the game's secret answers. */
  answers?: boolean;
}
export type Definitions<Own extends string = BuiltInId> = Record<BuiltInId, Definition> &
  Record<Own, Definition>;

/** A grant or a drop. */
export interface Win<Own extends string = BuiltInId> extends Omit<Schemas["PowerupWin"], "granted"> {
  /** It is empty if the player could hold no more. */
  granted: Partial<Counts<Own>>;
}

export function isBuiltIn(id: string): id is BuiltInId {
  return POWERUP_IDS.includes(id as BuiltInId);
}

/** A record that inherits nothing, since `constructor` is an id like any other. */
export function byId<Value>(entries: (readonly [string, Value])[]): Record<string, Value> {
  return Object.setPrototypeOf(Object.fromEntries(entries), null);
}

/** What the server would send for a plain game, if it sent anything. */
export function builtInDefinitions(
  { fog, peep }: Schemas["Durations"],
  hintLasts = false,
): Definitions<string> {
  const builtIn = (name: string, fields: Partial<Definition>): [string, Definition] => [
    name.toLowerCase(),
    {
      name,
      description: "",
      icon: name.toLowerCase(),
      target: "opponents",
      durationMs: null,
      moves: null,
      effect: null,
      charges: null,
      cooldownMs: 0,
      slot: "main",
      maxHeld: 99,
      ...fields,
    },
  ];
  return byId([
    builtIn("Hint", { target: "self", moves: hintLasts ? 1 : null }),
    builtIn("Fog", { effect: "obscure", durationMs: fog }),
    builtIn("Peep", { effect: "reveal", durationMs: peep }),
  ]) as Definitions<string>;
}
