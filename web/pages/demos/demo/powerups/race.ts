// The admin's side of the demo: it sets up each game, and has it refereed.
import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { newRequestId, type PowerupsClient, type PowerupsError, type Stop } from "powerups-client";
import { explainFailure } from "powerups-client/ui";
import { connectAs } from "../../../shared/connect.js";
import { logo, startPage } from "../../../shared/page.js";
import type { FrameRequest, Standing } from "./messages.js";
import { MODES, type Mode } from "./modes.js";
import { PLAYERS } from "./players.js";
import { makePuzzle } from "./puzzle.js";
import { referee, startRace, type Race } from "./referee.js";
import { gridFromText, gridToText } from "./sudoku.js";
import "./race.css";

/** It is kept in the address, so a reload carries on. */
type DealtRace = Race & { mode: Mode };

let admin: PowerupsClient;
let race: DealtRace;
/** How the next race will be dealt. Choosing does not end this one. */
let nextMode: Mode;
let standing: Standing | undefined;
let stopReferee: Stop | undefined;
let isBusy = false;
let problem = "";

async function newRace(mode: Mode): Promise<DealtRace> {
  const gameId = `race-${newRequestId().slice(0, 6)}`;
  await admin.call("configurePowerups", {
    gameId,
    config: { ...MODES[mode].config, hint: { answers: true } },
    playerIds: Object.keys(PLAYERS),
  });
  const dealt = { mode, gameId, givens: makePuzzle() };
  await startRace(admin, dealt);
  return dealt;
}

async function firstRace(): Promise<DealtRace> {
  const { mode: asked = "", game, puzzle = "" } = Object.fromEntries(new URLSearchParams(location.search));
  const mode = Object.hasOwn(MODES, asked) ? (asked as Mode) : "fixed_per_player";
  const givens = gridFromText(puzzle);
  if (!game || !givens) return newRace(mode);
  const found = await admin.call("getGame", { gameId: game }).catch((error: PowerupsError) => {
    // Only a race that is known to be gone is replaced.
    if (error.isUnreachable) throw error;
  });
  return found ? { mode: found.mode, gameId: game, givens } : newRace(mode);
}

/** All that a frame is told of the puzzle is its givens. */
function queryWith(more: Record<string, string>): string {
  return String(new URLSearchParams({ ...more, game: race.gameId, puzzle: gridToText(race.givens) }));
}

function open(opened: DealtRace): void {
  race = opened;
  standing = undefined;
  history.replaceState(null, "", `?${queryWith({ mode: race.mode })}`);
  stopReferee?.();
  stopReferee = referee(admin, race, (latest) => {
    standing = latest;
    tellFrames();
  });
}

function tellFrames(): void {
  if (!standing) return;
  for (const frame of document.querySelectorAll("iframe"))
    frame.contentWindow?.postMessage(standing, location.origin);
}

/** Runs one action at a time. A press meanwhile is an impatient repeat. */
async function act(action: () => Promise<unknown>): Promise<void> {
  if (isBusy) return;
  [isBusy, problem] = [true, ""];
  show();
  await action().catch((error: PowerupsError) => (problem = explainFailure(error)));
  isBusy = false;
  show();
  document.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
}

function restart(): void {
  void act(async () => open(await newRace(nextMode)));
}

function choose(mode: Mode): void {
  nextMode = mode;
  show();
}

function fitToContent({ target }: Event): void {
  const frame = target as HTMLIFrameElement;
  const body = frame.contentDocument?.body;
  if (body) new ResizeObserver(() => (frame.style.height = `${body.offsetHeight}px`)).observe(body);
}

function page(): TemplateResult {
  const frames = Object.entries(PLAYERS).map(
    ([player, { name }]) =>
      html`<iframe
        class="card"
        title=${name}
        src="/demo/powerups/player?${queryWith({ player })}"
        @load=${fitToContent}
      ></iframe>`,
  );
  const modes = Object.entries(MODES).map(
    ([mode, { label }]) =>
      html`<label>
        <input type="radio" name="mode" .checked=${mode === nextMode} @change=${() => choose(mode as Mode)} />
        ${label}
      </label>`,
  );
  const isChosenAnew = nextMode !== race.mode;
  return html`
    <header>
      <a class="brand" href="/" aria-label="Powerups home">${logo}</a>
      <h1>Sudoku race</h1>
      <div class="switcher modes" role="radiogroup" aria-label="How powerups are dealt">${modes}</div>
      <button class="button ${isChosenAnew ? "primary" : ""}" aria-disabled=${isBusy} @click=${restart}>
        ${isBusy ? "Starting…" : "New race"}
      </button>
    </header>
    <main>
      <p class="about" role="status">
        ${MODES[nextMode].about}
        ${isChosenAnew ? html`<b>Press New race to play this way.</b>` : "You play both sides."}
      </p>
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
      <div class="table">${keyed(race.gameId, frames)}</div>
    </main>
    <footer>
      <p>
        Fill every row, column and box with 1 to 6. A Hint buys the digit of the empty cell that you select.
        Neither frame has the solution.
      </p>
      <pu-motion-switch></pu-motion-switch>
    </footer>
  `;
}

function show(): void {
  render(page(), document.body);
}

addEventListener("message", ({ origin, data }: MessageEvent<FrameRequest>) => {
  if (origin !== location.origin || data.gameId !== race?.gameId) return;
  if (data.wants === "standing") tellFrames();
  if (data.wants === "start") void act(() => startRace(admin, race));
  if (data.wants === "new race") restart();
});

addEventListener("online", () => {
  problem = "";
  if (race) show();
});

startPage(async () => {
  admin = await connectAs("referee", { admin: true });
  open(await firstRace());
  choose(race.mode);
});
