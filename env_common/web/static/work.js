// All that a visitor has on the page: an episode, a draft, and the steps that can be undone.

import { putAway, takeDown } from "./shelf.js";

const MOST_STEPS = 50;
const SAVE_DELAY_MS = 300;

export const queryOf = (options) => {
  const query = new URLSearchParams(options);
  query.sort();
  return query.toString();
};

/** The episode and the draft are plain JSON, and are replaced, never changed. */
export class Work extends EventTarget {
  /** The reset `options` as text, the last observation `seen`, and whatever the page adds. */
  episode = null;
  draft = null;
  past = [];
  future = [];
  /** The draft that an undo brings back, given the one that it replaces. */
  merge = (former, current) => former;
  isStored = true;
  #savedAt = null;
  #saving = null;

  constructor() {
    super();
    const flush = () => this.#saving && this.#save();
    addEventListener("pagehide", flush);
    addEventListener("beforeunload", (event) => {
      flush();
      if (!this.isStored) event.preventDefault();
    });
  }

  /** Whether there was work to take up at this address. */
  restore(query) {
    const saved = takeDown(query);
    if (!saved) return false;
    Object.assign(this, saved);
    this.#changed();
    return true;
  }

  /** Typing, which the field itself can undo. */
  edit(draft) {
    this.draft = draft;
    this.#saving ??= setTimeout(() => this.#save(), SAVE_DELAY_MS);
    this.dispatchEvent(new Event("edit"));
  }

  /** The server's answer, which nothing undoes. */
  advance(news, draft = this.draft) {
    this.episode = { ...this.episode, ...news };
    this.draft = draft;
    this.#changed();
  }

  /** Replace the `draft`, and perhaps the `episode`, as a step that `name` stands for. */
  replace(name, parts) {
    if (this.episode)
      this.past = [...this.past, this.#before({ name, ...parts })].slice(-MOST_STEPS);
    this.future = [];
    Object.assign(this, parts);
    this.#changed();
  }

  undo = () => this.#travel(this.past, this.future);
  redo = () => this.#travel(this.future, this.past);

  #travel(from, to) {
    const step = from.pop();
    if (!step) return;
    to.push(this.#before(step));
    this.draft = step.episode ? step.draft : this.merge(step.draft, this.draft);
    this.episode = step.episode ?? this.episode;
    this.#changed();
  }

  /** The step that reverses this one. */
  #before({ name, episode }) {
    return { name, draft: this.draft, episode: episode && this.episode };
  }

  #changed() {
    this.#save();
    this.dispatchEvent(new Event("change"));
  }

  #save() {
    clearTimeout(this.#saving);
    this.#saving = null;
    const { episode, draft, past, future } = this;
    const query = queryOf(episode.options);
    const versions = [
      { episode, draft, past, future },
      { episode, draft },
    ];
    this.isStored = putAway(query, versions, this.#savedAt ?? query);
    this.#savedAt = query;
  }
}
