"""Finds the mistakes of a pack: malformed files, unstated expectations and failing references."""

from dataclasses import replace
from pathlib import Path

from api_design_env.audit.mentions import absent, mentions
from api_design_env.audit.worlds import check_world
from api_design_env.core.model import ID
from api_design_env.core.problem import Problem
from api_design_env.grading import score
from api_design_env.library import style_fault
from api_design_env.problems import Catalog
from api_design_env.problems.files import ProblemFile
from api_design_env.problems.loading import Mistake, Source
from api_design_env.problems.packs import Pack, read_pack
from api_design_env.problems.references import PlacedMistakes
from api_design_env.problems.splits import GeneratedSplit

_SEEDS_FOR_A_DOMAIN = 5
_GROUPS = {
    "client": "fields",
    "server": "server_fields",
    "workflow": "workflow_fields",
    "secret": "secret_fields",
}


def check_pack(path: Path) -> tuple[Pack, list[Mistake]]:
    """`path` is a pack's folder, or one file."""
    pack = read_pack(path.parent, only=path) if path.is_file() else read_pack(path)
    mistakes = list(pack.mistakes)
    if pack.house and (fault := style_fault(pack.house)):
        return pack, [*mistakes, pack.sources[".style"].mistake(("rules",), fault)]
    for name, problem in pack.problems.items():
        mistakes += mistakes_of(problem, pack.sources[name])
    for name, world in pack.worlds.items():
        source = pack.sources[name]
        mistakes += [
            source.mistake(*found) for found in check_world(world, source.path, pack.house)
        ]
    catalog = Catalog(pack)
    for name in pack.domains:
        split = GeneratedSplit([name], _SEEDS_FOR_A_DOMAIN)
        problems = (catalog.problem(split[index].problem_id) for index in range(len(split)))
        failures = (_failing_reference(problem, pack.sources[name]) for problem in problems)
        mistakes += next(filter(None, failures), [])
    return pack, mistakes


def mistakes_of(problem: Problem, source: Source) -> list[Mistake]:
    file = source.read()
    unstated = (
        _unstated(problem, file)
        if isinstance(file, ProblemFile)
        else _unstated_in_journeys(problem)
    )
    return [
        *(source.mistake(*mistake) for mistake in unstated),
        *_failing_reference(problem, source),
    ]


def _failing_reference(problem: Problem, source: Source) -> list[Mistake]:
    is_a_repair = problem.task == "repair"
    if is_a_repair and score(problem.existing_design, replace(problem, task="design")).total == 1:
        return [source.mistake(("existing",), f"the draft of {problem.id} has nothing to repair")]
    report = score(problem.reference, problem)
    if report.total == 1:
        return []
    return [
        source.mistake(
            ("journeys", *[finding.constraint or 0] * (finding.constraint is not None))
            if problem.spec.journeys
            else ("resources",),
            f"the reference of {problem.id} scores {report.total}: "
            + " ".join(
                filter(None, (finding.method, finding.path, f"[{finding.rule}]", finding.message))
            ),
        )
        for finding in report.findings[:3]
    ]


def _unstated(problem: Problem, file: ProblemFile) -> PlacedMistakes:
    """Words are compared, not meanings: a sentence can name a thing and still not ask for it."""
    whole = " ".join((problem.brief, *problem.constraints))
    for name, entity in problem.spec.model.entities.items():
        if not mentions(whole, name, entity.plural):
            yield ("resources", name), f"'{name}' is graded, but the task never mentions it"
        for field in entity.declared:
            is_the_link = entity.kind == "link" and field.type == "id"
            if field.origin in _GROUPS and not is_the_link and not mentions(whole, field.name):
                place = ("resources", name, _GROUPS[field.origin], field.name)
                yield place, f"'{field.name}' is graded, but the task never mentions it"
    for index, constraint in enumerate(file.constraints):
        for position, requirement in enumerate(constraint.needs):
            verbs = requirement.verbs[:1] if requirement.action == "action" else ()
            filters = tuple(requirement.filters_on(problem.spec.model.entities[requirement.entity]))
            for key, names in (("filters", filters), ("verbs", verbs)):
                for name in absent(constraint.says, names):
                    message = f"'{name}' is graded, but this constraint never mentions it"
                    yield ("constraints", index, "needs", position, key), message


def _unstated_in_journeys(problem: Problem) -> PlacedMistakes:
    """The task must hand over every name of the data model, and each journey say what it needs."""
    spec, whole = problem.spec, " ".join((problem.brief, *problem.constraints))
    for name in absent(whole, tuple(spec.roles)):
        yield ("roles", name), f"'{name}' is graded, but the task never mentions it"
    for entity in spec.model.entities.values():
        fields = [field for field in entity.fields.values() if field.name != ID]
        names = (field.name.removesuffix("_id") for field in fields)
        choices = (choice for field in fields for choice in field.choices)
        for name in absent(whole, (entity.name, *names, *choices, *entity.transitions)):
            yield ("model", entity.name), f"'{name}' is graded, but the task never mentions it"
    for index, (journey, says) in enumerate(zip(spec.journeys, problem.constraints, strict=True)):
        for step in journey.steps:
            read = (*(value.field for value in step.shows if value.field != ID), *step.filters)
            for name in absent(says, tuple(column.removesuffix("_id") for column in read)):
                yield ("journeys", index), f"'{name}' is graded, but this journey never mentions it"
