"""Writes the pack, and keeps only the problems that are fair to the team's own API."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import yaml
from pydantic import ValidationError

from api_design_env.audit.checks import audit
from api_design_env.audit.packs import mistakes_of
from api_design_env.contract import contract_of
from api_design_env.core.design import Design
from api_design_env.core.house import House
from api_design_env.formats.descriptions import Description, read_description
from api_design_env.grading import RULES, Finding, lint, score
from api_design_env.grading.report import SOLVED_AT
from api_design_env.importing.model import entry_of
from api_design_env.importing.problem_files import API_FILE, Candidate, candidates
from api_design_env.importing.resources import survey
from api_design_env.library import style_fault
from api_design_env.problems.house_files import HouseFile, as_written
from api_design_env.problems.house_inference import shown_by
from api_design_env.problems.packs import Pack, read_pack
from env_common.cli import progress
from env_common.errors import CallerError, shorten

_PINNED_FROM = 2 / 3
_HABIT_FROM = 0.05
"""The share of an API's endpoints that must break a rule for that to be its habit."""
_LONGEST_LIVE_API = 30_000
"""In characters of a prompt."""
_NEVER_WAIVED = frozenset(
    {"right-resource", "no-padded-fields", "house-style"}
    | {rule.id for rule in RULES if rule.stake not in ("slip", "decision")}
)
_ABOUT_THE_MODEL = frozenset({"request-fields", "response-fields"})
"""Waived only for a description that gives no fields at all."""


class ImportSummary(NamedTuple):
    endpoints: int
    resources: int
    problems: Mapping[str, int]
    """By task."""
    rules_off: tuple[str, ...]
    notes: tuple[str, ...]
    endpoints_left_out: Mapping[str, str]
    problems_left_out: Mapping[str, str]


def import_pack(file: Path, output: Path) -> ImportSummary:
    if output.exists() and (output.is_file() or any(output.iterdir())):
        raise CallerError(f"{output} is there already; name a new or empty folder")
    description = read_description(file)
    output.absolute().parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".import-", dir=output.absolute().parent) as scratch:
        folder = Path(scratch, "pack")
        summary = _write(description, _title(description, file), folder)
        if not summary.problems:
            raise CallerError(f"{file} gives no problem. {_why_none(summary)}")
        folder.replace(output)
    return summary


def _write(description: Description, title: str, folder: Path) -> ImportSummary:
    design = description.design
    house = _usable(shown_by(design, _PINNED_FROM))
    resources, endpoints_left_out = survey(design, house.prefix or "")
    model = {resource.name: entry_of(resource) for resource in resources}
    plain = [endpoint.as_dict() for endpoint in design]
    length = len(json.dumps(plain))
    show = max(1, len(design) * _LONGEST_LIVE_API // length) if length > _LONGEST_LIVE_API else None
    made = {
        candidate.file["id"]: candidate
        for resource in resources
        for candidate in candidates(resource, model[resource.name], title, show)
    }
    (folder / "problems").mkdir(parents=True)
    api = plain if description.unread else description.document or plain
    (folder / API_FILE).write_text(json.dumps(api, indent=1, default=str), "utf-8")
    _save(folder / "model.yaml", {"version": 2, "resources": model})
    for name, candidate in made.items():
        _save(folder / "problems" / f"{name}.yaml", candidate.file)
    habits = _habitual_rules(read_pack(folder, house), made, design)
    house = replace(house, rules=tuple((rule, "off") for rule in habits))
    _save(folder / "style.yaml", as_written(house))
    unfair = dict(_unfair_problems(read_pack(folder), made))
    unfair |= _audit_misses(folder, [name for name in made if name not in unfair])
    for name in unfair:
        (folder / "problems" / f"{name}.yaml").unlink()
    kept = Counter(candidate.file["task"] for name, candidate in made.items() if name not in unfair)
    counts = (len(design), len(model), dict(kept))
    return ImportSummary(*counts, habits, description.notes, endpoints_left_out, unfair)


def _usable(shown: House) -> House:
    """Drops each choice that a style file can't hold, or that the grader can't read."""
    house = House()
    for key, choice in as_written(shown).items():
        try:
            tried = HouseFile.model_validate({**as_written(house), key: choice}).build()
        except ValidationError:
            continue
        house = house if style_fault(tried) else tried
    return house


def _habitual_rules(pack: Pack, made: Mapping[str, Candidate], design: Design) -> tuple[str, ...]:
    """The rules that the team's own answers break, and that its API breaks often."""
    reports = (
        score(made[problem.id].real, problem)
        for problem in pack.problems.values()
        if made[problem.id].real
    )
    found = [finding for report in reports for finding in report.findings]
    places = Counter(rule for rule, *_ in {_place(finding) for finding in (*found, *lint(design))})
    broken = {finding.rule for finding in found} & {rule.id for rule in RULES} - _NEVER_WAIVED
    if any(
        body.fields
        for call in contract_of(design)
        for body in (call.request, call.response.element)
    ):
        broken -= _ABOUT_THE_MODEL
    return tuple(sorted(rule for rule in broken if places[rule] >= _HABIT_FROM * len(design)))


def _place(finding: Finding) -> tuple[str, str | None, str | None]:
    return finding.rule, finding.method, finding.path


def _unfair_problems(pack: Pack, made: Mapping[str, Candidate]) -> Iterator[tuple[str, str]]:
    malformed = {mistake.file.stem: mistake.message for mistake in pack.mistakes}
    for name, (_, real) in made.items():
        if name not in pack.problems:
            yield name, malformed.get("model") or malformed[name]
        elif real and (report := score(real, pack.problems[name])).total < SOLVED_AT:
            first = report.findings[0]
            yield (
                name,
                f"the real endpoints score {report.total:.2f}: {first.message} [{first.rule}]",
            )
        elif mistakes := mistakes_of(pack.problems[name], pack.sources[name]):
            yield name, mistakes[0].message


def _audit_misses(folder: Path, names: Sequence[str]) -> dict[str, str]:
    with ProcessPoolExecutor() as pool:
        misses = progress(pool.map(partial(_audit_miss, folder), names), "audit", len(names))
        return {name: miss for name, miss in zip(names, misses, strict=True) if miss}


def _audit_miss(folder: Path, name: str) -> str | None:
    """Targets for a mean are skipped, since they apply to a whole pack and not to one problem."""
    checks = audit([_read_once(folder).problems[name]])
    missed = (check for check in checks if not check.passed and check.target.kind != "mean at most")
    return next(
        (f"in the audit, '{check.name}' scores {check.worst.total:.2f}" for check in missed), None
    )


_read_once = lru_cache(maxsize=1)(read_pack)


def _why_none(summary: ImportSummary) -> str:
    reasons: Iterable[tuple[str, str]] = (
        summary.problems_left_out or summary.endpoints_left_out
    ).items()
    return next((f"For {name}, {why}." for name, why in reasons), "It has no endpoints.")


def _title(description: Description, file: Path) -> str:
    info = (description.document or {}).get("info")
    title = info.get("title") if isinstance(info, dict) else None
    return shorten(" ".join(str(title or file.stem).split()), 100)


def _save(path: Path, content: Mapping[str, Any]) -> None:
    text = yaml.safe_dump(
        dict(content), sort_keys=False, allow_unicode=True, default_flow_style=None
    )
    path.write_text(text, "utf-8")
