"""Writes a good design for some requirements, in any style. Drafts and live APIs start as one."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.goals import Requirement
from api_design_env.core.model import Entity, Field
from api_design_env.core.shapes import read_shape
from api_design_env.core.style import Style

_ERROR_CODES = {"conflict": 409, "precondition": 412}
_HEADERS = {"precondition": "If-Match", "idempotency": "Idempotency-Key"}


class RequirementRenderer:
    def __init__(self, entities: Mapping[str, Entity], style: Style) -> None:
        self.entities = entities
        self.style = style
        self._representations: dict[str, dict[str, Any]] = {}

    def design(self, requirements: Sequence[Requirement]) -> Design:
        """An endpoint for each requirement, unless the style folds actions into updates."""
        showing = (
            requirement
            for requirement in requirements
            if requirement.action in ("read", "create", "update")
        )
        shown = {requirement.entity for requirement in showing if not requirement.bulk}
        folded = [requirement for requirement in requirements if self._folds(requirement)]
        design = {
            requirement: self.endpoint(requirement, requirement.entity in shown)
            for requirement in requirements
        }
        for requirement in folded:
            del design[requirement]
            self._fold_into_update(requirement, design)
        if self.style.types == "schema":
            return tuple(map(_with_json_schemas, design.values()))
        return tuple(design.values())

    def endpoint(self, requirement: Requirement, shown_elsewhere: bool = True) -> Endpoint:
        entity = self.entities[requirement.entity]
        if requirement.bulk:
            plain = self._bulk(requirement, entity)
        elif requirement.action in ("list", "search"):
            plain = self._listing(requirement, entity, shown_elsewhere)
        else:
            plain = self._single(requirement, entity)
        if self.style.error_body:
            plain = plain._replace(error_body=dict(self.style.error_body))
        if not requirement.demands:
            return plain
        return plain._replace(
            status_code=202 if "deferred" in requirement.demands else plain.status_code,
            error_codes=tuple(
                _ERROR_CODES[demand] for demand in requirement.demands if demand in _ERROR_CODES
            ),
            headers=tuple(_HEADERS[demand] for demand in requirement.demands if demand in _HEADERS),
        )

    def _listing(self, requirement: Requirement, entity: Entity, shown_elsewhere: bool) -> Endpoint:
        paging, page_fields = self.style.paged()
        filters = [
            parameter
            for name in requirement.filters
            for parameter in self._filter(entity.fields[name], requirement)
        ]
        path, verb = self._path(entity, item=False), "List"
        if requirement.action == "search":
            path, verb = f"{path}/{self.style.segment('search')}", "Search"
            filters.insert(0, self.style.name("q"))
        spelled_out = self.style.spelled_out_lists or not shown_elsewhere
        response = self._many(entity, spelled_out)
        if isinstance(response, dict):
            response |= page_fields
        query = (*self._owner_id(entity), *filters, *paging)
        description = f"{verb} {entity.plural}"
        listing = Endpoint("GET", path, description, {}, response, 200, tuple(dict.fromkeys(query)))
        needs_a_link = isinstance(response, list) and self.style.pages.by_cursor
        return listing._replace(headers=("Link",)) if needs_a_link else listing

    def _filter(self, field: Field, requirement: Requirement) -> list[str]:
        name = self.field_name(field)
        bounds = [self.style.name(f"{name} {bound}") for bound in ("from", "to")]
        return bounds if field.name in requirement.ranges else [name]

    def _single(self, requirement: Requirement, entity: Entity) -> Endpoint:
        is_singleton = entity.kind == "singleton"
        path = self._path(entity, item=requirement.action != "create" and not is_singleton)
        subject = f"the {entity.name}" if is_singleton else words.with_article(entity.name)
        query = tuple(self._owner_id(entity)) if is_singleton else ()
        shown = self._one(entity)
        if requirement.action == "read":
            return Endpoint("GET", path, f"Get {subject}", {}, shown, 200, query)
        if requirement.action == "create":
            request = self._owner_id(entity) | self._request(requirement, entity)
            return Endpoint("POST", path, f"Create {subject}", request, shown, 201)
        if requirement.action == "update":
            request, method = self._request(requirement, entity), self.style.update_method
            return Endpoint(method, path, f"Update {subject}", request, shown, 200, query)
        if requirement.action == "delete":
            status = self.style.delete_status
            return Endpoint("DELETE", path, f"Delete {subject}", {}, {}, status, query)
        verb = requirement.verbs[0]
        path += self.style.verb(verb)
        request = self._request(requirement, entity)
        return Endpoint("POST", path, f"{verb.capitalize()} {subject}", request, shown, 200, query)

    def _bulk(self, requirement: Requirement, entity: Entity) -> Endpoint:
        path = self._path(entity, item=False) + (":" if self.style.actions == "colon" else "/")
        path += self.style.segment(f"batch {requirement.action}")
        description = f"{requirement.action.capitalize()} many {entity.plural} at once"
        name, typed = self.style.name, self.style.type
        if requirement.action == "delete":
            return Endpoint("POST", path, description, {name("ids"): typed("array")}, {}, 204)
        is_create = requirement.action == "create"
        each = self._request(requirement, entity)
        if is_create:
            request = self._owner_id(entity) | {name("items"): [each]}
        else:
            request = {name("items"): [{name("id"): typed("id")} | each]}
        response = self._many(entity, self.style.spelled_out_lists)
        return Endpoint("POST", path, description, request, response, 201 if is_create else 200)

    def _folds(self, requirement: Requirement) -> bool:
        return (
            self.style.actions == "status"
            and requirement.sets is not None
            and not requirement.demands
        )

    def _fold_into_update(self, action: Requirement, design: dict[Requirement, Endpoint]) -> None:
        assert action.sets is not None
        entity = self.entities[action.entity]
        blank = Requirement("update", entity.name, action.constraint, takes=(action.sets,))
        updates = (other for other in design if other.action == "update" and not other.bulk)
        update = next((other for other in updates if other.entity == entity.name), blank)
        endpoint = design.get(update) or self.endpoint(update)
        added = self._fields(map(entity.fields.__getitem__, (action.sets, *action.takes)))
        body = endpoint.request_body | added
        if action.states:
            name = self.field_name(entity.fields[action.sets])
            body[name] = _one_of(
                *read_shape(endpoint.request_body.get(name)).enum, action.states[0]
            )
        description = f"{endpoint.description}, or {action.verbs[0]} it"
        design[update] = endpoint._replace(description=description, request_body=body)

    def _path(self, entity: Entity, item: bool) -> str:
        chain = [entity]
        while parent := chain[0].parent:
            chain.insert(0, self.entities[parent])
        if self.style.nesting == "flat":
            chain = [entity]
        elif self.style.nesting == "shallow":
            chain = chain[-1:] if item and entity.kind == "collection" else chain[-2:]
        segments = [self.style.prefix]
        for step in chain:
            segments.append(self.style.segment(self._collection_name(step, len(chain) > 1)))
            if step.kind != "singleton" and (item or step is not entity):
                is_short = step is entity and not self.style.full_key_names
                key = "id" if is_short else self.style.name(f"{step.links or step.name} id")
                segments.append(self.style.placeholder % key)
        return "/".join(segments)

    def _collection_name(self, entity: Entity, nested: bool) -> str:
        if self.style.synonyms and entity.also:
            synonym = entity.also[0]
            return synonym if entity.kind == "singleton" else words.plural(synonym)
        if nested and entity.links and entity.name == f"{entity.parent} {entity.links}":
            return self.entities[entity.links].plural
        return entity.plural

    def _owner_id(self, entity: Entity) -> dict[str, Any]:
        """What a flat path leaves to the query or the body."""
        is_flat = self.style.nesting == "flat"
        return self._fields(
            field for field in entity.declared if is_flat and field.origin == "parent"
        )

    def _request(self, requirement: Requirement, entity: Entity) -> dict[str, Any]:
        if requirement.takes or requirement.action == "action":
            return self._fields(map(entity.fields.__getitem__, requirement.takes))
        return self._fields(
            field for field in entity.declared if field.origin in ("client", "secret")
        )

    def _one(self, entity: Entity) -> dict[str, Any]:
        fields = dict(self._representation(entity))
        return {self.style.item_envelope: fields} if self.style.item_envelope else fields

    def _many(self, entity: Entity, spelled_out: bool) -> dict[str, Any] | list[dict[str, Any]]:
        items = [dict(self._representation(entity))]
        if self.style.list_envelope == "bare":
            return items
        key = self.style.envelope(entity.plural)
        model = words.spell(words.split(entity.name), "pascal")
        return {key: items if spelled_out else f"array<{model}>"}

    def _representation(self, entity: Entity) -> dict[str, Any]:
        if entity.name not in self._representations:
            shown = [
                field
                for field in entity.declared
                if field.origin != "secret" and field.type != "binary"
            ]
            if entity.kind == "singleton" and all(field.origin == "parent" for field in shown):
                shown = [Field("content", "binary")]
            if entity.kind != "singleton":
                shown.insert(0, Field("id", "string"))
                if not any(
                    field.origin == "server" and field.type == "datetime" for field in shown
                ):
                    shown.append(Field("created", "datetime"))
            self._representations[entity.name] = self._fields(shown)
        return self._representations[entity.name]

    def _fields(self, fields: Iterable[Field]) -> dict[str, Any]:
        return {
            self.field_name(field): _one_of(*field.choices)
            if field.choices
            else self.style.type(field.type)
            for field in fields
        }

    def field_name(self, field: Field) -> str:
        name = field.also[0] if self.style.synonyms and field.also else field.name
        if field.type == "id":
            name += " id" * (words.split(name)[-1] != "id")
        elif field.type == "array" and name != field.name:
            name = words.plural(name)
        elif field.type == "datetime" and name.endswith("ed"):
            name += " at"
        return self.style.name(name)


def _one_of(*choices: str) -> str:
    return f"enum({', '.join(choices)})"


def _with_json_schemas(endpoint: Endpoint) -> Endpoint:
    return endpoint._replace(
        request_body=endpoint.request_body and _json_schema(endpoint.request_body),
        response_body=endpoint.response_body and _json_schema(endpoint.response_body),
    )


def _json_schema(value: Any) -> dict[str, Any]:
    if isinstance(value, list):
        return {"type": "array", "items": _json_schema(value[0])}
    if isinstance(value, dict):
        properties = {name: _json_schema(inner) for name, inner in value.items()}
        return {"type": "object", "properties": properties}
    if choices := read_shape(value).enum:
        return {"type": "string", "enum": list(choices)}
    return {"type": value.partition("<")[0]}
