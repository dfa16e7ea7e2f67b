// The API design page: an episode, and what each button does to it.

import { byId, fill } from "../common/dom.js";
import { call } from "../common/http.js";
import { handler, onSubmit, openPage, session } from "../common/page.js";
import { count, decimal } from "../common/text.js";
import { showBrief } from "./brief.js";
import { Editor } from "./editor.js";
import { showFindings } from "./findings.js";
import { showScore } from "./score.js";
import { enableDownload, enablePaste } from "./transfer.js";

const editor = new Editor();
let grader; // Its weights and rules.
let episode; // Its reset options, last observation and totals.

async function begin(seen, options) {
  episode = { options, seen, totals: [] };
  grader ??= await call("web/rules");
  editor.load(seen.existing_design ?? []);
  show([]);
}

async function grade() {
  const endpoints = editor.endpoints();
  const graded = editor.rows.map((row, index) => [row, endpoints[index]]);
  if (episode.seen.done) await startOver();
  const seen = (episode.seen = await session.step({ endpoints }));
  episode.totals[seen.attempt_number - 1] = seen.total_score;
  show(graded);
}

/** The same problem again, with the editor left as it is. */
async function startOver() {
  const { problem_id, max_attempts } = episode.seen;
  const options = { ...episode.options, episode: null, problem_id, max_attempts };
  episode = { options, seen: await session.reset(options), totals: [] };
}

async function gradeHeuristic() {
  const query = new URLSearchParams({ problem_id: episode.seen.problem_id });
  editor.load((await call(`web/draft?${query}`)).endpoints);
  await grade();
}

function show(graded) {
  const { seen, totals } = episode;
  showBrief(seen);
  showScore(seen, totals, grader.weights);
  showFindings(seen.findings, graded, grader.rules);
  fill(byId("grade"), seen.done ? "Grade in a new episode" : "Grade");
  fill(byId("status"), summary(seen));
}

function summary({ total_score: total, findings, suggestions, unmet_constraints, ...seen }) {
  if (total === null) return `Ready for ${seen.problem_id}.`;
  // Past the most that are listed, a last suggestion says how many are left out.
  const unlisted = suggestions.slice(findings.length);
  const found = unmet_constraints ? `, with ${count(findings.length, "finding")}` : "";
  const scored = `Attempt ${seen.attempt_number} scored ${decimal(total)}${found}.`;
  const end = seen.done ? [seen.solved ? "Solved." : "No attempts are left."] : [];
  return [scored, ...unlisted, ...end].join(" ");
}

onSubmit(byId("design"), grade);
byId("heuristic").addEventListener("click", handler(gradeHeuristic));
byId("heuristic-first").addEventListener("click", handler(gradeHeuristic));
enablePaste(editor);
enableDownload(editor, () => episode.seen.problem_id);

openPage({
  prominent: ["problem_id", "difficulty", "task", "hints"],
  // A short brief, on which the heuristic leaves a few findings to act on.
  opening: { problem_id: "bookmark_manager" },
  begin,
});
