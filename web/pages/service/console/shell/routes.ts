import { html, type TemplateResult } from "lit";
import "../events/event-list.js";
import "../events/event-screen.js";
import "../events/new-event.js";
import "../games/game-editor.js";
import "../games/game-list.js";
import "../games/game-screen.js";
import "../games/preset-editor.js";
import "../games/preset-list.js";
import { icons } from "../kit/icons.js";
import { emptyState, pageHeader } from "../kit/parts.js";
import "../library/effect-editor.js";
import "../library/effect-list.js";
import "../players/player-screen.js";
import "../players/player-search.js";
import { href } from "../kit/router.js";

export interface Section {
  id: string;
  label: string;
  icon: TemplateResult;
  /** A heading that stands above it in the menu. */
  group?: string;
}

export const sections: Section[] = [
  { id: "events", label: "Events", icon: icons.grid, group: "Bingo" },
  { id: "library", label: "Effect library", icon: icons.cards },
  { id: "games", label: "Games", icon: icons.bolt, group: "Head to head" },
  { id: "presets", label: "Presets", icon: icons.sliders },
  { id: "players", label: "Players", icon: icons.people },
];

export interface Route {
  section: string;
  /** The screen is made afresh when this changes. */
  key: string;
  screen: TemplateResult;
  isForModerators: boolean;
}

export function routeTo(parts: string[]): Route {
  // Forms for new things live under /new, so that no id is reserved.
  const isNew = parts[0] === "new";
  const [section = "events", id, page] = isNew ? parts.slice(1) : parts;
  const screen = (isNew ? newScreen(section) : screenOf(section, id, page)) ?? notFound();
  // An event's screen stays while its tabs change.
  const key = JSON.stringify(section === "events" ? parts.slice(0, 2) : parts);
  return { section, key, screen, isForModerators: section === "events" && !isNew };
}

function newScreen(section: string): TemplateResult | undefined {
  if (section === "events") return html`<console-new-event></console-new-event>`;
  if (section === "library") return html`<console-effect-editor></console-effect-editor>`;
  if (section === "games") return html`<console-game-editor></console-game-editor>`;
  if (section === "presets") return html`<console-preset-editor></console-preset-editor>`;
  return undefined;
}

function screenOf(section: string, id?: string, page?: string): TemplateResult | undefined {
  switch (section) {
    case "events":
      if (!id) return html`<console-event-list></console-event-list>`;
      return html`<console-event .eventId=${id}></console-event>`;
    case "library":
      if (!id) return html`<console-effect-list></console-effect-list>`;
      return html`<console-effect-editor .effectId=${id}></console-effect-editor>`;
    case "games":
      if (!id) return html`<console-game-list></console-game-list>`;
      if (page === "edit") return html`<console-game-editor .gameId=${id}></console-game-editor>`;
      return html`<console-game .gameId=${id}></console-game>`;
    case "presets":
      if (!id) return html`<console-preset-list></console-preset-list>`;
      return html`<console-preset-editor .presetId=${id}></console-preset-editor>`;
    case "players":
      if (!id) return html`<console-player-search></console-player-search>`;
      return html`<console-player .playerId=${id}></console-player>`;
    default:
      return undefined;
  }
}

function notFound(): TemplateResult {
  return html`${pageHeader({ title: "Page not found" })}
  ${emptyState({
    icon: icons.search,
    title: "Nothing lives at this address",
    text: "The link may be mistyped or out of date.",
    action: html`<a class="button primary" href=${href()}>Go to the start</a>`,
  })}`;
}
