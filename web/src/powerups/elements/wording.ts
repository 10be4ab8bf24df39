import { Wording } from "../../ui/wording.js";

const counted = (count: number, unit: string): string => `${count} ${unit}${count === 1 ? "" : "s"}`;
const inSeconds = (seconds: number): string => counted(seconds, "second");

/** Phrases in snake_case explain the refusal or state of that name. Add any other reason in the same way. */
export const powerupWording = new Wording({
  powerups: "Powerups",
  ownTitle: "Your powerups",
  sharedTitle: "Shared powerups",
  sharedNote: "First come, first served",
  count: (count: number): string => `${count} left`,
  used: (name: string): string => `${name} used.`,

  hintName: "Hint",
  hintSummary: "Get help with your next move",
  hintDetails: (): string =>
    "Suggests a good next move, which only you can see. It stays until you make one.",
  fogName: "Fog",
  fogSummary: "Hide your opponents’ boards",
  fogDetails: (seconds: number): string =>
    `Covers every opponent’s board for ${inSeconds(seconds)}, and blocks any Peep that they start meanwhile. Your own view stays clear.`,
  peepName: "Peep",
  peepSummary: "See your opponents’ boards",
  peepDetails: (seconds: number): string =>
    `Shows you every opponent’s board for ${inSeconds(seconds)}, move by move. It cannot see through a Fog that came first.`,

  selfTarget: "you",
  opponentTarget: "one opponent",
  opponentsTarget: "every opponent",
  allyTarget: "one teammate",
  teamTarget: "your team",
  everyoneTarget: "everyone",
  customEffect: (whom: string): string => `Affects ${whom}`,
  obscureEffect: (whom: string): string => `Hides the board from ${whom}`,
  revealEffect: (whom: string): string => `Shows you the board of ${whom}`,
  freezeEffect: (whom: string): string => `Stops ${whom} from moving`,
  shieldEffect: (whom: string, attacks: number): string => `Blocks ${counted(attacks, "attack")} on ${whom}`,
  reflectEffect: (whom: string, attacks: number): string =>
    `Sends back ${counted(attacks, "attack")} on ${whom}`,
  duration: (seconds: number): string =>
    seconds % 3600 === 0
      ? counted(seconds / 3600, "hour")
      : seconds % 60 === 0
        ? counted(seconds / 60, "minute")
        : inSeconds(seconds),
  moves: (count: number): string => counted(count, "move"),
  /** `limits` has a duration, a number of moves, both or neither. */
  description: (action: string, limits: string[]): string =>
    `${action}${limits[0] ? ` for ${limits.join(" or ")}` : ""}${limits[1] ? ", whichever ends first" : ""}.`,
  cooldown: (duration: string): string => `Ready again after ${duration}.`,

  connectingLabel: "Connecting",
  offlineLabel: "Offline",
  noAnswerLabel: "No answer",
  signedOutLabel: "Signed out",
  refusedLabel: "Unavailable",
  waitingLabel: "Get ready",
  finishedLabel: "Game over",
  emptyLabel: "None left",

  connecting: "Connecting to the game.",
  waiting: "Powerups unlock when the game starts.",
  finished: "The game is over.",
  empty: "There are no powerups left.",
  slow: "The server is slow to answer. Still trying…",
  hintShowing: "Another may say the same",
  hint_active: "Make your move before you use another.",
  powerup_already_active: "One at a time: wait for your powerup to end.",
  powerup_unavailable: "Too late: that powerup is gone.",
  game_not_running: "The game is not running.",
  game_not_found: "This game does not exist.",
  not_a_player: "You are not a player in this game.",
  too_many_open_matches: "You are hosting too many matches. End or leave one first.",

  fogged: "Fogged!",
  fogStarted: (seconds: number): string => `Fog hides your board for ${inSeconds(seconds)}.`,
  fogEnded: "The fog has lifted.",
  opponent: "Opponent",
  opponentFogged: "In fog",
  boardHidden: "Hidden",
  peeping: "Peeping",
  peepBlocked: "Blocked by Fog",
  peepLoading: "Looking…",
  peepEmpty: "No moves yet",
  peepStarted: (name: string): string => `Peep reveals: ${name}.`,
  peepEnded: "Your Peep has ended.",
});
