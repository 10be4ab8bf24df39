// Starting, pausing and finishing an event.
import { html, nothing } from "lit";
import type { Schemas } from "powerups-client";
import { phaseAt } from "powerups-client/bingo";
import { change, client } from "../api/session.js";
import type { BingoEvent } from "../event-kit/event-tab.js";
import { confirm } from "../kit/dialog.js";
import { count, dayAndTime } from "../kit/format.js";
import { icons } from "../kit/icons.js";
import { button, notice } from "../kit/parts.js";
import { attempt } from "../kit/toast.js";
import { hasUnsavedWork } from "../kit/unsaved-work.js";

function moveTo({ id }: BingoEvent, status: Schemas["EventStatus"]): Promise<unknown> {
  return change("updateEvent", { eventId: id, status });
}

/** What teams can do once the event is active. */
function prospect({ startsAt, endsAt }: BingoEvent): { canPlay: boolean; text: string } {
  const phase = phaseAt({ status: "active", startsAt, endsAt }, client.clock.now());
  if (phase === "ended") {
    return {
      canPlay: false,
      text: `The event’s end, ${dayAndTime(endsAt ?? 0)}, has passed. Teams cannot play until you change it in Settings.`,
    };
  }
  return {
    canPlay: true,
    text: `Teams can play ${phase === "upcoming" ? `from ${dayAndTime(startsAt ?? 0)}` : "at once"}.`,
  };
}

function start(event: BingoEvent): Promise<boolean> {
  const { canPlay, text } = prospect(event);
  const doubts = [
    !canPlay && text,
    event.teamIds.length === 0 && "There are no teams yet, so nobody can play until you add some.",
    hasUnsavedWork() && "This page has changes that you have not saved.",
  ];
  return confirm({
    title: `Start ${event.name}?`,
    body: html`<p class="muted">
        ${canPlay && event.teamIds.length > 0 ? text : nothing} The board’s size and layout become fixed, and
        the event can no longer be deleted.
      </p>
      ${doubts.filter(Boolean).map((doubt) => notice("warning", html`<p>${doubt}</p>`))}`,
    action: "Start event",
    run: () => moveTo(event, "active"),
  });
}

function finish(event: BingoEvent, waiting: number): Promise<boolean> {
  const unreviewed = html`<p>
    At least ${count(waiting, "submission is", "submissions are")} still waiting, and will be closed without
    counting.
  </p>`;
  return confirm({
    title: `Finish ${event.name}?`,
    body: html`<p class="muted">The scores become final. A finished event cannot be reopened or corrected.</p>
      ${waiting > 0 ? notice("warning", unreviewed) : nothing}`,
    action: "Finish event",
    danger: true,
    run: () => moveTo(event, "finished"),
  });
}

/** `waiting` is how many submissions are known to wait for review. */
export function statusActions(event: BingoEvent, waiting: number): unknown {
  if (event.status === "finished") return nothing;
  if (event.status === "draft") return button(html`${icons.play} Start event`, () => start(event), "primary");
  const pause = (): unknown => attempt(moveTo(event, "paused"), "Teams cannot play until you resume.");
  const resume = (): unknown =>
    attempt(moveTo(event, "active"), `The event is resumed. ${prospect(event).text}`);
  return html`${event.status === "active" ? button(html`${icons.pause} Pause`, pause) : button(html`${icons.play} Resume`, resume, "primary")}
  ${button(html`${icons.flag} Finish`, () => finish(event, waiting))}`;
}
