import { html, nothing, type TemplateResult } from "lit";
import { describeConfig, effectTypes } from "powerups-client/bingo/elements";
import { define } from "powerups-client/ui";
import { change } from "../api/session.js";
import { choicesOf } from "../kit/choices.js";
import { ConsoleElement } from "../kit/element.js";
import { icons } from "../kit/icons.js";
import { Loader } from "../kit/loader.js";
import { pageOf } from "../kit/pager.js";
import { badge, button, emptyState, pageHeader, searchBox, segments } from "../kit/parts.js";
import { address, href, setQuery } from "../kit/router.js";
import { attempt } from "../kit/toast.js";
import { CATEGORIES } from "./effect-fields.js";
import { readLibrary, type Effect } from "./library.js";
import "./library.css";

const CARDS_ON_A_PAGE = 48;
const FILTERS = choicesOf({ "": "All", ...CATEGORIES });

function matches({ id, name, description, effectType, config }: Effect, search: string): boolean {
  const text = [id, name, description, effectTypes[effectType].label, describeConfig(config)]
    .join(" ")
    .toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

function card(effect: Effect): TemplateResult {
  return html`<li>
    <bingo-effect-card .effect=${effect}
      >${effect.isActive ? nothing : badge("neutral", "Off")}</bingo-effect-card
    >
    <a class="row-link" href=${href("library", effect.id)}
      ><span class="visually-hidden">Edit ${effect.name}</span></a
    >
  </li>`;
}

const addExamples = (): unknown =>
  attempt(
    change("restoreStarterEffects", {}),
    "The library has the starter effects, and an example of each type.",
  );

class EffectList extends ConsoleElement {
  readonly #library = new Loader(this, readLibrary);

  override render(): TemplateResult {
    const query = this.watch(address).searchParams;
    const [search, category] = [query.get("search") ?? "", query.get("category") ?? ""];
    const isWanted = (effect: Effect): boolean =>
      matches(effect, search) && [effect.category, ""].includes(category);
    return html`${pageHeader({
        title: "Effect library",
        lead: "What teams can earn from tiles and lines, in any event.",
        actions: html`${button("Add examples", addExamples)}
          <a class="button primary" href=${href("new", "library")}>${icons.plus} New effect</a>`,
      })}
      <div class="toolbar">
        ${segments("Category", FILTERS, category, (value) => setQuery({ category: value, page: "" }))}
        ${searchBox("Search effects", search, (text) => setQuery({ search: text, page: "" }))}
      </div>
      ${this.#library.render((library) => cards([...library.values()].filter(isWanted)))}`;
  }
}

function cards(effects: Effect[]): TemplateResult {
  if (effects.length === 0) {
    return emptyState({
      icon: icons.cards,
      title: "No effects found",
      text: "Try other words, add the examples, or make an effect of your own.",
      action: html`<a class="button primary" href=${href("new", "library")}>Make an effect</a>`,
    });
  }
  const grid = (page: Effect[]): TemplateResult =>
    html`<ul class="effect-grid" aria-label="Effects">
      ${page.map(card)}
    </ul>`;
  return pageOf("effects", effects, grid, CARDS_ON_A_PAGE);
}

define("console-effect-list", EffectList);
