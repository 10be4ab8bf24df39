// How each piece of news looks and reads.
import { html, nothing, type TemplateResult } from "lit";
import { commonIcons } from "../../../ui/icons.js";
import type { LoggedEntry, Submission } from "../../facts.js";
import type { Reward, UseAction } from "../../model.js";
import type { News } from "../../news.js";
import type { BingoState } from "../../state.js";
import { ACTION_TONES } from "../effects/outcome.js";
import { describeLine, describeRewards, entryText } from "../vocabulary/describe.js";
import { bingoIcons } from "../vocabulary/icons.js";
import { effectGem, effectTone } from "../vocabulary/look.js";
import { bingoWording } from "../vocabulary/wording.js";

export interface Bulletin {
  tone: string;
  art: TemplateResult | typeof nothing;
  title: string;
  sentences: string[];
  rewards?: Reward[];
}

const gem = (icon: TemplateResult): TemplateResult => html`<span class="gem">${icon}</span>`;

export function bulletinFor(news: News, state: BingoState): Bulletin {
  const words = bingoWording.value;
  switch (news.kind) {
    case "lines": {
      const worth = news.lines.reduce((total, { tilePoints }) => total + tilePoints, 0);
      return {
        tone: "tone-points",
        art: nothing,
        title: words.bingo,
        sentences: [words.lineComplete(words.list(news.lines.map(describeLine)), worth)],
        rewards: news.lines.flatMap(({ rewards }) => rewards),
      };
    }
    case "tile":
      return {
        tone: "tone-reverse",
        art: gem(commonIcons.check),
        title: words.tileTitle,
        sentences: [news.title],
      };
    case "used": {
      const { effectType, message } = news;
      return {
        tone: effectTone(effectType),
        art: effectGem(effectType),
        title: words.usedTitle,
        sentences: [message],
      };
    }
    case "entry":
      return aboutEntry(news.entry, state);
    case "submission":
      return aboutSubmission(news.submission, state);
  }
}

export function spoken({ title, sentences, rewards }: Bulletin): string {
  const parts = [title, ...sentences, describeRewards(rewards)].filter(Boolean);
  return parts.map((part) => part.replace(/(?<![.!?])$/, ".")).join(" ");
}

function aboutEntry(entry: LoggedEntry, { teams }: BingoState): Bulletin {
  const words = bingoWording.value;
  const { effectType, blockedBy, result } = entry;
  const [attacker, defender] = [entry.sourceTeamId, entry.targetTeamId].map((teamId) =>
    teams.find(({ id }) => id === teamId),
  );
  if (!entry.attack || !effectType || !attacker || !defender) {
    return {
      tone: effectType ? effectTone(effectType) : "tone-boost",
      art: effectType ? effectGem(effectType) : gem(bingoIcons.pencil),
      title:
        { earned: words.earnedTitle, activated: words.giftTitle }[entry.action as string] ??
        words.correctionTitle,
      sentences: [entryText(entry), entry.reason ?? ""],
    };
  }
  const action = entry.action as UseAction;
  const clash = { attacker, defender, action, attack: effectType, defense: blockedBy?.effectType };
  return {
    tone: ACTION_TONES[action],
    art: html`<bingo-clash .clash=${clash}></bingo-clash>`,
    title: { activated: words.struckTitle, blocked: words.defendedTitle, reflected: words.returnedTitle }[
      action
    ],
    sentences: [entryText(entry), blockedBy ? words.defendedWith(blockedBy.effectName) : result.message],
  };
}

function aboutSubmission(
  { status, tileId, reason, reviewedBy, amountCounted }: Submission,
  { team }: BingoState,
): Bulletin {
  const words = bingoWording.value;
  const title = team?.board.tiles.find(({ id }) => id === tileId)?.title ?? "";
  switch (status) {
    case "pending":
      return {
        tone: "tone-defense",
        art: gem(bingoIcons.clock),
        title: words.sentTitle,
        sentences: [words.sentForReview(title)],
      };
    case "rejected":
      return {
        tone: "tone-attack",
        art: gem(commonIcons.close),
        title: words.rejectedTitle,
        sentences: [title, reason ?? ""],
      };
    case "approved":
      return {
        tone: "tone-reverse",
        art: gem(bingoIcons.plus),
        title: reviewedBy ? words.approvedTitle : words.progressTitle,
        sentences: [words.tileProgressed(title, words.signed(amountCounted))],
      };
  }
}
