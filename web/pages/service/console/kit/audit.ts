import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Reply } from "powerups-client";
import { define } from "powerups-client/ui";
import { confirm } from "./dialog.js";
import { ConsoleElement } from "./element.js";
import { isRefusal } from "./failures.js";
import { count } from "./format.js";
import { icons } from "./icons.js";
import { button, notice, panel } from "./parts.js";
import { table } from "./table.js";
import { attempt } from "./toast.js";

type Audit = Reply<"auditGame">;
type TakeStep = (step: { inSteps: true; resumeToken?: string }) => Promise<Audit>;

function findings({ consistent, entriesReplayed, differences }: Audit): TemplateResult {
  const replayed = count(entriesReplayed, "entry", "entries");
  if (consistent) return notice("success", html`<p>Replaying ${replayed} gives exactly what is stored.</p>`);
  const code = (value: unknown): TemplateResult => html`<code>${JSON.stringify(value)}</code>`;
  return html`${notice(
    "warning",
    html`<p>Replaying ${replayed} gives something else than is stored. Was Firestore edited directly?</p>`,
  )}
  ${table(
    "Differences",
    [
      {
        heading: "Where",
        kind: "main",
        cell: ({ subject, field }) => html`${subject} <small>${field}</small>`,
      },
      { heading: "History says", cell: ({ expected }) => code(expected) },
      { heading: "Stored", cell: ({ found }) => code(found) },
    ],
    differences,
  )}`;
}

/** Takes a long audit step by step. One that is stopped, or loses its connection, goes on from where it was. */
class AuditRunner extends ConsoleElement {
  declare takeStep: TakeStep;
  #progress?: Audit["unfinished"];
  /** Another value tells a run that it has been stopped. */
  #run?: symbol;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop();
  }

  #stop(): void {
    this.#run = undefined;
    this.requestUpdate();
  }

  async #goOn(): Promise<void> {
    const run = (this.#run = Symbol());
    try {
      while (this.#run === run) {
        this.requestUpdate();
        const found = await this.takeStep({ inSteps: true, resumeToken: this.#progress?.resumeToken });
        if (this.#run !== run) return;
        this.#progress = found.unfinished;
        if (found.unfinished) continue;
        this.#stop();
        const title = found.consistent ? "Everything adds up" : "The audit found differences";
        void confirm({ title, body: findings(found), wide: !found.consistent });
      }
    } catch (error) {
      if (this.#run !== run) return;
      this.#stop();
      if (!isRefusal(error, "invalid_argument")) throw error;
      this.#progress = undefined;
      throw new Error("The audit has waited too long to go on. Run it again.", { cause: error });
    }
  }

  override render(): TemplateResult {
    const [progress, isRunning] = [this.#progress, this.#run !== undefined];
    const soFar =
      progress &&
      `${progress.recordsRead.toLocaleString()} of about ${count(progress.recordsExpected, "record")}`;
    const status = isRunning ? `Replaying ${soFar ?? "the history"}…` : soFar && `Stopped at ${soFar}.`;
    // It stays the same button, and so keeps the focus.
    const label = isRunning ? "Stop" : html`${icons.audit} ${progress ? "Go on" : "Run audit"}`;
    const press = (click?: MouseEvent): void => {
      // The second half of a double click would stop what the first began.
      if (click?.detail === 2) return;
      if (isRunning) this.#stop();
      else void attempt(this.#goOn());
    };
    return html`${button(label, press, "small")}
      <small class="muted" role="status">${status}</small>
      ${
        progress
          ? html`<progress
              aria-label="Audit"
              value=${progress.recordsRead}
              max=${progress.recordsExpected}
            ></progress>`
          : nothing
      }`;
  }
}

define("console-audit", AuditRunner);

/** `subject` is the id of what is audited. */
export function auditPanel(subject: string, takeStep: TakeStep): TemplateResult {
  return panel(
    "Audit",
    html`<p class="muted small">
        Replays the history, and compares the result with what is stored. It changes nothing.
      </p>
      ${keyed(subject, html`<console-audit .takeStep=${takeStep}></console-audit>`)}`,
  );
}
