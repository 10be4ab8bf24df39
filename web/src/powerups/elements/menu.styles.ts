import { css } from "lit";

export const menuStyles = css`
  [part~="menu"] {
    anchor-name: --menu;
    width: min(21em, 100vw - 16px);
    padding: 0.5em 0.5em 0;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_surface);
    box-shadow: var(--_shadow);
    line-height: 1.3;
    text-align: start;
  }
  p {
    margin: 0;
  }
  [part~="title"] {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 1em;
    padding: 0.45em 0.7em 0.6em;
    color: var(--_muted);
    font-size: 0.85em;
  }
  .notice {
    margin-bottom: 0.4em;
    padding: 0.5em 0.7em;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_sunken);
    font-size: 0.85em;
  }
  .scrolls {
    position: relative;
    max-height: min(26em, 52dvh);
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.75em;
    width: 100%;
    padding: 0.55em 0.6em 0.65em;
    border: 0;
    border-radius: var(--_radius);
    background: none;
    text-align: start;
    cursor: pointer;
  }
  button:focus-visible {
    outline-offset: -3px;
  }
  button.described {
    anchor-name: --item;
    background: color-mix(in oklab, var(--tone) 9%, var(--_surface));
  }
  .gem {
    transition: transform 0.25s var(--_spring);
    animation: arrive 0.3s var(--_spring);
  }
  .described .gem {
    transform: rotate(-6deg) scale(1.08);
  }
  button[aria-disabled="true"] {
    color: var(--_muted);
    cursor: not-allowed;
  }
  [aria-disabled="true"] .gem {
    filter: grayscale(1) opacity(0.55);
    transform: none;
  }
  [aria-disabled="true"] [part~="count"] {
    color: inherit;
  }
  .words {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  .words > *,
  [part~="tooltip"] > * {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  [part~="tooltip"] > * {
    overflow-wrap: anywhere;
    white-space: pre-line;
    -webkit-line-clamp: 10;
  }
  [part~="stash"],
  [part~="summary"],
  [part~="countdown"] {
    font-size: 0.85em;
  }
  [part~="name"] {
    font-size: 1.05em;
  }
  [part~="summary"] {
    color: var(--_muted);
  }
  [part~="stash"],
  [part~="count"] {
    color: var(--tone);
    font-weight: 700;
  }
  [part~="count"] {
    font-size: 1.15em;
  }
  pu-motion-switch {
    display: block;
    margin-top: 0.4em;
    padding: 0 0.7em;
    border-top: 1px solid var(--_border);
    font-size: 0.85em;
  }
  [part~="tooltip"] {
    position: absolute;
    width: 15.5em;
    padding: 0.7em 0.9em;
    border-radius: var(--_radius);
    background: var(--_text);
    box-shadow: var(--_shadow);
    color: var(--_surface);
    font-size: 0.87em;
    line-height: 1.35;
  }
  /* Bridges the gap, so that the pointer can move onto the tooltip. */
  [part~="tooltip"]::before {
    content: "";
    position: absolute;
    inset: -9px;
    z-index: -1;
  }
  /* It appears as a finger lands, and must not take that tap. */
  @media (hover: none) {
    [part~="tooltip"] {
      pointer-events: none;
    }
  }
  /* Beside the menu, level with its item, or else below the menu. */
  @supports (position-area: top) {
    [part~="tooltip"] {
      position: fixed;
      position-anchor: --menu;
      position-area: inline-end span-block-end;
      position-try-fallbacks:
        flip-inline,
        block-end center;
      align-self: start;
      top: max(8px, anchor(--item top));
      width: auto;
      min-width: 11em;
      max-width: 15.5em;
      margin: 0 8px;
    }
  }
  @keyframes arrive {
    from {
      scale: 0.5;
    }
  }
`;
