import { html, nothing, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { define, inPlainWords } from "powerups-client/ui";
import { change, read } from "../api/session.js";
import { everyFewSeconds } from "../api/signs.js";
import { EventTab, type BingoEvent } from "../event-kit/event-tab.js";
import { ask, confirm } from "../kit/dialog.js";
import { textField } from "../kit/fields.js";
import { count } from "../kit/format.js";
import { Loader } from "../kit/loader.js";
import { badge, button, notice, panel } from "../kit/parts.js";

function connect({ id }: BingoEvent): Promise<boolean> {
  return ask({
    title: "Connect a Discord channel",
    values: { url: "" },
    body: (form) =>
      textField(form, "url", {
        label: "Webhook URL",
        hint: "Make one in the channel’s settings, under Integrations. It is kept secret, and not shown again.",
        type: "url",
        required: true,
      }),
    action: "Connect",
    run: ({ url }) => change("setWebhook", { eventId: id, url: url.trim() }),
  });
}

function disconnect({ id }: BingoEvent): Promise<boolean> {
  return confirm({
    title: "Disconnect Discord?",
    body: "The address is forgotten, and messages that are still waiting are never sent.",
    action: "Disconnect",
    danger: true,
    run: () => change("deleteWebhook", { eventId: id }),
  });
}

function describe({ connected, host, waiting, lastError }: Schemas["WebhookStatus"]): TemplateResult {
  if (!connected)
    return html`<p class="muted">
      Have a channel told of completed tiles and lines, attacks and defenses as they happen.
    </p>`;
  return html`<p class="row">
      ${lastError ? badge("warning", "Not getting through") : badge("success", "Connected")}
      <span>${host}</span>
      ${waiting > 0 ? html`<span class="muted">${count(waiting, "message")} waiting</span>` : nothing}
    </p>
    ${lastError ? notice("warning", html`<p>${inPlainWords(lastError)}</p>`) : nothing}`;
}

class Discord extends EventTab {
  readonly #status: Loader<Schemas["WebhookStatus"]> = new Loader(
    this,
    () => read("getWebhook", { eventId: this.event.id }),
    { follows: () => (this.#status.value?.connected ? [everyFewSeconds()] : []) },
  );

  override render(): TemplateResult {
    const { event } = this;
    const actions = this.#status.value?.connected
      ? [
          button("Change", () => connect(event), "small"),
          button("Disconnect", () => disconnect(event), "small"),
        ]
      : button("Connect", () => connect(event), "small");
    return panel("Discord", this.#status.render(describe), actions);
  }
}

define("console-discord", Discord);
