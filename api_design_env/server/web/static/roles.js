// Who may call an endpoint, and on which records. `known` are the problem's roles.

import { el, fill } from "../common/dom.js";

const EVERY_ROLE = "*";

const folded = (role) => role.toLowerCase().replace(/[\s_-]/g, "");

/** The key of `access` that is about this role. It keeps its spelling. */
const keyIn = (access, role) => Object.keys(access).find((key) => folded(key) === folded(role));

export function roleChips({ roles = [], access = {} }, known) {
  const chip = (role) => {
    const condition = access[keyIn(access, role) ?? EVERY_ROLE];
    return el("span", { class: "chip" }, role, condition ? [" if ", el("code", {}, condition)] : []);
  };
  return roles.length || !known.length
    ? roles.map(chip)
    : el("span", { class: "chip fair" }, "anyone");
}

/** A box to tick for each role, and a field for each ticked role's condition. */
export function accessEditor({ roles: listed = [], access = {} }, known, onEdit) {
  const spelt = (role) => listed.find((own) => folded(own) === folded(role)) ?? role;
  const names = [...new Set([...known.map(spelt), ...listed])];
  const box = (role) =>
    el("input", { type: "checkbox", value: role, checked: listed.includes(role) && "" });
  const boxes = names.map(box);
  const keys = names.map((role) => keyIn(access, role) ?? role);
  const fields = new Map(
    [...keys, ...Object.keys(access)].map((key) => [key, conditionField(key, access)]),
  );

  // A condition goes when its role is unticked, and is there again when it is ticked.
  const shown = new Set([...Object.keys(access), ...keys.filter((key, at) => boxes[at].checked)]);
  const conditions = el("div", { class: "conditions" });
  const showConditions = () => fill(conditions, [...shown].map((key) => fields.get(key)));
  showConditions();

  function oninput({ target }) {
    const isBox = boxes.includes(target);
    if (isBox) {
      shown[target.checked ? "add" : "delete"](keys[boxes.indexOf(target)]);
      showConditions();
    }
    const stated = [...shown].map((key) => [key, fields.get(key).control.value]);
    const parts = {
      roles: boxes.filter(({ checked }) => checked).map(({ value }) => value),
      access: Object.fromEntries(stated.filter(([, text]) => text.trim())),
    };
    onEdit(parts, isBox ? `the role ${target.value}` : target.labels[0].textContent.toLowerCase());
  }
  return el(
    "fieldset",
    { class: "field roles", oninput },
    el("legend", {}, "Roles that may call it; with none, anyone may"),
    el(
      "div",
      { class: "row" },
      boxes.map((node) => el("label", { class: "choice" }, node, node.value)),
    ),
    conditions,
  );
}

function conditionField(role, access) {
  const input = el("input", {
    class: "code",
    placeholder: "any record, or e.g. owner_id == me",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
  });
  input.value = Object.hasOwn(access, role) ? access[role].replace(/\s*\n\s*/g, " ") : "";
  const who = role === EVERY_ROLE ? "every role" : role;
  return el("label", {}, `Access for ${who}`, input);
}
