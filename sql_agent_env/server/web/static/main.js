// The SQL page: an episode's questions, and what each button does to it. The draft is the query.

import { onPress } from "../common/actions.js";
import { byId, chip, el, fill } from "../common/dom.js";
import { call } from "../common/http.js";
import { attempt, openPage, playAgain, session, work } from "../common/page.js";
import { listing, starter } from "./listing.js";
import { showProbes } from "./probes.js";
import { ending, showProgress, tasksIn, withAttempt } from "./progress.js";
import { showOrigin, showResult } from "./result.js";

let passScore;

async function load() {
  passScore = (await call("web/grading")).pass_score;
}

const begin = (seen) => ({
  draft: starter(seen.schema),
  tasks: tasksIn(seen.standing),
  probes: [],
});

function run() {
  requireQuery();
  return attempt(() => send({}), { isRepeated: isOfThisTask() && !isStale() });
}

function probe() {
  requireQuery();
  const { seen, probes } = work.episode;
  // It would give the same rows.
  if (probes.at(-1)?.query === work.draft) return reveal("probes");
  if (!seen.probes_left) throw new Error("No probes are left for this task.");
  return send({ probe: true });
}

function requireQuery() {
  if (!work.draft.trim()) throw new Error("Write a query first. Nothing was spent.");
}

/** The server says what kind of step it was, since a query in `<sql>` tags is a probe too. */
async function send(kind) {
  const { draft: query, episode } = work;
  const seen = await session.step({ sql_query: query, ...kind });
  const { query: ran, result, score, reward, feedback } = seen;
  if (seen.probed) {
    work.advance({ seen, probes: [...episode.probes, { query, ran, result }] });
    return reveal("probes");
  }
  const { task_id, task_number, question, attempt } = episode.seen;
  const asked = { task_id, task_number, question, attempt };
  const graded = { asked, query, ran, result, score, reward, feedback };
  const tasks = withAttempt(episode.tasks, task_number, score);
  const hasMovedOn = seen.task_number !== task_number;
  work.advance({ seen, graded, tasks });
  // The result keeps the query, so the next task can start afresh.
  if (hasMovedOn && work.draft === query) work.replace("clear the query", { draft: "" });
  if (hasMovedOn) reveal("asked", "query");
  else reveal(seen.done ? "summary" : "verdict");
}

/** Where they don't all fit, the last wins. */
function reveal(...ids) {
  for (const id of ids) byId(id).scrollIntoView({ block: "nearest" });
}

const isOfThisTask = () => work.episode.graded?.asked.task_number === work.episode.seen.task_number;
const isStale = () => isOfThisTask() && work.episode.graded.query.trim() !== work.draft.trim();

function show() {
  const { episode, draft } = work;
  const { seen } = episode;
  showProgress(episode, passScore);
  fill(byId("about"), [seen.task_id, seen.task_difficulty].map(chip));
  fill(
    byId("asked"),
    ending(episode, passScore),
    el("p", { id: "question" }, seen.question),
    seen.evidence && el("p", { class: "callout" }, el("strong", {}, "Evidence. "), seen.evidence),
    seen.hint && el("p", { class: "callout fair" }, el("strong", {}, "Hint. "), seen.hint),
  );
  if (byId("query").value !== draft) byId("query").value = draft;
  fill(
    byId("attempt"),
    seen.done ? "The episode is done" : `Attempt ${seen.attempt} of ${seen.max_attempts}`,
  );
  byId("run").ariaDisabled = seen.done;
  fill(byId("schema"), listing(seen.schema));
  showResult(episode);
  showProbes(episode);
  showFreshness();
}

function showFreshness() {
  document.body.classList.toggle("stale", isStale());
  showOrigin(work.episode, isStale());
}

byId("query").addEventListener("input", ({ target }) => {
  work.edit(target.value, { name: "edit the query", field: "query" });
});
work.addEventListener("edit", showFreshness);
onPress(byId("run"), run, byId("task"));
onPress(byId("probe"), probe);
onPress(byId("again"), async () => {
  await playAgain();
  byId("query").focus();
});

openPage({
  prominent: ["task_id", "difficulty", "max_probes"],
  overrides: { task_id: ["split", "index", "difficulty", "seed"], index: ["difficulty", "seed"] },
  areListed: (split, index) => index === 0,
  defaults: { max_probes: 5 },
  load,
  // Only the default episode has several tasks.
  identify: ({ task_id, total_tasks: tasks }) => (tasks === 1 ? { task_id } : {}),
  begin,
  show,
});
