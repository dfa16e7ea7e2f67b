"""Finds the entity that each segment of a path names, in the words of a prose task."""

from collections.abc import Sequence

from api_design_env.core import words
from api_design_env.core.model import Entity
from api_design_env.grading.read.names import Likeness, roots_of
from api_design_env.grading.read.resolver import Resolver, Segment
from api_design_env.grading.read.routes import PathStep, without_modifiers

_NEVER_NOUNS_ALONE = (("search",), ("batch",))


def read_segments(resolver: Resolver, steps: Sequence[PathStep]) -> list[Segment]:
    segments: list[Segment] = []
    previous: Entity | None = None
    for step in steps:
        under = previous.name if previous else None
        kept, modifiers = without_modifiers(step.words)
        if step.is_noun and not resolver.entity_named(kept, under):
            kept, modifiers = step.words, ()
        whole = resolver.entity_named(step.words, under)
        if whole and modifiers and set(words.stems(" ".join(modifiers))) <= _own_stems(whole):
            # A brewery has `/batches`, and may have `/recipes/batch` to create many recipes.
            follows_collection = previous is not None and not segments[-1].step.keys
            is_bare = not step.keys and (step.words in _NEVER_NOUNS_ALONE or follows_collection)
            kept, modifiers = (kept, modifiers) if is_bare else (step.words, ())
        entity = whole if kept == step.words else resolver.entity_named(kept, under)
        if (
            previous
            and entity
            and not step.keys
            and _is_a_field_or_action(resolver, previous, entity, kept)
        ):
            entity = None
        if previous and entity and entity.name == previous.parent and not segments[-1].step.keys:
            # In `/messages/{id}/thread/messages`, the last word only says what a thread holds.
            is_repeated = any(segment.entity is entity for segment in segments)
            entity = previous if is_repeated else entity
        segments.append(Segment(step, entity, kept, modifiers))
        previous = entity or previous
    # This is the version of the service, even where files have versions.
    is_the_version = tuple(steps) == (PathStep(("version",)),)
    return [segments[0]._replace(entity=None)] if is_the_version else segments


def _own_stems(entity: Entity) -> set[str]:
    return set(words.stems(" ".join((entity.name, *entity.also))))


def _is_a_field_or_action(
    resolver: Resolver, previous: Entity, named: Entity, name: tuple[str, ...]
) -> bool:
    """Whether a segment names a field or an action of the entity before it.

    `/cards/{id}/column` is about the card, although columns are an entity too.
    """
    if named.parent == previous.name:
        return False
    if not roots_of(name).isdisjoint(resolver.actions.get(previous.name, ())):
        return True
    field = resolver.meaning(previous.name, " ".join(name)).field(Likeness.ALIAS)
    return field is not None and name[-1] == words.singular(name[-1])
