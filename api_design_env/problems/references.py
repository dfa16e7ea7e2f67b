"""Checks that each name in a problem or domain file refers to something that exists."""

from collections import Counter
from collections.abc import Iterator, Mapping

from api_design_env.problems.entries import Place
from api_design_env.problems.files import ModelFile, NeedEntry, ProblemFile, ResourceEntry
from api_design_env.problems.g1.domain_files import DomainFile, DomainResourceEntry

PlacedMistakes = Iterator[tuple[Place, str]]


def broken_references(file: ProblemFile | DomainFile | ModelFile) -> PlacedMistakes:
    for name, entry in file.resources.items():
        place: Place = ("resources", name)
        yield from _ancestry(place, name, file.resources)
        names = Counter([*(field.name for field in entry.all_fields()), entry.parent])
        for repeated in (member for member, count in names.items() if count > 1):
            yield place, f"'{repeated}' stands twice among the fields and the parent"
        for absent in (member for member in entry.required or () if member not in names):
            yield (*place, "required"), unknown("field", absent, list(entry.fields))
        if isinstance(entry, ResourceEntry):
            yield from _link(place, entry, file.resources)
        else:
            yield from _domain_resource(place, entry, file.resources)
    if isinstance(file, ProblemFile):
        yield from _constraints(file)
    elif isinstance(file, DomainFile) and not any(
        resource.kind == "collection" and not resource.parent
        for resource in file.resources.values()
    ):
        yield ("resources",), "a domain needs a collection with no parent"


def unknown(what: str, name: str, known: Mapping[str, object] | list[str]) -> str:
    return f"there is no {what} '{name}'; there are: {', '.join(known) or 'none'}"


def _ancestry(
    place: Place, name: str, resources: Mapping[str, ResourceEntry | DomainResourceEntry]
) -> PlacedMistakes:
    parent = resources[name].parent
    if parent and parent not in resources:
        yield (*place, "parent"), unknown("resource", parent, resources)
    for _ in resources:
        if parent == name:
            yield (*place, "parent"), f"'{name}' is its own ancestor"
            return
        parent = resources[parent].parent if parent and parent in resources else None


def _link(place: Place, entry: ResourceEntry, resources: Mapping[str, object]) -> PlacedMistakes:
    if entry.kind == "link" and not entry.parent:
        yield place, "a link needs a parent"
    if entry.links and entry.kind != "link":
        yield (*place, "links"), "only a resource of kind 'link' links"
    if entry.links and entry.links not in resources:
        yield (*place, "links"), unknown("resource", entry.links, resources)


def _domain_resource(
    place: Place, entry: DomainResourceEntry, resources: Mapping[str, object]
) -> PlacedMistakes:
    for key, names in (("filters", entry.filters), ("unique", filter(None, [entry.unique]))):
        for name in names:
            if name not in entry.fields:
                yield (*place, key), unknown("field", name, entry.fields)
    for name in entry.links:
        if name not in resources:
            yield (*place, "links"), unknown("resource", name, resources)
    if entry.kind == "singleton" and not entry.parent:
        yield place, "a singleton needs a parent"
    if entry.kind != "tenant" and not entry.fields:
        yield place, "a resource needs at least one entry in 'fields'"
    if entry.workflow_fields or any(field.name in ("status", "id") for field in entry.all_fields()):
        yield place, "the generator adds the id and the status; leave them and workflow_fields out"


def _constraints(file: ProblemFile) -> PlacedMistakes:
    asked: set[tuple[object, ...]] = set()
    for index, constraint in enumerate(file.constraints):
        for key, needs in (("needs", constraint.needs), ("forbids", constraint.forbids)):
            for position, need in enumerate(needs):
                place: Place = ("constraints", index, key, position)
                yield from _need(place, need, file)
                verb = need.verbs[:1] if need.action == "action" else ()
                operation = (need.action, need.entity, need.bulk, *verb)
                if operation in asked:
                    yield place, f"'{need.action}' of '{need.entity}' is already stated"
                asked.add(operation)
    if not any(constraint.needs for constraint in file.constraints):
        yield ("constraints",), "no constraint needs anything"


def _need(place: Place, need: NeedEntry, file: ProblemFile) -> PlacedMistakes:
    if need.entity not in file.resources:
        yield (*place, "to"), unknown("resource", need.entity, file.resources)
        return
    resource = file.resources[need.entity].build(need.entity, file.resources)
    fields = [field.name for field in resource.declared]
    named = {
        "filters": need.filters_on(resource),
        "takes": need.takes,
        "sets": filter(None, [need.sets]),
    }
    for key, names in named.items():
        for name in names:
            if name not in fields:
                yield (*place, key), unknown(f"field of '{need.entity}' called", name, fields)
    if need.action == "action" and not need.verbs:
        yield place, "an action needs 'verbs'"
    if need.bulk and need.action not in ("create", "update", "delete"):
        yield (*place, "bulk"), "only create, update and delete can be bulk"
    if "forbids" in place and need.action in ("action", "search"):
        yield (*place, "do"), "only list, read, create, update and delete can be forbidden"
