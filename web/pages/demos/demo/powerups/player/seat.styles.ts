import { css } from "lit";

export const seatStyles = css`
  :host {
    display: block;
    max-width: 680px;
    margin: auto;
  }
  main {
    display: grid;
    grid-template:
      "bar bar"
      "board side" auto
      "pad side" 1fr / minmax(0, 1fr) 29%;
    gap: 14px 18px;
    padding: 16px 18px 20px;
  }
  .bar {
    grid-area: bar;
    container: bar / inline-size;
    display: flex;
    align-items: center;
    gap: 10px;
    padding-bottom: 2px;
  }
  .bar > svg {
    flex: none;
    width: 46px;
  }
  .who {
    flex: 1;
    min-width: 0;
    line-height: 1.15;
  }
  h1 {
    margin: 0;
    font-size: 1.25rem;
  }
  .who span {
    color: var(--_muted);
    font-size: 0.85rem;
    white-space: nowrap;
  }
  .timer {
    padding: 0 4px;
    font-size: 1.45rem;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  .play {
    grid-area: board;
    position: relative;
  }
  .controls {
    grid-area: pad;
  }
  .pad {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 6px;
  }
  .pad .button {
    height: 52px;
    padding: 0;
    font-size: 1.35rem;
  }
  .side {
    grid-area: side;
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  powerup-hint {
    font-size: 0.9rem;
  }
  powerup-hint::part(panel) {
    align-items: start;
  }
  sudoku-hand {
    margin-top: auto;
  }
  /* Just below the digits, so that it is seen while playing and moves none of them. */
  .problem {
    margin: 12px 0 0;
    color: var(--_danger);
    font-size: 0.9rem;
    line-height: 1.25;
  }
  powerup-peep {
    scroll-margin: 8px;
  }
  main.compact {
    grid-template: "bar" "board" "pad" "side" / minmax(0, 1fr);
    gap: 12px;
    padding: 12px 10px;

    .bar {
      gap: 7px;
    }
    .bar > svg {
      width: 38px;
    }
    .timer {
      font-size: 1.15rem;
    }
    powerup-button {
      font-size: 0.95rem;
    }
    .pad {
      gap: 2px;
    }
    .side {
      display: grid;
      grid-template: auto auto 1fr / 1fr 1fr;
      gap: 0 12px;
    }
    powerup-peep {
      grid-row: span 3;
    }
    sudoku-hand {
      grid-area: 1 / 2;
      margin: 0;
    }
    powerup-hint {
      margin-top: 12px;
    }
  }
  main.sideways {
    grid-template: "board bar" auto "board pad" auto "board side" 1fr / min(252px, 44%) minmax(0, 1fr);
    gap: 8px 12px;

    .play {
      align-self: start;
    }
    .curtain .card {
      gap: 6px;
      padding: 12px 16px 16px;
    }
    .side {
      grid-template-columns: 130px 1fr;
    }
  }
  @container bar (width < 330px) {
    .bar > svg {
      display: none;
    }
  }
`;
