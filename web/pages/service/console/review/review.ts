import { html, nothing, type TemplateResult } from "lit";
import { define } from "powerups-client/ui";
import { read } from "../api/session.js";
import { EventTab, tileTitle } from "../event-kit/event-tab.js";
import { actorName } from "../event-kit/words.js";
import { choicesOf } from "../kit/choices.js";
import { when } from "../kit/format.js";
import { icons } from "../kit/icons.js";
import { Pager } from "../kit/pager.js";
import { emptyState, segments } from "../kit/parts.js";
import { address, queryChoice, setQuery } from "../kit/router.js";
import { table } from "../kit/table.js";
import type { Submission } from "./queue.js";
import "./review-queue.js";
import "./review.css";

const VERDICTS = { approved: "Approved", rejected: "Rejected", closed: "Closed" };
const CLOSING = "Submissions that wait are closed when the event finishes, or their team is deleted.";
const chosenVerdict = (): keyof typeof VERDICTS | undefined => queryChoice("status", VERDICTS);

/** Submissions that have had their verdict, newest first. */
class Reviewed extends EventTab {
  readonly #submissions = new Pager(
    this,
    "submissions",
    (page) => read("listSubmissions", { eventId: this.event.id, status: chosenVerdict(), ...page }),
    { key: chosenVerdict },
  );

  override render(): unknown {
    this.watch(address);
    const title = `Nothing has been ${chosenVerdict()} yet`;
    const text = chosenVerdict() === "closed" ? CLOSING : "Submissions move here once they are reviewed.";
    return this.#submissions.render(
      (submissions) => this.#table(submissions),
      () => emptyState({ icon: icons.inbox, title, text }),
    );
  }

  #table(submissions: Submission[]): TemplateResult {
    const link = ({ evidenceUrl }: Submission): unknown =>
      evidenceUrl
        ? html`<a href=${evidenceUrl} target="_blank" rel="noopener noreferrer">Evidence</a>`
        : nothing;
    return table(
      "Submissions",
      [
        {
          heading: "Tile",
          kind: "main",
          cell: ({ tileId, note }) =>
            html`<strong>${tileTitle(this.event, tileId)}</strong> <small>${note}</small>`,
        },
        {
          heading: "From",
          cell: ({ teamName, submittedBy }) => html`${teamName} <small>${actorName(submittedBy)}</small>`,
        },
        { heading: "Amount", kind: "number", cell: ({ amount }) => amount.toLocaleString() },
        {
          heading: "Reviewed by",
          cell: ({ reviewedBy, reason }) =>
            html`${reviewedBy ? actorName(reviewedBy) : "Nobody"} <small>${reason}</small>`,
        },
        { heading: "Sent", cell: ({ submittedAt }) => when(submittedAt) },
        { heading: "Evidence", kind: "actions", cell: link },
      ],
      submissions,
    );
  }
}

class Review extends EventTab {
  override render(): TemplateResult {
    this.watch(address);
    const verdict = chosenVerdict();
    return html`<div class="toolbar">
        ${segments("Submissions", choicesOf({ "": "Waiting", ...VERDICTS }), verdict ?? "", (status) => setQuery({ status }))}
      </div>
      ${verdict ? html`<console-reviewed .event=${this.event}></console-reviewed>` : html`<console-review-queue .event=${this.event}></console-review-queue>`}`;
  }
}

define("console-reviewed", Reviewed);
define("console-review", Review);
