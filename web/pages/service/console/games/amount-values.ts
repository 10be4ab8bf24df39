// What a grant gives, as lines of a form: a powerup, and how many of it.
import type { Schemas } from "powerups-client";
import { FieldError } from "../kit/failures.js";
import { sumOf } from "./counts.js";
import { faultOfSpelling, newKey } from "./definitions/own-powerups.js";

/** The choice of a powerup whose ID is typed. */
export const TYPED = "";

export interface AmountValues {
  lines: string[];
  [field: `lines.${string}`]: string;
}

export const lineField = (line: string, field: "id" | "typedId" | "amount"): `lines.${string}` =>
  `lines.${line}.${field}`;

/** With one more line, for the first of `offered` that no line has yet. */
export function withLine(values: AmountValues, offered: string[]): AmountValues {
  const line = newKey();
  const chosen = values.lines.map((each) => values[lineField(each, "id")]);
  return {
    ...values,
    lines: [...values.lines, line],
    [lineField(line, "id")]: offered.find((id) => !chosen.includes(id)) ?? offered[0],
    [lineField(line, "amount")]: "1",
  };
}

/** Lines of the same powerup add up. Throws for a typed ID that no powerup can have. */
export function amountsOf(values: AmountValues): Schemas["PowerupAmounts"] {
  const amounts = values.lines.map((line) => {
    const id = values[lineField(line, "id")] || (values[lineField(line, "typedId")] ?? "").trim();
    const fault = faultOfSpelling(id);
    if (fault) throw new FieldError(lineField(line, "typedId"), fault);
    return { [id]: Number(values[lineField(line, "amount")]) };
  });
  return Object.fromEntries(sumOf(amounts));
}
