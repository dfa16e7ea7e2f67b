"""Writes a good design for some requirements, in any house style."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.goals import Requirement
from api_design_env.core.model import Entity, Field
from api_design_env.core.shapes import read_shape
from api_design_env.core.style import Style

Body = dict[str, Any]
_ERROR_CODES = {"conflict": 409, "precondition": 412}
_HEADERS = {"precondition": "If-Match", "idempotency": "Idempotency-Key"}


class Renderer:
    def __init__(self, resources: Mapping[str, Entity], style: Style) -> None:
        self.resources = resources
        self.style = style
        self._representations: dict[str, Body] = {}

    def design(self, needs: Sequence[Requirement]) -> Design:
        """An endpoint for each requirement, unless the style folds actions into updates."""
        showing = (need for need in needs if need.action in ("read", "create", "update"))
        shown = {need.entity for need in showing if not need.bulk}
        folded = [need for need in needs if self._folds(need)]
        design = {need: self.endpoint(need, need.entity in shown) for need in needs}
        for need in folded:
            del design[need]
            self._fold_into_update(need, design)
        if self.style.types == "schema":
            return tuple(map(_with_json_schemas, design.values()))
        return tuple(design.values())

    def endpoint(self, need: Requirement, shown_elsewhere: bool = True) -> Endpoint:
        resource = self.resources[need.entity]
        if need.bulk:
            plain = self._bulk(need, resource)
        elif need.action in ("list", "search"):
            plain = self._listing(need, resource, shown_elsewhere)
        else:
            plain = self._single(need, resource)
        if self.style.error_body:
            plain = plain._replace(error_body=dict(self.style.error_body))
        if not need.demands:
            return plain
        return plain._replace(
            status_code=202 if "deferred" in need.demands else plain.status_code,
            error_codes=tuple(_ERROR_CODES[it] for it in need.demands if it in _ERROR_CODES),
            headers=tuple(_HEADERS[it] for it in need.demands if it in _HEADERS),
        )

    def _listing(self, need: Requirement, resource: Entity, shown_elsewhere: bool) -> Endpoint:
        paging, page_fields = self.style.paged()
        filters = [it for name in need.filters for it in self._filter(resource.fields[name], need)]
        path, verb = self._path(resource, item=False), "List"
        if need.action == "search":
            path, verb = f"{path}/{self.style.segment('search')}", "Search"
            filters.insert(0, self.style.name("q"))
        spelled_out = self.style.spelled_out_lists or not shown_elsewhere
        response = self._many(resource, spelled_out)
        if isinstance(response, dict):
            response |= page_fields
        query = (*self._owner_id(resource), *filters, *paging)
        description = f"{verb} {resource.plural}"
        listing = Endpoint("GET", path, description, {}, response, 200, tuple(dict.fromkeys(query)))
        needs_a_link = isinstance(response, list) and self.style.pages.by_cursor
        return listing._replace(headers=("Link",)) if needs_a_link else listing

    def _filter(self, field: Field, need: Requirement) -> list[str]:
        name = self.field_name(field)
        bounds = [self.style.name(f"{name} {it}") for it in ("from", "to")]
        return bounds if field.name in need.ranges else [name]

    def _single(self, need: Requirement, resource: Entity) -> Endpoint:
        is_singleton = resource.kind == "singleton"
        path = self._path(resource, item=need.action != "create" and not is_singleton)
        subject = f"the {resource.name}" if is_singleton else words.with_article(resource.name)
        query = tuple(self._owner_id(resource)) if is_singleton else ()
        shown = self._one(resource)
        if need.action == "read":
            return Endpoint("GET", path, f"Get {subject}", {}, shown, 200, query)
        if need.action == "create":
            request = self._owner_id(resource) | self._request(need, resource)
            return Endpoint("POST", path, f"Create {subject}", request, shown, 201)
        if need.action == "update":
            request, method = self._request(need, resource), self.style.update_method
            return Endpoint(method, path, f"Update {subject}", request, shown, 200, query)
        if need.action == "delete":
            status = self.style.delete_status
            return Endpoint("DELETE", path, f"Delete {subject}", {}, {}, status, query)
        verb = need.verbs[0]
        path += self.style.verb(verb)
        request = self._request(need, resource)
        return Endpoint("POST", path, f"{verb.capitalize()} {subject}", request, shown, 200, query)

    def _bulk(self, need: Requirement, resource: Entity) -> Endpoint:
        path = self._path(resource, item=False) + (":" if self.style.actions == "colon" else "/")
        path += self.style.segment(f"batch {need.action}")
        description = f"{need.action.capitalize()} many {resource.plural} at once"
        name, typed = self.style.name, self.style.type
        if need.action == "delete":
            return Endpoint("POST", path, description, {name("ids"): typed("array")}, {}, 204)
        is_create = need.action == "create"
        each = self._request(need, resource)
        if is_create:
            request = self._owner_id(resource) | {name("items"): [each]}
        else:
            request = {name("items"): [{name("id"): typed("id")} | each]}
        response = self._many(resource, self.style.spelled_out_lists)
        return Endpoint("POST", path, description, request, response, 201 if is_create else 200)

    def _folds(self, need: Requirement) -> bool:
        return self.style.actions == "status" and need.sets is not None and not need.demands

    def _fold_into_update(self, action: Requirement, design: dict[Requirement, Endpoint]) -> None:
        assert action.sets is not None
        resource = self.resources[action.entity]
        blank = Requirement("update", resource.name, action.constraint, takes=(action.sets,))
        updates = (it for it in design if it.action == "update" and not it.bulk)
        update = next((it for it in updates if it.entity == resource.name), blank)
        endpoint = design.get(update) or self.endpoint(update)
        added = self._fields(map(resource.fields.__getitem__, (action.sets, *action.takes)))
        body = endpoint.request_body | added
        if action.states:
            name = self.field_name(resource.fields[action.sets])
            body[name] = _one_of(
                *read_shape(endpoint.request_body.get(name)).enum, action.states[0]
            )
        description = f"{endpoint.description}, or {action.verbs[0]} it"
        design[update] = endpoint._replace(description=description, request_body=body)

    def _path(self, resource: Entity, item: bool) -> str:
        chain = [resource]
        while parent := chain[0].parent:
            chain.insert(0, self.resources[parent])
        if self.style.nesting == "flat":
            chain = [resource]
        elif self.style.nesting == "shallow":
            chain = chain[-1:] if item and resource.kind == "collection" else chain[-2:]
        segments = [self.style.prefix]
        for step in chain:
            segments.append(self.style.segment(self._collection_name(step, len(chain) > 1)))
            if step.kind != "singleton" and (item or step is not resource):
                is_short = step is resource and not self.style.full_key_names
                key = "id" if is_short else self.style.name(f"{step.links or step.name} id")
                segments.append(self.style.placeholder % key)
        return "/".join(segments)

    def _collection_name(self, resource: Entity, nested: bool) -> str:
        if self.style.synonyms and resource.also:
            synonym = resource.also[0]
            return synonym if resource.kind == "singleton" else words.plural(synonym)
        if nested and resource.links and resource.name == f"{resource.parent} {resource.links}":
            return self.resources[resource.links].plural
        return resource.plural

    def _owner_id(self, resource: Entity) -> Body:
        """What a flat path leaves to the query or the body."""
        is_flat = self.style.nesting == "flat"
        return self._fields(it for it in resource.declared if is_flat and it.origin == "parent")

    def _request(self, need: Requirement, resource: Entity) -> Body:
        if need.takes or need.action == "action":
            return self._fields(map(resource.fields.__getitem__, need.takes))
        return self._fields(it for it in resource.declared if it.origin in ("client", "secret"))

    def _one(self, resource: Entity) -> Body:
        fields = dict(self._representation(resource))
        return {self.style.item_envelope: fields} if self.style.item_envelope else fields

    def _many(self, resource: Entity, spelled_out: bool) -> Body | list[Body]:
        items = [dict(self._representation(resource))]
        if self.style.list_envelope == "bare":
            return items
        key = self.style.envelope(resource.plural)
        model = words.spell(words.split(resource.name), "pascal")
        return {key: items if spelled_out else f"array<{model}>"}

    def _representation(self, resource: Entity) -> Body:
        if resource.name not in self._representations:
            shown = [
                it for it in resource.declared if it.origin != "secret" and it.type != "binary"
            ]
            if resource.kind == "singleton" and all(it.origin == "parent" for it in shown):
                shown = [Field("content", "binary")]
            if resource.kind != "singleton":
                shown.insert(0, Field("id", "string"))
                if not any(it.origin == "server" and it.type == "datetime" for it in shown):
                    shown.append(Field("created", "datetime"))
            self._representations[resource.name] = self._fields(shown)
        return self._representations[resource.name]

    def _fields(self, fields: Iterable[Field]) -> Body:
        return {
            self.field_name(it): _one_of(*it.choices) if it.choices else self.style.type(it.type)
            for it in fields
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


def _json_schema(value: Any) -> Body:
    if isinstance(value, list):
        return {"type": "array", "items": _json_schema(value[0])}
    if isinstance(value, dict):
        properties = {name: _json_schema(inner) for name, inner in value.items()}
        return {"type": "object", "properties": properties}
    if choices := read_shape(value).enum:
        return {"type": "string", "enum": list(choices)}
    return {"type": value.partition("<")[0]}
