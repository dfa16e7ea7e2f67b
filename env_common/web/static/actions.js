// What a press sets off: one action at a time, once for each press, and its errors in words.

import { byId } from "./dom.js";
import { dismiss, notify } from "./notices.js";
import { stopWaiting } from "./patience.js";

const SLOW_MS = 2_500;
const DOUBLE_CLICK = { ms: 500, pixels: 8 };

/** An event handler that runs `action` unless another is running, and shows what it throws. */
export function handler(action) {
  return async (event) => {
    event?.preventDefault();
    const { classList } = document.body;
    if (classList.contains("busy")) return;
    classList.add("busy");
    dismiss("error");
    byId("connection").querySelector(".good")?.remove();
    const slow = setTimeout(() => {
      notify("waiting", "fair", "The server is slow to answer.", ["Stop waiting", stopWaiting]);
    }, SLOW_MS);
    try {
      await action(event);
    } catch (error) {
      notify("error", "bad", error.message);
    } finally {
      clearTimeout(slow);
      dismiss("waiting");
      classList.remove("busy");
    }
  };
}

/** A handler that takes a double click, or a key that is held, for one press. */
export function once(action) {
  const handle = handler(action);
  return (event) => (event.detail > 1 || event.repeat ? event.preventDefault() : handle(event));
}

/** Run `action` when `button` is pressed, or on Ctrl-Enter or Cmd-Enter inside `area`. */
export function onPress(button, action, area = null) {
  const press = once(action);
  button.addEventListener("click", press);
  area?.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) press(event);
  });
}

// What a press brings about may move the page, and put another control under the pointer. The
// second half of a double click is not meant for that one. Not every browser counts taps.
let lastPress = null;

function dropStrayClick(event) {
  const { type, detail, timeStamp, clientX: x, clientY: y, target } = event;
  if (!detail) return; // It came from the keyboard.
  const isSecondHalf =
    lastPress &&
    (detail > 1 || timeStamp - lastPress.timeStamp < DOUBLE_CLICK.ms) &&
    Math.hypot(x - lastPress.x, y - lastPress.y) < DOUBLE_CLICK.pixels;
  const button = target.closest("button");
  if (isSecondHalf && button !== lastPress.button) {
    event.preventDefault();
    event.stopPropagation();
  } else if (type === "click") lastPress = button && { button, timeStamp, x, y };
}
for (const type of ["mousedown", "click"]) addEventListener(type, dropStrayClick, true);

// A held Enter clicks a button, or a form's, again and again, and those clicks look like first ones.
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat && !event.target.matches("textarea")) {
    event.preventDefault();
  }
});
