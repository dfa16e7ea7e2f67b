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
  isStored = true;
  #typingIn = null;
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

  /** Whether there was work to take up here. */
  restore(query) {
    const saved = takeDown(query);
    if (!saved) return false;
    Object.assign(this, saved);
    this.#changed();
    return true;
  }

  /** A change that is on the page already. A run of them in one `field` is one step, its `name`. */
  edit(draft, { name, field } = {}) {
    if (field && field !== this.#typingIn) this.#remember({ name });
    this.#typingIn = field;
    this.draft = draft;
    this.#saving ??= setTimeout(() => this.#save(), SAVE_DELAY_MS);
    this.dispatchEvent(new Event("edit"));
  }

  /** The server's answer, which nothing undoes. */
  advance(news) {
    this.episode = { ...this.episode, ...news };
    this.#changed();
  }

  /** Replace the `draft`, and perhaps the `episode`, as a step that `name` stands for. */
  replace(name, parts) {
    if (this.episode) this.#remember({ name, ...parts });
    Object.assign(this, parts);
    this.#changed();
  }

  /** A new step replaces those that were undone in this episode. Later episodes stay for Redo. */
  #remember(step) {
    this.past = [...this.past, this.#before(step)].slice(-MOST_STEPS);
    this.future = this.future.slice(0, this.future.findLastIndex(({ episode }) => episode) + 1);
  }

  undo = () => this.#travel(this.past, this.future);
  redo = () => this.#travel(this.future, this.past);

  #travel(from, to) {
    const step = from.pop();
    if (!step) return;
    to.push(this.#before(step));
    this.draft = step.draft;
    this.episode = step.episode ?? this.episode;
    this.#changed();
  }

  /** The step that reverses this one. */
  #before({ name, episode }) {
    return { name, draft: this.draft, episode: episode && this.episode };
  }

  #changed() {
    this.#typingIn = null;
    this.#save();
    this.dispatchEvent(new Event("change"));
  }

  #save() {
    clearTimeout(this.#saving);
    this.#saving = null;
    const { episode, draft, past, future } = this;
    const versions = [
      { episode, draft, past, future },
      { episode, draft },
    ];
    this.isStored = putAway(queryOf(episode.options), versions);
  }
}
