// The game's own records. A real game keeps these on its server; here the tab does, so that they outlast a reload.
import { Store } from "powerups-client";
import { QUESTIONS, type Question } from "./questions.js";
import {
  byPlayer,
  rivalsOf,
  teamOf,
  TEAMS,
  type PlayerId,
  type TeamId,
  type TriviaPowerup,
} from "./rules.js";

const KEY = "trivia-scorebook";

export interface Sheet {
  /** This player's order of the questions, as places in `QUESTIONS`. */
  order: number[];
  answered: number;
  right: number;
  points: number;
  /** The options that this player's 50/50s have taken away, by their question's text. */
  ruledOut: Record<string, string[]>;
}

/** A use of a powerup, as the feed tells it. */
export interface Play {
  sequence: number;
  id: TriviaPowerup;
  playerId: PlayerId;
  targets: { playerId: PlayerId; outcome: "hit" | "blocked" | "reflected" }[];
}

export interface Scores {
  gameId: string;
  /** On the server's clock. Null before the start. */
  endsAt: number | null;
  sheets: Record<PlayerId, Sheet>;
  /** The latest first. */
  plays: Play[];
}

function shuffledOrder(): number[] {
  const unplaced = [...QUESTIONS.keys()];
  return QUESTIONS.flatMap(() => unplaced.splice(Math.floor(Math.random() * unplaced.length), 1));
}

export function blankScores(gameId: string, orderFor: (id: PlayerId) => number[] = shuffledOrder): Scores {
  const sheets = byPlayer((id) => ({ order: orderFor(id), answered: 0, right: 0, points: 0, ruledOut: {} }));
  return { gameId, endsAt: null, sheets, plays: [] };
}

export function savedScores(): Scores | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** The question with this number, from 1. */
export function questionAt({ order }: Sheet, number: number): Question {
  return QUESTIONS[order[(number - 1) % order.length] as number] as Question;
}

export function teamPoints({ sheets }: Scores, teamId: TeamId): number {
  return TEAMS[teamId].reduce((total, id) => total + sheets[id].points, 0);
}

/** By how many points this player's team is ahead. */
export function leadOf(scores: Scores, playerId: PlayerId): number {
  const teamId = teamOf(playerId);
  return teamPoints(scores, teamId) - teamPoints(scores, rivalsOf(teamId));
}

export class Scorebook extends Store<Scores> {
  constructor(scores: Scores) {
    super(scores);
    this.#save();
  }

  /** Each player carries on through the questions, so that a rematch asks new ones. */
  clear(): void {
    const { gameId, sheets } = this.value;
    const unasked = ({ order, answered }: Sheet): number[] =>
      order.map((_, place) => order[(place + answered) % order.length] as number);
    this.#change(blankScores(gameId, (id) => unasked(sheets[id])));
  }

  startClock(endsAt: number): void {
    this.#change({ endsAt });
  }

  /** A wrong answer is one of no points. */
  addAnswer(playerId: PlayerId, earned: number): void {
    const { answered, right, points } = this.value.sheets[playerId];
    this.#changeSheet(playerId, {
      answered: answered + 1,
      right: right + Number(earned > 0),
      points: points + earned,
    });
  }

  ruleOut(playerId: PlayerId, question: string, options: string[]): void {
    const { ruledOut } = this.value.sheets[playerId];
    this.#changeSheet(playerId, { ruledOut: { ...ruledOut, [question]: options } });
  }

  transfer(points: number, from: PlayerId, to: PlayerId): void {
    const { sheets } = this.value;
    const share = (id: PlayerId): number => (id === to ? points : id === from ? -points : 0);
    this.#change({ sheets: byPlayer((id) => ({ ...sheets[id], points: sheets[id].points + share(id) })) });
  }

  addPlay(play: Play): void {
    this.#change({ plays: [play, ...this.value.plays].toSorted((a, b) => b.sequence - a.sequence) });
  }

  #changeSheet(playerId: PlayerId, changes: Partial<Sheet>): void {
    const { sheets } = this.value;
    this.#change({ sheets: { ...sheets, [playerId]: { ...sheets[playerId], ...changes } } });
  }

  #change(changes: Partial<Scores>): void {
    this.set({ ...this.value, ...changes });
    this.#save();
  }

  #save(): void {
    try {
      sessionStorage.setItem(KEY, JSON.stringify(this.value));
    } catch {
      // Where storage is blocked, a reload makes a new match.
    }
  }
}
