// The API design page: an episode, and what each button does to it.

import { onPress } from "../common/actions.js";
import { byId, el, fill } from "../common/dom.js";
import { call } from "../common/http.js";
import { goTo } from "../common/in-view.js";
import { attempt, openPage, playAgain, requireAttempt, session, work } from "../common/page.js";
import { showBrief, showGoals } from "./brief.js";
import { actionOf, rowOf } from "./draft.js";
import { Editor } from "./editor.js";
import { showFindings } from "./findings.js";
import { forgetGroups, showGroups } from "./groups.js";
import { showJourneys } from "./journeys.js";
import { showReach } from "./reach.js";
import { showOutcome, showScore, totalsIn } from "./score.js";
import { showStatus } from "./status.js";
import { enableDownload, enablePaste } from "./transfer.js";

// sample.json answers it, with one journey that stops and one leak.
const OPENING = "g3-food_delivery-v1-l4-design-77";
const INVITATION = "Here is a first draft, with two mistakes in it. Grade it to run the journeys.";

const editor = new Editor(work);
let grader; // Its weights and rules.

async function load() {
  grader = await call("web/rules");
}

async function begin(seen, isFirst) {
  const hasSample = isFirst && seen.problem_id === OPENING && !seen.attempt_number;
  const endpoints = hasSample ? await call("web/static/sample.json") : seen.existing_design;
  const { roles, takes_changes: takesChanges } = await call(`web/problem?${about(seen)}`);
  const draft = endpoints?.map(rowOf) ?? [];
  return { draft, roles, takesChanges, totals: totalsIn(seen.standing), hasSample };
}

const about = ({ problem_id }) => new URLSearchParams({ problem_id });

function grade({ type, target }) {
  editor.check();
  const isTyping = type === "keydown" && target.closest(".parts") !== null;
  return attempt(() => send(isTyping), { isRepeated: work.episode.graded && !isStale() });
}

async function send(isTyping) {
  const { draft, episode } = work;
  const action = actionOf(draft, episode);
  // First, so that a failure here spends nothing.
  const { reach } = episode.seen.level
    ? await call("web/reach", { ...action, episode: episode.seen.token })
    : {};
  const seen = await session.step(action);
  const graded = { action, reach, rows: draft.map((row) => row.id) };
  work.advance({ seen, graded, totals: [...episode.totals, seen.total_score] });
  revealResults(isTyping || work.draft !== draft);
}

/** Where the results are not beside the editor, unless the visitor is in the middle of editing. */
function revealResults(isEditing) {
  const results = byId("results");
  if (getComputedStyle(results).position === "sticky") results.scrollTo(0, 0);
  else if (!isEditing) goTo(byId("score"));
}

async function gradeHeuristic(event) {
  requireAttempt();
  const { endpoints } = await call(`web/draft?${about(work.episode.seen)}`);
  if (!endpoints.length) throw new Error("The heuristic finds nothing to design in this brief.");
  editor.load("try the heuristic", endpoints);
  await grade(event);
}

function isStale() {
  const { draft, episode } = work;
  if (!episode.graded) return false;
  if ([...editor.views.values()].some((view) => view.mistaken)) return true;
  return JSON.stringify(episode.graded.action) !== JSON.stringify(actionOf(draft, episode));
}

let briefShown;

function show() {
  const { episode } = work;
  const { seen } = episode;
  if (briefShown !== seen.problem_id) {
    showBrief(seen);
    forgetGroups();
  }
  briefShown = seen.problem_id;
  showGoals(seen);
  editor.show();
  showScore(episode, grader.weights);
  showFindings(episode, editor.views, grader.rules);
  showGroups(editor.views);
  showJourneys(episode, editor.views, grader.rules);
  showReach(episode);
  const isInvited = episode.hasSample && !episode.graded && !work.past.length;
  fill(byId("reading"), isInvited && el("p", { class: "callout" }, INVITATION));
  for (const id of ["grade", "heuristic", "heuristic-first"]) byId(id).ariaDisabled = seen.done;
  byId("grade").classList.toggle("primary", work.draft.length > 0 && !seen.done);
  showFreshness();
}

function showFreshness() {
  const stale = isStale();
  document.body.classList.toggle("stale", stale);
  showOutcome(work.episode, stale);
  showStatus(work.episode, stale);
}

work.addEventListener("edit", showFreshness);
onPress(byId("grade"), grade, byId("design"));
onPress(byId("heuristic"), gradeHeuristic);
onPress(byId("heuristic-first"), gradeHeuristic);
onPress(byId("again"), async () => {
  await playAgain(work.draft);
  byId("grade").focus();
});
byId("pin").addEventListener("click", ({ target }) => {
  target.ariaPressed = document.documentElement.classList.toggle("pinned");
});
enablePaste(editor);
enableDownload(editor);

const DRAWN_BY = ["level", "difficulty", "task", "seed"];
openPage({
  prominent: ["problem_id", "level", "task", "hints"],
  overrides: { problem_id: ["split", "index", ...DRAWN_BY], index: DRAWN_BY },
  areListed: (split) => ["curated-v2", "curated", "pack"].includes(split),
  defaults: { hints: "explicit" },
  opening: { problem_id: OPENING },
  load,
  identify: ({ problem_id }) => ({ problem_id }),
  begin,
  show,
});
