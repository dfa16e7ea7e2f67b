// One row of the editor: a line that sums its endpoint up, its findings, and its fields.

import { chip, el, field, fill } from "../common/dom.js";
import { changeIn } from "./draft.js";
import { uncover } from "./groups.js";
import { mistakeIn, PARTS } from "./parts.js";
import { accessEditor, roleChips } from "./roles.js";

export class EndpointView {
  #summary = el("button", { class: "summary", type: "button", "aria-expanded": "false" });
  findings = el("ul", { class: "findings dated" });
  #fields = el("div", { class: "parts", hidden: "" });
  node = el("li", { class: "endpoint" }, this.#summary, this.findings, this.#fields);
  #onEdit;
  #onRemove;

  /** `setting` holds the problem's `roles` and its `existing` design. */
  constructor(row, setting, onEdit, onRemove) {
    Object.assign(this, { row, setting });
    this.#onEdit = onEdit;
    this.#onRemove = onRemove;
    this.#summary.addEventListener("click", () => this.#update({ open: !this.row.open }));
    this.#show();
  }

  /** What the filter searches. */
  get text() {
    return `${this.#summary.textContent} ${this.findings.textContent}`;
  }

  /** The name of the first part that can't be sent as it is. */
  get mistaken() {
    return Object.keys(PARTS).find((name) => this.#mistake(name));
  }

  /** Open the fields, at the one that needs attention. */
  edit() {
    const name = this.mistaken ?? "path";
    // A new row's empty path is marked only once it has held something up.
    const typed = this.row.open ? { ...this.row.typed, [name]: this.#text(name) } : this.row.typed;
    this.#update({ open: true, typed });
    uncover(this.node);
    const control = this.#fields.querySelector(`[name=${name}]`);
    control.focus({ preventScroll: true });
    control.closest(".field").scrollIntoView({ block: "nearest" });
  }

  #text(name) {
    return this.row.typed?.[name] ?? PARTS[name].show(this.row.endpoint[name]);
  }

  #mistake(name) {
    const isInDoubt = name === "path" || name in (this.row.typed ?? {});
    return isInDoubt ? mistakeIn(name, this.#text(name)) : null;
  }

  /** A part changes only when its own field is edited, so what no field shows is not lost. */
  #type(name, text) {
    const parts = mistakeIn(name, text) ? {} : { [name]: PARTS[name].read(text) };
    const endpoint = { ...this.row.endpoint, ...parts };
    const typed = { ...this.row.typed, [name]: text };
    this.#update({ endpoint, typed }, PARTS[name].label.toLowerCase());
  }

  #update(news, editedPart) {
    this.row = { ...this.row, ...news };
    this.#show();
    this.#onEdit(this.row, editedPart);
  }

  #show() {
    const { endpoint, open = false, typed = {} } = this.row;
    const { roles, existing } = this.setting;
    const change = changeIn(endpoint, existing);
    fill(
      this.#summary,
      methodBadge(endpoint.method),
      " ",
      el(
        "span",
        { class: "route" },
        el("code", {}, endpoint.path || "…"),
        " ",
        el("span", { class: "about" }, endpoint.description),
        " ",
        el(
          "span",
          { class: "tags" },
          change && el("em", {}, change),
          roleChips(endpoint, roles),
        ),
      ),
      " ",
      el("code", { class: "quiet" }, endpoint.status_code),
    );
    this.#summary.ariaExpanded = open;
    this.#fields.hidden = !open;
    // Built on demand: a design may have a thousand endpoints.
    if (open && !this.#fields.hasChildNodes()) this.#buildFields();

    const mistakes = new Map(Object.keys(typed).map((name) => [name, this.#mistake(name)]));
    this.node.classList.toggle("mistaken", [...mistakes.values()].some(Boolean));
    for (const control of this.#fields.querySelectorAll("[name]")) {
      const mistake = mistakes.get(control.name) ?? null;
      control.ariaInvalid = mistake !== null;
      fill(control.nextElementSibling, mistake);
    }
  }

  #buildFields() {
    const { endpoint } = this.row;
    const { roles } = this.setting;
    const grant = (parts, name) =>
      this.#update({ endpoint: { ...this.row.endpoint, ...parts } }, name);
    const fieldFor = (name) => {
      if (!roles.length || !["roles", "access"].includes(name)) return this.#field(name);
      return name === "roles" && accessEditor(endpoint, roles, grant);
    };
    const others = Object.keys(endpoint).filter((name) => !Object.hasOwn(PARTS, name));
    const remove = { class: "plain", type: "button", onclick: () => this.#onRemove(this.row) };
    fill(
      this.#fields,
      Object.keys(PARTS).map(fieldFor),
      el(
        "p",
        { class: "row end" },
        others.length > 0 &&
          el("span", { class: "grow quiet small" }, "Also sent: ", others.map(chip)),
        el("button", remove, "Remove endpoint"),
      ),
    );
  }

  #field(name) {
    const { label, choices, example, tag = "input" } = PARTS[name];
    const text = this.#text(name);
    const option = (value) => el("option", { value }, value);
    const control = choices
      ? el("select", { name }, [...new Set([...choices, text])].map(option))
      : el(tag, {
          name,
          placeholder: example && `e.g. ${example}`,
          autocapitalize: "off",
          autocomplete: "off",
          spellcheck: "false",
        });
    control.value = text;
    control.classList.toggle("code", name !== "description");
    control.addEventListener("input", () => this.#type(name, control.value));
    const node = field(label, control, el("p", { class: "bad" }));
    node.classList.add(name);
    return node;
  }
}

export const methodBadge = (method) =>
  el("code", { class: "badge", "data-method": method }, method);
