// Building the page. Strings only ever become text nodes, so submitted text stays text.

export const byId = (id) => document.getElementById(id);

/** An element. An attribute or a child that is null, undefined or false is left out. */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (isGiven(value)) node.setAttribute(name, value);
  }
  return fill(node, ...children);
}

/** Replace a node's children. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat().filter(isGiven));
  return node;
}

const isGiven = (value) => value !== null && value !== undefined && value !== false;

let fieldCount = 0;

/** A control under its label, with a note that describes it. */
export function field(label, control, note = el("p")) {
  control.id = `field-${++fieldCount}`;
  note.id = `${control.id}-note`;
  note.classList.add("note");
  control.setAttribute("aria-describedby", note.id);
  return el("div", { class: "field" }, el("label", { for: control.id }, label), control, note);
}

/** A bar that is filled to a share from 0 to 1. It goes beside the number, so it is decoration. */
export function bar(share, tone = toneOf(share)) {
  const node = el("span", { class: `bar ${tone}`, "aria-hidden": true });
  node.style.setProperty("--share", share);
  return node;
}

const toneOf = (score) => (score >= 0.95 ? "good" : score >= 0.5 ? "fair" : "bad");
export const chip = (text) => el("span", { class: "chip" }, text);
export const forReaders = (text) => el("span", { class: "for-readers" }, text);
