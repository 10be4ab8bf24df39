// An event that already exists when an admin opens the console.
import { player } from "../../node-support/clients.js";
import { newId } from "./console.js";

const TILES = [
  ["A1", "Catch 50 trout", 10, 50],
  ["B1", "Win a duel", 25, 1],
  ["C1", "Mine 1,000 ore", 40, 1000],
  ["A2", "Bake a pie", 15, 1],
  ["B2", "Defeat the dragon", 100, 1],
  ["C2", "Run 20 laps", 20, 20],
  ["A3", "Solve 5 riddles", 30, 5],
  ["B3", "Find a rare gem", 60, 1],
  ["C3", "Plant 200 seeds", 10, 200],
];

/** Each tile's id is its position. */
export const BOARD = {
  rows: 3,
  columns: 3,
  tiles: TILES.map(([position, title, points, goal]) => ({ id: position, position, title, points, goal })),
  rowEffects: [
    { lineIdentifier: "1", buffDebuffId: "row-bonus-50" },
    { lineIdentifier: "1", buffDebuffId: "shield" },
    { lineIdentifier: "2", buffDebuffId: "tile-lock" },
  ],
};

const TEAMS = [
  ["red", "Red Dragons", "🐉", "Ada"],
  ["blue", "Blue Whales", "🐳", "Bo"],
];

/** Two teams with one member each. Every `call` that it gives fills in the event's id. */
export async function createEvent({ admin, emulator }, { status = "active", ...fields } = {}) {
  const eventId = newId("event");
  const as = (client) => (name, data) => client.call(name, { eventId, ...data });
  await admin.call("createEvent", { id: eventId, name: "Winter bingo", board: BOARD, ...fields });
  const event = { eventId, path: `/events/${eventId}`, call: as(admin) };
  for (const [id, name, icon, displayName] of TEAMS) {
    const member = await player(emulator);
    const { uid } = member;
    await event.call("createTeam", {
      id,
      name,
      icon,
      memberIds: [uid],
      displayNames: { [uid]: displayName },
    });
    event[id] = { uid, call: as(member) };
  }
  if (status !== "draft") await event.call("updateEvent", { status });

  event.complete = async (teamId, ...tileIds) => {
    for (const tileId of tileIds) await event.call("completeTile", { teamId, tileId });
  };
  event.lock = async (teamId, targetTeamId, tileId) => {
    const { id } = await event.call("grantEffect", { teamId, buffDebuffId: "tile-lock" });
    await event[teamId].call("useEffect", { effectId: id, targetTeamId, targetTileIds: [tileId] });
  };
  event.tile = async (teamId, tileId) =>
    (await event.call("inspectBoard", { teamId })).tiles.find(({ id }) => id === tileId);
  return event;
}
