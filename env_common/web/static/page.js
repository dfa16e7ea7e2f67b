// What both pages do alike: the session, the first episode, and errors in words.

import { byId, el, fill } from "./dom.js";
import { call } from "./http.js";
import { ResetForm } from "./reset-form.js";
import { Session } from "./session.js";

const CONNECTION = {
  lost: ["fair", "The connection was lost. Your work is kept. Reconnecting…"],
  idle: ["fair", "The server closed this idle connection. Your next attempt resumes the episode."],
  resumed: ["good", "Connected again. The episode goes on where it stopped."],
  expired: ["bad", "Connected again, but the server can't resume this episode. Start a new one."],
};

export const session = new Session((state) => {
  const [tone, text] = CONNECTION[state];
  // Saying it again at each retry would make a screen reader repeat it.
  if (byId("connection").querySelector("p")?.textContent !== text) notify("connection", tone, text);
  if (state === "resumed") fill(byId("error"));
});

function notify(id, tone, text) {
  const dismiss = el("button", { class: "plain", onclick: () => fill(byId(id)) }, "Dismiss");
  fill(byId(id), el("div", { class: `callout ${tone}` }, el("p", {}, text), dismiss));
}

/** An event handler that runs `action` unless another is running, and shows what it throws. */
export function handler(action) {
  return async (event) => {
    event?.preventDefault();
    const { classList } = document.body;
    if (classList.contains("busy")) return;
    classList.add("busy");
    fill(byId("error"));
    byId("connection").querySelector(".good")?.remove();
    try {
      await action();
    } catch (error) {
      notify("error", "bad", error.message);
    } finally {
      classList.remove("busy");
    }
  };
}

/** Run `action` when `form` is submitted, or on Ctrl-Enter or Cmd-Enter inside it. */
export function onSubmit(form, action) {
  const submit = handler(action);
  form.addEventListener("submit", submit);
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit(event);
  });
}

/**
 * Build the form and start the first episode: with the options in the page's address, or else
 * with `opening`. `begin(observation, options)` shows each new episode. `prominent` names the
 * options in view, with the task's id first.
 */
export const openPage = ({ prominent, opening = {}, begin }) =>
  handler(async () => {
    const form = new ResetForm((await call("schema")).reset, prominent);
    const start = async (options) => {
      await begin(await session.reset(options), options);
      document.querySelector("main").hidden = false;
      byId("connection").querySelector(".bad")?.remove();
      byId("reset").elements.episode.value = ""; // Or it would win over every later choice.
    };
    onSubmit(byId("reset"), () => start(form.options()));

    const linked = form.options(new URLSearchParams(location.search));
    try {
      await start(Object.keys(linked).length ? linked : opening);
    } finally {
      form.suggest(prominent[0]).catch(() => {}); // The form works without.
    }
  })();
