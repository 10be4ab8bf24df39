import { BLANK_DEFINITION, type DefinitionValues } from "./definition-values.js";

const EXAMPLES: Partial<DefinitionValues>[] = [
  {
    name: "Freeze",
    description: "Puts a rival on ice.",
    icon: "snowflake",
    effect: "freeze",
    target: "opponent",
    durationMs: "5",
    cooldownMs: "20",
  },
  {
    name: "Double points",
    description: "Your next two answers score double.",
    icon: "double",
    moves: "2",
    slot: "boost",
    params: '{ "multiplier": 2 }',
  },
  {
    name: "Garbage lines",
    description: "Adds two lines to a rival’s board.",
    icon: "bomb",
    target: "opponent",
    params: '{ "lines": 2 }',
  },
  { name: "Ink", icon: "ink", effect: "obscure", target: "opponents", durationMs: "4" },
  {
    name: "Star",
    description: "No attack reaches you for a while.",
    icon: "star",
    effect: "shield",
    charges: "1000",
    durationMs: "10",
  },
  {
    name: "Extra time",
    description: "Gives your side 15 more seconds.",
    icon: "clock",
    target: "team",
    params: '{ "seconds": 15 }',
  },
  {
    name: "50/50",
    description: "Takes away two wrong options.",
    icon: "scissors",
    answers: "one",
  },
  { name: "Shield", icon: "shield", effect: "shield" },
  { name: "Mirror", icon: "mirror", effect: "reflect" },
];

/** What a new definition can start from. Its ID is made from its name when it is added. */
export const STARTING_POINTS = [{ name: "New powerup" }, ...EXAMPLES].map((example): DefinitionValues => ({
  ...BLANK_DEFINITION,
  ...example,
}));
