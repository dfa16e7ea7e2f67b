// What both pages do alike: starting episodes, keeping form and address true, attempts and undo.

import { handler, once, onPress } from "./actions.js";
import { byId } from "./dom.js";
import { call } from "./http.js";
import { keepFocusInView } from "./in-view.js";
import { dismiss, notify } from "./notices.js";
import { ResetForm } from "./reset-form.js";
import { Refusal, Session } from "./session.js";
import { queryOf, Work } from "./work.js";

const CONNECTION = {
  lost: ["fair", "The connection was lost. Your work is kept. Reconnecting…"],
  idle: ["fair", "The server closed this idle connection. Your next attempt resumes the episode."],
  resumed: ["good", "Connected again. The episode goes on where it stopped."],
  expired: ["bad", "The server can't resume this episode. Start a new one."],
};
const REPEATED = "This was just graded, and would score the same. No attempt was spent.";

export const work = new Work();
export const session = new Session(() => work.episode?.seen.token, reportConnection);
let page, form;

function reportConnection(state) {
  const [tone, text] = CONNECTION[state];
  // Saying it again at each retry would make a screen reader repeat it.
  if (byId("connection").querySelector("p")?.textContent !== text) notify("connection", tone, text);
  if (state === "resumed") dismiss("error");
}

/** An action that ends in an attempt calls this before it changes anything. */
export function requireAttempt() {
  if (work.episode.seen.done) throw new Error("This episode is over, so nothing was sent.");
}

/** Spend an attempt with `send`, unless the episode is over or the visitor has just sent this. */
export async function attempt(send, { isRepeated }) {
  requireAttempt();
  if (!isRepeated) return send();
  notify("error", "fair", REPEATED, ["Send it anyway", once(send)]);
}

/** The same problem in a new episode, with `draft` or else a fresh one. */
export function playAgain(draft) {
  const { options, seen } = work.episode;
  return start(form.effective({ ...options, ...page.identify(seen) }), { draft });
}

async function start(asked, { draft, isFirst = false } = {}) {
  let seen;
  try {
    seen = await session.reset({ ...page.defaults, ...form.typed(asked) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return form.refuse(error.message, asked);
  }
  // A token stands for one moment. Its settings stay true as the episode goes on.
  const settings = { ...form.read(Object.entries(seen.standing)), ...page.identify(seen) };
  const options = asked.episode ? settings : asked;
  const { draft: fresh, ...own } = await page.begin(seen, isFirst);
  work.replace("new episode", { episode: { options, seen, ...own }, draft: draft ?? fresh });
  byId("connection").querySelector(".bad")?.remove();
}

/** Take up this tab's work at the page's address, or start the episode that the address asks for. */
async function arrive() {
  const linked = form.read(new URLSearchParams(location.search));
  const options = form.effective(linked);
  const query = queryOf(options);
  const wanted = query ? options : page.opening;
  form.show(wanted);
  if (work.restore(query)) await session.connect();
  else await start(wanted, { isFirst: true });

  const ignored = Object.keys(linked).filter((name) => !(name in options));
  if (ignored.length) {
    notify("error", "fair", `The link's other options override its ${ignored.join(" and ")}.`);
  }
}

let shownOptions;

function show() {
  const { episode } = work;
  // Within an episode the form is the visitor's, who may be choosing the next one.
  if (episode.options !== shownOptions) {
    shownOptions = episode.options;
    form.show(shownOptions);
    const address = new URL(location);
    address.search = queryOf(shownOptions);
    history.replaceState(history.state, "", address);
  }
  showSteps();
  byId("unstored").hidden = work.isStored;
  document.querySelector("main").hidden = false;
  page.show();
}

function showSteps() {
  showStep(byId("undo"), work.past.at(-1));
  showStep(byId("redo"), work.future.at(-1));
}

/** It is never `disabled`, which would throw the focus away. */
function showStep(button, step) {
  button.ariaDisabled = !step;
  button.title = step ? `${button.textContent}: ${step.name}` : "";
}

/**
 * Build the form and show an episode. `own` is what is particular to the page:
 * - `prominent` and `overrides` shape the form, with the task's id first in `prominent`;
 * - `areListed(split, index)` picks the splits whose ids are suggested;
 * - `defaults` holds the options that the page sends where the visitor has chosen none;
 * - `opening` holds a first visitor's options;
 * - `load()` fetches whatever `show` needs;
 * - `begin(seen, isFirst)` gives a new episode's `draft`, and anything else to keep with it;
 * - `identify(seen)` gives the options that choose this episode's problem again;
 * - `show()` draws `work`.
 */
export function openPage(own) {
  page = { defaults: {}, opening: {}, ...own };
  keepFocusInView();
  onPress(byId("reset-start"), () => (form ? start(form.effective(form.read())) : open()));
  byId("undo").addEventListener("click", handler(work.undo));
  byId("redo").addEventListener("click", handler(work.redo));
  work.addEventListener("change", show);
  work.addEventListener("edit", showSteps);
  // An error, or an offer to send the same again, is about the draft as it was.
  for (const type of ["edit", "change"]) work.addEventListener(type, () => dismiss("error"));
  handler(open)();
}

async function open() {
  const schemas = await call("schema");
  await page.load();
  form = new ResetForm(schemas.reset, page);
  try {
    await arrive();
  } finally {
    form.suggest(page.prominent[0], page.areListed).catch(() => {}); // The form works without.
  }
}
