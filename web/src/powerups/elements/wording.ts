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
  fromStash: "From your stash",
  thenFromStash: (count: number): string => `Then ${count} from your stash`,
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

  /** For translating what a game's definitions say. */
  ownName: (_id: string, name: string): string => name,
  ownDescription: (_id: string, description: string): string => description,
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
  spectatorLabel: "Watching",

  connecting: "Connecting to the game.",
  waiting: "Powerups unlock when the game starts.",
  finished: "The game is over.",
  empty: "There are no powerups left.",
  spectator: "Spectators have no powerups.",
  waitFor: (name: string): string => `Wait for ${name} to end`,
  coolingDown: "Not ready yet",
  noTarget: "Nobody to use it on",
  slow: "The server is slow to answer. Still trying…",
  hintShowing: "Another may say the same",
  hint_active: "Make your move before you use another.",
  powerup_already_active: "One at a time: wait for your powerup to end.",
  powerup_unavailable: "Too late: that powerup is gone.",
  game_not_running: "The game is not running.",
  game_not_found: "This game does not exist.",
  not_a_player: "You are not a player in this game.",
  too_many_open_matches: "You are hosting too many matches. End or leave one first.",
  cooling_down: "That powerup is not ready yet.",
  invalid_target: "You cannot use it on that player.",
  answer_not_found: "That powerup cannot help here. You still have it.",
  frozen: "You are frozen, and cannot move yet.",

  pickTarget: (powerup: string): string => `Use ${powerup} on…`,
  back: "Back",
  findPlayer: "Find a player",
  noPlayerFound: "Nobody has that name.",

  players: (names: string[]): string => (names.length > 2 ? `${names.length} players` : names.join(" and ")),
  youUsed: (powerup: string): string => `You used ${powerup}.`,
  youHit: (powerup: string, whom: string): string => `Your ${powerup} hit ${whom}.`,
  youGave: (powerup: string, whom: string): string => `You used ${powerup} on ${whom}.`,
  theyBlocked: (powerup: string, who: string): string => `${who} blocked your ${powerup}.`,
  theyReflected: (powerup: string, who: string): string => `${who} reflected your ${powerup} back at you.`,
  youBlockedIt: "You blocked it.",
  theyHit: (powerup: string, who: string): string => `${who} hit you with ${powerup}.`,
  theyGave: (powerup: string, who: string): string => `You got ${powerup} from ${who}.`,
  youBlocked: (powerup: string, whose: string): string => `You blocked ${powerup} from ${whose}.`,
  youReflected: (powerup: string, whom: string): string => `You reflected ${powerup} back at ${whom}.`,

  effects: "Effects on you",
  effectFrom: (powerup: string, who: string): string => `${powerup} from ${who}`,
  movesLeft: (count: number): string => `${counted(count, "move")} left`,
  chargesLeft: (count: number): string => `${counted(count, "charge")} left`,

  obscured: (powerup: string): string => `${powerup} hides your board.`,
  obscureEnded: "Your board is back.",
  fogged: "Fogged!",
  fogStarted: (seconds: number): string => `Fog hides your board for ${inSeconds(seconds)}.`,
  fogEnded: "The fog has lifted.",
  opponent: "Opponent",
  teammate: "Teammate",
  player: "Player",
  opponentFogged: "In fog",
  boardHidden: "Hidden",
  peeping: "Peeping",
  peepBlocked: "Blocked by Fog",
  blockedBy: (powerup: string): string => `Blocked by ${powerup}`,
  revealStarted: (powerup: string, name: string): string => `${powerup} reveals: ${name}.`,
  revealEnded: (name: string): string => `Hidden again: ${name}.`,
  peepLoading: "Looking…",
  peepEmpty: "No moves yet",
  peepStarted: (name: string): string => `Peep reveals: ${name}.`,
  peepEnded: "Your Peep has ended.",
});
