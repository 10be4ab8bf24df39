import { describeAccess } from "./access-table.js";

const nobody = { get: [], list: [] };
const admins = { get: ["admin"], list: ["admin"] };
const players = ["admin", "host", "guest", "spectator"];

describeAccess("Who may use the documents of matches", {
  callers: {
    host: { uid: "ada" },
    guest: { uid: "bob" },
    spectator: { uid: "sam" },
    playerElsewhere: { uid: "eve" },
  },
  documents: [
    { path: "powerupPresets/duel", ...admins },
    { path: "powerupReceipts/receipt", ...nobody },
    { path: "powerupHosts/ada", ...nobody },
    { path: "powerupDeletedGames/gone", ...nobody },
    { path: "powerupStashes/bob", get: ["admin", "guest"], list: ["admin"] },
    {
      path: "powerupStashes/bob/powerupStashHistory/entry",
      get: ["admin", "guest"],
      list: ["admin", "guest"],
    },
    { path: "powerupGrants/hash", ...admins },
    { path: "games/match/powerupAnswers/current", ...nobody },
    { path: "games/match/powerupConfig/current", data: { seed: "secret" }, ...admins },
    {
      path: "games/match/powerupRoster/current",
      // Not even a teammate, or a spectator who sees the boards, reads a board or a seat here.
      data: {
        playerIds: ["ada", "bob"],
        hostId: "ada",
        teams: { red: ["ada", "bob"] },
        spectatorIds: ["sam"],
        boardViewerIds: ["sam"],
      },
      get: players,
      list: ["admin"],
    },
    { path: "games/match/powerupState/current", get: players, list: players },
    { path: "games/match/sharedPowerups/current", get: players, list: players },
    { path: "games/match/players/bob/powerups/current", get: ["admin", "guest"], list: ["admin", "guest"] },
    { path: "games/match/powerupBoards/bob", get: ["admin", "guest"], list: ["admin"] },
    { path: "games/match/powerupHistory/entry", ...admins },
    { path: "games/match/powerupReceipts/receipt", ...nobody },

    // A place in one game opens nothing in another, and a game without a roster has no players.
    {
      path: "games/other/powerupRoster/current",
      data: { playerIds: ["eve"] },
      get: ["admin", "playerElsewhere"],
      list: ["admin"],
    },
    { path: "games/rosterless/powerupState/current", ...admins },

    // These belong to the app, whose own rules decide.
    { path: "games/match", ...nobody },
    { path: "games/match/players/bob", ...nobody },
  ],
});
