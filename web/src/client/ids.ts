export type BuiltInId = "hint" | "fog" | "peep";

/** An app adds the ids of its own powerups here, as keys, and the API's requests and replies then allow them. */
export interface OwnPowerups {}

export type OwnId = keyof OwnPowerups & string;
