// What stays in view above every screen: trouble with the connection, and the server's warnings.
import { html, nothing, type TemplateResult } from "lit";
import { commonWording, define, inPlainWords } from "powerups-client/ui";
import { client, isOnline } from "../api/session.js";
import { clearWarnings, warnings } from "../api/warnings.js";
import { ConsoleElement } from "../kit/element.js";
import { button, notice } from "../kit/parts.js";

class Remarks extends ConsoleElement {
  override render(): TemplateResult {
    const waiting = this.watch(client.isKeptWaiting) && commonWording.value.stillWaiting;
    const trouble = this.watch(isOnline) ? waiting : "You are offline, so this page may be out of date.";
    const warned = [...new Set(Object.values(this.watch(warnings)).flat())];
    const list = html`<div role="group" aria-label="Warnings" tabindex="0">
        ${warned.map((message) => html`<p>${inPlainWords(message)}</p>`)}
      </div>
      <div>${button("Dismiss", clearWarnings, "small")}</div>`;
    return html`<div aria-live="polite">
      ${trouble ? notice("warning", trouble) : nothing}
      ${warned.length > 0 ? notice("warning", list) : nothing}
    </div>`;
  }
}

define("console-remarks", Remarks);
