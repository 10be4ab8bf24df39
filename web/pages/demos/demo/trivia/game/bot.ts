// A bot plays a seat through the same calls as the visitor.
import { PowerupsError, type Stop } from "powerups-client";
import { targetsFor, whyUnusable } from "powerups-client/powerups";
import { answerTo } from "./questions.js";
import { POWERUPS, TRIVIA_POWERUPS, type PlayerId, type TriviaPowerup } from "./rules.js";
import { leadOf } from "./scorebook.js";
import type { Seat } from "./seat.js";

type Pause = [leastMs: number, mostMs: number];

/** A bot hurries when its team is behind, which keeps a match close. */
const THINKING: Record<"behind" | "ahead", Pause> = { behind: [2000, 3500], ahead: [3500, 6000] };
const BEFORE_FIRST_POWERUP: Pause = [4000, 12_000];
const BETWEEN_POWERUPS: Pause = [7000, 13_000];
const BETWEEN_LOOKS_FOR_A_DROP: Pause = [500, 1500];
/** The share of the questions that it knows. It guesses at the rest, and at all under Ink. */
const KNOWS = 0.65;

function anyOf<Item>(items: readonly Item[]): Item | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

function repeat(action: () => Promise<unknown>, between: () => Pause, first = between()): Stop {
  let timer: ReturnType<typeof setTimeout>;
  let isStopped = false;
  const wait = ([least, most]: Pause): void => {
    if (!isStopped) timer = setTimeout(act, least + Math.random() * (most - least));
  };
  const act = async (): Promise<void> => {
    // A refused bot, say one frozen a moment ago, just loses its turn.
    await action().catch((error: unknown) => error instanceof PowerupsError || reportError(error));
    wait(between());
  };
  wait(first);
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

function answer(seat: Seat): Promise<void> {
  const { question } = seat.turn;
  const knows = !seat.isInked && Math.random() < KNOWS;
  const guess = anyOf(question.options.filter((option) => !seat.ruledOut.includes(option))) as string;
  return seat.answer(knows ? answerTo(question) : guess);
}

async function claimDrop({ game }: Seat): Promise<void> {
  if (game.clock.now() >= (game.value.nextDropAt ?? Infinity)) await game.claimDrop();
}

async function usePowerup({ game, scorebook }: Seat, visitorId: PlayerId): Promise<void> {
  // The visitor is in the draw twice, since they came to see things happen.
  const targetIds = (id: TriviaPowerup): (string | undefined)[] =>
    targetsFor(game.value, id)?.flatMap((each) => (each === visitorId ? [each, each] : each)) ?? [undefined];
  const canPay = (id: string | undefined): boolean =>
    scorebook.value.sheets[id as PlayerId].points >= POWERUPS.steal.params.points;
  const id = anyOf(
    TRIVIA_POWERUPS.filter(
      (each) => !whyUnusable(game.value, each) && (each !== "steal" || targetIds(each).every(canPay)),
    ),
  );
  if (id) await game.activate(id, { targetId: anyOf(targetIds(id)) });
}

export function runBot(seat: Seat, visitorId: PlayerId): Stop {
  const stops = [
    repeat(
      () => answer(seat),
      () => THINKING[leadOf(seat.scorebook.value, seat.playerId) < 0 ? "behind" : "ahead"],
    ),
    repeat(
      () => usePowerup(seat, visitorId),
      () => BETWEEN_POWERUPS,
      BEFORE_FIRST_POWERUP,
    ),
    repeat(
      () => claimDrop(seat),
      () => BETWEEN_LOOKS_FOR_A_DROP,
    ),
  ];
  return () => stops.forEach((stop) => stop());
}
