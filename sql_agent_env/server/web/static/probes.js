// The queries that were run only to look, the latest first.

import { byId, chip, el, fill } from "../common/dom.js";
import { rowsOrError } from "./rows.js";

const NOTHING_YET = "A probe shows a query's rows. It is not graded, and spends no attempt.";

export function showProbes({ seen, probes }) {
  byId("probes").hidden = !seen.max_probes;
  byId("probe").hidden = !seen.max_probes;
  byId("probe").ariaDisabled = !seen.probes_left;
  fill(byId("probes-left"), chip(`${seen.probes_left} of ${seen.max_probes} left`));
  const item = ({ ran, result }, index) =>
    el(
      "details",
      { open: index === 0 && "" },
      el("summary", {}, el("code", {}, ran)),
      el("div", { class: "stack" }, rowsOrError(result)),
    );
  const items = probes.toReversed().map(item);
  fill(byId("probe-list"), items.length ? items : el("p", { class: "quiet" }, NOTHING_YET));
}
