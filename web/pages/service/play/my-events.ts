import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { PowerupsClient, PowerupsError } from "powerups-client";
import { commonWording, explainFailure } from "powerups-client/ui";
import { EntryForm } from "./form.js";

const TITLE = "Your events";

export class MyEvents extends EntryForm {
  @property({ attribute: false }) client!: PowerupsClient;
  @state() private events: { id: string; name: string }[] | undefined;

  protected override explain(error: unknown): string {
    return explainFailure(error as PowerupsError);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#load();
  }

  #load(): Promise<void> {
    return this.attempt(
      async () => (this.events = (await this.client.call("listMyEvents", { limit: 200 })).items),
    );
  }

  protected override render(): TemplateResult {
    const { events } = this;
    const words = this.watch(commonWording);
    if (this.isBusy)
      return this.card(
        TITLE,
        this.watch(this.client.isKeptWaiting) ? words.stillWaiting : "Loading…",
        nothing,
      );
    if (!events) {
      const retry = html`<button class="button primary" @click=${() => this.#load()}>
        ${words.tryAgain}
      </button>`;
      return this.card(TITLE, "They could not be loaded.", retry);
    }
    return this.card(
      TITLE,
      events.length > 0 ? "Choose one to play." : "Open the invite link from your organiser to join one.",
      events.map(
        ({ id, name }) => html`<a class="button" href="/play/${encodeURIComponent(id)}">${name}</a>`,
      ),
    );
  }
}
