// Importing this gives a page the components' theme and controls, the typeface, the motion setting and the
// guard against second clicks.
import { html, render } from "lit";
import { controls, guardSecondClicks, reducedMotion, theme } from "powerups-client/ui";
import "powerups-client/ui/elements";
import logoUrl from "./logo.svg";
import "./page.css";

document.adoptedStyleSheets = [theme, controls].flatMap(({ styleSheet }) => styleSheet ?? []);
guardSecondClicks(document);

function markMotion(): void {
  document.documentElement.toggleAttribute("reduced-motion", reducedMotion.value);
}
markMotion();
reducedMotion.subscribe(markMotion);

export const logo = html`<img src=${logoUrl} alt="" width="32" height="32" />`;

/** Runs a page's start-up, and shows why instead of a blank page if it fails. */
export function startPage(start: () => Promise<void>): void {
  start().catch((error: Error) => {
    const main = document.createElement("main");
    main.className = "card page-failure";
    render(
      html`<h1>This page could not start</h1>
        <p role="alert">${error.message}</p>
        <button class="button primary" @click=${() => location.reload()}>Try again</button>`,
      main,
    );
    document.body.replaceChildren(main);
  });
}
