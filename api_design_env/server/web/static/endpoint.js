// One endpoint in the editor: a line that sums it up, its findings, and its fields.

import { el, field, fill } from "../common/dom.js";
import { BLANK, PARTS } from "./parts.js";

export class EndpointRow {
  #summary = el("button", { class: "summary", type: "button", "aria-expanded": "false" });
  #fields = el("div", { class: "parts", hidden: "" });
  findings = el("ul", { class: "findings" });
  node = el("li", { class: "endpoint" }, this.#summary, this.findings, this.#fields);
  #onRemove;

  /** A part changes only when its own field is edited, so what a field can't show is not lost. */
  constructor(endpoint, onRemove) {
    this.endpoint = { ...BLANK, ...endpoint };
    this.#onRemove = onRemove;
    this.#summary.addEventListener("click", () => this.#expand(this.#fields.hidden));
    this.#summarise();
  }

  get name() {
    return `${this.endpoint.method} ${this.endpoint.path}`;
  }

  /** The first field whose text can't be read, if any. */
  get malformed() {
    return this.#fields.querySelector("[aria-invalid=true]");
  }

  /** Open the fields, at the one that needs attention. */
  edit() {
    this.#expand(true);
    (this.malformed ?? this.#fields.querySelector("[name=path]")).focus();
  }

  #expand(open) {
    // Built on demand: a design may have a thousand endpoints.
    if (!this.#fields.hasChildNodes()) {
      const remove = { class: "plain", type: "button", onclick: () => this.#onRemove(this) };
      const fields = Object.entries(PARTS).map(([name, part]) => this.#field(name, part));
      fill(this.#fields, fields, el("p", {}, el("button", remove, "Remove endpoint")));
    }
    this.#fields.hidden = !open;
    this.#summary.ariaExpanded = open;
  }

  #field(name, { label, show, read, choices, example, tag = "input" }) {
    const text = show(this.endpoint[name]);
    const option = (value) => el("option", { value }, value);
    const control = choices
      ? el("select", { name }, [...new Set([...choices, text])].map(option))
      : el(tag, {
          name,
          placeholder: example && `e.g. ${example}`,
          autocapitalize: "off",
          spellcheck: "false",
        });
    control.value = text;
    control.classList.toggle("code", name !== "description");

    const mistake = el("p", { class: "bad" });
    control.addEventListener("input", () => {
      try {
        this.endpoint = { ...this.endpoint, [name]: read(control.value) };
        fill(mistake);
      } catch (error) {
        fill(mistake, error.message);
      }
      control.ariaInvalid = mistake.hasChildNodes();
      this.#summarise();
    });
    const node = field(label, control, mistake);
    node.classList.add(name);
    return node;
  }

  #summarise() {
    const { method, path, description, status_code: status } = this.endpoint;
    fill(
      this.#summary,
      methodBadge(method),
      " ",
      el("span", { class: "route" }, el("code", {}, path || "…"), " ", el("span", {}, description)),
      " ",
      el("code", { class: "quiet" }, status),
    );
  }
}

const methodBadge = (method) => el("code", { class: "badge", "data-method": method }, method);
