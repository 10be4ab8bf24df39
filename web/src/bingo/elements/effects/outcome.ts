import { css, html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Reply } from "../../../client/operations.js";
import { controls } from "../../../ui/controls.js";
import { theme } from "../../../ui/theme.js";
import type { Effect, Impact, Team, UseAction } from "../../model.js";
import { isAttack } from "../../targeting.js";
import { BingoElement } from "../base/element.js";
import { didNothing } from "../vocabulary/entries.js";
import { bingoLook, crest } from "../vocabulary/look.js";
import type { Clash } from "./clash.js";

export interface Outcome {
  effect: Effect;
  reply: Reply<"useEffect">;
  user: Team;
  /** The one that was chosen, or all that the effect could reach. */
  targets: Team[];
}

export const ACTION_TONES: Record<UseAction, string> = {
  activated: "tone-attack",
  blocked: "tone-defense",
  reflected: "tone-reverse",
};

/**
 * `<bingo-outcome>`: how a use of an effect on other teams ended.
 *
 * @csspart title - How it ended, such as "Blocked!".
 * @csspart message - The server's sentence about what changed.
 * @csspart target - One team's outcome, for an effect on every team.
 */
export class BingoOutcome extends BingoElement {
  static override styles = [
    theme,
    controls,
    bingoLook,
    css`
      :host {
        display: grid;
        justify-items: center;
        gap: 0.4em;
        text-align: center;
      }
      bingo-clash {
        margin-block: 0.6em 0.2em;
        font-size: min(1.15em, 4.6vw);
      }
      [part="title"] {
        color: var(--tone);
        font-size: 2.1em;
        font-weight: 800;
        letter-spacing: -0.02em;
        line-height: 1.1;
        animation: pop 0.4s 0.7s var(--_spring) backwards;
      }
      ul {
        display: grid;
        gap: 0.4em;
        width: 100%;
        margin-top: 0.5em;
      }
      li {
        display: flex;
        align-items: center;
        gap: 0.6em;
        text-align: start;
      }
      li b {
        flex: 1;
      }
      .crest {
        font-size: 0.8em;
      }
    `,
  ];

  @property({ attribute: false }) outcome: Outcome | undefined;

  protected override render(): TemplateResult | typeof nothing {
    if (!this.outcome) return nothing;
    const { words } = this;
    const { effect, reply, targets, user } = this.outcome;
    const { action, result } = reply;
    const harms = isAttack(effect.config);
    const missed = (each: Impact & { action: UseAction }): boolean =>
      each.action === "activated" && didNothing(effect.config.type, each);
    const reached = result.targets?.filter(
      (each) => each.action === "activated" && !(harms && each.teamId === user.id),
    );
    const isMiss = action === "activated" && (reached?.every(missed) ?? missed({ ...result, action }));
    const title = {
      activated: harms ? words.hitTitle : words.usedTitle,
      blocked: words.blockedTitle,
      reflected: words.reflectedTitle,
    };
    const verdict = {
      activated: harms ? words.hitOutcome : words.reachedOutcome,
      blocked: words.blockedOutcome,
      reflected: words.reflectedOutcome,
    };
    const rows = (result.targets ?? []).map((each) => {
      const team = targets.find(({ id }) => id === each.teamId);
      return html`<li part="target">
        ${team && crest(team)}<b>${team?.name}</b>
        <span class="chip ${harms && !missed(each) ? ACTION_TONES[each.action] : ""}"
          >${missed(each) ? words.missedOutcome : verdict[each.action]}</span
        >
      </li>`;
    });
    return html`
      ${harms && !isMiss ? html`<bingo-clash .clash=${clashIn(this.outcome)}></bingo-clash>` : nothing}
      <p part="title" class=${harms && !isMiss ? ACTION_TONES[action] : "tone-boost"}>
        ${isMiss ? words.missedTitle : title[action]}
      </p>
      <p part="message" class="muted">${result.message}</p>
      ${result.progressChanged ? html`<span class="chip">${words.progressLost(-result.progressChanged)}</span>` : nothing}
      ${
        rows.length > 0
          ? html`<ul>
              ${rows}
            </ul>`
          : nothing
      }
    `;
  }
}

/** Of several targets, the picture shows the one that decided the outcome. */
function clashIn({ effect, reply, user, targets }: Outcome): Clash | undefined {
  const { action, blockedBy, result } = reply;
  const decisive = result.targets?.find((each) => each.action === action && each.teamId !== user.id);
  const defender = targets.find(({ id }) => id === decisive?.teamId) ?? targets[0];
  return (
    defender && {
      attacker: user,
      defender,
      attack: effect.config.type,
      action,
      defense: blockedBy?.effectType,
      rescue: result.reflection?.blockedBy?.effectType,
    }
  );
}
