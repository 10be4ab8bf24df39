import { css } from "lit";
import { drawn } from "../../ui/icons.js";
import { isBuiltIn, type Definition } from "../definitions.js";

export { gem } from "../../ui/gem.js";

export const powerupIcons = {
  hint: drawn("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z", "M10 21h4M9 9q0-3 3-3"),
  fog: drawn("M7 13a3 3 0 0 1 0-7 5 5 0 0 1 10 0 3 3 0 0 1 0 7z", "M3 17h10m4 0h4M7 21h10"),
  peep: drawn("M2 12c5-9 15-9 20 0-5 9-15 9-20 0z", "M12 10a2 2 0 0 0 0 4 2 2 0 0 0 0-4zm0 2h.01"),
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
