// Starting, pausing and finishing an event.
import { html, nothing } from "lit";
import type { Schemas } from "powerups-client";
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

function start(event: BingoEvent): Promise<boolean> {
  const { startsAt } = event;
  const from =
    startsAt && Date.parse(startsAt) > client.clock.now() ? `from ${dayAndTime(startsAt)}` : "at once";
  return confirm({
    title: `Start ${event.name}?`,
    body: html`<p class="muted">
        Teams can play ${from}. The board’s size and layout become fixed, and the event can no longer be
        deleted.
      </p>
      ${hasUnsavedWork() ? notice("warning", html`<p>This page has changes that you have not saved.</p>`) : nothing}`,
    action: "Start event",
    run: () => moveTo(event, "active"),
  });
}

function finish(event: BingoEvent, waiting: number): Promise<boolean> {
  const unreviewed = html`<p>
    At least ${count(waiting, "submission is", "submissions are")} still waiting, and will never count.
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
  const resume = (): unknown => attempt(moveTo(event, "active"), "The event is running again.");
  return html`${event.status === "active" ? button(html`${icons.pause} Pause`, pause) : button(html`${icons.play} Resume`, resume, "primary")}
  ${button(html`${icons.flag} Finish`, () => finish(event, waiting))}`;
}
