// The visitor's side of the quiz: which seat they play, what they press, and the page around it.
import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { PowerupsError, Stop } from "powerups-client";
import { gem, powerupTones, powerupWording } from "powerups-client/powerups/elements";
import "powerups-client/powerups/rewards";
import { explainFailure, explainOffline, pressTookEffect } from "powerups-client/ui";
import { logo, startPage } from "../../../shared/page.js";
import { runBot } from "./game/bot.js";
import { Match } from "./game/match.js";
import {
  MATCH_SECONDS,
  PLAYER_IDS,
  teamOf,
  TRIVIA_POWERUPS,
  type PlayerId,
  type TriviaPowerup,
} from "./game/rules.js";
import { NAMES, PLAYERS } from "./screen/cast.js";
import { legend, lobby, result } from "./screen/curtains.js";
import { feed } from "./screen/feed.js";
import { hand, shortcutOf } from "./screen/hand.js";
import { quiz } from "./screen/quiz.js";
import { scoreboard } from "./screen/scoreboard.js";
import { signIn } from "./sign-in.js";
import "./trivia.css";

const MAX_SECONDS = 3600;
/** Rematch appears where the options were, so it waits for a tap that was meant for one of those. */
const LAST_TAP_MS = 1000;

/** The seat and the pause are kept in the address, so a reload carries on. */
const address = new URLSearchParams(location.search);
let visitorId = PLAYER_IDS.find((id) => id === address.get("seat")) ?? "fox";
let areBotsPaused = address.get("bots") === "paused";
let match: Match;
let shownStatus: Match["status"] = null;
let stopBots: Stop[] = [];
let isStarting = false;
let hasJustEnded = false;
let problem = "";

function driveBots(): void {
  stopBots.forEach((stop) => stop());
  const botIds =
    match.status === "running" && !areBotsPaused ? PLAYER_IDS.filter((id) => id !== visitorId) : [];
  stopBots = botIds.map((id) => runBot(match.seats[id], visitorId));
}

function settle(seat: PlayerId, isPaused: boolean): void {
  [visitorId, areBotsPaused, problem] = [seat, isPaused, ""];
  address.set("seat", seat);
  address.set("bots", isPaused ? "paused" : "playing");
  history.replaceState(null, "", `?${address}`);
  driveBots();
  show();
}

async function attempt(action: () => Promise<unknown>): Promise<void> {
  problem = "";
  await action().catch((error: PowerupsError) => {
    // The ice and the result say these two better.
    if (error.reason === "frozen" || error.reason === "game_not_running") return;
    problem = explainFailure(error, powerupWording.value);
  });
  show();
}

async function start(): Promise<void> {
  if (isStarting || hasJustEnded) return;
  isStarting = true;
  show();
  await attempt(() => match.play().finally(() => (isStarting = false)));
}

function choose(option: string): void {
  void attempt(() => match.seats[visitorId].answer(option));
}

function use(id: TriviaPowerup): void {
  document.querySelector("powerup-button")?.use(id);
}

function onKey(event: KeyboardEvent): void {
  const isInPopup = event
    .composedPath()
    .some((each) => each instanceof Element && each.matches(":popover-open, dialog"));
  if (match.status !== "running" || isInPopup || event.repeat) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const option = match.seats[visitorId].turn.question.options[Number(event.key) - 1];
  const powerup = TRIVIA_POWERUPS.find((id) => shortcutOf(id) === event.key.toLowerCase());
  if (option) choose(option);
  if (powerup) use(powerup);
}

function seatChoice(id: PlayerId): TemplateResult {
  return html`<label class=${teamOf(id)}>
    <input
      type="radio"
      name="seat"
      .checked=${live(id === visitorId)}
      @change=${() => settle(id, areBotsPaused)}
    />
    ${PLAYERS[id].avatar}${NAMES[id]}
  </label>`;
}

function stage(): TemplateResult {
  const startButton = (label: string): TemplateResult =>
    html`<button class="button primary" aria-disabled=${isStarting || hasJustEnded} @click=${start}>
      ${isStarting ? "Dealing…" : label}
    </button>`;
  if (match.status === "finished") return result(match, visitorId, startButton("Rematch"));
  if (match.status !== "running") return lobby(match, visitorId, startButton("Start the quiz"));
  const seat = match.seats[visitorId];
  return html`
    <powerup-feedback .game=${seat.game} .names=${NAMES}></powerup-feedback>
    ${quiz(seat, choose)} ${hand(seat, use)}
    <div class="bar">
      <powerup-drop .game=${seat.game}></powerup-drop>
      <powerup-effects .game=${seat.game} .names=${NAMES}></powerup-effects>
      <powerup-button .game=${seat.game} .names=${NAMES}></powerup-button>
    </div>
  `;
}

function trouble(): string {
  const { connection, moveFailure, refusal } = match.seats[visitorId].game.value;
  if (refusal) return `${explainFailure(refusal, powerupWording.value)} Reload for a new match.`;
  return connection === "offline" || moveFailure?.isUnreachable ? explainOffline() : problem;
}

function page(): TemplateResult {
  return html`
    <header>
      <a class="brand" href="/" aria-label="Powerups home">${logo}</a>
      <h1>Trivia clash</h1>
      <p>Two against two, with powerups that the game defines</p>
    </header>
    <main class=${match.status ?? ""}>
      ${scoreboard(match, visitorId)}
      <div class="card stage">
        ${keyed(visitorId, stage())}
        ${trouble() ? html`<p class="problem" role="alert">${trouble()}</p>` : nothing}
      </div>
      <section class="card news" aria-labelledby="news">
        <h2 id="news">Latest</h2>
        ${feed(match.scorebook.value.plays, visitorId)}
      </section>
      <section class="card guide" aria-labelledby="guide">
        <h2 id="guide">This game’s own powerups</h2>
        ${legend()}
      </section>
    </main>
    <footer>
      <span id="play-as">Play as</span>
      <div class="switcher seats" role="radiogroup" aria-labelledby="play-as">
        ${PLAYER_IDS.map(seatChoice)}
      </div>
      <button
        class="button ${areBotsPaused ? "primary" : ""}"
        @click=${() => settle(visitorId, !areBotsPaused)}
      >
        ${areBotsPaused ? "Resume bots" : "Pause bots"}
      </button>
      <pu-motion-switch></pu-motion-switch>
    </footer>
  `;
}

function show(): void {
  const [before, now] = [shownStatus, match.status];
  if (!now) return;
  shownStatus = now;
  if (before === "running" && now === "finished") {
    hasJustEnded = true;
    setTimeout(() => {
      hasJustEnded = false;
      show();
    }, LAST_TAP_MS);
  }
  render(page(), document.body);
  if (now === before) return;
  // The pressed button has gone. The heading takes focus, where a late key press starts nothing.
  if (before) document.querySelector<HTMLElement>("#question, #result")?.focus({ preventScroll: true });
  pressTookEffect();
  driveBots();
}

startPage(async () => {
  document.adoptedStyleSheets.push(...[gem, powerupTones].flatMap(({ styleSheet }) => styleSheet ?? []));
  render(html`<main><p class="quiet" role="status">Signing in four players…</p></main>`, document.body);
  const seconds = Math.round(Number(address.get("seconds")));
  const { referee, players } = await signIn();
  match = await Match.open(referee, players, seconds > 0 ? Math.min(seconds, MAX_SECONDS) : MATCH_SECONDS);
  const seats = Object.values(match.seats);
  for (const store of [match.scorebook, ...seats.flatMap(({ game, attempt }) => [game, attempt])])
    store.subscribe(show);
  addEventListener("keydown", onKey);
  show();
});
