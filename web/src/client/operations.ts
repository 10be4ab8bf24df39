import { READ_ONLY, type components, type operations } from "./api.generated.js";

/** The API's named shapes. */
export type Schemas = components["schemas"];
export type Refusal = Schemas["Refusal"];
export type OperationName = keyof operations;

type Json<Body> = Body extends { content: { "application/json": infer Value } } ? Value : never;

export type Request<Name extends OperationName> =
  Json<operations[Name]["requestBody"]> extends { data: infer Data } ? Data : never;

type Result<Name extends OperationName> =
  Json<operations[Name]["responses"][200]> extends { result: infer Value } ? Value : never;

export type BuiltInId = "hint" | "fog" | "peep";

/** `Own` is the ids of a game's own powerups, which the reply of `activatePowerup` names. */
export type Reply<Name extends OperationName, Own extends string = never> = Name extends "activatePowerup"
  ? Omit<Result<Name>, "powerup" | "inventory"> & {
      powerup: Omit<Schemas["Activation"], "id"> & { id: BuiltInId | Own };
      inventory: Record<BuiltInId, number> & Record<Own, number>;
    }
  : Result<Name>;

export function takesRequestId(name: OperationName): boolean {
  return !READ_ONLY.includes(name) && !READ_ONLY.includes(name.replace(/[A-Z].*/, ""));
}
