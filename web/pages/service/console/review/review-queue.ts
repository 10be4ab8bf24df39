import { html, nothing, type TemplateResult } from "lit";
import { define, isSecondKeyPress, pressTookEffect } from "powerups-client/ui";
import { change, client, read, readAgain } from "../api/session.js";
import { signs } from "../event-kit/event-signs.js";
import { EventTab, tileTitle } from "../event-kit/event-tab.js";
import { actorName } from "../event-kit/words.js";
import { ask } from "../kit/dialog.js";
import { isRefusal, messageOf } from "../kit/failures.js";
import { textField } from "../kit/fields.js";
import { dayAndTime, when } from "../kit/format.js";
import { icons } from "../kit/icons.js";
import { Loader } from "../kit/loader.js";
import { badge, emptyState, notice, panel } from "../kit/parts.js";
import { toast } from "../kit/toast.js";
import { evidence, showsPictures } from "./evidence.js";
import { queueLoader, type Submission } from "./queue.js";

const KEYS = { A: "approve", R: "reject", J: "next", K: "previous", O: "open the evidence" };

/** One submission at a time, with the others beside it. */
class ReviewQueue extends EventTab {
  /** It stays until the reviewer moves on, whatever others do, so that a key never lands on one unseen. */
  #current: Submission | undefined;
  #isBusy = false;
  #failure = "";
  #wasFocused = false;
  readonly #reviewed = new Set<string>();
  readonly #queue = queueLoader(this, () => this.event.id);
  readonly #board = new Loader(
    this,
    async () =>
      this.#current && read("inspectBoard", { eventId: this.event.id, teamId: this.#current.teamId }),
    {
      key: () => this.#current?.id,
      follows: () => (this.#current ? signs.team(this.event.id, this.#current.teamId) : []),
    },
  );

  get #waiting(): Submission[] {
    return this.#queue.value?.items.filter(({ id }) => !this.#reviewed.has(id)) ?? [];
  }

  override willUpdate(): void {
    this.#current = this.event.status === "finished" ? undefined : (this.#current ?? this.#waiting[0]);
  }

  override updated(): void {
    if (!this.#current || this.#wasFocused) return;
    this.#wasFocused = true;
    this.querySelector<HTMLElement>(".submission")?.focus({ preventScroll: true });
  }

  #show(submission: Submission | undefined): void {
    this.#current = submission;
    this.#failure = "";
    this.#wasFocused = false;
    this.requestUpdate();
  }

  #neighbour({ sequence }: Submission, direction: 1 | -1): Submission | undefined {
    const waiting = this.#waiting;
    return direction > 0
      ? waiting.find((each) => each.sequence > sequence)
      : waiting.findLast((each) => each.sequence < sequence);
  }

  async #decide(
    submission: Submission,
    verdict: "approveSubmission" | "rejectSubmission",
    reason?: string,
  ): Promise<void> {
    try {
      const { completedTile } = await change(verdict, { eventId: this.event.id, id: submission.id, reason });
      const approved = completedTile ? `Approved. ${submission.teamName} completed the tile.` : "Approved.";
      toast(verdict === "approveSubmission" ? approved : "Rejected.");
    } catch (error) {
      if (isRefusal(error, "already_reviewed"))
        toast(`Somebody else had already ${error.details.status} that one.`, "danger");
      else if (isRefusal(error, "team_not_found"))
        toast("That one is closed, since its team has been deleted.", "danger");
      else throw error;
      pressTookEffect();
      readAgain();
    }
    this.#reviewed.add(submission.id);
    this.#show(this.#neighbour(submission, 1));
  }

  async #approve(submission: Submission): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.requestUpdate();
    await this.#decide(submission, "approveSubmission").catch((error) => (this.#failure = messageOf(error)));
    this.#isBusy = false;
    this.requestUpdate();
  }

  async #reject(submission: Submission): Promise<void> {
    if (this.#isBusy) return;
    await ask({
      title: "Reject this submission?",
      values: { reason: "" },
      body: (form) =>
        textField(form, "reason", { label: "Reason", hint: `Optional. ${submission.teamName} can read it.` }),
      action: "Reject",
      danger: true,
      run: ({ reason }) => this.#decide(submission, "rejectSubmission", reason || undefined),
    });
    this.querySelector<HTMLElement>(".submission")?.focus({ preventScroll: true });
  }

  #onKey(press: KeyboardEvent): void {
    const current = this.#current;
    if (!current || press.repeat || press.ctrlKey || press.metaKey || press.altKey) return;
    const isRepeat = isSecondKeyPress(press);
    const actions: Record<string, () => unknown> = {
      a: () => isRepeat || this.#approve(current),
      r: () => this.#reject(current),
      j: () => this.#show(this.#neighbour(current, 1) ?? current),
      k: () => this.#show(this.#neighbour(current, -1) ?? current),
      o: () => this.querySelector<HTMLElement>(".evidence a")?.click(),
    };
    const action = actions[press.key.toLowerCase()];
    if (!action) return;
    press.preventDefault();
    action();
  }

  override render(): unknown {
    this.watch(showsPictures);
    return this.#queue.render(() => {
      const current = this.#current;
      if (!current) return this.#empty();
      const keys = Object.entries(KEYS).map(([key, does]) => html`<span><kbd>${key}</kbd> ${does}</span>`);
      return html`<div class="with-aside" @keydown=${this.#onKey}>
        <div class="stack">
          ${this.#card(current)}
          <p class="keys">${keys}</p>
        </div>
        ${panel(
          "Oldest first",
          html`<ul class="queue">
            ${this.#waiting.map((each) => this.#item(each))}
          </ul>`,
        )}
      </div>`;
    });
  }

  #empty(): TemplateResult {
    const texts = {
      review: "When a member sends evidence from the play page, it appears here by itself.",
      self_report:
        "Members’ reports count at once in this event. Only a bot’s report on a locked tile waits here.",
    };
    const closed =
      "The event has finished. Submissions that were still waiting are closed, and do not count.";
    const text = this.event.status === "finished" ? closed : texts[this.event.completion];
    return emptyState({ icon: icons.inbox, title: "Nothing to review", text });
  }

  #item(submission: Submission): TemplateResult {
    return html`<li>
      <button aria-current=${submission.id === this.#current?.id} @click=${() => this.#show(submission)}>
        <strong>${tileTitle(this.event, submission.tileId)}</strong>
        <small>${submission.teamName} · ${actorName(submission.submittedBy)}</small>
      </button>
    </li>`;
  }

  #card(submission: Submission): TemplateResult {
    const { teamName, submittedBy, submittedAt, tileId, note, lockedUntil } = submission;
    const description = this.event.board.tiles.find(({ id }) => id === tileId)?.description;
    const isLocked = lockedUntil && Date.parse(lockedUntil) > client.clock.now();
    return html`<section class="card panel submission" tabindex="-1" aria-labelledby="submission-title">
      <div aria-live="polite" aria-atomic="true">
        <h2 id="submission-title">${tileTitle(this.event, tileId)}</h2>
        <p>
          <strong>${teamName}</strong>
          <span class="muted">· ${actorName(submittedBy)} · ${when(submittedAt)}</span>
        </p>
      </div>
      ${description ? html`<p class="muted">${description}</p>` : nothing} ${this.#claim(submission)}
      ${note ? html`<blockquote>${note}</blockquote>` : nothing} ${evidence(submission.evidenceUrl)}
      ${isLocked ? notice("warning", html`<p>The tile is locked. This can be approved after ${dayAndTime(lockedUntil)}.</p>`) : nothing}
      ${this.#failure ? notice("danger", html`<p>${this.#failure}</p>`) : nothing}
      <div class="verdicts">
        <button class="button" aria-keyshortcuts="R" @click=${() => this.#reject(submission)}>
          ${icons.close} Reject
        </button>
        <button
          class="button primary"
          aria-keyshortcuts="A"
          aria-disabled=${this.#isBusy}
          @click=${() => this.#approve(submission)}
        >
          ${icons.check} Approve
        </button>
      </div>
    </section>`;
  }

  /** What approving would do to the team's tile. */
  #claim({ tileId, amount }: Submission): TemplateResult {
    const tile = this.#board.isOutdated
      ? undefined
      : this.#board.value?.tiles.find(({ id }) => id === tileId);
    const after = (tile?.progress ?? 0) + amount;
    const outcome = (): TemplateResult | undefined => {
      if (!tile) return undefined;
      if (tile.completed) return badge("warning", "Already completed");
      if (after > tile.goal) {
        return html`${badge("success", "Completes the tile")}
        ${badge("warning", `It needs only ${(tile.goal - (tile.progress ?? 0)).toLocaleString()}`)}`;
      }
      return after === tile.goal
        ? badge("success", "Completes the tile")
        : badge("info", `Makes it ${after.toLocaleString()} of ${tile.goal.toLocaleString()}`);
    };
    return html`<p class="row claim"><strong>+${amount.toLocaleString()}</strong> ${outcome()}</p>`;
  }
}

define("console-review-queue", ReviewQueue);
