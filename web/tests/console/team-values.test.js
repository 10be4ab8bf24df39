import { expect, test } from "vitest";
import { NEW_PRESET, presetRequest } from "../../pages/service/console/games/preset-values.js";
import {
  locateTeam,
  teamProblems,
  teamsOf,
  teamValues,
} from "../../pages/service/console/games/team-values.js";

const TEAMS = { red: ["ada"], blue: ["bo"], green: [] };

test.for([
  ["red, blue, green", TEAMS],
  ["crimson, blue", { crimson: ["ada"], blue: ["bo"] }],
  ["blue, red", { red: ["ada"], blue: ["bo"] }],
  ["red", { red: ["ada"] }],
  ["", {}],
])("with the teams typed as %j, the players are sent as %j", ([teamIds, teams]) => {
  expect(teamsOf({ ...teamValues(TEAMS), teamIds }, ["ada", "bo", "cy"])).toEqual(teams);
});

test("a game that never had teams sends none, and a stored ID keeps its comma", () => {
  expect(teamsOf(teamValues(), ["ada"])).toBeUndefined();
  expect(teamsOf(teamValues({ "Oak, Elm": ["ada"] }), ["ada"])).toEqual({ "Oak, Elm": ["ada"] });
});

test("a player who is taken off the list leaves their team", () => {
  expect(teamsOf(teamValues(TEAMS), ["bo"])).toEqual({ ...TEAMS, red: [] });
});

test("a team that is named twice is found without the server", () => {
  expect(teamProblems({ teamIds: "red, blue, red" })).toEqual([
    { field: "teamIds", message: "“red” is named twice." },
  ]);
});

test("a fault in a team's ID goes to the teams, and one in a member to the players", () => {
  expect(["teams", "teams.a b", "teams.red[1]", "mode"].map(locateTeam)).toEqual([
    "teamIds",
    "teamIds",
    "playerIds",
    "mode",
  ]);
});

test("a preset sends its options about teams, spectators and hosts only when they are chosen", () => {
  const chosen = { hostsConfigure: true, allowRematch: false, spectators: true, spectatorsSeeBoards: "host" };
  const plain = presetRequest(NEW_PRESET);
  expect([...Object.keys(chosen), "teamIds"].filter((field) => field in plain)).toEqual([]);
  expect(presetRequest({ ...NEW_PRESET, ...chosen, teamIds: "a,b" })).toMatchObject({
    ...chosen,
    teamIds: ["a", "b"],
  });
});
