import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { POWERUPS, type PlayerId } from "../game/rules.js";
import type { Play } from "../game/scorebook.js";
import { NAMES, powerupGem } from "./cast.js";

const SHOWN = 4;
const together = new Intl.ListFormat("en");

function tell({ id, playerId, targets }: Play, visitorId: PlayerId): string {
  const name = (each: PlayerId): string => (each === visitorId ? "you" : NAMES[each]);
  const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
  const whose = (outcome: string): string =>
    together.format(targets.filter((each) => each.outcome === outcome).map((each) => name(each.playerId)));
  const [user, hit, mirrors] = [name(playerId), whose("hit"), whose("reflected")];
  if (id === "double" || id === "fifty") return capital(`${user} used ${POWERUPS[id].name}.`);
  if (id === "mirror") return capital(`${user} raised Mirrors for the team.`);

  const verb = { freeze: "froze", ink: "inked", steal: `stole ${POWERUPS.steal.params.points} from` }[id];
  const landed = hit && `${user} ${verb} ${hit}.`;
  const bounced = mirrors && `${mirrors} sent ${POWERUPS[id].name} back at ${user}!`;
  return [landed, bounced].filter(Boolean).map(capital).join(" ");
}

/** The latest uses by all four. `<powerup-feedback>` announces those that concern the visitor. */
export function feed(plays: Play[], visitorId: PlayerId): TemplateResult {
  if (plays.length === 0) return html`<p class="quiet">Nobody has used a powerup yet.</p>`;
  return html`<ul class="legend feed">
    ${repeat(
      plays.slice(0, SHOWN),
      ({ sequence }) => sequence,
      (play) => html`<li>${powerupGem(play.id)}${tell(play, visitorId)}</li>`,
    )}
  </ul>`;
}
