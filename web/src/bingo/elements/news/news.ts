import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { commonIcons } from "../../../ui/common-icons.js";
import { reducedMotion } from "../../../ui/motion.js";
import { controls } from "../../../ui/controls.js";
import { theme } from "../../../ui/theme.js";
import { commonWording } from "../../../ui/wording.js";
import { isSmall, type News } from "../../news.js";
import { openDialog } from "../base/dialog.js";
import { BingoGameElement } from "../base/element.js";
import { bingoLook, effectGem } from "../vocabulary/look.js";
import { bulletinFor, spoken, type Bulletin } from "./bulletin.js";
import { newsStyles } from "./news.styles.js";

const SHOWN_MS: Record<News["kind"], number> = {
  lines: 7000,
  entry: 7000,
  submission: 5000,
  used: 4000,
  tile: 3000,
};
/** A long text, such as the reason for a rejection, stays until a slow reader is through. */
const MS_PER_CHARACTER = 70;
const GLANCE_MS = 1500;
const CONFETTI_PIECES = 70;

/**
 * `<bingo-news>`: a banner, read out by screen readers, for what happens to the player's team: a completed line
 * with its confetti, an attack, a new effect, a review. It never takes the focus, and stays while it is pointed at.
 *
 * @fires bingo-news - The banner has changed. `detail` is the news now shown, or null.
 * @csspart banner - The box that holds the news. Also the news's kind.
 * @csspart title - Its headline.
 * @csspart reward - An effect that a completed line earned.
 * @csspart confetti - What falls over the page when a line is completed.
 */
export class BingoNews extends BingoGameElement {
  static override styles = [theme, controls, bingoLook, newsStyles];

  #shown: News | null = null;
  #shownAt = 0;
  #next: News | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
    this.#shown = null;
  }

  protected override render(): TemplateResult {
    const news = this.watch(openDialog) ? null : (this.state.news[0] ?? null);
    // The wording is read so that a change to it shows at once.
    const bulletin = this.words && news && bulletinFor(news, this.state);
    this.#next = news;
    return html`
      <p class="visually-hidden" role="status">
        ${bulletin && keyed(news, html`<span>${spoken(bulletin)}</span>`)}
      </p>
      <div popover="manual">${news && bulletin && keyed(news, this.#banner(news, bulletin))}</div>
    `;
  }

  protected override updated(): void {
    const news = this.#next;
    if (news === this.#shown || !this.isConnected) return;
    // What a dialog interrupts comes back afterwards, unless there was time to take it in.
    const wasTakenIn = this.#shown && (isSmall(this.#shown) || performance.now() - this.#shownAt > GLANCE_MS);
    const seen = openDialog.value && wasTakenIn ? this.#shown : null;
    [this.#shown, this.#shownAt] = [news, performance.now()];
    if (seen) this.game?.dismiss(seen);
    this.renderRoot.querySelector<HTMLElement>("[popover]")?.togglePopover(Boolean(news));
    this.emit("bingo-news", news);
    clearTimeout(this.#timer);
    if (!news) return;
    const readingTime = spoken(bulletinFor(news, this.state)).length * MS_PER_CHARACTER;
    this.#dismissLater(news, Math.max(SHOWN_MS[news.kind], readingTime));
  }

  #dismissLater(news: News, milliseconds: number): void {
    this.#timer = setTimeout(() => {
      const isHeld = this.renderRoot.querySelector("[part~=banner]:is(:hover, :focus-within)");
      if (isHeld || document.hidden) this.#dismissLater(news, document.hidden ? milliseconds : 1000);
      else this.game?.dismiss(news);
    }, milliseconds);
  }

  #banner(news: News, { tone, art, title, sentences, rewards = [] }: Bulletin): TemplateResult {
    const isLine = news.kind === "lines";
    const letters = [...new Intl.Segmenter().segment(title)].map(
      ({ segment }, index) => html`<i style="--step: ${index}" data-letter=${segment}></i>`,
    );
    return html`
      ${isLine && !reducedMotion.value ? guard([news], confetti) : nothing}
      <div part="banner ${news.kind}" class="${news.kind} ${tone}">
        ${art}
        <div class="words" aria-hidden="true">
          <b part="title">${isLine ? letters : title}</b>
          ${sentences.filter(Boolean).map((sentence) => html`<p>${sentence}</p>`)}
          ${
            rewards.length > 0
              ? html`<p class="rewards">
                  ${this.words.youEarned}
                  ${rewards.map(({ name, effectType }) => html`<b part="reward">${effectGem(effectType)}${name}</b>`)}
                </p>`
              : nothing
          }
        </div>
        <button
          class="button quiet"
          aria-label=${commonWording.value.close}
          @click=${() => this.game?.dismiss(news)}
        >
          ${commonIcons.close}
        </button>
      </div>
    `;
  }
}

function confetti(): TemplateResult {
  const piece = (): TemplateResult =>
    html`<i
      style="--across: ${Math.random() * 2 - 1}; --chance: ${Math.random()}; --hue: ${Math.random() * 360}"
    ></i>`;
  return html`<div part="confetti" aria-hidden="true">
    ${Array.from({ length: CONFETTI_PIECES }, piece)}
  </div>`;
}
