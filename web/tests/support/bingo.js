// What the server has told Ada, of the Dragons, about a board of two tiles.

export function team(id, { score = 0, ...board } = {}) {
  return { id, name: id, score, board: { moved: {}, completed: [], locks: {}, lines: {}, ...board } };
}

export function table(changes) {
  const tiles = ["A1", "B1"].map((id) => ({ id, homePosition: id, title: `Quest ${id}`, goal: 10 }));
  const lines = [{ lineType: "row", lineIdentifier: "1" }];
  const effects = [{ id: "shield", effectType: "shield" }];
  return {
    playerId: "ada",
    teamId: "dragons",
    event: { status: "active", version: 1 },
    layout: { teamId: "dragons", version: 1, rows: 1, columns: 2, tiles, lines, effects },
    teams: [team("dragons"), team("wolves")],
    progress: {},
    effects: [],
    history: [],
    ledger: [],
    lines: [],
    depth: 30,
    submissions: [],
    ...changes,
  };
}
