// The editor's rows under their resources, and the filter above them.

import { byId, el, fill } from "../common/dom.js";
import { count } from "../common/text.js";

/** In a larger design, a group starts folded unless something in it needs attention. */
const MOST_UNFOLDED_ROWS = 15;
const NOTABLE = ".finding, .mistaken, .tags em, [aria-expanded=true]";
const PREFIX = /^(api|rest|v\d[\w.]*|\d{4}-\d\d-\d\d)$/i;

const filter = byId("filter");
const groups = new Map();
const resources = new WeakMap();
let rows = [];

/** The first name in a path, after a prefix such as `/shop/v1` or `/me`. */
function resourceOf(path) {
  const [start] = path.replace(/^https?:\/\/[^/]*/, "").split(/[{:<?]/);
  const names = start.split("/").filter((name) => name.trim());
  const rest = names.slice(names.findLastIndex((name) => PREFIX.test(name)) + 1);
  return rest.find((name) => name !== "me") ?? names.at(-1) ?? "";
}

class Group {
  list = el("ol");
  #tally = el("span", { class: "quiet small" });
  /** Whether the visitor has unfolded it, or null if they have not touched it. */
  isUnfolded = null;

  constructor(resource) {
    const onclick = () => (this.isUnfolded = !this.node.open);
    const name = el("strong", {}, resource || "No resource");
    const heading = el("summary", { onclick }, name, " ", this.#tally);
    this.node = el("details", { class: "group" }, heading, this.list);
  }

  show(isFiltered) {
    const { length } = this.list.querySelectorAll(".endpoint:not([hidden])");
    const findings = this.list.querySelectorAll(".finding").length;
    fill(this.#tally, count(length, "endpoint"), findings > 0 && `, ${count(findings, "finding")}`);
    this.node.hidden = !length;
    const isNotable = rows.length <= MOST_UNFOLDED_ROWS || !!this.list.querySelector(NOTABLE);
    this.node.open = isFiltered || (this.isUnfolded ?? isNotable);
  }
}

/** Rows that are already in place stay as they are. The one that has the focus keeps its group. */
export function showGroups(views) {
  const focused = document.activeElement;
  rows = [...views.values()];
  for (const view of rows) {
    if (!view.node.contains(focused)) resources.set(view, resourceOf(view.row.endpoint.path));
  }
  const groupOf = ([resource, own]) => {
    if (!groups.has(resource)) groups.set(resource, new Group(resource));
    const { list, node } = groups.get(resource);
    arrange(list, own.map((view) => view.node));
    return node;
  };
  arrange(byId("endpoints"), [...Map.groupBy(rows, (view) => resources.get(view))].map(groupOf));
  byId("filter-row").hidden = !rows.length;
  applyFilter();
  if (focused !== document.activeElement) focused.focus({ preventScroll: true });
}

function arrange(parent, nodes) {
  const { children } = parent;
  if (nodes.length !== children.length || nodes.some((node, at) => node !== children[at])) {
    fill(parent, nodes);
  }
}

function applyFilter() {
  const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const { node, text } of rows) {
    const matches = words.every((word) => text.toLowerCase().includes(word));
    node.hidden = !matches && !node.contains(document.activeElement);
  }
  for (const group of groups.values()) group.show(words.length > 0);
  const shown = words.length ? `${rows.filter(({ node }) => !node.hidden).length} of ` : "";
  fill(byId("filter-count"), shown + count(rows.length, "endpoint"));
}

/** Undo whatever folding or filtering hides `node`. */
export function uncover(node) {
  if (node.closest(".endpoint[hidden]")) filter.value = "";
  for (const group of groups.values()) if (group.node.contains(node)) group.isUnfolded = true;
  applyFilter();
}

/** For another problem. */
export function forgetGroups() {
  filter.value = "";
  groups.clear();
}

filter.addEventListener("input", applyFilter);
