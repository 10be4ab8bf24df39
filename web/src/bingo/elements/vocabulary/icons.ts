import { svg, type TemplateResult } from "lit";
import { commonIcons, icon } from "../../../ui/icons.js";
import type { EffectType } from "../../model.js";

export const effectIcons: Record<EffectType, TemplateResult> = {
  point_bonus: icon(
    svg`<path fill="currentColor" d="M7 4h10l4.5 5.5L12 21 2.5 9.5z"/><path stroke-width="1.5" d="M2.5 9.5h19M12 21 8.5 9.5 12 4l3.5 5.5z"/>`,
  ),
  point_multiplier: icon(
    svg`<path stroke-width="2.4" d="m3 10.5 8 8m0-8-8 8M14.5 9.5 18 6l3.5 3.5M14.5 15.5 18 12l3.5 3.5"/>`,
  ),
  line_completion_bonus: icon(
    svg`<rect fill="currentColor" x="2.5" y="14" width="19" height="7" rx="2"/><path d="M8.8 14v7m6.4-7v7M12 3v7M8.5 6.5h7"/>`,
  ),
  tile_swap_self: icon(
    svg`<rect fill="currentColor" x="3" y="3" width="7.5" height="7.5" rx="2"/><rect fill="currentColor" x="13.5" y="13.5" width="7.5" height="7.5" rx="2"/><path d="M14 5h1.5a3 3 0 0 1 3 3v2M16 8l2.5 2.5L21 8M10 19H8.5a3 3 0 0 1-3-3v-2M8 16l-2.5-2.5L3 16"/>`,
  ),
  tile_swap_enemy: icon(
    svg`<path d="M2.5 17H5c5 0 5-10 10-10h6M2.5 7H5c1.5 0 2.5.90 3.3 2.1M21 17h-6c-1.5 0-2.5-.9-3.3-2.1M18 3.5 21.5 7 18 10.5m0 3 3.5 3.5-3.5 3.5"/>`,
  ),
  tile_auto_complete: icon(
    svg`<path fill="currentColor" d="m15 2.5 1.9 4.6L21.5 9l-4.6 1.9L15 15.5l-1.9-4.6L8.5 9l4.6-1.9z"/><path d="m3 21 7-7M5.5 3v3M4 4.5h3M19.5 17v3M18 18.5h3"/>`,
  ),
  tile_lock: commonIcons.lock,
  tile_unlock: icon(
    svg`<circle fill="currentColor" cx="8" cy="16" r="5"/><path d="m11.7 12.3 8.8-8.8M18 6l3 3m-6 0 2.2 2.2M7.5 16.5h.01"/>`,
  ),
  tile_progress_reset: icon(svg`<path fill="currentColor" d="M11.5 6v12l-9-6zm9.5 0v12l-9-6z"/>`),
  progress_steal: icon(
    svg`<path fill="currentColor" d="M4 3.5h5.5V13a2.5 2.5 0 0 0 5 0V3.5H20V13a8 8 0 0 1-16 0z"/><path d="M4 8h5.5m5 0H20"/>`,
  ),
  shield: icon(
    svg`<path fill="currentColor" d="M12 2.5c2.5 1.8 5 2.7 8 3v6c0 4.8-3.2 8.2-8 10-4.8-1.8-8-5.2-8-10v-6c3-.3 5.5-1.2 8-3z"/><path d="M12 7v10M8.3 11h7.4"/>`,
  ),
  uno_reverse: icon(
    svg`<rect fill="currentColor" x="3.5" y="2" width="17" height="20" rx="3.5"/><path stroke-width="1.8" d="M8 11.5v-.5a2.5 2.5 0 0 1 2.5-2.5H16M13.8 6.2 16 8.5l-2.2 2.3M16 13a2.5 2.5 0 0 1-2.5 2.5H8m2.2-2.3L8 15.5l2.2 2.3"/>`,
  ),
  effect_immunity: icon(
    svg`<path fill="currentColor" d="M2.5 13a9.5 9.5 0 0 1 19 0c-2-2-4.3-2-6.3 0-2-2-4.4-2-6.4 0-2-2-4.3-2-6.3 0z"/><path d="M12 2v1.5M12 12v7a2.3 2.3 0 0 1-4.6 0"/>`,
  ),
  reveal_progress: icon(
    svg`<circle fill="currentColor" cx="10.5" cy="10.5" r="8"/><path d="m16.5 16.5 5 5M7.3 13.5v-2m3.2 2v-6m3.2 6v-4"/>`,
  ),
};

export const bingoIcons = {
  back: icon(svg`<path d="M14.5 5.5 8 12l6.5 6.5"/>`),
  clock: icon(svg`<circle fill="currentColor" cx="12" cy="12" r="9"/><path d="M12 7v5l3 2"/>`),
  crown: icon(svg`<path fill="currentColor" d="m3 7 5 4.5L12 4l4 7.5L21 7l-2 12H5z"/>`),
  pencil: icon(svg`<path fill="currentColor" d="m4 20 1-5L16 4l4 4L9 19z"/><path d="m13.5 6.5 4 4"/>`),
  plus: icon(svg`<path d="M12 5v14M5 12h14"/>`),
  minus: icon(svg`<path d="M5 12h14"/>`),
  target: icon(
    svg`<circle fill="currentColor" cx="12" cy="12" r="7.5"/><path d="M12 2v6m0 8v6M2 12h6m8 0h6"/>`,
  ),
  turnBack: icon(svg`<path d="M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11"/>`),
  zoomIn: icon(svg`<path d="M14 4h6v6m0-6-6 6M10 20H4v-6m0 6 6-6"/>`),
  zoomOut: icon(svg`<path d="M20 10h-6V4m0 6 6-6M4 14h6v6m0-6-6 6"/>`),
};
