import { css } from "lit";

/**
 * A page sets `--pu-NAME` on any ancestor; components read `--_NAME`, which adds the default.
 * Light or dark follows the page's `color-scheme`. Every colour is readable as text on all three surfaces,
 * and `on-color` is readable on every colour.
 */
export const theme = css`
  :host,
  :root {
    --_surface: var(--pu-surface, light-dark(#fff, #1d1b36));
    --_raised: var(--pu-raised, light-dark(#f6f4fe, #292648));
    --_sunken: var(--pu-sunken, light-dark(#eeebfa, #131126));
    --_border: var(--pu-border, light-dark(#d9d4ee, #3d3966));
    --_text: var(--pu-text, light-dark(#1e1940, #f3f1ff));
    --_muted: var(--pu-muted, light-dark(#5d5880, #b0abd4));
    --_accent: var(--pu-accent, light-dark(#6130e0, #b69cff));
    --_on-color: var(--pu-on-color, light-dark(#fff, #17122f));
    --_success: var(--pu-success, light-dark(#0b7044, #5fe0a2));
    --_warning: var(--pu-warning, light-dark(#8f5200, #ffc94d));
    --_danger: var(--pu-danger, light-dark(#bd1e43, #ff8fa3));
    --_info: var(--pu-info, light-dark(#1c5cb8, #8cc2ff));
    --_radius: var(--pu-radius, 14px);
    --_shadow: var(--pu-shadow, 0 14px 36px -10px light-dark(#2a1a6e55, #000c));
    --_spring: cubic-bezier(0.3, 1.5, 0.5, 1);
  }
  :host {
    color: var(--_text);
    font-family: var(--pu-font, inherit);
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  button,
  input,
  select,
  textarea {
    font: inherit;
    color: inherit;
    touch-action: manipulation;
  }
  :focus-visible {
    outline: 3px solid var(--_accent);
    outline-offset: 2px;
  }
  .icon {
    width: 1.25em;
    height: 1.25em;
    flex: none;
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  :host([reduced-motion]) *,
  :host([reduced-motion]) ::before,
  :host([reduced-motion]) ::after,
  :root[reduced-motion] * {
    animation: none !important;
    transition: none !important;
  }
`;
