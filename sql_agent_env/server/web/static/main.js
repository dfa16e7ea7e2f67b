// The SQL page: an episode's questions, and what each button does to it. The draft is the query.

import { onPress } from "../common/actions.js";
import { byId, chip, el, fill } from "../common/dom.js";
import { attempt, openPage, playAgain, session, work } from "../common/page.js";
import { listing, starter } from "./listing.js";
import { ending, showProgress, tasksIn, withAttempt } from "./progress.js";
import { showOrigin, showResult } from "./result.js";

const begin = (seen) => ({ draft: starter(seen.schema), tasks: tasksIn(seen.standing) });

function run() {
  if (!work.draft.trim()) throw new Error("Write a query first. No attempt was spent.");
  return attempt(send, { isRepeated: isOfThisTask() && !isStale() });
}

async function send() {
  const { draft: query, episode } = work;
  const { task_id, task_number, question, attempt } = episode.seen;
  const seen = await session.step({ sql_query: query });
  const graded = { query, asked: { task_id, task_number, question, attempt } };
  const tasks = withAttempt(episode.tasks, task_number, seen.score);
  // The result keeps the query, so the next task can start afresh.
  const isSpent = seen.task_number !== task_number && work.draft === query;
  work.advance({ seen, graded, tasks }, isSpent ? "" : work.draft);
  const hasEnded = seen.done || seen.task_number !== task_number;
  byId(seen.done ? "summary" : hasEnded ? "asked" : "verdict").scrollIntoView({ block: "nearest" });
}

const isOfThisTask = () => work.episode.graded?.asked.task_number === work.episode.seen.task_number;
const isStale = () => isOfThisTask() && work.episode.graded.query.trim() !== work.draft.trim();

function show() {
  const { episode, draft } = work;
  const { seen } = episode;
  showProgress(episode);
  fill(byId("about"), [seen.task_id, seen.task_difficulty].map(chip));
  fill(
    byId("asked"),
    ending(episode),
    el("p", { id: "question" }, seen.question),
    seen.hint && el("p", { class: "callout fair" }, el("strong", {}, "Hint. "), seen.hint),
  );
  if (byId("query").value !== draft) byId("query").value = draft;
  fill(byId("attempt"), seen.done ? "The episode is done" : `Attempt ${seen.attempt} of ${seen.max_attempts}`);
  byId("run").ariaDisabled = seen.done;
  fill(byId("schema"), listing(seen.schema));
  showResult(episode);
  showFreshness();
}

function showFreshness() {
  document.body.classList.toggle("stale", isStale());
  showOrigin(work.episode, isStale());
}

byId("query").addEventListener("input", ({ target }) => work.edit(target.value));
work.addEventListener("edit", showFreshness);
onPress(byId("run"), run, byId("task"));
onPress(byId("again"), async () => {
  await playAgain();
  byId("query").focus();
});

openPage({
  prominent: ["task_id", "difficulty"],
  overrides: { task_id: ["split", "index", "difficulty", "seed"], index: ["difficulty", "seed"] },
  areListed: (split, index) => index === 0,
  // Only the default episode has several tasks.
  identify: ({ task_id, total_tasks: tasks }) => (tasks === 1 ? { task_id } : {}),
  begin,
  show,
});
