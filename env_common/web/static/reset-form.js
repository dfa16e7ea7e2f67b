// The form that starts an episode, built from the `reset` schema.

import { byId, el, field, fill } from "./dom.js";
import { call } from "./http.js";
import { exactNumber } from "./json.js";
import { label } from "./text.js";

export class ResetForm {
  #form = byId("reset");
  #schemas;

  /** The options named in `prominent` are in view, and the rest wait under "More options". */
  constructor({ properties }, prominent) {
    const plain = ([name, schema]) => [name, { ...schema, ...schema.anyOf?.[0] }];
    this.#schemas = new Map(Object.entries(properties).map(plain));
    const rest = [...this.#schemas.keys()].filter((name) => !prominent.includes(name));
    fill(byId("reset-fields"), prominent.map(this.#field));
    // The schema lists the base class's options first, and they are the rarest.
    fill(byId("reset-more"), rest.reverse().map(this.#field));

    byId("reset-toggle").addEventListener("click", ({ target }) => {
      target.ariaExpanded = !byId("reset-more").toggleAttribute("hidden");
    });
  }

  #field = (name) => {
    const { enum: choices, type, description, default: fallback } = this.#schemas.get(name);
    const shared = { name, title: description };
    const control = choices
      ? el(
          "select",
          shared,
          el("option", { value: "" }, fallback ?? "default"),
          choices.map((choice) => el("option", {}, choice)),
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

  /** Reset options from the form, or from other pairs of name and text. The server checks them. */
  options(pairs = new FormData(this.#form)) {
    const options = {};
    for (const [name, given] of pairs) {
      const text = given.trim();
      if (!text || !this.#schemas.has(name)) continue;
      const isInteger = this.#schemas.get(name).type === "integer" && /^-?\d+$/.test(text);
      options[name] = isInteger ? exactNumber(String(BigInt(text))) : text;
    }
    return options;
  }

  /** Offer the splits, and the ids in the first of them, from the Task API. */
  async suggest(idName) {
    const [environment] = await call("list_environments");
    const splits = (await call(`${environment}/splits`)).map(({ name }) => name);
    const { tasks } = await call(`${environment}/tasks`, { split: splits[0] });
    const lists = { split: splits, [idName]: tasks.map((task) => task[idName]) };
    for (const [name, values] of Object.entries(lists)) {
      const options = values.map((value) => el("option", { value }));
      this.#form.append(el("datalist", { id: `${name}-list` }, options));
      this.#form.elements[name].setAttribute("list", `${name}-list`);
    }
  }
}
