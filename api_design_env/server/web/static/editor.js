// The list of endpoints. Removing or replacing any can be undone.

import { byId, fill } from "../common/dom.js";
import { EndpointRow } from "./endpoint.js";

export class Editor {
  rows = [];
  #before = null;

  constructor() {
    byId("add").addEventListener("click", () => {
      this.#show([...this.rows, this.#row({})]);
      this.rows.at(-1).edit();
    });
    byId("undo").addEventListener("click", () => {
      this.#show(this.#before, { undoable: true });
    });
  }

  load(endpoints) {
    for (const list of byId("design").querySelectorAll(".findings")) fill(list);
    this.#show(endpoints.map(this.#row), { undoable: true });
  }

  /** The design. If a field can't be read, this goes to it and throws. */
  endpoints() {
    const row = this.rows.find((row) => row.malformed);
    if (row) {
      row.edit();
      throw new Error(`${row.name}: correct the marked field first. No attempt was spent.`);
    }
    return this.rows.map((row) => row.endpoint);
  }

  #row = (endpoint) => new EndpointRow(endpoint, this.#remove);

  #remove = (removed) => {
    this.#show(
      this.rows.filter((row) => row !== removed),
      { undoable: true },
    );
    byId("undo").focus();
  };

  #show(rows, { undoable = false } = {}) {
    const focused = document.activeElement;
    this.#before = undoable && this.rows.length ? this.rows : null;
    this.rows = rows;
    fill(
      byId("endpoints"),
      rows.map((row) => row.node),
    );
    fill(byId("reading"));
    byId("undo").hidden = !this.#before;
    byId("blank").hidden = rows.length > 0;
    byId("grade").classList.toggle("primary", rows.length > 0);
    if (focused.closest("[hidden]")) byId("grade").focus({ preventScroll: true });
  }
}
