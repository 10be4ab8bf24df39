// A double click, or an impatient second tap, lands on whatever has taken the first one's place: the next claim,
// a dialog's button, its backdrop. Nobody has read that yet, so the second press is dropped.

const UNREAD_FOR_MS = 500;
/** A finger does not come down twice on the same pixel. */
const SAME_PLACE_PX = 24;

let last: { press: PointerEvent; at: number; control: DOMRect } | undefined;
let lastKey: { press: KeyboardEvent; at: number } | undefined;

/** On the screen, since the first press may have scrolled the page around a frame. */
function isSamePlace(first: MouseEvent, second: MouseEvent): boolean {
  return Math.hypot(first.screenX - second.screenX, first.screenY - second.screenY) <= SAME_PLACE_PX;
}

/** Small controls that stand side by side, such as tiles, are different places however near. */
function liesBeside(control: DOMRect, { screenX: x, screenY: y }: MouseEvent): boolean {
  return x < control.left - 1 || x > control.right + 1 || y < control.top - 1 || y > control.bottom + 1;
}

function repeatsLast(press: PointerEvent): boolean {
  if (!last || last.press === press || liesBeside(last.control, press)) return false;
  return press.timeStamp - last.at < UNREAD_FOR_MS && isSamePlace(last.press, press);
}

/** A pointer that has been elsewhere comes back on purpose. A mouse that lies by says nothing about a finger. */
function forgetIfMoved(move: PointerEvent): void {
  if (last?.press.pointerType === move.pointerType && !isSamePlace(last.press, move)) last = undefined;
}

/**
 * Drops second clicks within `root`, after one on a button or link. A control that is meant to be pressed again and
 * again, such as a stepper, is or lies in `[data-repeats]`. It suits a whole page, or an element that has no slots.
 */
export function guardSecondClicks(root: Document | ShadowRoot): void {
  for (const type of ["pointermove", "pointerout"] as const) addEventListener(type, forgetIfMoved);
  const onClick = (click: PointerEvent): void => {
    // The keyboard and scripts click at no place.
    if (click.detail === 0) return;
    const path = click.composedPath().filter((each) => each instanceof Element);
    const repeats = path.some((each) => each.hasAttribute("data-repeats"));
    // An element cannot see a first click on the app's own button, but the browser counts it.
    const isDouble = root !== document && click.detail > 1 && !repeats;
    if (isDouble || repeatsLast(click)) {
      click.preventDefault();
      click.stopImmediatePropagation();
      return;
    }
    const control = path.find((each) => each.matches("button, a[href]"));
    if (control && !repeats) {
      const box = control.getBoundingClientRect();
      box.x += click.screenX - click.clientX;
      box.y += click.screenY - click.clientY;
      last = { press: click, at: click.timeStamp, control: box };
    }
  };
  root.addEventListener("click", onClick as EventListener, { capture: true });
}

/** The same guard for a keyboard shortcut: whether this key is to be dropped. */
export function isSecondKeyPress(press: KeyboardEvent): boolean {
  const isSameKey = lastKey?.press !== press && lastKey?.press.key === press.key;
  if (lastKey && isSameKey && press.timeStamp - lastKey.at < UNREAD_FOR_MS) return true;
  lastKey = { press, at: press.timeStamp };
  last = undefined;
  return false;
}

/** Says that the last press has only now had its effect, as when the server was slow. */
export function pressTookEffect(): void {
  for (const each of [last, lastKey]) if (each) each.at = performance.now();
}
