"""Imports a description as a pack: one world or, for a large API, several, and a house style."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.formats.descriptions import Description, read_description
from api_design_env.formats.references import mapping
from api_design_env.importing import stand_ins
from api_design_env.importing.drafts import Draft
from api_design_env.importing.journeys import Story
from api_design_env.importing.resources import Survey
from api_design_env.importing.roles import oauth_schemes
from api_design_env.importing.splitting import held_out_entities, in_groups, is_usable
from api_design_env.importing.style import allowing_habits, style_of, with_wrappers
from api_design_env.importing.trials import trials_of
from api_design_env.importing.world_file import as_yaml, world_text
from api_design_env.problems import g3
from api_design_env.problems.existing import line_of
from api_design_env.problems.house_files import as_written
from api_design_env.problems.loading import PackError
from api_design_env.problems.packs import read_pack
from env_common.cli import progress
from env_common.errors import CallerError, shorten

_TRIALS_FOR_HABITS = 300
_NO_SECURITY = (
    "The file asks no caller to sign in, so its one role is 'anyone', and an answer that is open "
    "to all is right. If that is not so, add `security` to the file, or roles to the world."
)


class ImportSummary(NamedTuple):
    endpoints: int
    journeys: Mapping[str, int]
    """By split."""
    held_out: tuple[str, ...]
    rules_off: tuple[str, ...]
    notes: tuple[str, ...]
    asked_for: Mapping[str, str]
    """Each endpoint that a journey asks for, with a problem that it solves alone."""
    endpoints_left_out: Mapping[str, str]
    """Each of the others, with the reason."""


def import_pack(file: Path, output: Path) -> ImportSummary:
    """Raises CallerError, and writes nothing, unless the pack gives problems of every task."""
    if output.exists() and (output.is_file() or any(output.iterdir())):
        raise CallerError(f"{output} is there already; name a new or empty folder")
    importer = _Importer(read_description(file), file.stem)
    if not importer.files:
        reasons = (f"For {line}, {why}." for line, why in importer.left_out.items())
        why = next(reasons, "It has too few endpoints.")
        raise CallerError(f"{file} gives too few journeys for a world. {why}")
    output.absolute().parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".import-", dir=output.absolute().parent) as scratch:
        folder = Path(scratch, "pack")
        folder.mkdir()
        for name, text in importer.files.items():
            (folder / name).write_text(text, "utf-8")
        (folder / "style.yaml").write_text(
            as_yaml(dict(as_written(importer.house))) + "\n", "utf-8"
        )
        if mistakes := read_pack(folder).mistakes:
            raise PackError(mistakes)
        folder.replace(output)
    return importer.summary()


class _Importer:
    def __init__(self, description: Description, file_name: str) -> None:
        self.design, self.notes = description.design, description.notes
        self.house = style_of(self.design)
        prefix = self.house.prefix or ""
        if stand_ins.describes_no_bodies(self.design):
            self.design = stand_ins.with_stand_ins(self.design, prefix)
            self.notes += (stand_ins.NOTE,)
        if not any(endpoint.roles for endpoint in self.design):
            self.notes += (_NO_SECURITY,)
        survey = Survey(self.design, prefix)
        self.house = with_wrappers(self.house, survey.placed)
        self.left_out = dict.fromkeys(map(line_of, survey.strays), "its path names no resource")
        self.files: dict[str, str] = {}
        self.asked_for: dict[str, str] = {}
        self.held_out: list[str] = []
        self.journeys: Counter[str] = Counter()
        drafts = list(_drafts(description, file_name, survey))
        for draft, stories in self._fair_stories(drafts).items():
            self._add_world(draft, stories)

    def summary(self) -> ImportSummary:
        rules_off = tuple(rule for rule, _ in self.house.rules)
        counts = len(self.design), dict(self.journeys), tuple(self.held_out)
        return ImportSummary(*counts, rules_off, self.notes, self.asked_for, self.left_out)

    def _fair_stories(self, drafts: Sequence[Draft]) -> dict[Draft, list[Story]]:
        trials = [trial for draft in progress(drafts, "worlds") for trial in trials_of(draft)]
        possible = [trial for trial in trials if trial.variant]
        sample = progress(possible[:: 1 + len(possible) // _TRIALS_FOR_HABITS], "style")
        self.house = allowing_habits(self.house, (trial.report(self.house) for trial in sample))
        fair: dict[Draft, list[Story]] = {}
        for draft in drafts:
            self.left_out |= draft.left_out
        for trial in progress(trials, "journeys"):
            if objection := trial.objection(self.house):
                self._leave_out(trial.story, objection)
            else:
                fair.setdefault(trial.draft, []).append(trial.story)
        return fair

    def _add_world(self, draft: Draft, stories: Sequence[Story]) -> None:
        for held_out in (held_out_entities(stories, draft.model), []):
            parts = draft.world_of(stories, held_out).parts()
            if all(map(is_usable, parts)):
                break
        else:
            for story in stories:
                self._leave_out(story, "too few other journeys differ from it")
            return
        self.files[f"{draft.keys['world']}.yaml"] = world_text(draft, stories, held_out)
        self.held_out += held_out
        for world in parts:
            self.journeys[f"pack_{world.file.split}"] += len(world.journeys)
            for variant in world.variants:
                first, *others = stories[variant.index].endpoints
                if not others:
                    self.asked_for[line_of(first)] = g3.alone(world, variant).id

    def _leave_out(self, story: Story, why: str) -> None:
        first, *others = story.endpoints
        if not others:
            self.left_out[line_of(first)] = why


def _drafts(description: Description, file_name: str, survey: Survey) -> Iterator[Draft]:
    title = mapping(mapping(description.document).get("info")).get("title") or file_name
    title = shorten(" ".join(str(title).split()), 100)
    said = [word for word in words.split(title) if re.fullmatch("[a-z]{2,15}", word)]
    name = "_".join((*[*takewhile(lambda word: word != "api", said)][:3], "api"))
    groups, any_token = in_groups(survey.placed), oauth_schemes(description.document)
    for number, group in enumerate(progress(groups, "data model"), 1):
        numbered = f"{name}_{number}" if len(groups) > 1 else name
        yield Draft(numbered, title, group, tuple(survey.strays), any_token)
