// Puts the game's values into the current wording.
import { html, type TemplateResult } from "lit";
import { parseLineKey } from "../../grid.js";
import type { EffectConfig, HistoryEntry, LineName, Reward } from "../../model.js";
import { presentationOf } from "./effect-types.js";
import { teamStyle } from "./look.js";
import { bingoWording } from "./wording.js";

export function describeLine({ lineType, lineIdentifier }: LineName): string {
  const words = bingoWording.value;
  if (lineType === "diagonal") return lineIdentifier === "main" ? words.mainDiagonal : words.antiDiagonal;
  return lineType === "blackout" ? words.blackout : words[lineType](lineIdentifier);
}

/** Takes an earned effect's `sourceIdentifier`, such as `row_3` or `tile_B3`. */
export function describeSource(source: string): string {
  const words = bingoWording.value;
  return source.startsWith("tile_") ? words.tileAt(source.slice(5)) : describeLine(parseLineKey(source));
}

export function describeRewards(rewards: Reward[] = []): string {
  const words = bingoWording.value;
  return rewards.length > 0 ? words.earns(words.list(rewards.map(({ name }) => name))) : "";
}

export function describeConfig(config: EffectConfig): string {
  return presentationOf(config.type)?.sentence(bingoWording.value, config) ?? "";
}

export function describeAge(milliseconds: number): string {
  const words = bingoWording.value;
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return words.justNow;
  if (minutes < 60) return words.minutesAgo(minutes);
  return minutes < 1440
    ? words.hoursAgo(Math.floor(minutes / 60))
    : words.daysAgo(Math.floor(minutes / 1440));
}

type Sentence = (team: string, effect: string, target: string) => string;

/** Undefined for a correction, which only the server's message describes. */
function sentenceFor({ action, attack, targetTeamId }: HistoryEntry): Sentence | undefined {
  const words = bingoWording.value;
  const sentences: Record<string, Sentence> = {
    earned: words.feedEarned,
    activated: attack ? words.feedHit : targetTeamId ? words.feedShared : words.feedUsed,
    blocked: words.feedBlocked,
    reflected: words.feedReflected,
    expired: words.feedExpired,
    removed: words.feedRemoved,
    forfeited: words.feedForfeited,
  };
  return sentences[action];
}

export function entryText(entry: HistoryEntry): string {
  const { sourceTeamName, effectName, targetTeamName, result } = entry;
  const text = sentenceFor(entry)?.(sourceTeamName ?? "", effectName ?? "", targetTeamName ?? "");
  return text ?? result?.message ?? "";
}

/** The entry's sentence with its names in bold, wherever the wording puts them. */
export function entryMarkup(entry: HistoryEntry): (string | TemplateResult | undefined)[] {
  const names = [
    html`<b class="team" style=${teamStyle(entry.sourceTeamColor)}>${entry.sourceTeamName}</b>`,
    html`<b>${entry.effectName}</b>`,
    html`<b class="team" style=${teamStyle(entry.targetTeamColor)}>${entry.targetTeamName}</b>`,
  ];
  const pieces = sentenceFor(entry)?.("\u{E000}0\u{E000}", "\u{E000}1\u{E000}", "\u{E000}2\u{E000}");
  if (!pieces) return [entry.result?.message];
  return pieces.split("\u{E000}").map((piece, index) => (index % 2 ? names[Number(piece)] : piece));
}
