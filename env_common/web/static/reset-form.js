// The form that starts an episode, built from the `reset` schema. Its options are text.

import { byId, el, field, fill } from "./dom.js";
import { call } from "./http.js";
import { exactNumber } from "./json.js";
import { label } from "./text.js";

const MOST_NUMBERS_IN_A_MENU = 12;

export class ResetForm {
  #form = byId("reset");
  #schemas;
  #overrides;

  /**
   * The options named in `prominent` are in view, and the rest wait under "More options".
   * `overrides` gives, for an option, those that the server ignores beside it.
   */
  constructor({ properties }, { prominent, overrides, defaults }) {
    const plain = ([name, schema]) => [
      name,
      { ...schema, ...schema.anyOf?.[0], default: defaults[name] ?? schema.default },
    ];
    this.#schemas = new Map(Object.entries(properties).map(plain));
    const names = [...this.#schemas.keys()];
    this.#overrides = { episode: names.filter((name) => name !== "episode"), ...overrides };
    const rest = names.filter((name) => !prominent.includes(name));
    fill(byId("reset-fields"), prominent.map(this.#field));
    // The schema lists the base class's options first, and they are the rarest.
    fill(byId("reset-more"), rest.reverse().map(this.#field));

    byId("reset-toggle").addEventListener("click", () => this.#expand(byId("reset-more").hidden));
    this.#form.addEventListener("input", ({ target }) => this.#prefer(target));
  }

  #field = (name) => {
    const schema = this.#schemas.get(name);
    const { type, description, default: fallback } = schema;
    const shared = { name, title: description };
    const choices = choicesOf(schema);
    const control = choices
      ? el(
          "select",
          shared,
          el("option", { value: "" }, String(fallback ?? "default")),
          choices.map((choice) => el("option", {}, String(choice))),
        )
      : el("input", {
          ...shared,
          placeholder: fallback,
          inputmode: type === "integer" && "numeric",
          autocapitalize: "off",
          spellcheck: "false",
        });
    return field(label(name), control, el("p", {}, description));
  };

  #expand(open) {
    byId("reset-more").hidden = !open;
    byId("reset-toggle").ariaExpanded = open;
  }

  /** The latest choice stands, and those that it would override or lose to are emptied. */
  #prefer({ name, value }) {
    const clash = (one, other) => this.#overrides[one]?.includes(other);
    for (const other of value.trim() ? this.#schemas.keys() : []) {
      if (clash(name, other) || clash(other, name)) this.#form.elements[other].value = "";
    }
    this.#countHidden();
  }

  #countHidden() {
    const isHidden = (name) => byId("reset-more").contains(this.#form.elements[name]);
    const { length } = Object.keys(this.read()).filter(isHidden);
    fill(byId("reset-count"), length > 0 && length);
  }

  /** The options in the form, or among other pairs of name and value. */
  read(pairs = new FormData(this.#form)) {
    const texts = [...pairs].map(([name, value]) => [name, String(value ?? "").trim()]);
    return Object.fromEntries(texts.filter(([name, text]) => text && this.#schemas.has(name)));
  }

  /** Without the options that another overrides. */
  effective(options) {
    const ignored = Object.keys(options).flatMap((name) => this.#overrides[name] ?? []);
    return Object.fromEntries(Object.entries(options).filter(([name]) => !ignored.includes(name)));
  }

  /** As the server takes them. It checks them too. */
  typed(options) {
    const convert = ([name, text]) => {
      const { type } = this.#schemas.get(name);
      if (type === "boolean" && /^(true|false)$/.test(text)) return [name, text === "true"];
      const isInteger = type === "integer" && /^-?\d+$/.test(text);
      return [name, isInteger ? exactNumber(String(BigInt(text))) : text];
    };
    return Object.fromEntries(Object.entries(options).map(convert));
  }

  show(options) {
    for (const name of this.#schemas.keys()) this.#form.elements[name].value = options[name] ?? "";
    this.#countHidden();
    this.#blame(null);
    fill(byId("reset-error"));
  }

  /** Say under the form why the server refused these options, and go to the one that it names. */
  refuse(message, options) {
    const [, cause, valid] = /^(.*?)(?:; valid ones are (.*))?$/s.exec(message);
    const list =
      valid && el("details", {}, el("summary", {}, "The valid ones"), el("p", {}, valid));
    fill(byId("reset-error"), el("div", { class: "callout bad" }, el("p", {}, cause), list));

    const control =
      this.#form.elements[cause.match(/\w+/g).find((word) => Object.hasOwn(options, word))];
    this.#blame(control);
    if (control?.closest("[hidden]")) this.#expand(true);
    control?.focus();
  }

  #blame(control) {
    for (const each of this.#form.elements) each.ariaInvalid = each === control || null;
  }

  /** Offer the splits, and the ids in those that `areListed` picks, from the Task API. */
  async suggest(idName, areListed) {
    const [environment] = await call("list_environments");
    const splits = (await call(`${environment}/splits`)).map(({ name }) => name);
    const ids = [];
    for (const split of splits.filter(areListed)) {
      const { tasks } = await call(`${environment}/tasks`, { split });
      ids.push(...tasks.map((task) => task[idName]));
    }
    for (const [name, values] of Object.entries({ split: splits, [idName]: ids })) {
      const options = values.map((value) => el("option", { value }));
      this.#form.append(el("datalist", { id: `${name}-list` }, options));
      this.#form.elements[name].setAttribute("list", `${name}-list`);
    }
  }
}

function choicesOf({ enum: choices, type, minimum, maximum }) {
  if (type === "boolean") return [true, false];
  const length = maximum - minimum + 1;
  const isShort = type === "integer" && length <= MOST_NUMBERS_IN_A_MENU;
  return isShort ? Array.from({ length }, (_, index) => minimum + index) : choices;
}
