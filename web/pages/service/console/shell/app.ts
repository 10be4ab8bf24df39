import { signOut } from "firebase/auth";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { define } from "powerups-client/ui";
import { logo } from "../../../shared/page.js";
import { ConsoleElement } from "../kit/element.js";
import { icons } from "../kit/icons.js";
import { iconButton } from "../kit/parts.js";
import "./no-access.js";
import { account, client, type Account } from "../api/session.js";
import { address, href, partsOf } from "../kit/router.js";
import { mayLeave } from "./navigation.js";
import "./remarks.js";
import { routeTo, sections, type Section } from "./routes.js";
import "./sign-in.js";

/** The frame around every screen: sign-in, the menu, and the screen that the address names. */
export class ConsoleApp extends ConsoleElement {
  #shownPath: string | undefined;

  override render(): unknown {
    const user = this.watch(account);
    if (!user) return html`<console-sign-in></console-sign-in>`;
    const route = routeTo(partsOf(this.watch(address)));
    const menu = user.isAdmin ? sections : sections.filter(({ id }) => id === "events");
    const isAllowed = user.isAdmin || route.isForModerators;
    return html`<div class="shell">
      <a class="button skip" href="#main">Skip to the content</a>
      <header class="sidebar">
        <a class="brand" href=${href()}>${logo} Powerups</a>
        <nav aria-label="Sections">${menu.map((section) => menuItem(section, route.section))}</nav>
        ${accountBox(user)}
      </header>
      <main id="main" tabindex="-1">
        <console-remarks></console-remarks>
        ${keyed(user.uid + route.key, isAllowed ? route.screen : html`<console-no-access></console-no-access>`)}
      </main>
    </div>`;
  }

  override updated(): void {
    const { pathname } = address.value;
    if (this.#shownPath !== undefined && pathname !== this.#shownPath) {
      scrollTo(0, 0);
      if (!document.activeElement?.closest(".tabs"))
        this.querySelector("main")?.focus({ preventScroll: true });
    }
    this.#shownPath = pathname;
  }
}

function menuItem({ id, label, icon, group }: Section, current: string): TemplateResult {
  return html`${group ? html`<span class="nav-group">${group}</span>` : nothing}
    <a href=${href(id)} aria-current=${id === current ? "page" : nothing}>${icon} ${label}</a>`;
}

function accountBox({ uid, email, isAdmin }: Account): TemplateResult {
  const leave = async (): Promise<void> => {
    if (await mayLeave()) await signOut(client.auth);
  };
  const standing = isAdmin ? "Admin" : "Signed in";
  return html`<div class="account">
    <span class="avatar" aria-hidden="true">${Array.from(email ?? uid)[0]}</span>
    <span class="who"><strong>${email ?? uid}</strong><small>${standing}</small></span>
    ${iconButton(icons.signOut, "Sign out", leave)}
  </div>`;
}

define("console-app", ConsoleApp);
