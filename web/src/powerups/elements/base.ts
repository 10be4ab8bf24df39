import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import type { Readable } from "../../client/store.js";
import { formatTimeLeft } from "../../ui/countdown.js";
import { ThemedElement } from "../../ui/element.js";
import { commonWording } from "../../ui/wording.js";
import { isBuiltIn, type Definition } from "../definitions.js";
import { NO_FACTS } from "../facts.js";
import type { PowerupGame } from "../game.js";
import type { Span } from "../spans.js";
import { stateAt, type GameState } from "../state.js";
import type { Use } from "../uses.js";
import { powerupIcon } from "./icons.js";
import { powerupTone } from "./look.js";
import { powerupWording } from "./wording.js";

const BEFORE_A_GAME = stateAt(NO_FACTS, 0);
/** The ring has room for two digits. */
const LONGEST_RING_MS = 99_000;
const NEWS_MS = 120_000;

// The decorators would add 600 bytes to the bundle, so these elements list their properties.
export class PowerupElement extends ThemedElement {
  static override properties: PropertyDeclarations = {
    game: { attribute: false },
    names: { attribute: false },
  };

  /** A game with any ids of its own. */
  game: PowerupGame<any> | undefined;
  /** Players' names by their ids. */
  names: Record<string, string> | undefined;

  #uses: Readable<unknown> | undefined;

  /** The players whose boards the element shows. */
  protected get shownIds(): string[] {
    return [];
  }

  protected get state(): GameState<string> {
    return this.watch(this.game?.showing(...this.shownIds)) ?? BEFORE_A_GAME;
  }

  protected get words(): typeof powerupWording.value {
    return this.watch(powerupWording);
  }

  /** Hears of the game's uses, for as long as each update calls this. */
  protected watchUses(listener: (use: Use<string>) => void): void {
    const { game } = this;
    if (this.#uses?.value !== game)
      this.#uses = game && { value: game, subscribe: () => game.onUse(listener) };
    this.watch(this.#uses);
  }

  /** A device that joins in mid-game gets uses that are too old to show. */
  protected isNews({ startedAt }: Use<string>): boolean {
    return (this.game?.clock.now() ?? 0) - Date.parse(startedAt) < NEWS_MS;
  }

  protected playerName(playerId: string, fallback = playerId): string {
    const name = this.names?.[playerId];
    return typeof name === "string" ? name : fallback;
  }

  /** How a powerup is shown. `tone` is a class. */
  protected look(id: string): { name: string; icon: TemplateResult; tone: string } {
    const { definitions } = this.game?.value ?? BEFORE_A_GAME;
    const definition: Partial<Definition> = definitions[id] ?? {};
    const { name = id, icon = "bolt" } = definition;
    const words = powerupWording.value;
    return isBuiltIn(id)
      ? { name: words[`${id}Name`], icon: powerupIcon(id), tone: id }
      : { name: words.ownName(id, name), icon: powerupIcon(icon), tone: powerupTone(definition) };
  }

  protected countdown(span: Span | null | undefined): TemplateResult | typeof nothing {
    if (!span || span.end === Infinity || !this.game) return nothing;
    const { start, end } = span;
    if (end - start > LONGEST_RING_MS) {
      const left = formatTimeLeft(this.timeLeft(this.game.clock, end));
      return html`<span part="countdown" role="timer" aria-label=${commonWording.value.timeLeft(left)}
        >${left}</span
      >`;
    }
    return html`<pu-countdown
      part="countdown"
      .clock=${this.game.clock}
      .start=${start}
      .end=${end}
    ></pu-countdown>`;
  }
}
