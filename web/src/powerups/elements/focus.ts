/** What has focus, however deep in shadow roots it lies. */
export function innermostFocused(): HTMLElement {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused as HTMLElement;
}

/** The arrow keys, Home and End, in a list of buttons. */
export function moveFocusByArrows(event: KeyboardEvent, items: HTMLElement[]): void {
  const at = items.indexOf(event.target as HTMLElement);
  const to = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
  const movesCaret = event.target instanceof HTMLInputElement && !event.key.startsWith("Arrow");
  if (to === undefined || movesCaret) return;
  event.preventDefault();
  items.at(to % items.length)?.focus();
}
