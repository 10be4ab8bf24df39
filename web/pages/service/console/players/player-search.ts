import { html, type TemplateResult } from "lit";
import { define } from "powerups-client/ui";
import { read } from "../api/session.js";
import { ConsoleElement } from "../kit/element.js";
import { textField } from "../kit/fields.js";
import { Form } from "../kit/form.js";
import { pageHeader, panel } from "../kit/parts.js";
import { go, href } from "../kit/router.js";

class PlayerSearch extends ConsoleElement {
  readonly #form = new Form(this, { playerId: "" });

  override render(): TemplateResult {
    const form = this.#form;
    const lookUp = async (values: { playerId: string }): Promise<void> => {
      const playerId = values.playerId.trim();
      // What cannot be an ID is refused here, at its field.
      await read("getStash", { playerId });
      if (this.isConnected) go(href("players", playerId));
    };
    const fields = html`${textField(form, "playerId", {
        label: "User ID",
        hint: "From Firebase Authentication, or press a player’s name in a game.",
        required: true,
      })}
      ${form.alert()}
      <div>${form.submitButton("Look up")}</div>`;
    return html`${pageHeader({
        title: "Players",
        lead: "A player’s stash holds the powerups that they keep from match to match.",
      })}
      <div class="narrow">${panel("Find a player", form.render(lookUp, fields))}</div>`;
  }
}

define("console-player-search", PlayerSearch);
