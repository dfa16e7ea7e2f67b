// Who may call an endpoint. `known` are the problem's roles, and `listed` the endpoint's own.

import { el } from "../common/dom.js";

const folded = (role) => role.toLowerCase().replace(/[\s_-]/g, "");

export function roleChips(listed = [], known) {
  const chip = (role) => el("span", { class: "chip" }, role);
  return listed.length || !known.length
    ? listed.map(chip)
    : el("span", { class: "chip fair" }, "anyone");
}

/** A box to tick for each role. What the endpoint lists keeps its spelling, known or not. */
export function rolePicker(listed = [], known, onPick) {
  const spelt = (role) => listed.find((it) => folded(it) === folded(role)) ?? role;
  const box = (role) =>
    el("input", { type: "checkbox", value: role, checked: listed.includes(role) && "" });
  const boxes = [...new Set([...known.map(spelt), ...listed])].map(box);
  const oninput = () => onPick(boxes.filter((it) => it.checked).map((it) => it.value));
  return el(
    "fieldset",
    { class: "field roles", oninput },
    el("legend", {}, "Roles that may call it; with none, anyone may"),
    el(
      "div",
      { class: "row" },
      boxes.map((it) => el("label", { class: "choice" }, it, it.value)),
    ),
  );
}
