// What an admin can do to a game, with the questions that come first.
import { html, nothing, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { change } from "../api/session.js";
import { ask, confirm } from "../kit/dialog.js";
import { checkField, fieldGroup, textField } from "../kit/fields.js";
import { icons } from "../kit/icons.js";
import { button } from "../kit/parts.js";
import { href } from "../kit/router.js";
import { attempt } from "../kit/toast.js";
import { steppers } from "./config-fields.js";
import { countsOf, listOf } from "./counts.js";

type Game = Schemas["GameDetails"];

export function statusActions({ gameId, status }: Game): TemplateResult {
  const start = (): unknown => attempt(change("startGame", { gameId }), "The game is running.");
  const end = (): unknown =>
    confirm({
      title: "End this game?",
      body: "Running effects stop, and no more powerups can be used.",
      action: "End game",
      danger: true,
      run: () => change("endGame", { gameId }),
    });
  const restart = (): unknown =>
    confirm({
      title: "Set up a rematch?",
      body: "The same players get a new deal, and their boards are cleared. The history is kept.",
      action: "Set up rematch",
      run: () => change("restartGame", { gameId }),
    });
  if (status === "running") return button(html`${icons.flag} End game`, end);
  if (status === "finished") return button(html`${icons.renew} Rematch`, restart, "primary");
  return html`<a class="button" href=${href("games", gameId, "edit")}>${icons.edit} Configure</a>
    ${button(html`${icons.play} Start game`, start, "primary")}`;
}

export function addPlayer({ gameId, config }: Game): Promise<boolean> {
  return ask({
    title: "Add a player",
    values: { playerId: "", hasOwnSet: false, fixedList: countsOf(config.fixedList ?? []) },
    body: (form) => {
      const set = steppers(form.values.fixedList, (fixedList) => form.set({ fixedList }));
      return html`${textField(form, "playerId", {
        label: "User ID",
        hint: "A player who returns gets back what they had left.",
        required: true,
      })}
      ${config.mode === "fixed_per_player" ? checkField(form, "hasOwnSet", { label: "Choose their own set" }) : nothing}
      ${form.values.hasOwnSet ? fieldGroup(form, "fixedList", { label: "Their set" }, set) : nothing}`;
    },
    action: "Add player",
    run: ({ playerId, hasOwnSet, fixedList }) =>
      change("addPlayer", {
        gameId,
        playerId: playerId.trim(),
        fixedList: hasOwnSet ? listOf(fixedList) : undefined,
      }),
  });
}

export function removePlayer({ gameId }: Game, playerId: string): Promise<boolean> {
  return confirm({
    title: `Remove ${playerId}?`,
    body: "They can no longer play in this game. If you add them again, they get back what they had left.",
    action: "Remove player",
    danger: true,
    run: () => change("removePlayer", { gameId, playerId }),
  });
}
