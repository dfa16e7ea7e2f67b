// The brief, and its requirements with those that are met ticked off.

import { byId, chip, el, fill, forReaders } from "../common/dom.js";

export function showBrief(seen) {
  fill(byId("problem"), [seen.problem_id, seen.difficulty, seen.task].map(chip));
  fill(byId("brief"), ...seen.requirements.split("\n\n").map((text) => el("p", {}, text)));

  const unmet = seen.unmet_constraints;
  const requirement = (text, index) => {
    const isMet = !unmet?.includes(index);
    return el(
      "li",
      { class: unmet && (isMet ? "good" : "bad") },
      el("span", { class: "mark", "aria-hidden": "true" }, index + 1),
      el("p", {}, unmet && forReaders(isMet ? "Met: " : "Not met: "), text),
    );
  };
  fill(byId("requirements"), seen.constraints.map(requirement));

  const { length } = seen.constraints;
  const withheld = seen.total_score === null ? "" : "Hints are off";
  fill(byId("requirements-met"), unmet ? `${length - unmet.length} of ${length} met` : withheld);
}
