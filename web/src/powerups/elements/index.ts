// Importing this registers the powerup elements.
import { define } from "../../ui/element.js";
import "../../ui/elements.js";
import { PowerupButton } from "./button.js";
import { PowerupEffect } from "./effect.js";
import { PowerupEffects } from "./effects.js";
import { PowerupFeedback } from "./feedback.js";
import { PowerupFog } from "./fog.js";
import { PowerupHint } from "./hint.js";
import { PowerupMenu } from "./menu.js";
import { PowerupPeep } from "./peep.js";
import { PowerupTargets } from "./targets.js";

define("powerup-button", PowerupButton);
define("powerup-menu", PowerupMenu);
define("powerup-fog", PowerupFog);
define("powerup-peep", PowerupPeep);
define("powerup-hint", PowerupHint);
define("powerup-targets", PowerupTargets);
define("powerup-feedback", PowerupFeedback);
define("powerup-effects", PowerupEffects);
define("powerup-effect", PowerupEffect);

export {
  PowerupButton,
  PowerupEffect,
  PowerupEffects,
  PowerupFeedback,
  PowerupFog,
  PowerupHint,
  PowerupMenu,
  PowerupPeep,
  PowerupTargets,
};
export { describe } from "./describe.js";
export { POWERUP_ICON_NAMES, powerupIcon } from "./icons.js";
export { gem, powerupIcons, powerupTone, powerupTones } from "./look.js";
export { powerupWording } from "./wording.js";

declare global {
  interface HTMLElementTagNameMap {
    "powerup-button": PowerupButton;
    "powerup-menu": PowerupMenu;
    "powerup-fog": PowerupFog;
    "powerup-peep": PowerupPeep;
    "powerup-hint": PowerupHint;
    "powerup-targets": PowerupTargets;
    "powerup-feedback": PowerupFeedback;
    "powerup-effects": PowerupEffects;
    "powerup-effect": PowerupEffect;
  }
}
