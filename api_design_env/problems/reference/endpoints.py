"""Writes plans as endpoints, each at an address of its own."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from api_design_env.core import words
from api_design_env.core.condition_text import write_condition
from api_design_env.core.conditions import ALWAYS
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.model import ID, RANGED, DataModel, Entity, Field, spoken
from api_design_env.core.paging import PAGINGS, Paging
from api_design_env.core.style import Style
from api_design_env.problems.reference.plans import Plan, Structure

PlainBody = dict[str, Any]

_VIEWS = ("summary", "overview", "details")


def render(
    model: DataModel,
    plans: Sequence[Plan],
    style: Style,
    structure: Structure | None = None,
    beside: Design = (),
) -> Design:
    """One endpoint for each plan. `beside` is a live API, whose addresses are not free."""
    taken = {_address(live.method, live.as_dict()["path"]) for live in beside}
    endpoints = []
    for plan in plans:
        writer = _Writer(model, plan, style, structure or Structure())
        endpoint = writer.endpoint()
        paths = writer.addresses(endpoint.path)
        path = next(path for path in paths if _address(endpoint.method, path) not in taken)
        taken.add(_address(endpoint.method, path))
        endpoints.append(endpoint._replace(path=path))
    return tuple(endpoints)


def _address(method: str, path: str) -> tuple[str, str]:
    return method, re.sub(r"\{\w*\}|<\w*>|(?<=/):\w+", "{}", path)


class _Writer:
    def __init__(self, model: DataModel, plan: Plan, style: Style, structure: Structure) -> None:
        self.model, self.plan, self.style, self.structure = model, plan, style, structure
        self.entity = model.entities[plan.entity]
        self.key = self.entity.fields[plan.key]
        self.one = words.with_article(plan.entity)
        self.collection = f"/{style.segment(self.entity.plural)}"

    def endpoint(self) -> Endpoint:
        plan, wanted = self.plan, self.plan.circumstances
        writers = {
            "list": self._list, "read": self._read, "create": self._create, "update": self._update,
            "delete": self._delete, "action": self._action, "watch": self._subscribe,
        }  # fmt: skip
        endpoint = writers[plan.action]()
        if plan.is_about_many:
            endpoint = self._for_many(endpoint)
        errors = {*endpoint.error_codes, *[403] * ("tells_forbidden" in wanted)}
        errors.update([404, 409] * ("tells_conflict" in wanted))
        headers = endpoint.headers
        if plan.is_a_write and "contended" in wanted:
            headers = (*headers, "If-Match (required)", "ETag")
            errors.add(412)
        if "retried" in wanted:
            headers = ("Idempotency-Key (required)", *headers)
        access = tuple(
            (role, write_condition(condition, self.model, plan.entity))
            for role, condition in plan.access
            if condition != ALWAYS and not plan.under_me
        )
        return endpoint._replace(
            error_codes=tuple(sorted(errors)),
            headers=headers,
            roles=plan.roles,
            access=access,
            error_body=dict(self.style.error_body),
        )

    def addresses(self, path: str) -> Iterator[str]:
        """The plain one, then the role's own, then those of a single field and of named views."""
        prefix, segment = self.style.prefix, self.style.segment
        own = f"{prefix}/{segment(self.plan.roles[0])}{path}"
        fields = self.plan.sets if self.plan.action == "update" and len(self.plan.sets) == 1 else ()
        yield from (prefix + path, own)
        yield from (f"{own}/{segment(name.removesuffix('_id'))}" for name in (*fields, *_VIEWS))
        yield from (f"{own}/{segment('view')}{number}" for number in count(2))

    def _list(self) -> Endpoint:
        plan, style = self.plan, self.style
        path = f"/{style.segment('me')}" * plan.under_me + self.collection
        query = [parameter for name in plan.filters for parameter in self._filter(name)]
        query += [style.name("q")] * plan.search
        query += [style.name("updated since")] * ("poll" in plan.circumstances)
        if plan.sorts:
            query.append(f"{style.name('sort')}={'|'.join(map(style.name, plan.sorts))}")
        errors: tuple[int, ...] = ()
        if plan.owner:
            owner = self.model.hops[plan.entity][plan.owner].target
            if spoken(plan.owner) == owner.lower() and style.nesting != "flat":
                path, errors = self._by_id(owner) + path, (404,)
            else:
                query.insert(0, f"{style.name(f'{plan.owner} id')} (required)")
        paging: tuple[str, ...] = ()
        beside: PlainBody = {}
        if plan.by_ids:
            path, query = f"{path}/{style.segment('batch')}", [f"{style.name('ids')} (required)"]
        elif "few" not in plan.circumstances:
            paging, beside = style.paged(self._paging())
        is_bare, rows = style.list_envelope == "bare", [self._record()]
        return Endpoint(
            "GET",
            path,
            f"List {self.entity.plural}",
            response_body=rows if is_bare else {style.envelope(self.entity.plural): rows} | beside,
            query_params=(*query, *paging, *self._includes()),
            error_codes=errors,
            headers=("Link" if self._paging().by_cursor else "X-Total-Count",)
            if is_bare and paging
            else (),
        )

    def _paging(self) -> Paging:
        usual, wanted = self.style.pages, self.plan.circumstances
        if "feed" in wanted and not usual.by_cursor:
            return PAGINGS["cursor"]
        if "pages" in wanted and usual.by_cursor:
            usual = PAGINGS["page"]
        totals = (name.lower() for name in usual.returns if "total" in name.lower())
        has_a_total = any("page" not in name or "counted" not in wanted for name in totals)
        if "pages" in wanted and not has_a_total:
            return usual._replace(returns=(*usual.returns, "total"))
        return usual

    def _read(self) -> Endpoint:
        plain = Endpoint(
            "GET",
            self._item(),
            f"Get {self.one}",
            response_body=self._reply(),
            query_params=self._includes(),
            error_codes=(404,),
            headers=("ETag",) * ("contended" in self.plan.circumstances),
        )
        if self.key.name == ID:
            return plain
        lookup = f"{self.collection}/{self.style.segment('lookup')}"
        found = plain._replace(description=f"Find {self.one} by its {spoken(self.key.name)}")
        if self.key.secret:
            return found._replace(method="POST", path=lookup, request_body=self._secret())
        if self.structure.lookups == "query":
            query = (f"{self.style.name(self.key.name)} (required)", *found.query_params)
            return found._replace(path=lookup, query_params=query)
        return found

    def _create(self) -> Endpoint:
        request = self._fields(self.entity, self.plan.sets)
        for hop, sets in self.plan.children:
            child = self.model.entity_at(self.plan.entity, (hop,))
            request[self.style.name(hop)] = [self._fields(child, sets)]
        status = 202 if "later" in self.plan.circumstances else 201
        description = f"Create {self.one}"
        request = self._wrapped(request, self.style.request_wrapper)
        return Endpoint("POST", self.collection, description, request, self._reply(), status)

    def _update(self) -> Endpoint:
        fields = self._fields(self.entity, self.plan.sets)
        request = self._wrapped(fields, self.style.request_wrapper)
        return self._change(self.style.update_method, "update", request, self._reply())

    def _delete(self) -> Endpoint:
        has_reply = self.style.delete_status != 204 or "later" in self.plan.circumstances
        return self._change("DELETE", "delete", {}, self._reply() if has_reply else {})

    def _action(self) -> Endpoint:
        verb, style = self.plan.verb, self.style
        reason = {style.name("reason"): f"{style.type('string')}, required"}
        request = reason if self.entity.transitions[verb].needs_reason else {}
        return self._change("POST", verb, request, self._reply())

    def _change(self, method: str, verb: str, request: PlainBody, reply: PlainBody) -> Endpoint:
        path = self._item() + self._verb(verb) * (self.plan.action == "action")
        headers: tuple[str, ...] = ()
        if self.key.secret and self.plan.action == "action":
            path, request = self.collection + self._verb(verb), self._secret() | request
        elif self.key.secret:
            path = self._by_id(self.plan.entity) if self.plan.has_an_id else self.collection
            headers = (f"{self.key.name.title().replace('_', '-')} (required)",)
        status = 202 if "later" in self.plan.circumstances else 200 if reply else 204
        description = f"{verb.capitalize()} {self.one}"
        return Endpoint(method, path, description, request, reply, status, (), (404,), headers)

    def _subscribe(self) -> Endpoint:
        name, text = self.style.name, self.style.type("string")
        entities = (words.respelt(entity, "snake") for entity in self.plan.events)
        events = (f"{entity}.{event}" for entity in entities for event in ("created", "updated"))
        request = {name("url"): f"{text}, required", name("events"): f"enum({'|'.join(events)})"}
        reply = self._enveloped({name(ID): self.style.type("id"), name("url"): text})
        path = f"/{self.style.segment('webhooks')}"
        return Endpoint("POST", path, "Subscribe to events", request, reply, 201)

    def _for_many(self, single: Endpoint) -> Endpoint:
        plan, name, typed = self.plan, self.style.name, self.style.type
        verb = "" if plan.action == "create" else plan.verb or plan.action
        request = {name("ids"): [typed("id")], **single.request_body}
        if "own_values" in plan.circumstances:
            key = {name(self.entity.written(ID)): f"{typed('id')}, required"}
            request = {name("items"): [key | single.request_body]}
        reply: PlainBody = {name("items"): [self._record()]} if plan.shows else {}
        if "one_by_one" in plan.circumstances:
            outcome = {self.entity.written(ID): "id", "succeeded": "boolean", "error": "string"}
            row = self._record() | {name(key): typed(kind) for key, kind in outcome.items()}
            reply = {name("results"): [row]}
        is_grouped = self.style.actions == "grouped" and plan.action != "action"
        batch = f"batch {verb}"
        return single._replace(
            method="POST",
            path=self.collection
            + (f"/{self.style.segment(batch)}" if is_grouped else self._verb(batch)),
            description=f"{(verb or 'create').capitalize()} several {self.entity.plural}",
            request_body=request if verb else {name("items"): [single.request_body]},
            response_body=reply,
            status_code=200 if single.status_code == 204 and reply else single.status_code,
            error_codes=(409,) * ("all_or_nothing" in plan.circumstances),
        )

    def _fields(self, entity: Entity, names: Sequence[str]) -> PlainBody:
        is_new = self.plan.action == "create"
        fields = (entity.fields[name] for name in names)
        return {
            self.style.name(entity.written(field.name)): self._type(
                field, is_new and field.required
            )
            for field in fields
        }

    def _secret(self) -> PlainBody:
        return {self.style.name(self.key.name): self._type(self.key, required=True)}

    def _reply(self) -> PlainBody:
        return self._wrapped(
            self._record(), self.style.response_wrapper or self.style.item_envelope
        )

    def _wrapped(self, record: PlainBody, wrapper: str) -> PlainBody:
        """A batch holds its records in an array, and so in no wrapper."""
        key = "" if self.plan.is_about_many else self.style.wrapper(wrapper, self.plan.entity)
        return {key: record} if key and record else record

    def _enveloped(self, record: PlainBody) -> PlainBody:
        envelope = self.style.item_envelope
        return {envelope: record} if envelope and record else record

    def _record(self) -> PlainBody:
        name = self.style.name
        body: PlainBody = {}
        for value in self.plan.shows:
            path, field = value
            written = self._type(self.model.field_at(self.plan.entity, value))
            field = field if path else self.entity.written(field)
            if self.structure.related == "flat":
                body[name(" ".join((*path, field)))] = written
                continue
            if path and field == ID:
                path, field = path[:-1], f"{path[-1]} id"
            inner = body
            for hop in path:
                inner = inner.setdefault(name(hop), {})
            inner[name(field)] = written
        return body

    def _includes(self) -> tuple[str, ...]:
        hops = dict.fromkeys(path[0] for path, name in self.plan.shows if path and name != ID)
        is_asked_for = hops and self.structure.related == "include"
        name = self.style.name
        return (f"{name('include')}={'|'.join(map(name, hops))}",) if is_asked_for else ()

    def _filter(self, name: str) -> list[str]:
        is_a_range = self.entity.fields[name].type in RANGED or name in self.plan.ranges
        bounds = ("from", "to") if is_a_range else ("",)
        return [self.style.name(f"{name} {bound}") for bound in bounds]

    def _type(self, field: Field, required: bool = False) -> str:
        plain = self.style.type(field.type)
        written = f"enum({'|'.join(field.choices)})" if field.choices else plain
        return f"{written}, required" if required else written

    def _verb(self, verb: str) -> str:
        if self.style.actions == "colon":
            return f":{words.respelt(verb, 'camel')}"
        return self.style.verb(verb)

    def _item(self) -> str:
        if self.plan.under_me:
            return f"/{self.style.segment('me')}"
        if self.entity.kind == "singleton":
            return f"/{self.style.segment(self.entity.name)}"
        if self.key.name == ID:
            return self._by_id(self.plan.entity)
        key = self.key.name
        return f"{self.collection}/{self.style.segment(f'by {key}')}/{self._placeholder(key)}"

    def _by_id(self, entity: str) -> str:
        own = self.model.entities[entity].written(ID)
        key = self._placeholder(f"{entity} {own}" if self.style.full_key_names else own)
        return f"/{self.style.segment(self.model.entities[entity].plural)}/{key}"

    def _placeholder(self, name: str) -> str:
        return self.style.placeholder % self.style.name(name).replace("-", "_")
