import { html, nothing, type ReactiveElement, type TemplateResult } from "lit";
import { icons } from "./icons.js";
import { Loader, type LoaderOptions } from "./loader.js";
import { address, remember, setQuery, visit } from "./router.js";

export interface Page<Item> {
  items: Item[];
  nextPageToken?: string | null;
}

export interface PageRequest {
  limit: number;
  pageToken: string | undefined;
}

export const PAGE_SIZE = 25;
const LARGEST_PAGE = 200;

/** Every item of a list that is short by its nature, such as an event's teams. */
export async function everyItem<Item>(read: (page: PageRequest) => Promise<Page<Item>>): Promise<Item[]> {
  const items: Item[] = [];
  let pageToken: string | undefined;
  do {
    const page = await read({ limit: LARGEST_PAGE, pageToken });
    items.push(...page.items);
    pageToken = page.nextPageToken ?? undefined;
  } while (pageToken);
  return items;
}

/** `page` counts from 0. */
function pageButtons(label: string, page: number, hasNext: boolean, turnTo: (page: number) => void): unknown {
  if (page === 0 && !hasNext) return nothing;
  const button = (content: TemplateResult, to: number, isPossible: boolean): TemplateResult =>
    html`<button
      type="button"
      class="button small"
      aria-disabled=${!isPossible}
      @click=${() => isPossible && turnTo(to)}
    >
      ${content}
    </button>`;
  return html`<nav class="pager" data-repeats aria-label="Pages of ${label}">
    ${button(html`${icons.back} Previous`, page - 1, page > 0)}
    <span aria-live="polite">Page ${page + 1}</span>
    ${button(html`Next ${icons.forward}`, page + 1, hasNext)}
  </nav>`;
}

/** The page that the address names, of a list that is all at hand. */
export function pageOf<Item>(
  label: string,
  items: Item[],
  list: (page: Item[]) => unknown,
  size = PAGE_SIZE,
): TemplateResult {
  const pages = Math.ceil(items.length / size);
  const wanted = Number.parseInt(address.value.searchParams.get("page") ?? "") || 1;
  const page = Math.max(Math.min(wanted, pages), 1) - 1;
  return html`<div class="stack">
    ${list(items.slice(page * size, (page + 1) * size))}
    ${pageButtons(label, page, page + 1 < pages, (to) => setQuery({ page: String(to + 1) }))}
  </div>`;
}

/** One page at a time of a list of any length. A new key goes back to the first page. */
export class Pager<Item> {
  readonly #loader: Loader<Page<Item>>;
  #tokens: string[] = [];
  #filters: string | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly label: string,
    read: (page: PageRequest) => Promise<Page<Item>>,
    options: LoaderOptions = {},
  ) {
    const key = (): unknown => {
      const filters = JSON.stringify([options.key?.()]);
      const left = visit().pages?.[label];
      if (filters !== this.#filters) this.#tokens = left?.filters === filters ? left.tokens : [];
      this.#filters = filters;
      return [filters, this.#tokens];
    };
    const readPage = (): Promise<Page<Item>> => read({ limit: PAGE_SIZE, pageToken: this.#tokens.at(-1) });
    this.#loader = new Loader(host, readPage, { ...options, key });
  }

  get error(): unknown {
    return this.#loader.error;
  }

  render(list: (items: Item[]) => unknown, empty: () => unknown): unknown {
    return this.#loader.render(({ items, nextPageToken }) => {
      const turnTo = (page: number): void => {
        if (this.#loader.isOutdated) return;
        this.#tokens = [...this.#tokens, nextPageToken ?? ""].slice(0, page);
        remember({
          pages: { ...visit().pages, [this.label]: { filters: this.#filters ?? "", tokens: this.#tokens } },
        });
        this.host.requestUpdate();
      };
      return html`<div class="stack" aria-busy=${this.#loader.isOutdated}>
        ${items.length > 0 ? list(items) : empty()}
        ${pageButtons(this.label, this.#tokens.length, Boolean(nextPageToken), turnTo)}
      </div>`;
    });
  }
}
