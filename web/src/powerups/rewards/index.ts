// Importing this registers `<powerup-drop>`. It is apart from the other elements, so that a game without rewards loads none of it.
import { define } from "../../ui/element.js";
import "../../ui/elements.js";
import { PowerupDrop } from "./drop.js";

define("powerup-drop", PowerupDrop);

export { PowerupDrop };
export { claimDrops } from "./claims.js";
export { onWin } from "./wins.js";
export { rewardWording } from "./wording.js";

declare global {
  interface HTMLElementTagNameMap {
    "powerup-drop": PowerupDrop;
  }
}
