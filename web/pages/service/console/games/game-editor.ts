import { html, nothing, type TemplateResult } from "lit";
import type { Request, Schemas } from "powerups-client";
import { define } from "powerups-client/ui";
import { change, read } from "../api/session.js";
import { confirm } from "../kit/dialog.js";
import { ConsoleElement } from "../kit/element.js";
import { atField } from "../kit/failures.js";
import { textField } from "../kit/fields.js";
import { Form } from "../kit/form.js";
import { icons } from "../kit/icons.js";
import { idsOf } from "../kit/input-text.js";
import { Loader } from "../kit/loader.js";
import { button, pageHeader, panel } from "../kit/parts.js";
import { go, href } from "../kit/router.js";
import { toast } from "../kit/toast.js";
import { dealFields, ruleFields } from "./config-fields.js";
import { configDraft, configValues, NEW_CONFIG, type ConfigValues } from "./config-values.js";
import { DealPreview, dealSummary } from "./preview.js";
import { MODES } from "./words.js";

interface Values extends ConfigValues {
  gameId: string;
  playerIds: string;
}

/** Configures a new game, or one that has not started. */
class GameEditor extends ConsoleElement {
  gameId: string | undefined;
  #game: Schemas["GameDetails"] | undefined;

  readonly #form: Form<Values> = new Form<Values>(
    this,
    { ...NEW_CONFIG, gameId: "", playerIds: "" },
    { guarded: true, reload: () => this.#stored.reload(), onInput: () => this.#preview.schedule() },
  );
  readonly #preview = new DealPreview(
    this,
    () => this.#form,
    () => this.#requestOf(this.#form.values),
  );
  readonly #stored = new Loader(this, () => this.#load(), { once: true });

  async #load(): Promise<true> {
    if (!this.gameId) {
      this.#preview.schedule();
      return true;
    }
    this.#game = await read("getGame", { gameId: this.gameId });
    const { gameId, config, playerIds, seed, sequence } = this.#game;
    this.#preview.seed = seed;
    this.#form.reset({ ...configValues(config), gameId, playerIds: playerIds.join("\n") }, sequence);
    return true;
  }

  #requestOf(values: Values): Request<"previewPowerups"> {
    return { config: configDraft(values), playerIds: idsOf(values.playerIds, this.#game?.playerIds) };
  }

  async #save(values: Values): Promise<void> {
    const gameId = this.gameId ?? values.gameId.trim();
    const deal = await this.#preview.now();
    const isConfirmed = await confirm({
      title: `Deal these powerups in ${gameId}?`,
      body: html`<p><strong>${MODES[values.mode].label}</strong></p>
        ${dealSummary(deal)}`,
      action: "Confirm",
      cancel: "Back",
    });
    if (!isConfirmed) return;
    const request = {
      gameId,
      ...this.#requestOf(values),
      seed: deal.seed,
      expectedVersion: this.#form.version,
    };
    const saving = change("configurePowerups", request);
    await (
      this.gameId
        ? saving
        : saving.catch(atField("gameId", "version_conflict", "There is already a game with this ID."))
    ).catch(atField("playerIds", "game_full"));
    toast(this.#game?.hosting ? "The powerups are dealt when the game starts." : "The powerups are dealt.");
    go(href("games", gameId));
  }

  override render(): TemplateResult {
    const { gameId } = this;
    return html`${pageHeader({
      title: gameId ? "Configure again" : "New game",
      lead: gameId
        ? "Saving replaces everything that was dealt before."
        : "Choose how Hint, Fog and Peep are dealt.",
      back: gameId ? { href: href("games", gameId), label: gameId } : { href: href("games"), label: "Games" },
    })}
    ${this.#stored.render(() => this.#form.render((values) => this.#save(values), this.#fields(), "with-aside"))}`;
  }

  #fields(): TemplateResult {
    const form = this.#form;
    const redraw = button(html`${icons.dice} Randomise`, () => this.#preview.redraw(), "small");
    return html`<div class="stack">
        ${panel(
          "Game",
          html`<div class="field-row">
            ${textField(form, "gameId", {
              label: "Game ID",
              hint: "The ID that your app has for this match.",
              required: true,
              readonly: Boolean(this.gameId),
            })}
            ${textField(form, "playerIds", { label: "Players", hint: "Firebase user IDs, on lines of their own or with commas.", rows: 3 })}
          </div>`,
        )}
        ${dealFields(form, this.#requestOf(form.values).playerIds)} ${ruleFields(form)}
      </div>
      <div class="aside">
        ${panel(
          "Preview",
          html`${this.#preview.render()} ${form.alert()} ${form.submitButton("Review and save")}`,
          form.values.mode.startsWith("random") ? redraw : nothing,
        )}
      </div>`;
  }
}

define("console-game-editor", GameEditor);
