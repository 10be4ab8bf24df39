import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { define } from "powerups-client/ui";
import "../board/board-editor.js";
import "../history/analytics.js";
import "../history/history.js";
import { ConsoleElement } from "../kit/element.js";
import { Loader } from "../kit/loader.js";
import { pageHeader } from "../kit/parts.js";
import { queueLoader } from "../review/queue.js";
import "../review/review.js";
import "../settings/settings.js";
import { read } from "../api/session.js";
import { address, href, partsOf } from "../kit/router.js";
import "../teams/team-list.js";
import "../teams/team-screen.js";
import { signs } from "../event-kit/event-signs.js";
import type { BingoEvent } from "../event-kit/event-tab.js";
import "./events.css";
import "./overview.js";
import "./preparation.js";
import { eventStatus } from "../event-kit/event-status.js";
import { eventDates } from "../event-kit/words.js";
import { statusActions } from "./status-actions.js";

const TABS = {
  "": "Overview",
  review: "Review",
  teams: "Teams",
  board: "Board",
  history: "History",
  analytics: "Analytics",
  settings: "Settings",
};

/** An event's heading and tabs, around the tab that the address names. */
class EventScreen extends ConsoleElement {
  eventId = "";
  #shownTab: string | undefined;

  readonly #event = new Loader(this, () => read("getEvent", { eventId: this.eventId }), {
    follows: () => [signs.event(this.eventId)],
  });
  readonly #queue = queueLoader(this, () => this.eventId);

  override render(): TemplateResult {
    const [, , tab = "", teamId] = partsOf(this.watch(address));
    const event = this.#event.value;
    return html`${pageHeader({
      title: event?.name ?? "Event",
      badge: event && eventStatus(event),
      lead: (event?.startsAt ?? event?.endsAt) && event && eventDates(event),
      back: { href: href("events"), label: "Events" },
      actions: event && statusActions(event, this.#queue.value?.items.length ?? 0),
    })}
    ${this.#event.render((loaded) => html`${this.#tabs(tab)} ${keyed(teamId, content(loaded, tab, teamId))}`)}`;
  }

  /** On a phone the tabs scroll sideways. */
  override updated(): void {
    const current = this.querySelector<HTMLAnchorElement>(".tabs [aria-current]");
    if (!current || current.href === this.#shownTab) return;
    this.#shownTab = current.href;
    current.scrollIntoView({ block: "nearest", inline: "center" });
  }

  #tabs(current: string): TemplateResult {
    const { items = [], nextPageToken } = this.#queue.value ?? {};
    const waiting = html`<span class="tally"
      >${items.length}${nextPageToken ? "+" : ""}<span class="visually-hidden"> waiting</span></span
    >`;
    const link = ([tab, label]: [string, string]): TemplateResult =>
      html`<a
        href=${tab ? href("events", this.eventId, tab) : href("events", this.eventId)}
        aria-current=${tab === current ? "page" : nothing}
      >
        ${label} ${tab === "review" && items.length > 0 ? waiting : nothing}
      </a>`;
    return html`<nav class="tabs" aria-label="Event">${Object.entries(TABS).map(link)}</nav>`;
  }
}

function content(event: BingoEvent, tab: string, teamId: string | undefined): TemplateResult {
  switch (tab) {
    case "review":
      return html`<console-review .event=${event}></console-review>`;
    case "teams":
      if (teamId) return html`<console-team .event=${event} .teamId=${teamId}></console-team>`;
      return html`<console-team-list .event=${event}></console-team-list>`;
    case "board":
      return html`<console-board-editor .event=${event}></console-board-editor>`;
    case "history":
      return html`<console-history .event=${event}></console-history>`;
    case "analytics":
      return html`<console-analytics .event=${event}></console-analytics>`;
    case "settings":
      return html`<console-settings .event=${event}></console-settings>`;
    default:
      if (event.status === "draft") return html`<console-preparation .event=${event}></console-preparation>`;
      return html`<console-overview .event=${event}></console-overview>`;
  }
}

define("console-event", EventScreen);
