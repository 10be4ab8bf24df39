import type { Schemas } from "../client/operations.js";

/** The boards that the last look showed, with the tags that keep them from being sent again. */
export class PeepedBoards {
  #known = new Map<string, { board: unknown; boardTag: string | null | undefined }>();

  /** The `boards` of a `getView` that looks at these players. */
  request(playerIds: string[]): Schemas["WantedBoard"][] {
    return playerIds.map((playerId) => ({ playerId, boardTag: this.#known.get(playerId)?.boardTag }));
  }

  /** Takes the reply's players, and gives each one's board by id. One that a Peep has only just ceased to show is kept. */
  update(players: Schemas["OpponentView"][]): Map<string, unknown> {
    this.#known = new Map(
      players.map(({ playerId, board, boardTag }) => {
        const known = this.#known.get(playerId);
        return [playerId, known && (!boardTag || boardTag === known.boardTag) ? known : { board, boardTag }];
      }),
    );
    return new Map(Array.from(this.#known, ([playerId, { board }]) => [playerId, board]));
  }
}
