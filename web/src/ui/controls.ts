import { css } from "lit";

/** `.button` (also `.primary`, `.danger`, `.quiet`), `.card`, `.chip` (coloured by `--tone`) and `.field`. */
export const controls = css`
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-height: 44px;
    padding: 0 1.1em;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 0.85);
    background: var(--_surface);
    box-shadow: 0 3px 0 var(--_border);
    color: var(--_text);
    font-weight: 600;
    text-decoration: none;
    cursor: pointer;
    transition:
      translate 0.1s,
      box-shadow 0.1s;
  }
  .button.primary,
  .button.danger {
    --tone: var(--_accent);
    border-color: transparent;
    background: var(--tone);
    box-shadow: 0 3px 0 color-mix(in oklab, var(--tone), #000 35%);
    color: var(--_on-color);
  }
  .button.danger {
    --tone: var(--_danger);
  }
  .button.quiet {
    border-color: transparent;
    background: none;
    box-shadow: none;
  }
  .button:hover {
    translate: 0 -1px;
  }
  .button:active {
    translate: 0 2px;
    box-shadow: none;
  }
  .button:is(:disabled, [aria-disabled="true"]) {
    translate: none;
    background: var(--_sunken);
    box-shadow: none;
    color: var(--_muted);
    cursor: not-allowed;
  }
  .card {
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_surface);
  }
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    padding: 0.2em 0.7em;
    border-radius: 99px;
    background: color-mix(in oklab, var(--tone, var(--_accent)) 12%, var(--_surface));
    color: var(--tone, var(--_accent));
    font-size: 0.85em;
    font-weight: 600;
  }
  .field {
    min-height: 44px;
    padding: 0.5em 0.8em;
    border: 1px solid color-mix(in oklab, var(--_muted) 75%, var(--_surface));
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_surface);
  }
`;
