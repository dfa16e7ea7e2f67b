"""Whose records an endpoint reaches: too wide leaks, and too narrow locks a journey out."""

import pytest
import yaml
from support.designs import fields, rules

from api_design_env import grade

SHOP = yaml.safe_load("""
version: 3
id: shop
level: 4
brief: "{model} {roles}"
model:
  customer:
    fields: {name: string, birth date: date}
  address:
    fields: {customer: "link, required", street: string}
  store:
    fields: {name: string}
    transitions:
      close: open -> closed, hides it
  clerk:
    fields: {store: "link, required"}
  shift:
    fields: {clerk: "link, required", store: "link, required", start: datetime}
  order:
    fields:
      customer: link, required
      store: link, required
      address: link
      total: money, server
      gift code: unique, server, secret
    transitions:
      pack: placed -> packed
      hand over: packed -> collected
  line:
    fields: {order: "link, required", quantity: "integer, required"}
roles:
  customer:
    rules:
      - reads customer if id == me
      - reads address if customer_id == me
      - reads order if customer_id == me
      - reads line via order
  clerk:
    rules:
      - reads order if store_id == me.store_id and status != 'collected'
      - reads customer if orders.store_id == me.store_id
      - never reads address
      - reads shift if clerk_id == me
  visitor:
    anonymous: true
""")
ORDER = fields("id total:number")
OWN, AT_MY_STORE = "customer_id == me", "store_id == me.store_id and status != 'collected'"
NEW_ORDER = fields("store_id:string,required address_id")
LIST = ("customer", "order", "", "list; shows total; when few")
READ = ("customer", "order", "id", "read; shows total")
CREATE = ("customer", "order", "store.id, address.id", "create; sets customer, store, address")
PROFILE = ("customer", "customer", "", "read; shows birth date")
QUEUE = ("clerk", "order", "", "list; shows total; where status == 'placed'; when few")
PACK = ("clerk", "order", "id", "action pack")
HAND_OVER = ("clerk", "order", "gift code", "action hand over")
WITH_LINES = ("customer", "order", "store.id", "create; sets store; with lines (quantity)")
WATCH = ("clerk", "order", "", "watch; when %s", "read; shows total")
SORTED = ("customer", "order", "", "list; shows total; search; sort total; when few")
STORES = ("visitor", "store", "", "list; shows name; when few")


def call(route, gives=None, sends=None, role="customer", access=None, status=200, **more):
    method, _, path = route.partition(" ")
    endpoint = {"method": method, "path": path, "description": "Does its job", "roles": [role]}
    endpoint |= {"response_body": gives or {}, "request_body": sends or {}, "status_code": status}
    endpoint["error_codes"] = [404] * ("{" in path)
    return endpoint | ({"access": {role: access}} if access else {}) | more


def clerk(route, gives=None, sends=None, access=AT_MY_STORE, **more):
    return call(route, gives, sends, "clerk", access, **more)


def create(sends=NEW_ORDER, access="address.customer_id == me", route="POST /orders"):
    return call(route, fields("id"), sends, access=access, status=201)


def retrying(how):
    return (*CREATE[:3], f"{CREATE[3]}; when {how}")


def watching(how):
    return (*WATCH[:3], WATCH[3] % how, WATCH[4])


CODE = fields("gift_code:string,required")
LINES = {"store_id": "string, required", "lines": [fields("quantity:integer,required")]}
HOOK = clerk("POST /webhooks", fields("id"), fields("url:string,required"), None, status=201)
BY_ID = clerk("GET /orders/{id}", ORDER)
POLL = clerk("GET /orders", [fields("id")], query_params=["updated_since"])
SHIFT = ("clerk", "shift", "id", "read; shows start")


def shift(access):
    return clerk("GET /shifts/{id}", fields("id start:datetime"), access=access)


def hooks(access):
    return clerk("GET /webhooks", [fields("id url")], access=access)


def hook(access):
    return HOOK | {"request_body": fields("url store_id"), "access": {"clerk": access}}


def hook_for(kinds):
    return HOOK | {"request_body": fields(f"url events:enum({kinds})")}


def poll(*query, route="GET /orders"):
    return clerk(route, {"items": [fields("id")], "next_cursor": "string"}, query_params=query)


def events(more):
    return clerk("GET /events", [fields(f"order_id {more}")], query_params=["since"])


STORES_HOOKS = {"path": "/stores/{id}/webhooks", "error_codes": [404]}
OF_OWN, LINE = "order.customer_id == me", fields("quantity:integer,required")
NEW_LINE = ("customer", "order", "id", "create lines; sets quantity; when retried")
ONE_LINE = ("customer", "order", "id", "list lines; shows quantity; when few", "delete lines")
ITS_LINES = call("GET /orders/{id}/lines", [fields("id quantity:integer")], access=OF_OWN)
OWN_STORES = ("customer", "store", "", "list; shows name; where orders.customer_id == me; when few")
ALL_STORES = call("GET /stores", [fields("id name")])
OPEN_STORES = call(
    "GET /stores", [fields("name status")], role="visitor", access="status == 'open'"
)
VALID = {
    "a webhook under one's own store": (
        watching("push"),
        HOOK | STORES_HOOKS | {"access": {"clerk": "id == me.store_id"}},
        BY_ID,
    ),
    "events that give only ids": (watching("poll; for new, changed"), events("type"), BY_ID),
    "a hook for new records": (watching("push; for new"), hook_for("order.placed"), BY_ID),
    "a hook for changes": (watching("push; for changed"), hook_for("order.updated"), BY_ID),
    "a hook for any change": (watching("push; for new, changed"), hook_for("order.changed"), BY_ID),
    "a cursor to new records": (watching("poll; for new"), poll("cursor"), BY_ID),
    "a time of change": (
        watching("poll; for new, changed"),
        poll("modified_since", "cursor"),
        BY_ID,
    ),
    "a sync token": (watching("poll; for changed"), poll("sync_token"), BY_ID),
    "in order of change": (watching("poll; for changed"), poll("cursor", "sort=updated_at"), BY_ID),
    "a cursor on a feed": (
        watching("poll; for changed"),
        poll("cursor", route="GET /orders/changes"),
        BY_ID,
    ),
    "a row by its id": (ONE_LINE, ITS_LINES, call("DELETE /lines/{id}", access=OF_OWN, status=204)),
    "one's own webhooks": (watching("push"), HOOK, BY_ID, hooks("owner_id == me")),
    "a list without the hidden ones": (STORES, OPEN_STORES),
    "one's own, and of one's tenant": (SHIFT, shift("clerk_id == me and store_id == me.store_id")),
    "a webhook for one's own store": (watching("push"), hook("store_id == me.store_id"), BY_ID),
    "a condition": (LIST, call("GET /orders", [ORDER], access=OWN)),
    "/me": (LIST, call("GET /me/orders", [ORDER])),
    "/me under the role": (PROFILE, call("GET /customer/me", fields("birth_date:date"))),
    "a batch beside children": (
        (*PACK[:3], "action pack; when all_or_nothing"),
        clerk("POST /orders/batch-pack", {"items": [fields("id status")]}, {"ids": ["string"]})
        | {"error_codes": [409]},
    ),
    "my-orders": (LIST, call("GET /my-orders", [ORDER])),
    "/customers/me": (LIST, call("GET /customers/me/orders", [ORDER])),
    "the caller's id in the path": (LIST, call("GET /customers/{id}/orders", [ORDER], access=OWN)),
    "one's own record": (PROFILE, call("GET /me", fields("birth_date:date"))),
    "one's own record by id": (
        PROFILE,
        call("GET /customers/{id}", fields("birth_date:date"), access="id == me"),
    ),
    "an embedded record that follows": (
        READ,
        call("GET /orders/{id}", ORDER | {"customer": fields("name")}, access=OWN),
    ),
    "a link's bare id": (READ, call("GET /orders/{id}", ORDER | fields("address_id"), access=OWN)),
    "a link from the caller": (CREATE, create()),
    "the same link, sent": (
        CREATE,
        create(NEW_ORDER | fields("customer_id:string,required"), f"{OWN} and address.{OWN}"),
    ),
    "a team's records in a state": (
        QUEUE,
        clerk("GET /orders", [ORDER], access="store_id == me.store_id and status == 'placed'"),
    ),
    "the same by a filter": (QUEUE, clerk("GET /orders", [ORDER], query_params=["status"])),
    "a state that the transition implies": (
        PACK,
        clerk("POST /orders/{id}/pack", access="store_id == me.store_id"),
    ),
    "a write that checks its secret": (HAND_OVER, clerk("POST /orders/hand-over", None, CODE)),
    "children in the create": (WITH_LINES, create(LINES, None)),
    "a retry key": (retrying("retried"), create() | {"headers": ["Idempotency-Key (required)"]}),
    "search and sort": (SORTED, call("GET /me/orders", [ORDER], query_params=["q", "sort=-total"])),
    "a webhook": (watching("push"), HOOK, BY_ID),
    "a feed of changes": (watching("poll"), POLL | {"path": "/orders/changes"}, BY_ID),
    "polling": (watching("poll"), POLL, BY_ID),
    "no sign-in": (STORES, call("GET /stores", [fields("id name")], roles=[])),
}
LEAKS = {
    "the tenant's, and not one's own": (SHIFT, shift("store_id == me.store_id")),
    "a list of everyone's": (LIST, call("GET /orders", [ORDER])),
    "an optional filter": (LIST, call("GET /orders", [ORDER], query_params=["customer_id"])),
    "someone else's id in the path": (LIST, call("GET /customers/{id}/orders", [ORDER])),
    "a way around the condition": (
        READ,
        call("GET /orders/{id}", ORDER, access=f"{OWN} or status == 'placed'"),
    ),
    "an embedded record": (
        READ,
        call("GET /orders/{id}", ORDER | {"address": fields("street")}, access=OWN),
    ),
    "a filter on a linked record": (
        LIST,
        call("GET /me/orders", [ORDER], query_params=["address_street"]),
    ),
    "a count": (
        ("customer", "store", "id", "read; shows name"),
        call("GET /stores/{id}", fields("name order_count:integer")),
    ),
    "a link that a write sets": (CREATE, create(access=None)),
    "a create for someone else": (
        CREATE,
        create(NEW_ORDER | fields("customer_id:string,required")),
    ),
    "a state that is left out": (
        QUEUE,
        clerk("GET /orders", [ORDER], access="store_id == me.store_id", query_params=["status"]),
    ),
    "an action on another team's": (PACK, clerk("POST /orders/{id}/pack", access=None)),
}
FAULTY = [
    ("services-stay-private", watching("push"), HOOK | STORES_HOOKS, BY_ID),
    ("services-stay-private", watching("poll"), events("payload:object"), BY_ID),
    ("journey-completes", watching("push; for new"), hook_for("order.updated"), BY_ID),
    ("journey-completes", watching("push; for changed"), hook_for("order.created"), BY_ID),
    ("journey-completes", watching("push; for new, changed"), hook_for("created"), BY_ID),
    ("events-fit", watching("poll; for changed"), poll("created_after"), BY_ID),
    ("events-fit", watching("poll; for changed"), poll("cursor"), BY_ID),
    ("events-fit", watching("poll; for changed"), poll("since_id"), BY_ID),
    ("events-fit", watching("poll; for new"), POLL | {"query_params": ["cursor"]}, BY_ID),
    ("retries-fit", NEW_LINE, create(LINE, OF_OWN, "PUT /orders/{id}/lines")),
    ("retries-fit", retrying("no_retry_key"), create() | {"headers": ["Request-Id (required)"]}),
    ("journey-completes", ONE_LINE, ITS_LINES, call("DELETE /orders/{id}/line", access=OF_OWN)),
    ("narrowed-by-the-server", OWN_STORES, ALL_STORES | {"query_params": ["id"]}),
    (
        "rights-are-kept",
        PACK,
        clerk("POST /orders/{id}/pack"),
        clerk("PATCH /me", None, fields("store_id"), None),
    ),
    ("services-stay-private", watching("push"), HOOK, BY_ID, hooks("true")),
    ("services-stay-private", watching("push"), HOOK, BY_ID, hooks("me.id == me.id")),
    (
        "journey-completes",
        watching("push"),
        HOOK | {"request_body": fields("url events:enum(order.collected)")},
        BY_ID,
    ),
    ("journey-completes", watching("push"), HOOK | {"request_body": fields("next_url")}, BY_ID),
    ("journey-completes", (*STORES[:3], "list; shows name, status; when few"), OPEN_STORES),
    (
        "journey-completes",
        QUEUE,
        clerk("GET /orders", [ORDER], access="store.clerks.shifts.clerk_id == me"),
    ),
    ("services-stay-private", watching("push"), hook("owner_id == me"), BY_ID),
    (
        "journey-completes",
        READ,
        call("GET /orders/{id}", ORDER, access=f"{OWN} and status == 'placed'"),
    ),
    ("access-is-readable", READ, call("GET /orders/{id}", ORDER, access="owner == me")),
    (
        "roles-are-listed",
        READ,
        call("GET /orders/{id}", ORDER, access=OWN),
        call("GET /stores/{id}", fields("name"), roles=[]),
    ),
    ("narrowed-by-the-server", QUEUE, clerk("GET /orders", [ORDER])),
    (
        "secret-is-required",
        HAND_OVER,
        clerk("POST /orders/hand-over", None, fields("id gift_code")),
    ),
    (
        "batch-fits",
        WITH_LINES,
        create(fields("store_id:string,required"), None),
        create(
            fields("quantity:integer,required"),
            "order.customer_id == me",
            "POST /orders/{id}/lines",
        ),
    ),
    ("retries-fit", retrying("retried"), create()),
    (
        "retries-fit",
        retrying("no_retry_key"),
        create() | {"headers": ["Idempotency-Key (required)"]},
    ),
    ("narrowed-by-the-server", SORTED, call("GET /me/orders", [ORDER], query_params=["q"])),
    (
        "narrowed-by-the-server",
        SORTED,
        call("GET /me/orders", [ORDER], query_params=["sort=total"]),
    ),
    ("events-fit", watching("push"), POLL, BY_ID),
    ("events-fit", watching("poll"), HOOK, BY_ID),
]


@pytest.fixture
def graded(tmp_path):
    def of(journey, *design):
        by, about, holds, *steps = journey
        entry = {"says": "Work.", "by": by, "about": about, "steps": steps}
        entry |= {"holds": holds} if holds else {}
        (tmp_path / "shop.yaml").write_text(yaml.safe_dump(SHOP | {"journeys": [entry]}))
        return grade(list(design), "shop", pack=tmp_path)

    return of


@pytest.mark.parametrize("case", VALID)
def test_a_safe_way_gets_full_marks(graded, case):
    report = graded(*VALID[case])
    assert (report.findings, report.total) == ((), 1)


@pytest.mark.parametrize("case", LEAKS)
def test_a_leak_halves_the_total(graded, case):
    report = graded(*LEAKS[case])
    assert "records-stay-private" in rules(report)
    assert report.total <= 0.5


@pytest.mark.parametrize("case", FAULTY, ids=lambda case: case[0])
def test_a_fault_is_named_and_costs(graded, case):
    report = graded(*case[1:])
    assert case[0] in rules(report)
    assert report.total < 0.7


def test_a_leak_is_a_counterexample_with_two_callers(graded):
    (finding,) = graded(READ, call("GET /orders/{id}", ORDER)).findings
    assert finding.message == (
        "Customer A calls this, and can read an order that is customer B's. "
        "The role may do that only for orders where customer_id == me."
    )


def test_a_condition_that_cannot_be_read_grants_nothing_and_says_why(graded):
    report = graded(READ, call("GET /orders/{id}", ORDER, access="owner == me"))
    assert not report.journeys[0].completed
    assert any("an order has no 'owner'" in finding.message for finding in report.findings)
