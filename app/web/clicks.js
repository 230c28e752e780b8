// Suppresses accidental clicks: the second click of a double click whose first click changed the page or toggled
// a button, and the click that closes a menu. The build prepends this file to host.js.

const MAX_DOUBLE_CLICK_MILLISECONDS = 350;
const MAX_DOUBLE_CLICK_PIXELS = { touch: 30, mouse: 3 };

/** @type {WeakSet<EventTarget>} */
const filteredRoots = new WeakSet();

/** @param {Document | HTMLElement} root */
export function filterAccidentalClicks(root) {
  if (filteredRoots.has(root)) return;
  filteredRoots.add(root);
  /** @type {{ button: Element, click: MouseEvent } | undefined} */
  let lastPress;
  let pointerType = "mouse";
  let closesMenu = false;
  let isSuppressed = false;

  const findButton = (/** @type {Event} */ { target }) => /** @type {Element} */ (target).closest?.("button");

  /** Returns whether `event` repeats the last button press on a different target, or would undo a toggle. */
  function isAccidentalRepeat(/** @type {MouseEvent} */ event) {
    if (!lastPress) return false;
    if (findButton(event) === lastPress.button)
      return event.detail > 1 && lastPress.button.matches("[aria-expanded], [aria-pressed]");
    const { clientX, clientY, timeStamp } = lastPress.click;
    const maxDistance = pointerType === "mouse" ? MAX_DOUBLE_CLICK_PIXELS.mouse : MAX_DOUBLE_CLICK_PIXELS.touch;
    const isWithinDistance = Math.hypot(event.clientX - clientX, event.clientY - clientY) <= maxDistance;
    return event.detail > 1 || (isWithinDistance && event.timeStamp - timeStamp < MAX_DOUBLE_CLICK_MILLISECONDS);
  }

  /** @type {Record<string, (event: any) => void>} */
  const listeners = {
    pointerdown(/** @type {PointerEvent} */ event) {
      const menu = root.querySelector(":popover-open");
      const isInMenu = menu?.contains(/** @type {Node} */ (event.target));
      closesMenu = Boolean(menu) && !isInMenu && findButton(event)?.popoverTargetElement !== menu;
      pointerType = event.pointerType;
    },
    mousedown(/** @type {MouseEvent} */ event) {
      isSuppressed = closesMenu || isAccidentalRepeat(event);
      if (isSuppressed) event.preventDefault();
    },
    click(/** @type {MouseEvent} */ event) {
      const isByKeyboard = event.detail === 0;
      if (isByKeyboard) return;
      if (isSuppressed) {
        event.preventDefault();
        event.stopImmediatePropagation();
        return;
      }
      const button = findButton(event);
      lastPress = button ? { button, click: event } : undefined;
    },
    keydown(/** @type {KeyboardEvent} */ event) {
      if (event.repeat && event.key === "Enter" && findButton(event)) event.preventDefault();
    },
  };
  for (const [type, listener] of Object.entries(listeners)) root.addEventListener(type, listener, true);
}
