import { html, render, type TemplateResult } from "lit";
import { POWERUP_IDS } from "powerups-client/powerups";
import { gem, powerupIcon, powerupIcons, powerupTones } from "powerups-client/powerups/elements";
import { commonIcons } from "powerups-client/ui";
import { logo, startPage } from "../shared/page.js";
import "./landing.css";

interface Addresses {
  projectId: string;
  functions: string;
  firestore: string;
  auth: string;
}

const BINGO_TILES = "x..o.xxxxx.o.x.";

const raceArt = POWERUP_IDS.map((id) => html`<span class="gem ${id}">${powerupIcons[id]}</span>`);
const bingoArt = [...BINGO_TILES].map(
  (tile) =>
    html`<i class=${{ x: "done", o: "locked" }[tile] ?? ""}
      >${{ x: commonIcons.check, o: commonIcons.lock }[tile]}</i
    >`,
);
const triviaArt = ["snowflake", "double", "ink", "mirror"].map((name) => html`<i>${powerupIcon(name)}</i>`);
const consoleArt = Array.from({ length: 6 }, () => html`<i></i>`);

function door(
  kind: string,
  href: string,
  art: unknown,
  title: string,
  text: string,
  action: string,
): TemplateResult {
  return html`<a class="card door" href=${href}>
    <div class="art ${kind}" aria-hidden="true"><div>${art}</div></div>
    <h2>${title}</h2>
    <p>${text}</p>
    <span class="button ${kind === "console" ? "" : "primary"}">${action}</span>
  </a>`;
}

function page({ projectId, functions, firestore, auth }: Addresses): TemplateResult {
  const addresses = { Project: projectId, Functions: functions, Firestore: firestore, "Sign-in": auth };
  return html`
    <header>
      <span class="brand">${logo}Powerups</span>
      <span class="chip">${commonIcons.check}The emulator is running</span>
    </header>
    <main>
      <h1>Give your game <em>power-ups</em></h1>
      <p class="lead">The whole back end is running on this machine. Pick a game and try it.</p>
      <div class="doors">
        ${door("race", "/demo/powerups", raceArt, "Sudoku race", "Two players, one puzzle. Take a Hint, Fog your rival, or Peep at their board.", "Play the race")}
        ${door("trivia", "/demo/trivia", triviaArt, "Trivia clash", "Two against two, with the game’s own powerups. Freeze, ink, steal and reflect.", "Play the quiz")}
        ${door("bingo", "/demo/bingo", bingoArt, "Team bingo", "Three teams, mid-event. Complete lines, earn effects, attack and defend.", "Play bingo")}
        ${door("console", "/console", consoleArt, "Admin console", "Configure games, build boards, review evidence and read the history.", "Open the console")}
      </div>
      <section class="card connect">
        <h2>Connect your app</h2>
        <dl>
          ${Object.entries(addresses).map(
            ([name, value]) =>
              html`<div>
                <dt>${name}</dt>
                <dd>${value}</dd>
              </div>`,
          )}
          <div>
            <dt>API</dt>
            <dd><a href="/openapi.json">openapi.json</a></dd>
          </div>
        </dl>
      </section>
    </main>
  `;
}

startPage(async () => {
  document.adoptedStyleSheets.push(...[gem, powerupTones].flatMap(({ styleSheet }) => styleSheet ?? []));
  render(page(await (await fetch("/emulator.json")).json()), document.body);
});
