// What an admin can do to a game, with the questions that come first.
import { html, nothing, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { change } from "../api/session.js";
import { ask, confirm } from "../kit/dialog.js";
import { atField } from "../kit/failures.js";
import { checkField, fieldGroup, selectField, textField } from "../kit/fields.js";
import { icons } from "../kit/icons.js";
import { button } from "../kit/parts.js";
import { go, href } from "../kit/router.js";
import { attempt, toast } from "../kit/toast.js";
import { looksOf } from "./looks.js";
import { steppers } from "./steppers.js";
import { teamChoices } from "./team-fields.js";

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

export function addPlayer({ gameId, config, teams }: Game): Promise<boolean> {
  return ask({
    title: "Add a player",
    values: { playerId: "", teamId: "", hasOwnSet: false, fixedList: config.fixedList ?? [] },
    body: (form) => {
      const set = steppers(form.values.fixedList, looksOf(config.powerups), (fixedList) =>
        form.set({ fixedList }),
      );
      return html`${textField(form, "playerId", {
        label: "User ID",
        hint: "A player who returns gets back what they had left.",
        required: true,
      })}
      ${teams ? selectField(form, "teamId", { label: "Team", choices: teamChoices(Object.keys(teams)) }) : nothing}
      ${config.mode === "fixed_per_player" ? checkField(form, "hasOwnSet", { label: "Choose their own set" }) : nothing}
      ${form.values.hasOwnSet ? fieldGroup(form, "fixedList", { label: "Their set" }, set) : nothing}`;
    },
    action: "Add player",
    run: ({ playerId, teamId, hasOwnSet, fixedList }) =>
      change("addPlayer", {
        gameId,
        playerId: playerId.trim(),
        teamId: teamId || undefined,
        fixedList: hasOwnSet ? fixedList : undefined,
      })
        .catch(atField("playerId", "spectator_saw_boards"))
        .catch(atField("teamId", "no_such_team")),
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

export function removeSpectator({ gameId, hostId }: Game, playerId: string): Promise<boolean> {
  const handover = playerId === hostId ? " They are no longer its host." : "";
  return confirm({
    title: `Remove ${playerId}?`,
    body: `They can no longer watch this game, unless they join again with its code.${handover}`,
    action: "Remove spectator",
    danger: true,
    run: () => change("removePlayer", { gameId, playerId }),
  });
}

export function deleteButton({ gameId, status }: Game): TemplateResult {
  const inPlay = status === "running" ? "It is being played right now. " : "";
  const remove = async (): Promise<void> => {
    const isDeleted = await confirm({
      title: `Delete ${gameId}?`,
      body: `${inPlay}Its powerups, boards and history are deleted for good. Your app’s own documents stay.`,
      action: "Delete game",
      danger: true,
      run: () => change("deleteGame", { gameId }),
    });
    if (!isDeleted) return;
    toast("The game is deleted.");
    go(href("games"));
  };
  return button(html`${icons.trash} Delete game`, remove, "small");
}
