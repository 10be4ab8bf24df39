import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { commonIcons } from "../../../ui/common-icons.js";
import { bingoIcons } from "../vocabulary/icons.js";
import { bingoWording } from "../vocabulary/wording.js";

/** The fields' text, as typed. */
export interface Draft {
  amount: string;
  evidenceUrl: string;
  note: string;
}

interface ClaimForm {
  draft: Draft;
  /** The progress that the tile still needs. */
  remaining: number;
  /** What the team has claimed on it, and is waiting for review. */
  inReview: number;
  isReviewed: boolean;
  onChange: (change: Partial<Draft>) => void;
  onSubmit: () => void;
}

const NOTE_LENGTH = 2000;

/** The form `claim`, whose button stands elsewhere. */
export function claimForm({
  draft,
  remaining,
  inReview,
  isReviewed,
  onChange,
  onSubmit,
}: ClaimForm): TemplateResult {
  const words = bingoWording.value;
  const typed =
    (field: keyof Draft) =>
    ({ target }: Event): void =>
      onChange({ [field]: (target as HTMLInputElement).value });
  const step = (by: number) => (): void =>
    onChange({
      amount: String(Math.max(1, Math.min(remaining, (Math.round(Number(draft.amount)) || 0) + by))),
    });
  const amount = html`<div>
    <label for="amount">${words.amount}</label>
    <div class="stepper" data-repeats>
      <button type="button" class="button" aria-label=${words.less} @click=${step(-1)}>
        ${bingoIcons.minus}
      </button>
      <input
        id="amount"
        class="field"
        type="number"
        inputmode="numeric"
        min="1"
        required
        .value=${live(draft.amount)}
        @input=${typed("amount")}
      />
      <button type="button" class="button" aria-label=${words.more} @click=${step(1)}>
        ${bingoIcons.plus}
      </button>
      <button type="button" class="button" @click=${step(Infinity)}>${words.allRemaining(remaining)}</button>
    </div>
  </div>`;
  const evidence = html`
    <label>
      ${words.evidence}
      <input
        class="field"
        type="url"
        pattern="[Hh][Tt][Tt][Pp][Ss]://.+"
        placeholder="https://"
        title=${words.evidenceHelp}
        .value=${live(draft.evidenceUrl)}
        @input=${typed("evidenceUrl")}
      />
    </label>
    <label>
      ${words.note}
      <input class="field" maxlength=${NOTE_LENGTH} .value=${live(draft.note)} @input=${typed("note")} />
    </label>
  `;
  const isTooMuch = remaining > 1 && Number(draft.amount) > remaining;
  const doubt = inReview >= remaining ? words.alreadyClaimed : isTooMuch && words.moreThanNeeded(remaining);
  return html`<form
    id="claim"
    @submit=${(event: Event) => {
      event.preventDefault();
      onSubmit();
    }}
    @invalid=${{ handleEvent: revealField, capture: true }}
  >
    ${remaining > 1 ? amount : nothing}
    <div aria-live="polite">
      ${doubt ? html`<p class="notice doubt">${commonIcons.warning}${doubt}</p>` : nothing}
    </div>
    ${
      isReviewed
        ? evidence
        : html`<details>
            <summary>${words.addEvidence}</summary>
            ${evidence}
          </details>`
    }
  </form>`;
}

/** The browser cannot point at a field that is folded away. */
function revealField({ target }: Event): void {
  (target as Element).closest("details")?.toggleAttribute("open", true);
}

export const claimFormStyles = css`
  form {
    display: grid;
    gap: 0.6em;
  }
  label {
    display: grid;
    gap: 0.25em;
    font-size: 0.9em;
    font-weight: 600;
  }
  .field {
    width: 100%;
    min-width: 0;
    /* Phones zoom in on a field with smaller text. */
    font-size: max(16px, 1em);
    font-weight: 400;
  }
  .stepper {
    display: grid;
    grid-template-columns: 48px 1fr 48px auto;
    gap: 0.5em;
    margin-top: 0.25em;
  }
  .stepper [aria-label] {
    padding: 0;
  }
  .stepper .field {
    appearance: textfield;
    padding-block: 0;
    font-size: 1.25em;
    font-weight: 700;
    text-align: center;
  }
  .stepper ::-webkit-inner-spin-button {
    display: none;
  }
  [aria-live]:not(:has(*)) {
    position: absolute;
  }
  .doubt {
    color: var(--_warning);
  }
  summary {
    padding-block: 0.75em;
    color: var(--_accent);
    font-size: 0.9em;
    font-weight: 600;
    cursor: pointer;
  }
  details label + label {
    margin-top: 0.6em;
  }
`;
