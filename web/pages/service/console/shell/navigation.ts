// Leaving a screen, by a link or the back button, without losing unsaved work.
import { clearWarnings } from "../api/warnings.js";
import { confirm } from "../kit/dialog.js";
import { address, go, ROOT, visit } from "../kit/router.js";
import { hasUnsavedWork, unsavedWork } from "../kit/unsaved-work.js";

export async function mayLeave(): Promise<boolean> {
  if (!hasUnsavedWork()) return true;
  return confirm({
    title: "Leave without saving?",
    body: "Your changes on this page will be lost.",
    action: "Discard changes",
    cancel: "Keep editing",
    danger: true,
  });
}

export function followLinks(): void {
  document.addEventListener("click", async (click) => {
    const link = click.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const isPlain = click.button === 0 && !(click.metaKey || click.ctrlKey || click.shiftKey || click.altKey);
    if (!link?.href.startsWith(location.origin + ROOT) || link.target || link.hash || !isPlain) return;
    click.preventDefault();
    if (link.href === location.href || !(await mayLeave())) return;
    clearWarnings();
    // Stepping back returns to the list as it was left, with its filter and its page.
    if (!link.matches(".back") || visit().cameFrom !== link.pathname) return go(link.href);
    unsavedWork.clear();
    history.back();
  });

  addEventListener("popstate", async () => {
    const wanted = new URL(location.href);
    if (!hasUnsavedWork()) clearWarnings();
    if (wanted.pathname === address.value.pathname || !hasUnsavedWork()) return address.set(wanted);
    // The browser has already moved, so step back onto the page while asking.
    history.pushState(null, "", address.value);
    if (!(await mayLeave())) return;
    unsavedWork.clear();
    history.back();
  });

  addEventListener("beforeunload", (leaving) => {
    if (hasUnsavedWork()) leaving.preventDefault();
  });
}
