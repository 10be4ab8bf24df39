import { html, nothing, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { define } from "powerups-client/ui";
import { account, read } from "../api/session.js";
import { eventStatus } from "../event-kit/event-status.js";
import { eventDates, STATUSES } from "../event-kit/words.js";
import { choicesOf } from "../kit/choices.js";
import { ConsoleElement } from "../kit/element.js";
import { isRefusal } from "../kit/failures.js";
import { when } from "../kit/format.js";
import { icons } from "../kit/icons.js";
import { Pager } from "../kit/pager.js";
import { emptyState, pageHeader, segments } from "../kit/parts.js";
import { address, href, queryChoice, setQuery } from "../kit/router.js";
import { table, type Column } from "../kit/table.js";

const COLUMNS: Column<Schemas["BingoEvent"]>[] = [
  {
    heading: "Event",
    kind: "main",
    cell: ({ id, name }) => html`<a class="row-link" href=${href("events", id)}>${name}</a>`,
  },
  { heading: "Status", cell: eventStatus },
  { heading: "Board", cell: ({ rows, columns }) => `${rows} × ${columns}` },
  { heading: "Dates", cell: (event) => eventDates(event) },
  { heading: "Created", cell: ({ createdAt }) => when(createdAt) },
];

const chosenStatus = (): Schemas["EventStatus"] | undefined => queryChoice("status", STATUSES);

class EventList extends ConsoleElement {
  readonly #events = new Pager(
    this,
    "events",
    (page) => read("listEvents", { ...page, status: chosenStatus() }),
    {
      key: chosenStatus,
    },
  );

  override render(): TemplateResult {
    this.watch(address);
    if (isRefusal(this.#events.error, "not_a_moderator"))
      return html`<console-no-access></console-no-access>`;
    const isAdmin = this.watch(account)?.isAdmin;
    const status = chosenStatus();
    const create = (label: unknown): unknown =>
      isAdmin ? html`<a class="button primary" href=${href("new", "events")}>${label}</a>` : nothing;
    return html`${pageHeader({
        title: "Events",
        lead: isAdmin ? "Bingo for teams, with effects to earn and use." : "The events that you moderate.",
        actions: create(html`${icons.plus} New event`),
      })}
      <div class="toolbar">
        ${segments("Status", choicesOf({ "": "All", ...STATUSES }), status ?? "", (value) => setQuery({ status: value }))}
      </div>
      ${this.#events.render(
        (events) => table("Events", COLUMNS, events),
        () =>
          emptyState({
            icon: icons.grid,
            title: status ? "No event has this status" : "No events yet",
            text: status
              ? "Choose All to see the others."
              : "Bring your board as a spreadsheet, name the teams, and send out their invite links.",
            action: status ? undefined : create("Create your first event"),
          }),
      )}`;
  }
}

define("console-event-list", EventList);
