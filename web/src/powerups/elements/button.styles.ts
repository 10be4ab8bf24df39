import { css } from "lit";

export const buttonStyles = css`
  :host {
    display: inline-block;
    --tone: var(--_accent);
  }
  button {
    anchor-name: --button;
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.45em;
    width: 100%;
    min-width: 10.2em;
    height: 2.9em;
    padding: 0 0.55em 0 0.75em;
    border: 0;
    border-radius: calc(var(--_radius) * 2);
    background: var(--tone) linear-gradient(#fff2, #0000);
    box-shadow:
      inset 0 1px 0 #fff5,
      0 3px 0 color-mix(in oklab, var(--tone), #000 38%),
      0 6px 18px -2px color-mix(in oklab, var(--tone) 55%, #0000);
    color: var(--_on-color);
    font-weight: 700;
    white-space: nowrap;
    cursor: pointer;
    transition:
      translate 0.12s,
      box-shadow 0.12s;
  }
  button:hover {
    translate: 0 -1px;
  }
  button:active,
  button[aria-expanded="true"] {
    translate: 0 2px;
    box-shadow: 0 1px 0 color-mix(in oklab, var(--tone), #000 38%);
  }
  button[part~="unavailable"] {
    translate: none;
    background: var(--_sunken);
    box-shadow: inset 0 0 0 1px var(--_border);
    color: var(--_muted);
    cursor: not-allowed;
  }
  button > .icon {
    font-size: 1.1em;
  }
  [part~="ready"] > .icon {
    animation: spark 3.5s 1s 2;
  }
  [aria-busy="true"] > .icon {
    animation: charge 0.35s infinite alternate;
  }
  [part~="label"] {
    flex: 1;
    max-width: 9em;
    margin-inline-end: auto;
    overflow: hidden;
    text-overflow: ellipsis;
    padding-inline-end: 0.2em;
    text-align: start;
  }
  [part~="total"] {
    min-width: 1.75em;
    padding: 0 0.3em;
    border-radius: 1em;
    background: var(--_on-color);
    color: var(--tone);
    line-height: 1.75;
    animation: arrive 0.35s var(--_spring);
  }
  pu-countdown {
    font-size: 0.92em;
    animation: arrive 0.35s var(--_spring);
  }
  [popover] {
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    color: inherit;
    /* A transform here would trap the menu's tooltip inside it. */
    animation: appear 0.12s;
  }
  [part~="message"] {
    width: max-content;
    max-width: min(17em, 100vw - 16px);
    padding: 0.6em 0.9em;
    border-radius: var(--_radius);
    background: var(--_text);
    box-shadow: var(--_shadow);
    color: var(--_surface);
    font-size: 0.92em;
  }
  /* Without anchors, the browser centres a popover on the screen. */
  @supports (position-area: top) {
    [popover] {
      position-anchor: --button;
      position-area: block-end span-inline-start;
      position-try-fallbacks:
        flip-inline,
        block-end span-all,
        flip-block,
        flip-block flip-inline,
        block-start span-all;
      inset: auto;
      margin: 10px 0;
    }
  }
  @media (forced-colors: active) {
    button {
      border: 1px solid;
    }
  }
  @keyframes arrive {
    from {
      scale: 0.5;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes charge {
    to {
      scale: 1.3;
    }
  }
  @keyframes spark {
    5% {
      rotate: -14deg;
      scale: 1.25;
    }
    10% {
      rotate: 10deg;
    }
    16% {
      rotate: 0deg;
      scale: 1;
    }
  }
`;
