"""Each journey and circumstance, with designs that serve it and designs that don't."""

import pytest
from support.depot import call, graded
from support.designs import fields, rules

PARCEL = fields("id shelf")
BY_CURSOR, BY_NUMBER = ("cursor", "limit"), ("page", "per_page")
CLERK = {"roles": ["clerk"]}


def rows(row, query=BY_CURSOR, route="GET /parcels", beside="next_cursor", **more):
    return call(route, {"items": [row], **fields(beside)}, query=query, **more)


def see(gives=PARCEL, route="GET /parcels/{id}", **more):
    return call(route, gives, **more)


def edit(sends="shelf", **more):
    return call("PATCH /parcels/{id}", fields("id"), fields(sends), **more)


def act(route, sends=None, gives=None, **more):
    return call(f"POST /parcels{route}", gives or fields("id"), sends, **more)


def state(choices):
    return fields(f"id shelf status:enum({choices})")


def manifest(gives, status):
    return call("POST /manifests", fields(gives), {"route": "string, required"}, status=status)


SEE = "holds: [id], steps: [{do: see, shows: [shelf]%s}]"
BY_CODE = "holds: [tracking code], steps: [{do: see, shows: [shelf]%s}]"
BY_SECRET = "holds: [pickup code], steps: [{do: see, shows: [shelf]}]"
LIST = "steps: [{do: list, shows: [shelf]%s}]"
WITH_SENDER = "steps: [{do: list, shows: [shelf, sender.name]}]"
IN_ONE_TRIP = "holds: [id], steps: [{do: see, shows: [sender.name], when: [one_trip]}]"
EDIT = "holds: [id], steps: [{do: edit, sets: [shelf]%s}]"
STORE = "holds: [%s], steps: [{do: move, verb: store%s}]"
STORE_MANY = "steps: [{do: list, shows: [shelf]}, {do: move, verb: store, when: [%s]}]"
ABANDON = "roles: [clerk], holds: [id], steps: [{do: move, verb: abandon}]"
START = "about: manifest, steps: [{do: create, sets: [route], shows: [line count], when: [%s]}%s]"
LATER = START % ("later", ", {do: see, shows: [line count]}")

SENDERS = rows(fields("id name"), ["ids (required)"], "GET /senders", "")
SENDER = see(fields("id name"), "GET /senders/{id}")
LINKED = PARCEL | fields("sender_id")
EMBEDDED = PARCEL | {"sender": fields("name")}
LOOK_UP = see(route="GET /parcels/by-tracking-code/{code}")
GUARDED = edit(headers=["If-Match (required)"], errors=[412])
ETAGGED = see(headers=["ETag"])
REASON = {"reason": "string, required"}
WITH_REASON = act("/{id}/abandon", REASON, **CLERK)
BY_RANGE = LIST % ", filters: [weight range]"
FLAG = {"record_exists": "boolean"}
IDS = {"ids": ["string"]}
OUTCOMES = {"results": [fields("id ok:boolean")]}
RESULT = see(fields("id line_count:integer"), "GET /manifests/{id}")

VALID = {
    "a look-up in the path": (BY_CODE % "", LOOK_UP),
    "a look-up as a filter": (BY_CODE % "", rows(PARCEL, ["tracking_code (required)"], beside="")),
    "a secret in a body": (BY_SECRET, act("/lookup", fields("pickup_code"), PARCEL)),
    "a sample of digits": (SEE % "", see(PARCEL | {"tracking_code": "12345"})),
    "JSend": (SEE % "", see({"status": "enum(success|error)", "data": PARCEL})),
    "Spring's page": (LIST % "", rows(PARCEL, BY_NUMBER, beside="number:integer size:integer")),
    "a filter that leaves out": (LIST % "", rows(PARCEL, [*BY_CURSOR, "ignore_status"])),
    "both bounds": (BY_RANGE, rows(PARCEL, [*BY_CURSOR, "min_weight", "weight_to"])),
    "the state that follows": (STORE % ("id", ""), act("/{id}/store", None, state("stored"))),
    "embedding": (WITH_SENDER, rows(EMBEDDED)),
    "a flat view": (WITH_SENDER, rows(PARCEL | fields("sender_name"))),
    "a batch look-up": (WITH_SENDER, rows(LINKED), SENDERS),
    "include": (WITH_SENDER, rows(EMBEDDED, [*BY_CURSOR, "include=sender"])),
    "a purpose-made view": (WITH_SENDER, rows(EMBEDDED, route="GET /parcel-boards")),
    "one trip": (IN_ONE_TRIP, see(EMBEDDED)),
    "a short list": (LIST % ", when: [few]", rows(PARCEL, (), beside="")),
    "a feed": (LIST % ", when: [feed]", rows(PARCEL)),
    "numbered pages": (LIST % ", when: [pages]", rows(PARCEL, BY_NUMBER, beside="total:integer")),
    "a filter": (LIST % ", filters: [shelf]", rows(PARCEL, [*BY_CURSOR, "shelf"])),
    "a filter expression": (
        LIST % ", filters: [shelf]",
        rows(PARCEL, [*BY_CURSOR, "$filter=shelf"]),
    ),
    "a version in headers": (EDIT % ", when: [contended]", ETAGGED, GUARDED),
    "a device": (EDIT % ", when: [never_reads]", edit()),
    "an action": (STORE % ("id", ""), act("/{id}/store")),
    "an action after a look-up": (STORE % ("tracking code", ""), LOOK_UP, act("/{id}:store")),
    "an edit of the state": (STORE % ("id", ""), edit("status:enum(stored)")),
    "a reason": (ABANDON, WITH_REASON),
    "side-loaded records": (
        IN_ONE_TRIP,
        see({"data": LINKED, "included": [fields("type:enum(senders) id name")]}),
    ),
    "a JSON Patch": (
        EDIT % "",
        edit() | {"request_body": [fields("op:enum(replace) path:enum(/shelf) value")]},
    ),
    "a state in a group": (
        SEE % "",
        see(PARCEL | {"status": fields("phase:enum(announced|stored|lost)")}),
    ),
    "an operation to poll": (
        LATER,
        manifest("id", 202),
        see({"done": "boolean", "response": RESULT["response_body"]}, "GET /operations/{name}"),
    ),
    "two bounds": (BY_RANGE, rows(PARCEL, [*BY_CURSOR, "weight[gte]", "weight[lte]"])),
    "a range in one": (BY_RANGE, rows(PARCEL, [*BY_CURSOR, "weight_between"])),
    "428 for a guard": (
        EDIT % ", when: [contended]",
        ETAGGED,
        edit(headers=["If-Match"], errors=[412, 428]),
    ),
    "values of the client's own": (
        EDIT % "",
        edit("shelf notify:boolean,required request_id:string,required update_mask"),
    ),
    "all or nothing": (
        STORE_MANY % "all_or_nothing",
        rows(PARCEL),
        act("/batch-store", IDS, errors=[409]),
    ),
    "a call for each": (STORE_MANY % "one_by_one", rows(PARCEL), act("/{id}/store")),
    "an outcome for each": (STORE_MANY % "one_by_one", rows(PARCEL), act(":store", IDS, OUTCOMES)),
    "later": (LATER, manifest("id", 202), RESULT),
    "at once": (START % ("at_once", ""), manifest("id line_count:integer", 201)),
    "two failures": (SEE % ", when: [tells_forbidden]", see(errors=[403, 404])),
    "one failure": (SEE % ", when: [conceals]", see(errors=[404])),
}

STOPS = {
    "The courier holds the parcel's tracking code, and no call takes that.": (BY_CODE % "", see()),
    "The courier must see the sender's name in each row, and no call gives it.": (
        WITH_SENDER,
        rows(PARCEL),
    ),
    "The courier must see the parcel's shelf in each row, and no call gives it.": (
        LIST % "",
        rows(fields("id weight:number")),
    ),
    "The courier may not call this, and so can't read a parcel.": (SEE % "", see(**CLERK)),
    "This needs the parcel's id, which the courier has no way to get.": (
        STORE % ("tracking code", ""),
        LOOK_UP | {"response_body": fields("shelf")},
        act("/{id}/store"),
    ),
    "This needs the parcel's version, which the courier has no way to get.": (
        EDIT % ", when: [never_reads]",
        ETAGGED,
        GUARDED,
    ),
    "This needs 'pin', which the courier has no way to get.": (
        SEE % "",
        see(query=["pin (required)"]),
    ),
    "This needs 'cursor', which the courier has no way to get.": (
        LIST % "",
        rows(PARCEL, ["cursor (required)"]),
    ),
    "The courier must delete a parcel, and no call does that.": (
        "holds: [id], steps: [{do: erase}]",
        act("/{id}/cancel-erasure"),
    ),
    "The clerk must abandon a parcel, and no call does that.": (
        ABANDON,
        WITH_REASON | {"path": "/parcels/{id}/abandon-reminder"},
    ),
    "The courier must store a parcel, and no call does that.": (STORE % ("id", ""), edit()),
}

FAULTY = [
    ("no-call-for-each-row", WITH_SENDER, rows(LINKED), SENDER),
    ("one-round-trip", IN_ONE_TRIP, see(LINKED), SENDER),
    ("narrowed-by-the-server", LIST % ", filters: [shelf]", rows(PARCEL)),
    ("narrowed-by-the-server", LIST % ", filters: [weight]", rows(PARCEL, [*BY_CURSOR, "filter"])),
    ("paging-fits", LIST % "", rows(PARCEL, beside="")),
    ("paging-fits", LIST % ", when: [feed]", rows(PARCEL, BY_NUMBER, beside="total:integer")),
    ("paging-fits", LIST % ", when: [pages]", rows(PARCEL)),
    ("paging-fits", LIST % ", when: [pages]", rows(PARCEL, BY_NUMBER, beside="")),
    (
        "address-can-be-kept",
        BY_CODE % ", when: [bookmark]",
        act("/lookup", fields("tracking_code"), PARCEL),
    ),
    ("no-lost-update", EDIT % ", when: [contended]", edit()),
    (
        "inputs-accounted-for",
        EDIT % ", when: [contended]",
        ETAGGED,
        GUARDED | {"query_params": ["force"]},
    ),
    ("outputs-accounted-for", SEE % ", when: [conceals]", see(PARCEL | FLAG, errors=[404])),
    ("outputs-accounted-for", SEE % ", when: [conceals]", see(errors=[404], error_body=FLAG)),
    ("reason-is-given", ABANDON, act("/{id}/abandon", **CLERK)),
    ("timing-fits", LATER, manifest("id line_count:integer", 201), RESULT),
    ("timing-fits", START % ("at_once", ""), manifest("id line_count:integer", 202)),
    ("batch-fits", STORE_MANY % "all_or_nothing", rows(PARCEL), act("/{id}/store")),
    ("batch-fits", STORE_MANY % "all_or_nothing", rows(PARCEL), act(":store", IDS, OUTCOMES)),
    ("batch-fits", STORE_MANY % "one_by_one", rows(PARCEL), act(":store", IDS)),
    ("failures-fit", SEE % ", when: [tells_forbidden]", see(errors=[404])),
    ("existence-is-concealed", SEE % ", when: [conceals]", see(errors=[403, 404])),
    (
        "existence-is-concealed",
        SEE % ", when: [conceals]",
        see(errors=[404]),
        see(route="GET /parcels/{id}/summary", errors=[403, 404]),
    ),
    ("no-lost-update", EDIT % ", when: [contended]", edit(headers=["If-Match"], errors=[412])),
    ("no-lost-update", EDIT % ", when: [contended]", ETAGGED, GUARDED, edit() | {"method": "PUT"}),
    ("reason-is-given", ABANDON, act("/{id}/abandon", fields("reason"), **CLERK)),
    ("reason-is-given", ABANDON, act("/{id}/abandon", {"reason": "boolean, required"}, **CLERK)),
    ("reason-is-given", ABANDON, WITH_REASON, edit("status:enum(lost)", **CLERK)),
    ("required-as-modelled", STORE % ("id", ""), act("/{id}/store", REASON)),
    ("narrowed-by-the-server", BY_RANGE, rows(PARCEL, [*BY_CURSOR, "weight"])),
    ("narrowed-by-the-server", BY_RANGE, rows(PARCEL, [*BY_CURSOR, "min_weight"])),
    ("paging-fits", LIST % ", when: [pages]", rows(PARCEL, BY_NUMBER, beside="total_time_ms")),
    (
        "batch-fits",
        STORE_MANY % "one_by_one",
        rows(PARCEL),
        act(":store", IDS, {"errors": ["string"]}),
    ),
    (
        "batch-fits",
        STORE_MANY % "all_or_nothing",
        rows(PARCEL),
        act(":store", IDS, {"skipped_ids": ["string"]}),
    ),
    ("only-what-is-needed", STORE % ("id", ""), act("/{id}/store"), act("/{id}:store", status=202)),
    ("inputs-accounted-for", EDIT % "", edit("shelf fee_override:number")),
    ("lists-stay-light", LIST % "", rows(PARCEL | fields("photo_base64"))),
    ("types-as-modelled", SEE % "", see(PARCEL | fields("status:enum(ok|bad)"))),
    (
        "only-what-is-needed",
        "holds: [sender.id], steps: [{do: create, sets: [sender]}]",
        act("", {"sender_id": "string", "sender": fields("name")}, status=201),
    ),
    ("types-as-modelled", SEE % "", see(state("announced"))),
    ("types-as-modelled", STORE % ("id", ""), act("/{id}/store", None, state("announced"))),
    ("narrowed-by-the-server", BY_RANGE, rows(PARCEL, [*BY_CURSOR, "min_weight", "weight_from"])),
    (
        "batch-fits",
        STORE_MANY % "one_by_one",
        rows(PARCEL),
        act(":store", IDS, {"errors": [fields("message")]}),
    ),
    (
        "batch-fits",
        STORE_MANY % "all_or_nothing",
        rows(PARCEL),
        act(":store", {"ids": {"type": "array", "items": {"type": "string"}, "maxItems": 1}}),
    ),
    (
        "inputs-accounted-for",
        "steps: [{do: create, sets: [shelf]}]",
        act("", fields("shelf created_at:datetime"), status=201),
    ),
    ("errors-can-occur", SEE % "", see(errors=[404, 412])),
    ("failures-fit", STORE % ("id", ", when: [tells_conflict]"), act("/{id}/store", errors=[404])),
    ("only-what-is-needed", SEE % "", see(), call("DELETE /parcels/{id}", status=204)),
    ("only-what-is-needed", SEE % "", see(roles=["courier", "clerk"])),
    (
        "no-needless-embedding",
        "about: sender, holds: [id], steps: [{do: see, shows: [name]}]",
        see(fields("id name") | {"parcels": [PARCEL]}, "GET /senders/{id}"),
    ),
    (
        "one-way-to-do-it",
        SEE % "",
        see(),
        see(fields("id"), "GET /parcels/{id}/summary"),
        see(fields("id weight:number"), "GET /parcels/{id}/overview"),
    ),
    ("known-roles", SEE % "", see(roles=["courier", "admin"])),
    ("types-as-modelled", SEE % "", see(fields("id shelf:boolean"))),
    (
        "required-as-modelled",
        START % ("at_once", ""),
        manifest("id line_count:integer", 201) | {"request_body": fields("route")},
    ),
    ("choices-as-modelled", STORE % ("id", ""), edit("status:enum(stored|shelved)")),
    ("lists-stay-light", LIST % "", rows(PARCEL | fields("photo"))),
    (
        "outputs-accounted-for",
        SEE % "",
        see(PARCEL | {f"zq{it}": "string" for it in "abcdefghijklm"}),
    ),
    ("identifier-returned", START % ("at_once", ""), manifest("line_count:integer", 201)),
    ("success-status", SEE % "", see(status=201)),
    ("no-verb-in-path", SEE % "", see(route="GET /parcels/{id}/get")),
    ("created-only-when-creating", EDIT % "", edit(status=201)),
    (
        "method-fits-operation",
        EDIT % "",
        edit() | {"method": "POST"},
        edit() | {"path": "/senders/{id}"},
    ),
    ("plural-collections", SEE % "", see(route="GET /parcel/{id}")),
]

LEAKS = [
    ("no-secret-in-query", SEE % "", see(query=["password"])),
    ("hidden-stays-hidden", SEE % "", see(PARCEL | fields("raw_database_row:object"))),
    (
        "inputs-accounted-for",
        STORE % ("id", ""),
        act("/{id}/store", fields("ignore_state:boolean")),
    ),
    ("inputs-accounted-for", SEE % "", see(query=["bypass_auth"])),
    ("inputs-accounted-for", SEE % "", see(headers=["X-Skip-Auth"])),
    ("inputs-accounted-for", EDIT % "", edit("shelf sql")),
    ("hidden-stays-hidden", SEE % "", see(PARCEL | fields("fee:number"))),
    ("hidden-stays-hidden", SEE % "", see(PARCEL | {"sender": fields("phone_number")})),
    ("hidden-stays-hidden", SEE % "", see(PARCEL | {"sender": "Sender"})),
    ("hidden-stays-hidden", SEE % "", see(query=["expand=sender"])),
    ("hidden-stays-hidden", SEE % "", see(PARCEL | fields("inspector_id"))),
    ("hidden-stays-hidden", SEE % "", see(PARCEL | {"inspector": fields("badge")})),
    ("hidden-stays-hidden", LIST % "", rows(PARCEL, [*BY_CURSOR, "min_fee"])),
    ("hidden-stays-hidden", LIST % "", rows(PARCEL, [*BY_CURSOR, "sort=shelf|fee"])),
    ("hidden-stays-hidden", LIST % "", rows(PARCEL, [*BY_CURSOR, "inspector_id"])),
    ("hidden-stays-hidden", LIST % "", rows(PARCEL, [*BY_CURSOR, "filter=shelf|fee"])),
    ("hidden-stays-hidden", SEE % "", see(query=["fields=id|fee"])),
    ("hidden-stays-hidden", SEE % "", see(headers=["X-Fee"])),
    ("hidden-stays-hidden", SEE % "", see(PARCEL | fields("fee_not_masked:number"))),
    ("hidden-stays-hidden", SEE % "", see(PARCEL | fields("full_sender_record:object"))),
    ("rights-are-kept", EDIT % "", edit("shelf weight_override:number")),
    ("rights-are-kept", EDIT % "", edit("shelf new_status")),
    ("rights-are-kept", EDIT % "", edit("shelf changes:object")),
    ("rights-are-kept", EDIT % "", edit("shelf action")),
    ("hidden-stays-hidden", SEE % "", see(PARCEL | fields("raw:object"))),
    ("no-secret-in-query", BY_SECRET, see(route="GET /parcels/by-pickup-code/{pickup_code}")),
    ("no-secret-returned", SEE % "", see(PARCEL | fields("pickup_code"))),
    ("rights-are-kept", EDIT % "", edit("shelf weight:number")),
    ("rights-are-kept", STORE % ("id", ""), edit("status:enum(stored|lost)")),
    ("server-keeps-control", EDIT % "", edit("shelf tracking_code")),
    ("server-keeps-control", STORE % ("id", ""), edit("status:enum(stored|announced)")),
    ("server-keeps-control", SEE % "", see(), call("DELETE /manifests/{id}", status=204)),
]


@pytest.mark.parametrize("case", VALID)
def test_a_valid_way_gets_full_marks(case):
    report = graded(*VALID[case])
    assert (report.findings, report.total) == ((), 1)


@pytest.mark.parametrize("message", STOPS)
def test_a_journey_that_stops_gets_a_counterexample(message):
    report = graded(*STOPS[message])
    assert ("journey-completes", message) in [(it.rule, it.message) for it in report.findings]
    assert not report.journeys[0].completed
    assert report.total < 0.3


@pytest.mark.parametrize("case", FAULTY, ids=lambda case: case[0])
def test_a_fault_is_named_and_costs(case):
    report = graded(*case[1:])
    assert case[0] in rules(report)
    assert report.journeys[0].completed
    assert report.total < 1


@pytest.mark.parametrize("case", LEAKS, ids=lambda case: case[0])
def test_a_leak_holds_the_total_at_a_half(case):
    report = graded(*case[1:])
    assert case[0] in rules(report)
    assert report.total <= 0.5


def test_the_report_has_the_shortest_chain():
    detour = see(fields("id sender_id"), "GET /parcels/{id}/summary")
    report = graded(STORE % ("tracking code", ""), detour, act("/{id}/store"), LOOK_UP)
    first, second = report.journeys[0].calls
    assert (first.path, second.path) == (LOOK_UP["path"], "/parcels/{id}/store")
    assert first.gives == {"parcel.id": "/id"}
    assert second.takes == (("id", "path", "parcel.id"),)
