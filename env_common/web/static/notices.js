// What the page has to say, at the top of the window: each region holds one notice at a time.

import { byId, el, fill } from "./dom.js";

/** `offer` is a button beside the text, as `[label, onclick]`. */
export function notify(region, tone, text, offer = null) {
  const offers = [offer, ["Dismiss", () => dismiss(region)]].filter(Boolean);
  const button = ([label, onclick]) =>
    el("button", { class: "plain", type: "button", onclick }, label);
  fill(
    byId(region),
    el("div", { class: `callout ${tone}` }, el("p", {}, text), offers.map(button)),
  );
}

export function dismiss(...regions) {
  for (const region of regions) fill(byId(region));
}

/** A modal dialog would put the notices out of reach, so they move in with it. */
export function showDialog(dialog) {
  const notices = byId("notices");
  const next = notices.nextElementSibling;
  const moveBack = () => {
    dismiss("error");
    next.before(notices);
  };
  dismiss("error");
  dialog.append(notices);
  dialog.addEventListener("close", moveBack, { once: true });
  dialog.showModal();
}
