import { css, svg } from "lit";
import { drawn, icon } from "../../ui/icons.js";
import { isBuiltIn, type Definition } from "../definitions.js";

export { gem } from "../../ui/gem.js";

export const powerupIcons = {
  hint: drawn(
    "M9 17c0-2.5-3.2-3.7-3.2-7.8a6.2 6.2 0 0 1 12.4 0C18.2 13.3 15 14.5 15 17z",
    "M10 20.8h4M9.2 9.2A2.8 2.8 0 0 1 12 6.4",
  ),
  fog: drawn(
    "M7 13.5a3.7 3.7 0 0 1-.3-7.4 5.2 5.2 0 0 1 9.9.4 3.5 3.5 0 0 1 .4 7z",
    "M3.5 17.3h10m3.5 0h3.5M7 21h10",
  ),
  peep: icon(
    svg`<path fill="currentColor" d="M2 12c2.3-4.5 5.7-7 10-7s7.7 2.5 10 7c-2.3 4.5-5.7 7-10 7s-7.7-2.5-10-7z"/><circle cx="12" cy="12" r="3" fill="currentColor" fill-opacity="1" stroke-width="1"/>`,
  ),
};

/** The prefix keeps a game's id, such as `name`, from being taken for another part. */
export function partOf(id: string): string {
  return isBuiltIn(id) ? id : `own-${id}`;
}

/** The class of `powerupTones` that suits a game's own powerup. */
export function powerupTone({
  effect,
  target,
}: { [Field in "effect" | "target"]?: Definition[Field] | null }): string {
  if (effect === "obscure") return "fog";
  if (effect === "reveal") return "peep";
  if (effect) return effect === "freeze" ? "pu-freeze" : "pu-defense";
  return target?.startsWith("opponent") ? "pu-attack" : "pu-boost";
}

/** The classes `hint`, `fog` and `peep`, and those of `powerupTone`, set `--tone` to that powerup's colour. */
export const powerupTones = css`
  .hint {
    --tone: var(--pu-hint, var(--_warning));
  }
  .fog {
    --tone: var(--pu-fog, var(--_info));
  }
  .peep {
    --tone: var(--pu-peep, var(--_success));
  }
  .pu-freeze {
    --tone: var(--_info);
  }
  .pu-defense {
    --tone: var(--_success);
  }
  .pu-attack {
    --tone: var(--_danger);
  }
  .pu-boost {
    --tone: var(--_accent);
  }
`;
