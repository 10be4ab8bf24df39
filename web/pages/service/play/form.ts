import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { controls, theme, ThemedElement } from "powerups-client/ui";

const BALLS = [..."BINGO"].map((letter, step) => html`<i style="--step: ${step}" data-letter=${letter}></i>`);

/** A card on the way into an event, which runs one action at a time and says why it failed. */
export abstract class EntryForm extends ThemedElement {
  static override styles = [
    theme,
    controls,
    css`
      .card {
        display: grid;
        gap: 0.9em;
        max-width: 25em;
        margin: 6vh auto;
        padding: 1.8em 1.5em;
        box-shadow: var(--_shadow);
        text-align: center;
      }
      .balls {
        display: flex;
        justify-content: center;
        gap: 0.15em;
        font-size: 1.6em;
        font-weight: 800;
      }
      i {
        --hue: calc(20 + var(--step) * 62);
        display: grid;
        place-items: center;
        width: 1.7em;
        height: 1.7em;
        border-radius: 50%;
        background: radial-gradient(
          circle at 35% 25%,
          oklch(0.93 0.09 var(--hue)),
          oklch(0.76 0.17 var(--hue)) 70%
        );
        color: oklch(0.25 0.07 var(--hue));
        font-style: normal;
        rotate: calc(sin(var(--step) * 2rad) * 9deg);
      }
      i::before {
        content: attr(data-letter);
      }
      h2,
      p {
        margin: 0;
        overflow-wrap: anywhere;
      }
      p,
      small {
        color: var(--_muted);
      }
      [role="alert"] {
        color: var(--_danger);
        font-weight: 600;
      }
      form {
        display: grid;
        gap: 0.8em;
      }
      label {
        display: grid;
        gap: 0.25em;
        font-weight: 600;
        text-align: start;
      }
      .field {
        width: 100%;
        font-weight: 400;
      }
      .button.quiet {
        color: var(--_accent);
      }
    `,
  ];

  @state() protected isBusy = false;
  @state() protected problem = "";

  protected abstract explain(error: unknown): string;

  /** Whether typing in this field may mend the problem. */
  protected mayMend(_field: string): boolean {
    return true;
  }

  #onInput({ target }: Event): void {
    if (this.mayMend((target as HTMLInputElement).name)) this.problem = "";
  }

  protected async attempt(action: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.problem] = [true, ""];
    await action().catch((error: unknown) => (this.problem = this.explain(error)));
    this.isBusy = false;
  }

  /** A listener that runs `action` on a form's fields. */
  protected onSubmit(
    action: (fields: Record<string, string>) => Promise<unknown>,
  ): (event: SubmitEvent) => void {
    return (event) => {
      event.preventDefault();
      const fields = new FormData(event.target as HTMLFormElement, event.submitter);
      void this.attempt(() => action(Object.fromEntries(fields) as Record<string, string>));
    };
  }

  protected card(title: string, lead: string, content: unknown): TemplateResult {
    return html`<section class="card" aria-busy=${this.isBusy} @input=${this.#onInput}>
      <div class="balls" aria-hidden="true">${BALLS}</div>
      <h2>${title}</h2>
      <p>${lead}</p>
      ${this.problem ? html`<p role="alert">${this.problem}</p>` : nothing} ${content}
    </section>`;
  }
}
