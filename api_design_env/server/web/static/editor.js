// The draft as a list of endpoints to edit.

import { byId } from "../common/dom.js";
import { nameOf, rowOf } from "./draft.js";
import { EndpointView } from "./endpoint.js";

export class Editor {
  #work;
  /** By the id of their rows, in order. */
  views = new Map();

  constructor(work) {
    this.#work = work;
    byId("add").addEventListener("click", () => {
      const row = rowOf({ method: "GET", path: "", status_code: 200 });
      work.replace("add an endpoint", { draft: [...work.draft, row] });
      this.views.get(row.id).edit();
    });
  }

  load(name, endpoints) {
    this.#work.replace(name, { draft: endpoints.map(rowOf) });
  }

  /** Unless the draft can be sent, this goes to the field at fault and throws. */
  check() {
    if (!this.views.size) throw new Error("Add or paste an endpoint first. No attempt was spent.");
    const view = [...this.views.values()].find(({ mistaken }) => mistaken);
    if (!view) return;
    view.edit();
    const name = nameOf(view.row.endpoint).trim();
    throw new Error(`${name}: correct the marked field first. No attempt was spent.`);
  }

  /** A row that is as it was keeps its view, with the focus and the caret. */
  show() {
    const { draft, episode } = this.#work;
    const setting = { roles: episode.roles, existing: episode.seen.existing_design };
    const viewOf = (row) => {
      const shown = this.views.get(row.id);
      const isCurrent = shown?.row === row && shown.setting.roles === setting.roles;
      return isCurrent ? shown : new EndpointView(row, setting, this.#edit, this.#remove);
    };
    this.views = new Map(draft.map((row) => [row.id, viewOf(row)]));

    const focused = document.activeElement;
    byId("blank").hidden = draft.length > 0;
    if (focused.closest("#blank[hidden]")) byId("grade").focus({ preventScroll: true });
  }

  /** With no `part`, the row was only opened or closed, which is no step to undo. */
  #edit = (edited, part) => {
    const draft = this.#work.draft.map((row) => (row.id === edited.id ? edited : row));
    const step = part && { name: `edit ${part}`, field: `${edited.id} ${part}` };
    this.#work.edit(draft, step);
  };

  #remove = ({ id, endpoint }) => {
    const draft = this.#work.draft.filter((row) => row.id !== id);
    this.#work.replace(`remove ${nameOf(endpoint)}`, { draft });
    byId("undo").focus({ preventScroll: true });
  };
}
