import { html, type TemplateResult } from "lit";
import { bolt, drawn } from "../../ui/icons.js";
import { powerupIcons } from "./look.js";

const ICONS = new Map(
  Object.entries({
    ...powerupIcons,
    bolt,
    shield: drawn("M12 2.5 4.5 5.5v6c0 4.5 3 8 7.5 10 4.5-2 7.5-5.5 7.5-10v-6z", "m9 11.5 2.2 2.2L15 9.5"),
    mirror: drawn("M12 2.5a6 7 0 0 0 0 14 6 7 0 0 0 0-14z", "M12 16.5v5m-3.5 0h7M9.5 9l3-3m-1 6.5 3-3"),
    snowflake: drawn(
      "",
      "M12 2v20M3 7l18 10m0-10L3 17M9 3l3 3 3-3M9 21l3-3 3 3M3 11l4-2-1-4m15 8-4 2 1 4m0-14-1 4 4 2M6 19l1-4-4-2",
    ),
    star: drawn("m12 3 3 6 7 1-5 4 1 7-6-3-6 3 1-7-5-4 7-1z"),
    clock: drawn("M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18z", "M12 7v5l3.5 2"),
    bomb: drawn(
      "M10 7.5a7 7 0 0 0 0 14 7 7 0 0 0 0-14z",
      "m15 9.5 3-3m1-4v1m3 2h-1M6.5 14.5A3.5 3.5 0 0 1 10 11",
    ),
    ink: drawn("M12 2.5c3 4 7 7.5 7 12a7 7 0 0 1-14 0c0-4.5 4-8 7-12z", "M8.5 14.5A3.5 3.5 0 0 0 12 18"),
    coins: drawn("M9 8.5a6.5 6.5 0 0 0 0 13 6.5 6.5 0 0 0 0-13z", "M9 13v4m1-12a6.5 6.5 0 1 1 9 9"),
    swap: drawn("", "M4 7.5h16m-4-4 4 4-4 4m4 5H4m4-4-4 4 4 4"),
    heart: drawn("M12 20.5C6 16.5 3 13 3 9a4.8 4.8 0 0 1 9-2.2A4.8 4.8 0 0 1 21 9c0 4-3 7.5-9 11.5z"),
    flame: drawn(
      "M12.5 2.5C13 7 19 9 19 14.5a7 7 0 0 1-14 0c0-2 1-4 2.5-5.5l2 2c-.5-3 0-6 3-8.5z",
      "M12 18a3 3 0 0 0 3-3",
    ),
    target: drawn("M12 4.5a7.5 7.5 0 0 0 0 15 7.5 7.5 0 0 0 0-15z", "M12 2v5m0 10v5M2 12h5m10 0h5m-10 0h.01"),
    rocket: drawn(
      "M21 3C14 3 10 7 7.5 12.5l4 4C17 14 21 10 21 3z",
      "M15 9h.01M10 8H6l-3 4 4.5.5M16 14v4l-4 3-.5-4.5M6.5 17.5l-3 3",
    ),
    dice: drawn(
      "M7 3h10q4 0 4 4v10q0 4-4 4H7q-4 0-4-4V7q0-4 4-4z",
      "M8 8h.2M16 8h.2M12 12h.2M8 16h.2M16 16h.2",
    ),
    gift: drawn("M3.5 8h17v4.5h-17zM5 12.5V21h14v-8.5", "M12 21V8C11 1 4 3 8 8m4 0c1-7 8-5 4 0"),
    scissors: drawn(
      "M6.5 15a3 3 0 0 0 0 6 3 3 0 0 0 0-6zm11 0a3 3 0 0 0 0 6 3 3 0 0 0 0-6z",
      "M8.5 15.5 18 3m-2.5 12.5L6 3",
    ),
    double: drawn("", "m3 11 6 7m0-7-6 7M13 9a4 4 0 0 1 8 0c0 3.5-6 5-8 9.5h8"),
    wand: drawn("m16 2 2 4 4 2-4 2-2 4-2-4-4-2 4-2z", "m3 21 8-8M5 3v4M3 5h4m12 12v4m-2-2h4"),
  }),
);

export const POWERUP_ICON_NAMES: readonly string[] = [...ICONS.keys()];

/** A definition's `icon`: one of the set by its name, or else an emoji, in the same box. */
export function powerupIcon(nameOrEmoji: string): TemplateResult {
  return (
    ICONS.get(nameOrEmoji) ??
    html`<svg class="icon" part="icon" viewBox="0 0 24 24" aria-hidden="true">
      <text x="12" y="19" font-size="20" text-anchor="middle" fill="currentColor">${nameOrEmoji}</text>
    </svg>`
  );
}
