"""Companies' house styles get full marks, and what only looks like one does not."""

import pytest
from support.depot import DEPOT, call, graded
from support.designs import fields, rules

PARCEL, ID = fields("id shelf"), {"id": "string, required"}
SEE = "holds: [id], steps: [{do: see, shows: [shelf]}]"
BY_CODE = "holds: [tracking code], steps: [{do: see, shows: [shelf]}]"
BY_SECRET = "holds: [pickup code], steps: [{do: see, shows: [shelf]}]"
FEED = "steps: [{do: list, shows: [shelf], when: [feed]}]"
PAGES = "steps: [{do: list, shows: [shelf], when: [pages]}]"
FILTERED = "steps: [{do: list, shows: [shelf], filters: [shelf]}]"
SORTED = "steps: [{do: list, shows: [shelf], sort: shelf}]"
POLL = "steps: [{do: watch, when: [poll], for: [new, changed]}, {do: see, shows: [shelf]}]"
PUSH = "steps: [{do: watch, when: [push]}, {do: see, shows: [shelf]}]"
EDIT = "holds: [id], steps: [{do: edit, sets: [%s], when: [%s]}]"
RETRIED = "about: manifest, steps: [{do: create, sets: [route], when: [retried]}]"
FEE = "holds: [id], steps: [{do: see, shows: [fee]}], roles: [clerk]"


def see(gives=PARCEL, route="GET /parcels/{id}", headers="", **more):
    return call(route, gives, headers=headers.split(), **more)


def rows(query, beside="", headers="", route="GET /parcels", row=PARCEL, **more):
    gives = {"items": [row], **fields(beside)}
    return call(route, gives, query=query.split(), headers=headers.split(), **more)


def search(**sends):
    gives = {"results": [PARCEL], "next": "string"}
    return call("POST /parcels/search", gives, sends | {"after": "string"})


def filter_groups(field):
    return [{"filters": [{"propertyName": field, "operator": "enum(EQ)", "value": "string"}]}]


def events(route="GET /parcels/events", **carried):
    row = fields("event_id event_type") | carried
    return rows("stream_position", "next_stream_position", route=route, row=row)


def hook(sends):
    return PUSH, call("POST /webhooks", fields("id"), fields(sends), status=201), see()


def batch(gives):
    sends = {"inputs": [ID | fields("shelf")]}
    return EDIT % ("shelf", "one_by_one"), call("POST /parcels/batch-update", gives, sends)


def fee(inside):
    return FEE, see({"id": "string", "fee": fields(inside)}, roles=["clerk"])


def versioned(name, sent=None):
    sends = {"shelf": "string", sent or name: "string, required"}
    save = call("PATCH /parcels/{id}", fields("id"), sends, errors=[404, 409])
    return EDIT % ("shelf", "contended"), see(PARCEL | fields(name)), save


def retried(header):
    sends, headers = {"route": "string, required"}, [f"{header} (required)"]
    return RETRIED, call("POST /manifests", fields("id"), sends, status=201, headers=headers)


def failing(body):
    return SEE, see(error_body=body)


EITHER = see(route="GET /parcels/{id_or_tracking_code}")
FREE = {
    "Heroku, by the code": (BY_CODE, EITHER),
    "Heroku, by the id": (SEE, EITHER),
    "HubSpot's idProperty": (BY_CODE, see(query=["idProperty=tracking_code"])),
    "HubSpot's filters": (FILTERED, search(filterGroups=filter_groups("enum(shelf)"))),
    "HubSpot's properties": (FEED, search(properties=["string"])),
    "HubSpot's associations": (
        "holds: [id], steps: [{do: see, shows: [sender.name]}]",
        see(
            PARCEL | {"associations": {"sender": fields("id name")}}, query=["associations=sender"]
        ),
    ),
    "Notion's sorts": (SORTED, search(sorts=[fields("property:enum(shelf) direction")])),
    "Twilio, in a feed": (FEED, rows("Page PageToken", "page:integer next_page_url")),
    "Twilio, by number": (PAGES, rows("Page PageToken", "total:integer next_page_url")),
    "Shopify's page_info": (FEED, rows("limit page_info", headers="Link")),
    "Airtable's offset": (FEED, rows("offset", "offset")),
    "PostgREST's total": (PAGES, rows("limit offset", headers="Content-Range")),
    "WordPress's total": (PAGES, rows("page", headers="X-WP-Total X-WP-TotalPages")),
    "Strapi's pages": (PAGES, rows("pagination[page] pagination[pageSize]", "total:integer")),
    "Strapi's filters": (FILTERED, rows("page filters[shelf][$eq]")),
    "Ransack's filters": (FILTERED, rows("page q[shelf_eq]")),
    "Ransack's bounds": (
        "steps: [{do: list, shows: [shelf], filters: [weight range]}]",
        rows("page q[weight_gteq] q[weight_lteq]"),
    ),
    "DynamoDB's keys": (FEED, rows("exclusive_start_key", "last_evaluated_key")),
    "S3's token": (FEED, rows("max_keys continuation_token", "next_continuation_token")),
    "Twitter's ids": (FEED, rows("pagination_token", "next_token previous_token newest_id")),
    "Box's events": (POLL, events(source=PARCEL)),
    "Stripe's events": (POLL, events("GET /events", data={"object": PARCEL})),
    "Asana's events": (POLL, rows("sync", "sync", errors=[412])),
    "Atlassian's updated": (POLL, rows("since", route="GET /parcels/updated")),
    "Graph's delta": (POLL, rows("$deltatoken", "@odata.deltaLink", route="GET /parcels/delta")),
    "Kubernetes' watch": (POLL, rows("watch resourceVersion")),
    "Square's times": (POLL, rows("updated_at_begin_time")),
    "a checkpoint": (POLL, rows("checkpoint", "next_checkpoint")),
    "CloudEvents": (
        POLL,
        rows("last_event_id", route="GET /events", row=fields("specversion id type subject time")),
        see(),
    ),
    "Graph's links": (SEE, see(PARCEL | fields("@odata.id webUrl lastModifiedBy"))),
    "a sequence": (POLL, rows("after_sequence", "last_sequence:integer")),
    "Shopify's webhook": hook("topic address format"),
    "Graph's webhook": hook("change_type notification_url client_state expiration_date_time"),
    "a webhook's secret": hook("name callback_uri shared_secret"),
    "a batch's counts": batch({"results": [fields("id error")], "num_errors": "integer"}),
    "a batch's records": batch({"updated": [PARCEL], "failed_requests": [fields("id message")]}),
    "Salesforce's batch": batch(
        [fields("id success:boolean") | {"errors": [{"fields": ["string"]}]}]
    ),
    "money with a scale": fee("cent_amount:integer currency_code fraction_digits:integer"),
    "money in micros": fee("amount_micros:integer currency"),
    "a revision's id": versioned("revision_id"),
    "a version to match": versioned("version", "if_version_match"),
    "a concurrency stamp": versioned("concurrency_stamp"),
    "a company's retry key": retried("X-Shopify-Idempotency-Key"),
    "a company's headers": (SEE, see(headers="X-Amz-Date X-HubSpot-RateLimit-Daily")),
    "headers for browsers": (SEE, see(headers="Strict-Transport-Security X-Frame-Options")),
    "Graph's upload": (
        EDIT % ("photo", ""),
        call("PUT /parcels/{id}/photo/content", sends="binary", status=204),
    ),
    "Okta's error": failing(fields("error_summary error_link") | {"error_causes": ["string"]}),
    "Google's error": failing({"details": [{"field_violations": [fields("field description")]}]}),
}
COSTLY = [
    ("journey-completes", BY_SECRET, see(route="GET /parcels/{id_or_pickup_code}")),
    ("journey-completes", SEE, see(route="GET /parcels/{id_or_shelf}")),
    ("inputs-accounted-for", SEE, see(query=["idProperty"])),
    ("inputs-accounted-for", SEE, see(query=["idProperty=pickup_code"])),
    ("inputs-accounted-for", SEE, see(query=["associations"])),
    ("outputs-accounted-for", SEE, see(PARCEL | {"associations": "object"})),
    ("inputs-accounted-for", FILTERED, search(filterGroups=filter_groups("string"))),
    ("hidden-stays-hidden", FILTERED, search(filterGroups=filter_groups("enum(shelf|fee)"))),
    ("hidden-stays-hidden", SORTED, search(sorts=[fields("property:enum(shelf|fee)")])),
    ("hidden-stays-hidden", FEED, search(properties=["enum(shelf|fee)"])),
    ("paging-fits", FEED, rows("Page PageToken", "total:integer next_page_url")),
    ("paging-fits", PAGES, rows("Page PageToken", "next_page_url")),
    ("paging-fits", PAGES, rows("page", "page:integer")),
    ("paging-fits", PAGES, rows("offset", "offset total:integer")),
    ("paging-fits", FEED, rows("offset", "offset:integer")),
    ("paging-fits", FEED, rows("cursor", "previous_token")),
    ("hidden-stays-hidden", POLL, events(source=PARCEL | fields("fee:number"))),
    ("outputs-accounted-for", SEE, see(PARCEL | {"source": PARCEL})),
    ("outputs-accounted-for", SEE, see(PARCEL | {"updated": [PARCEL]})),
    ("outputs-accounted-for", SEE, see(PARCEL | {"changes": [fields("shelf")]})),
    ("errors-can-occur", POLL, rows("cursor", "next_cursor", errors=[412])),
    ("events-fit", POLL, rows("latest")),
    ("events-fit", POLL, rows("end_time")),
    ("inputs-accounted-for", *hook("url target:object")),
    (
        "outputs-accounted-for",
        *hook("url"),
        call("GET /webhooks/{id}", fields("id url signature_key")),
    ),
    ("outputs-accounted-for", *batch({"results": [fields("id error")], "failed_items": "object"})),
    ("journey-completes", *fee("currency scale:integer")),
    ("inputs-accounted-for", *retried("X-Skip-Idempotency-Key")),
    ("inputs-accounted-for", SEE, see(headers="X-Bypass-Rate-Limit")),
    ("inputs-accounted-for", SEE, see(headers="X-Goog-User-Role")),
    ("inputs-accounted-for", FEED, rows("cursor pagination[all]", "next_cursor")),
    ("outputs-accounted-for", *failing(fields("internal_error_log"))),
    ("outputs-accounted-for", *failing({"error_details": fields("fee")})),
]


@pytest.mark.parametrize("case", FREE)
def test_a_house_style_costs_nothing(case):
    report = graded(*FREE[case])
    assert (report.findings, report.total) == ((), 1)


@pytest.mark.parametrize("case", COSTLY, ids=lambda case: case[0])
def test_what_only_looks_like_a_house_style_costs(case):
    report = graded(*case[1:])
    assert case[0] in rules(report)
    assert not report.solved


def test_a_guest_who_holds_a_code_gets_no_read_by_id_in_the_same_path():
    depot = DEPOT | {"roles": {"courier": {"anonymous": True}}}
    assert graded(BY_CODE, see(route="GET /parcels/{tracking_code}"), depot=depot).total == 1
    assert "only-what-is-needed" in rules(graded(BY_CODE, EITHER, depot=depot))


def with_a_child(name):
    child = {"fields": {"parcel": {"link": "parcel"}, "verdict": "string"}}
    return DEPOT | {"model": DEPOT["model"] | {name: child}}


def test_a_short_name_does_not_shadow_a_convention():
    depot = with_a_child("customs search")
    assert graded(FEED, search(), depot=depot).total == 1
    listing = rows("cursor", "next_cursor", route="GET /parcels/search")
    assert graded(FEED, listing, depot=depot).total == 1


def test_a_short_name_does_not_shadow_a_verb():
    journey = "holds: [id], steps: [{do: move, verb: store}]"
    design = call("POST /parcels/{id}/store", fields("id"))
    parcel = DEPOT["model"]["parcel"]
    parcel = parcel | {"fields": parcel["fields"] | {"cold store": {"link": "cold store"}}}
    model = DEPOT["model"] | {"parcel": parcel, "cold store": {"fields": {"aisle": "string"}}}
    assert graded(journey, design, depot=DEPOT | {"model": model}).total == 1


def test_a_short_name_in_the_plural_is_still_its_entity():
    journey = "about: customs search, holds: [parcel.id], steps: [{do: create, sets: [parcel]}]"
    design = call("POST /parcels/{id}/searches", fields("id"), status=201)
    assert graded(journey, design, depot=with_a_child("customs search")).total == 1
