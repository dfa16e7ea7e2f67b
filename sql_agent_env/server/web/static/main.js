// The SQL page: an episode's questions, and the progress through them.

import { bar, byId, chip, el, fill } from "../common/dom.js";
import { onSubmit, openPage, session } from "../common/page.js";
import { count, decimal } from "../common/text.js";
import { listing, starter } from "./listing.js";
import { clearResult, showResult } from "./result.js";

let episode; // Its reset options, last observation and the scores of each task's attempts.

function begin(seen, options) {
  episode = { options, seen, scores: Array.from({ length: seen.total_tasks }, () => []) };
  byId("query").value = starter(seen.schema);
  clearResult();
  show();
}

async function run() {
  const { options, seen: asked, scores } = episode;
  if (asked.done) {
    const again = { ...options, episode: null };
    return begin(await session.reset(again), again);
  }
  const query = byId("query").value;
  const seen = (episode.seen = await session.step({ sql_query: query }));
  scores[asked.task_number - 1].push(seen.score);
  // The result keeps the query, so the next task can start afresh.
  if (seen.task_number !== asked.task_number) byId("query").value = "";
  show();
  showResult(seen, asked, query);
}

function show() {
  const { seen, scores } = episode;
  fill(byId("progress"), scores.map(step));
  fill(byId("about"), [seen.task_id, seen.task_difficulty].map(chip));
  fill(
    byId("asked"),
    el("p", { id: "question" }, seen.question),
    seen.hint && el("p", { class: "callout fair" }, el("strong", {}, "Hint. "), seen.hint),
    seen.done && el("p", { class: "callout" }, el("strong", {}, "The episode is done.")),
  );
  fill(byId("attempt"), !seen.done && `Attempt ${seen.attempt} of ${seen.max_attempts}`);
  fill(byId("run"), seen.done ? "Play again" : "Run");
  fill(byId("schema"), listing(seen.schema));
}

function step(scores, index) {
  const { task_number: current, done } = episode.seen;
  const isCurrent = index + 1 === current && !done;
  const best = Math.max(0, ...scores);
  // A resumed episode has earlier tasks that this page did not see.
  const unplayed = isCurrent ? "now" : index < current ? "done" : "to come";
  const state = scores.length ? `${decimal(best)} in ${count(scores.length, "attempt")}` : unplayed;
  return el(
    "li",
    { class: "card", "aria-current": isCurrent && "step" },
    el("strong", {}, `Task ${index + 1}`),
    " ",
    el("span", { class: "quiet small" }, state),
    bar(best),
  );
}

onSubmit(byId("task"), run);
openPage({ prominent: ["task_id", "difficulty"], begin });
