"""Writes plans as endpoints, each at a path of its own."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.model import ID, RANGED, STATUS, DataModel, Field, Value, spoken
from api_design_env.core.paging import PAGINGS, Paging
from api_design_env.core.style import Style
from api_design_env.problems.g2.plans import G2Plan

_VIEWS = ("summary", "overview", "details")


def render(model: DataModel, plans: Sequence[G2Plan], style: Style) -> Design:
    taken: dict[tuple[str, str], Endpoint] = {}
    for plan in plans:
        writer = _EndpointWriter(model, plan, style)
        endpoint = writer.endpoint()
        paths = writer.addresses(endpoint.path)
        path = next(path for path in paths if (endpoint.method, path) not in taken)
        taken[endpoint.method, path] = endpoint._replace(path=path)
    return tuple(taken.values())


class _EndpointWriter:
    def __init__(self, model: DataModel, plan: G2Plan, style: Style) -> None:
        self.model, self.plan, self.style = model, plan, style
        self.entity = model.entities[plan.entity]
        self.one = words.with_article(plan.entity)
        self.collection = f"/{style.segment(self.entity.plural)}"
        self.item = self._item(plan.entity)
        if plan.key != ID:
            placeholder = style.placeholder % self._key(plan.key)
            self.item = f"{self.collection}/{style.segment(f'by {plan.key}')}/{placeholder}"

    def endpoint(self) -> Endpoint:
        circumstances = self.plan.circumstances
        writers = {"list": self._list, "read": self._read_one, "create": self._create}
        endpoint = writers.get(self.plan.action, self._change)()
        if circumstances & {"all_or_nothing", "one_by_one"}:
            endpoint = self._for_many(endpoint)
        errors = {*endpoint.error_codes, *[403] * ("tells_forbidden" in circumstances)}
        errors.update([404, 409] * ("tells_conflict" in circumstances))
        codes, failure = tuple(sorted(errors)), dict(self.style.error_body)
        return endpoint._replace(error_codes=codes, roles=self.plan.roles, error_body=failure)

    def addresses(self, path: str) -> Iterator[str]:
        """The paths to try: the plain one, one under the role's name, then named views."""
        prefix, segment = self.style.prefix, self.style.segment
        own = f"{prefix}/{segment(self.plan.roles[0])}{path}"
        yield from (prefix + path, own)
        yield from (f"{own}/{segment(view)}" for view in (*self.plan.sets, *_VIEWS))
        yield from (f"{own}/{segment('view')}{number}" for number in count(2))

    def _list(self) -> Endpoint:
        plan, style = self.plan, self.style
        path = self.collection
        query = [parameter for name in plan.filters for parameter in self._filter(name)]
        errors: tuple[int, ...] = ()
        if plan.owner:
            owner = self.model.hops[plan.entity][plan.owner].target
            if spoken(plan.owner) == owner.lower():
                path, errors = self._item(owner) + path, (404,)
            else:
                query.insert(0, f"{style.name(f'{plan.owner} id')} (required)")
        parameters: tuple[str, ...] = ()
        beside: dict[str, Any] = {}
        if "few" not in plan.circumstances:
            parameters, beside = style.paged(self._paging())
        is_bare = style.list_envelope == "bare"
        rows = [self._record()]
        body = rows if is_bare else {style.envelope(self.entity.plural): rows} | beside
        parts = (body, 200, (*query, *parameters), errors)
        listing = Endpoint("GET", path, f"List {self.entity.plural}", {}, *parts)
        if is_bare and parameters:
            header = "Link" if self._paging().by_cursor else "X-Total-Count"
            return listing._replace(headers=(header,))
        return listing

    def _paging(self) -> Paging:
        usual, circumstances = self.style.pages, self.plan.circumstances
        if "feed" in circumstances and not usual.by_cursor:
            return PAGINGS["cursor"]
        if "pages" in circumstances and usual.by_cursor:
            return PAGINGS["page"]
        lacks_a_total = "pages" in circumstances and not any(
            "total" in name.lower() for name in usual.returns
        )
        return usual._replace(returns=(*usual.returns, "total")) if lacks_a_total else usual

    def _read_one(self) -> Endpoint:
        key, style = self.entity.fields[self.plan.key], self.style
        headers = ("ETag",) * ("contended" in self.plan.circumstances)
        parts = (self._record(), 200, (), (404,), headers)
        plain = Endpoint("GET", self.item, f"Get {self.one}", {}, *parts)
        if key.name == ID:
            return plain
        name, lookup = style.name(key.name), f"{self.collection}/{style.segment('lookup')}"
        found = plain._replace(description=f"Find {self.one} by its {spoken(key.name)}")
        if key.secret:
            request = {name: self._type(key, required=True)}
            return found._replace(method="POST", path=lookup, request_body=request)
        return found

    def _create(self) -> Endpoint:
        status = 202 if "later" in self.plan.circumstances else 201
        parts = (self._request(), self._record(), status)
        return Endpoint("POST", self.collection, f"Create {self.one}", *parts)

    def _change(self) -> Endpoint:
        plan, style = self.plan, self.style
        if plan.action == "delete":
            status = 202 if "later" in plan.circumstances else style.delete_status
            reply = {} if status == 204 else self._record()
            return Endpoint("DELETE", self.item, f"Erase {self.one}", {}, reply, status, (), (404,))
        status = 202 if "later" in plan.circumstances else 200
        parts = (self._request(), self._record(), status, (), (404,))
        endpoint = Endpoint(style.update_method, self.item, f"Edit {self.one}", *parts)
        if "contended" in plan.circumstances:
            guard = ("If-Match (required)", "ETag")
            endpoint = endpoint._replace(headers=guard, error_codes=(404, 412))
        if plan.action == "update":
            return endpoint
        needs_reason = self.entity.transitions[plan.verb].needs_reason
        reason = {style.name("reason"): f"{style.type('string')}, required"}
        return endpoint._replace(
            method="POST",
            path=self.item + self._verb(plan.verb),
            description=f"{plan.verb.capitalize()} {self.one}",
            request_body=reason if needs_reason else {},
        )

    def _for_many(self, single: Endpoint) -> Endpoint:
        plan, name, typed = self.plan, self.style.name, self.style.type
        request = {name("ids"): [typed("id")], **single.request_body}
        verb = {"action": plan.verb, "create": ""}.get(plan.action, plan.action)
        rows = {name("items"): [self._record()]}
        if "one_by_one" in plan.circumstances:
            outcome = {ID: "id", "succeeded": "boolean", "error": "string"}
            rows = {name("results"): [{name(key): typed(kind) for key, kind in outcome.items()}]}
        return single._replace(
            method="POST",
            path=self.collection + self._verb(f"batch {verb}"),
            description=f"{single.description.split()[0]} several {self.entity.plural}",
            request_body=request if verb else {name("items"): [single.request_body]},
            response_body=rows,
            status_code=200 if single.status_code == 204 else single.status_code,
            error_codes=(409,) * ("all_or_nothing" in plan.circumstances),
        )

    def _request(self) -> dict[str, Any]:
        fields = map(self.entity.fields.__getitem__, self.plan.sets)
        is_new = self.plan.action == "create"
        return {
            self.style.name(field.name): self._type(field, is_new and field.required)
            for field in fields
        }

    def _record(self) -> dict[str, Any]:
        plan, name = self.plan, self.style.name
        body: dict[str, Any] = {}
        for value in (*plan.shows, *[Value((), STATUS)] * (plan.action == "action")):
            path, field = value
            written = self._type(self.model.field_at(plan.entity, value))
            if path and field == ID:
                path, field = path[:-1], f"{path[-1]} id"
            inner = body
            for hop in path:
                inner = inner.setdefault(name(hop), {})
            inner[name(field)] = written
        return body

    def _filter(self, name: str) -> list[str]:
        is_a_range = self.entity.fields[name].type in RANGED or name in self.plan.ranges
        return [
            self.style.name(f"{name} {bound}")
            for bound in (("from", "to") if is_a_range else ("",))
        ]

    def _type(self, field: Field, required: bool = False) -> str:
        plain = self.style.type(field.type)
        written = f"enum({'|'.join(field.choices)})" if field.choices else plain
        return f"{written}, required" if required else written

    def _verb(self, verb: str) -> str:
        if self.style.actions == "colon":
            return f":{words.spell(words.split(verb), 'camel')}"
        return self.style.verb(verb)

    def _item(self, entity: str) -> str:
        key = self._key(f"{entity} id" if self.style.full_key_names else ID)
        collection = self.style.segment(self.model.entities[entity].plural)
        return f"/{collection}/{self.style.placeholder % key}"

    def _key(self, name: str) -> str:
        return self.style.name(name).replace("-", "_")
