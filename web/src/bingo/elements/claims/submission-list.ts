import { css, html, nothing, type TemplateResult } from "lit";
import type { Submission } from "../../facts.js";
import { bingoWording } from "../vocabulary/wording.js";

/** Each with its verdict and the reason for it. `caption` tells one from another. */
export function submissionList(
  submissions: Submission[],
  caption: (submission: Submission) => unknown,
): TemplateResult {
  const words = bingoWording.value;
  const item = (submission: Submission): TemplateResult => {
    const { status, amount, evidenceUrl, note, reason } = submission;
    return html`<li part="submission ${status}">
      <b>${words.signed(amount)}</b>
      <span class="caption">${caption(submission)}</span>
      ${evidenceUrl ? html`<a href=${evidenceUrl} target="_blank" rel="noopener noreferrer">${words.viewEvidence}</a>` : nothing}
      <span class="chip ${status}">${words[`${status}Status`]}</span>
      ${note ? html`<p class="muted">${note}</p>` : nothing} ${reason ? html`<p>${reason}</p>` : nothing}
    </li>`;
  };
  return html`<ul class="submissions">
    ${submissions.map(item)}
  </ul>`;
}

export const submissionListStyles = css`
  .submissions {
    font-size: 0.9em;
  }
  .submissions li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.7em;
    padding-block: 0.45em;
  }
  .submissions li + li {
    border-top: 1px solid var(--_border);
  }
  .caption {
    flex: 1 1 5em;
  }
  .submissions p {
    width: 100%;
  }
  .submissions a {
    color: var(--_accent);
  }
  .pending {
    --tone: var(--_info);
  }
  .approved {
    --tone: var(--_success);
  }
  .rejected {
    --tone: var(--_danger);
  }
  .closed {
    --tone: var(--_muted);
  }
`;
