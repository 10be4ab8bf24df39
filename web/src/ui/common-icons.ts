import { svg } from "lit";
import { bolt, icon, lock } from "./icons.js";

export const commonIcons = {
  bolt,
  check: icon(svg`<path d="m5 12.5 4.5 4.5L19 7.5"/>`),
  close: icon(svg`<path d="m6.5 6.5 11 11m0-11-11 11"/>`),
  lock,
  warning: icon(svg`<circle fill="currentColor" cx="12" cy="12" r="9"/><path d="M12 7.5v5m0 4h.01"/>`),
};
