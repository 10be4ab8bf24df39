import { css, html, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { gem } from "../../../ui/gem.js";
import type { EffectType, Team } from "../../model.js";
import { presentationOf } from "./effect-types.js";
import { effectIcons } from "./icons.js";

/** The server gives this to every team without an icon, so an initial tells them apart better. */
const UNCHOSEN_TEAM_ICON = "🚩";

/** The class that sets `--tone` to the colour of this type of effect. */
export function effectTone(type: EffectType): string {
  return `tone-${presentationOf(type)?.tone}`;
}

/** An effect's icon on a badge of its colour. Needs `bingoLook`. */
export function effectGem(type: EffectType): TemplateResult {
  return html`<span class="gem ${effectTone(type)}" part="gem">${effectIcons[type]}</span>`;
}

/** For the `style` of an element with the class `team`. */
export function teamStyle(color: string | null | undefined): ReturnType<typeof styleMap> {
  return styleMap({ "--team": color && CSS.supports("color", color) ? color : "var(--_accent)" });
}

/** An organiser's icon may also be the name of a picture that only their game knows. */
export function emojiIn(icon: string | null | undefined): string | undefined {
  return firstCharacter(icon ?? "").match(/^[\p{Extended_Pictographic}\p{Regional_Indicator}].*/u)?.[0];
}

function firstCharacter(text: string): string {
  return new Intl.Segmenter().segment(text.trim()).containing(0)?.segment ?? "";
}

/** A team's emoji or initial on its colour. Needs `bingoLook`. */
export function crest({ name, color, icon }: Omit<Team, "id">): TemplateResult {
  return html`<span
    class="crest team"
    part="crest"
    style=${teamStyle(color)}
    data-mark=${emojiIn(icon === UNCHOSEN_TEAM_ICON ? "" : icon) ?? firstCharacter(name).toUpperCase()}
    aria-hidden="true"
  ></span>`;
}

/** Only the hue of a team's colour is kept, so that text stays readable whatever the organiser chose. */
export const bingoLook = css`
  ${gem}
  .tone-points {
    --tone: var(--pu-bingo-points, var(--_warning));
  }
  .tone-boost {
    --tone: var(--pu-bingo-boost, var(--_accent));
  }
  .tone-attack {
    --tone: var(--pu-bingo-attack, var(--_danger));
  }
  .tone-defense {
    --tone: var(--pu-bingo-defense, var(--_info));
  }
  .tone-reverse {
    --tone: var(--pu-bingo-reverse, var(--_success));
  }
  .team {
    --team-fill: oklch(from var(--team) 0.51 min(c, 0.18) h / 1);
    --team-edge: oklch(from var(--team) 0.37 min(c, 0.13) h / 1);
    --team-glow: oklch(from var(--team) 0.7 min(c, 0.17) h / 1);
    --team-text: light-dark(
      oklch(from var(--team) 0.45 min(c, 0.16) h / 1),
      oklch(from var(--team) 0.82 min(c, 0.11) h / 1)
    );
    --team-wash: color-mix(in oklab, var(--team-glow) 15%, var(--_surface));
  }
  b.team {
    color: var(--team-text);
  }
  .crest {
    display: grid;
    place-items: center;
    flex: none;
    width: 2.5em;
    height: 2.5em;
    border: 0.16em solid var(--team-glow);
    border-radius: 50%;
    background: color-mix(in oklab, var(--team-glow) 24%, var(--_surface));
    color: var(--team-text);
    font-weight: 800;
    line-height: 1;
  }
  .crest::before {
    content: attr(data-mark);
    font-size: 1.25em;
  }
  h2,
  h3,
  p,
  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
  .gauge {
    flex: 1;
    height: max(3px, 0.55em);
    overflow: hidden;
    border-radius: 1em;
    background: var(--_border);
    forced-color-adjust: none;
  }
  .gauge::before {
    content: "";
    display: block;
    width: calc(var(--share) * 100%);
    height: 100%;
    border-radius: inherit;
    background: light-dark(var(--team-fill), var(--team-glow));
    transition: width 0.6s;
  }
  .muted {
    color: var(--_muted);
  }
  .empty {
    padding: 1.2em 1em;
    border: 2px dashed var(--_border);
    border-radius: var(--_radius);
    color: var(--_muted);
    font-size: 0.9em;
    text-align: center;
  }
  @keyframes pop {
    from {
      scale: 0.4;
      opacity: 0;
    }
  }
`;
