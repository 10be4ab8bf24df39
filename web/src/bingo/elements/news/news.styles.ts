import { css } from "lit";

export const newsStyles = css`
  [popover] {
    inset: var(--pu-bingo-news-top, 0.6em) 0 auto;
    max-width: min(36em, 100vw - 1em);
    margin: 0 auto;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    color: inherit;
  }
  [part~="banner"] {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.9em;
    min-width: min(19em, 100vw - 1em);
    padding-block: 0.7em;
    padding-inline: 1em 3.2em;
    border: 2px solid oklch(from var(--tone) 0.74 0.16 h);
    border-radius: calc(var(--_radius) * 1.5);
    background: var(--_surface);
    box-shadow: var(--_shadow);
    line-height: 1.25;
    animation: drop 0.45s var(--_spring);
  }
  .button {
    position: absolute;
    inset-block-start: 0.3em;
    inset-inline-end: 0.2em;
    width: 44px;
    padding: 0;
    color: var(--_muted);
  }
  bingo-clash {
    font-size: 0.72em;
  }
  .words {
    min-width: 0;
  }
  :is(.submission, .entry) .words {
    max-height: 60dvh;
    overflow-y: auto;
  }
  [part="title"] {
    color: var(--tone);
    font-size: 1.2em;
    font-weight: 800;
  }
  .words p {
    font-size: 0.92em;
  }
  .words p + p {
    color: var(--_muted);
  }

  [part~="banner"].lines {
    justify-content: center;
    padding: 0.8em 2.8em;
    border-color: oklch(0.85 0.16 88);
    box-shadow:
      var(--_shadow),
      0 0 2.5em oklch(0.85 0.16 88 / 0.6);
    text-align: center;
  }
  .lines [part="title"] {
    display: flex;
    justify-content: center;
    gap: 0.14em;
    margin-bottom: 0.3em;
    font-size: 1.45em;
    direction: ltr;
  }
  .lines i {
    --hue: calc(20 + var(--step) * 62);
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: radial-gradient(
      circle at 35% 25%,
      oklch(0.93 0.09 var(--hue)),
      oklch(0.76 0.17 var(--hue)) 70%
    );
    box-shadow: 0 2px 0 oklch(0.56 0.14 var(--hue));
    color: oklch(0.25 0.07 var(--hue));
    font-style: normal;
    rotate: calc(sin(var(--step) * 2rad) * 9deg);
    animation: ball 0.55s calc(0.1s + var(--step) * 70ms) var(--_spring) backwards;
  }
  .lines i::before {
    content: attr(data-letter);
  }
  .rewards {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4em 0.7em;
    margin-top: 0.4em;
  }
  [part="reward"] {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    color: var(--_text);
    animation: pop 0.45s 0.6s var(--_spring) backwards;
  }
  [part="reward"] .gem {
    font-size: 1em;
  }

  [part="confetti"] {
    position: fixed;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  [part="confetti"] i {
    --time: calc(2.2s + var(--chance) * 1.6s);
    position: absolute;
    inset: 4em auto auto 50%;
    width: 0.55em;
    height: 0.9em;
    border-radius: 2px;
    background: oklch(0.75 0.19 var(--hue));
    opacity: 0;
    animation:
      spread var(--time) cubic-bezier(0.05, 0.8, 0.3, 1),
      fall var(--time) cubic-bezier(0.3, -0.2, 0.8, 0.7);
  }

  @media (width < 520px) {
    [part~="banner"]:has(bingo-clash) {
      flex-direction: column;
      gap: 0.2em;
      padding-inline: 1em;
      text-align: center;
    }
  }
  @keyframes drop {
    from {
      translate: 0 -120%;
    }
  }
  @keyframes ball {
    from {
      translate: 0 -2em;
      scale: 0;
      rotate: -120deg;
    }
  }
  @keyframes spread {
    to {
      translate: calc(var(--across) * 48vw) 0;
    }
  }
  @keyframes fall {
    from,
    80% {
      opacity: 1;
    }
    to {
      transform: translateY(calc(45vh + var(--hue) * 0.15vh)) rotate3d(1, var(--across), 0.6, 1100deg);
    }
  }
`;
