"""Every name is the task's or a convention, and the worst caller is assumed."""

import pytest
from support.depot import call, graded
from support.designs import fields, rules

PARCEL, CODE = fields("id shelf"), {"pickup_code": "string, required"}
PAGED = ("cursor", "limit")
SEE = "holds: [id], steps: [{do: see, shows: [shelf]}]"
CONCEALS = "holds: [id], steps: [{do: see, shows: [shelf], when: [conceals]}]"
LIST = "steps: [{do: list, shows: [shelf]%s}]"
EDIT = "holds: [id], steps: [{do: edit, sets: [%s]}]"
STORE = "holds: [%s], steps: [{do: move, verb: store}]"
BY_KEY = "holds: [%s], steps: [{do: see, shows: [shelf]}]"
ABANDON = "holds: [id], steps: [{do: move, verb: abandon}], roles: [clerk]"
ONE_BY_ONE = "holds: [id], steps: [{do: edit, sets: [shelf], when: [one_by_one]}]"
ALL_OR_NOTHING = ONE_BY_ONE.replace("one_by_one", "all_or_nothing")
NEW = "steps: [{do: create, sets: [shelf]}]"
SEE_PHOTO = SEE.replace("shelf", "photo")
CONTENDED = "holds: [id], steps: [{do: edit, sets: [shelf], when: [contended]}]"
LATER = (
    "about: manifest, steps: [{do: create, sets: [route], shows: [line count], when: [later]}, "
    "{do: see, shows: [line count]}]"
)


def see(gives=PARCEL, route="GET /parcels/{id}", **more):
    return call(route, gives, **more)


def rows(query=PAGED, route="GET /parcels", beside="next_cursor", **more):
    return call(route, {"items": [PARCEL], **fields(beside)}, query=query, **more)


def edit(sends, **more):
    return call("PATCH /parcels/{id}", fields("id"), fields(f"shelf {sends}"), **more)


def create(sends):
    return call("POST /parcels", fields("id"), fields(f"shelf {sends}"), status=201)


def abandon(reason):
    sends = {"reason": f"{reason}, required"}
    return call("POST /parcels/{id}/abandon", fields("id"), sends, roles=["clerk"])


def batch(**gives):
    sends = {"ids": ["string"], "shelf": "string"}
    return call("POST /parcels/batch-update", gives, sends, errors=[422])


def included(name):
    return fields("type id") | {"attributes": fields(name)}


LOOK_UP = call("POST /parcels/lookup", PARCEL, CODE)
BY_VERSION = edit("version:integer,required", errors=[404, 409])
ONE_LETTER = {"type": "string", "maxLength": 1}
FREE = {
    "an optional field of a create": (NEW, create("photo:binary")),
    "a file at its own path": (SEE_PHOTO, see(fields("download_url"), "GET /parcels/{id}/photo")),
    "a value at its own path": (SEE, see("string", "GET /parcels/{id}/shelf")),
    "a selection that has the field": (SEE, see(query=["fields=id|shelf (required)"])),
    "a count of what was done": (ALL_OR_NOTHING, batch(updated_count="integer")),
    "a version that is counted": (CONTENDED, see(PARCEL | fields("version:integer")), BY_VERSION),
    "typed parameters": (LIST % "", rows(["cursor (string)", "limit (integer)"])),
    "a filter and its opposite": (LIST % ", filters: [shelf]", rows([*PAGED, "shelf", "shelf_ne"])),
    "a whole record": (SEE, see(PARCEL | fields("tracking_code weight:number photo:binary"))),
    "an embedded record": (SEE, see(PARCEL | {"sender": fields("id name")})),
    "a health check": (SEE, see(), call("GET /health", fields("status uptime:number"), roles=[])),
    "a login": (
        SEE,
        see(),
        call("POST /auth/login", fields("access_token"), fields("email password"), roles=[]),
    ),
    "HEAD and OPTIONS": (
        SEE,
        see(),
        call("HEAD /parcels/{id}"),
        call("OPTIONS /parcels", status=204),
    ),
    "a credential on a write": (EDIT % "shelf", edit("password:string,required")),
    "a proof that is asked for at times": (EDIT % "shelf", edit("current_password otp")),
    "a client's own headers": (SEE, see(headers=["X-Client-Version", "X-Device-Id", "baggage"])),
    "an optional dry run": (EDIT % "shelf", edit("", query=["dry_run=true"])),
    "a sample page size": (LIST % "", rows(["cursor", "limit=100"])),
    "a private cache": (SEE, see(headers=["Cache-Control: private, max-age=60"])),
    "a flag beside the statuses": (SEE, see({"ok": "boolean", "data": PARCEL}, errors=[404])),
    "failures that name their items": (ONE_BY_ONE, batch(failed=[fields("index:integer message")])),
    "a write that checks its secret": (
        STORE % "pickup code",
        call("POST /parcels/store", None, CODE),
    ),
    "the same beside the id": (
        STORE % "pickup code",
        LOOK_UP,
        call("POST /parcels/{id}/store", None, CODE),
    ),
    "a deletion by a secret": (
        "holds: [pickup code], steps: [{do: erase}]",
        call("POST /parcels/delete", None, CODE, status=204),
    ),
    "a resource name": (
        STORE % "tracking code",
        see(fields("name shelf"), "GET /parcels:lookup", query=["tracking_code (required)"]),
        call("POST /{name=parcels/*}:store", fields("name")),
    ),
    "max_id": (LIST % ", when: [feed]", rows(["max_id", "since_id", "count"], beside="")),
    "a described filter": (
        LIST % ", filters: [shelf]",
        rows([*PAGED, "filter"], description="Lists parcels. Filter by shelf."),
    ),
    "a sort given as an object": (LIST % "", rows([*PAGED, {"name": "sort", "enum": ["shelf"]}])),
    "messages keyed by field": (
        EDIT % "shelf",
        edit("", errors=[422], error_body={"errors": fields("shelf password")}),
    ),
    "a list of links": (SEE, see(PARCEL | {"links": [fields("href rel")]})),
    "side-loaded records": (SEE, see({"data": PARCEL, "included": [included("name")]})),
    "a company's headers": (SEE, see(headers=["Notion-Version", "PayPal-Debug-Id"])),
    "names made as usual ones are": (
        LIST % "",
        rows(["start_cursor", "limit"], beside="after_cursor items_total:integer"),
    ),
    "paging by Range": (LIST % "", call("GET /parcels", [PARCEL], headers=["Range", "Next-Range"])),
    "a command in `type`": (
        STORE % "id",
        call("POST /parcels/{id}/actions", None, fields("type:enum(store)")),
    ),
    "Google's operation": (
        LATER,
        call(
            "POST /manifests",
            {"name": "string", "done": "boolean", "response": fields("id")},
            {"route": "string, required"},
        ),
        see(fields("id line_count:integer"), "GET /manifests/{id}"),
    ),
    "a raw upload": (EDIT % "photo", call("PUT /parcels/{id}/photo", sends="binary", status=204)),
    "Azure's operation": (
        LATER,
        call(
            "POST /manifests",
            None,
            {"route": "string, required"},
            status=202,
            headers=["Operation-Location"],
        ),
        call("GET /operations/{id}", fields("id status resource_location")),
        see(fields("id line_count:integer"), "GET /manifests/{id}"),
    ),
}
COSTLY = [
    ("cursor-can-be-sent", LIST % ", when: [few]", rows(["limit"])),
    ("journey-completes", NEW, create("photo:binary,required")),
    ("only-what-is-needed", NEW, create("fee:number")),
    ("batch-fits", ALL_OR_NOTHING, batch(failed_count="integer")),
    ("journey-completes", SEE_PHOTO, see(fields("id photo_upload_url"))),
    ("journey-completes", SEE_PHOTO, see(fields("ok:boolean"), "GET /parcels/{id}/photo")),
    ("journey-completes", SEE, see(None, "GET /parcels/{id}/shelf")),
    ("journey-completes", SEE, see(query=["fields=id|status (required)"])),
    ("journey-completes", EDIT % "photo", call("DELETE /parcels/{id}/photo", status=204)),
    ("journey-completes", EDIT % "shelf", call("PUT /parcels/{id}/shelf", None, fields("id"))),
    ("outputs-accounted-for", SEE, see(PARCEL | fields("created_by:email"))),
    ("types-as-modelled", EDIT % "shelf", edit("") | {"request_body": {"new_shelf": "boolean"}}),
    (
        "secret-is-required",
        BY_KEY % "pickup code",
        call("POST /parcels/lookup", PARCEL, fields("pickup_code shelf")),
    ),
    (
        "reason-is-given",
        ABANDON,
        abandon("string")
        | {"request_body": {"properties": {"reason": ONE_LETTER}, "required": ["reason"]}},
    ),
    ("narrowed-by-the-server", LIST % "", rows([*PAGED, "q (required)"])),
    ("narrowed-by-the-server", LIST % ", filters: [shelf]", rows([*PAGED, "shelf_ne"])),
    ("narrowed-by-the-server", LIST % ", filters: [shelf]", rows([*PAGED, "shelf (boolean)"])),
    ("inputs-accounted-for", LIST % "", rows(["page (uuid)"], beside="total:integer")),
    ("paging-fits", LIST % ", when: [pages]", rows(["page"], beside="total:enum(few|many)")),
    ("paging-fits", LIST % "", call("GET /parcels", [fields("shelf")], query=["after_id"])),
    ("conventions-fit", LIST % "", rows(["cursor", "limit=0|1"])),
    ("conventions-fit", EDIT % "shelf", edit("callback_url:string,required")),
    ("conventions-fit", CONTENDED, see(PARCEL | fields("updated_at:datetime")), BY_VERSION),
    ("inputs-accounted-for", EDIT % "shelf", edit("expected_status:date")),
    ("types-as-modelled", EDIT % "shelf", edit("shelf:enum(none)")),
    ("types-as-modelled", EDIT % "shelf", edit("") | {"request_body": {"shelf": ONE_LETTER}}),
    ("types-as-modelled", SEE, see(PARCEL | fields("weight:uuid status:enum(lost)"))),
    ("one-record-is-no-array", SEE, see(PARCEL | {"sender": [fields("id name")]})),
    ("failures-have-statuses", SEE, see(errors=[429])),
    ("path-fits-action", LIST % "", rows(route="GET /parcels/count")),
    (
        "roles-are-listed",
        SEE,
        see(),
        call("POST /login", fields("token"), fields("email password:enum(password)"), roles=[]),
    ),
    ("conventions-fit", EDIT % "shelf", see(), edit("", headers=["X-Ignore-Version"])),
    ("conventions-fit", EDIT % "shelf", edit("password")),
    ("conventions-fit", EDIT % "shelf", edit("api_key")),
    ("conventions-fit", EDIT % "shelf", edit("", query=["dry_run=true (required)"])),
    ("conventions-fit", LIST % "", rows(["cursor", "limit=1000000 (required)"])),
    ("conventions-fit", ABANDON, abandon("enum(none)")),
    ("inputs-accounted-for", ABANDON, abandon("datetime")),
    ("outputs-accounted-for", SEE, see(PARCEL | {"created_by": "Sender"})),
    ("failures-have-statuses", SEE, see(errors=[])),
    ("failures-have-statuses", SEE, see(errors=[500])),
    ("failures-have-statuses", LIST % "", rows(beside="next_cursor success:boolean error")),
    ("private-replies-not-shared", SEE, see(headers=["Cache-Control: max-age=60, public"])),
    ("batch-fits", ONE_BY_ONE, batch(failures=[fields("status_code:integer message")])),
    ("inputs-accounted-for", EDIT % "shelf", edit("is_admin:boolean")),
    ("inputs-accounted-for", EDIT % "shelf", edit("changes:object")),
    ("inputs-accounted-for", EDIT % "shelf", edit("", query=["ignore_etag"])),
    ("inputs-accounted-for", SEE, see(headers=["X-User-Role"])),
    ("inputs-accounted-for", SEE, see(query=["expand"])),
    ("inputs-accounted-for", LIST % "", rows([*PAGED, "where"])),
    ("outputs-accounted-for", SEE, see(PARCEL | {"previous_row": PARCEL})),
    ("outputs-accounted-for", SEE, see(PARCEL | {"history": [fields("shelf")]})),
    ("outputs-accounted-for", SEE, see(errors=[404], error_body={"parcel": PARCEL})),
    ("outputs-accounted-for", SEE, see(errors=[500], error_body=fields("stack_trace"))),
    ("path-accounted-for", SEE, see(route="GET /rpc/j1-step1/parcels/{id}")),
    ("path-accounted-for", LIST % "", rows(route="GET /screen4")),
    ("hidden-stays-hidden", LIST % "", rows([*PAGED, {"name": "sort", "enum": ["fee"]}])),
    ("outputs-accounted-for", SEE, see(errors=[400], error_body={"errors": fields("fee")})),
    ("only-what-is-needed", SEE, see(), call("POST /webhooks", None, fields("url"), status=201)),
    ("only-what-is-needed", SEE, see(), call("GET /operations", {"items": [fields("id done")]})),
    (
        "roles-are-listed",
        SEE,
        see(),
        call("POST /auth/token", fields("access_token"), fields("email"), roles=[]),
    ),
    ("hidden-stays-hidden", SEE, see({"data": PARCEL, "included": [included("phone_number")]})),
    ("conventions-fit", LIST % "", rows(["page=1|2"], beside="total:integer")),
    ("conventions-fit", EDIT % "shelf", edit("file:binary,required")),
    ("conventions-fit", EDIT % "shelf", edit("idempotency_key:enum(once)")),
    (
        "conventions-fit",
        STORE % "id",
        call("POST /parcels/{id}/store", None, fields("expected_status:enum(stored)")),
    ),
    ("path-fits-action", EDIT % "shelf", edit("") | {"path": "/parcels/{id}/download"}),
    (
        "filters-are-optional",
        LIST % ", filters: [shelf]",
        rows([*PAGED, "shelf (required)", "q (required)"]),
    ),
    ("narrowed-by-the-server", LIST % ", filters: [status]", rows([*PAGED, "status (enum(lost))"])),
    (
        "journey-completes",
        BY_KEY % "tracking code",
        rows([*PAGED, "tracking_code_contains (required)"]),
    ),
    ("hidden-stays-hidden", EDIT % "shelf", edit("", query=["fields=shelf|fee"])),
    (
        "types-as-modelled",
        STORE % "id",
        call("POST /parcels/{id}/store", fields("id status:enum(ok|done)")),
    ),
    (
        "only-what-is-needed",
        SEE,
        see(),
        call("POST /auth/logout", None, fields("email"), status=204),
    ),
    ("only-what-is-needed", SEE, see(), call("GET /auth/sessions", [fields("user_id")])),
    (
        "journey-completes",
        EDIT % "photo",
        call("PATCH /parcels/{id}", fields("id"), query=["photo"]),
    ),
    ("conventions-fit", EDIT % "shelf", edit("idempotency_key:date")),
    (
        "path-accounted-for",
        BY_KEY % "tracking code",
        see(PARCEL | fields("tracking_code"), "GET /zorks/by-tracking-code/{tracking_code}"),
    ),
    ("one-record-is-no-array", LIST % ", when: [few]", call("GET /parcels", [{"items": [PARCEL]}])),
    ("types-as-modelled", SEE, see(PARCEL | fields("photo:datetime"))),
    ("errors-can-occur", SEE, see(errors=[*range(400, 412), 429])),
    ("paging-fits", LIST % "", rows([*PAGED, "offset"])),
    ("only-what-is-needed", BY_KEY % "tracking code", rows([*PAGED, "tracking_code"])),
    ("only-what-is-needed", SEE, see(), see(route="GET /parcels/{id}/summary")),
    ("roles-are-listed", SEE, see(roles=[])),
    ("secret-is-required", BY_KEY % "pickup code", LOOK_UP, see()),
    (
        "write-picks-its-records",
        "holds: [id], steps: [{do: erase}]",
        call("DELETE /parcels", query=["id"], status=204),
    ),
    ("existence-is-concealed", CONCEALS, see(errors=[404, 409])),
    (
        "existence-is-concealed",
        CONCEALS,
        see(errors=[404]),
        call("HEAD /parcels/{id}", errors=[403, 404]),
    ),
]


@pytest.mark.parametrize("case", FREE)
def test_a_convention_costs_nothing(case):
    report = graded(*FREE[case])
    assert (report.findings, report.total) == ((), 1)


@pytest.mark.parametrize("case", COSTLY, ids=lambda case: case[0])
def test_what_is_unaccounted_for_is_an_error(case):
    report = graded(*case[1:])
    assert case[0] in {finding.rule for finding in report.findings if finding.severity == "error"}
    assert report.total < 0.8


def test_mixed_id_types_are_a_fault_on_journeys_too():
    assert "one-shape" in rules(graded(EDIT % "shelf", edit(""), see(fields("id:integer shelf"))))


def test_a_mistyped_field_costs_less_than_a_lost_update():
    journey = "holds: [id], steps: [{do: edit, sets: [shelf], when: [contended]}]"
    read, guard = see(headers=["ETag"]), {"headers": ["If-Match (required)"], "errors": [412]}
    mistyped = graded(journey, read, edit("", **guard) | {"request_body": fields("shelf:boolean")})
    assert graded(journey, read, edit("")).total < mistyped.total < 1
