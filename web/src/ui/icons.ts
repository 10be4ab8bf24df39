import { html, svg, type SVGTemplateResult, type TemplateResult } from "lit";

/**
 * Frames shapes drawn on a 24 x 24 grid as 2-unit round strokes in the text's colour. `fill-opacity` is preset,
 * so `fill="currentColor"` tints a shape. Icons are hidden from screen readers: put words beside them.
 */
export function icon(shapes: SVGTemplateResult): TemplateResult {
  return html`<svg
    class="icon"
    part="icon"
    viewBox="0 0 24 24"
    fill="none"
    fill-opacity=".22"
    stroke="currentColor"
    stroke-width="2"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    ${shapes}
  </svg>`;
}

/** An icon of one tinted outline, and the plain strokes on it. */
export function drawn(tinted: string, strokes = ""): TemplateResult {
  return icon(svg`<path fill="currentColor" d=${tinted} /><path d=${strokes} />`);
}

export const bolt = drawn("M14 2.5 5 13.5h6l-1 8 9-11h-6z");
export const lock = drawn(
  "M8 11h8q3 0 3 3v4q0 3-3 3H8q-3 0-3-3v-4q0-3 3-3z",
  "M8 11V7a4 4 0 0 1 8 0v4m-4 4v2",
);
