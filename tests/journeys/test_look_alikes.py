"""Pairs of designs that differ in one detail: the first does the job, and the second doesn't."""

import pytest
from support.depot import DEPOT, call, graded
from support.designs import fields, rules

PARCEL, STATES = fields("id shelf"), "announced|stored|lost"
SEE = "holds: [id], steps: [{do: see, shows: [%s], when: [%s]}]"
LIST = "steps: [{do: list, shows: [shelf], %s}]"
EDIT = "holds: [id], steps: [{do: edit, sets: [shelf], when: [%s]}]"
WATCH = "steps: [{do: watch, when: [%s], for: [changed]}, {do: see, shows: [shelf]}]"
CONCEALED = (
    "holds: [tracking code], steps: [{do: see, shows: [shelf], when: [conceals]}, "
    "{do: create, of: claims, sets: [amount]}]"
)
RETRIED = "holds: [id], steps: [{do: create, of: claims, sets: [amount], when: [retried]}]"


def with_entity(name, entity, roles=DEPOT["roles"]):
    return DEPOT | {"model": DEPOT["model"] | {name: entity}, "roles": roles}


def with_claims(**link):
    return with_entity(
        "claim", {"fields": {"parcel": {"link": "parcel", **link}, "amount": "money"}}
    )


def see(gives="", route="GET /parcels/{id}", **more):
    return call(route, PARCEL | fields(gives), **more)


def rows(*query, row="", beside="next_cursor"):
    gives = {"items": [PARCEL | fields(row)], **fields(beside)}
    return call("GET /parcels", gives, query=["cursor" if "cursor" in beside else "page", *query])


def edit(**more):
    return call("PATCH /parcels/{id}", fields("id"), fields("shelf"), **more)


def batch(gives="updated_count:integer", **more):
    sends = {"ids": ["string"], "shelf": "string"}
    return call("POST /parcels/batch-update", fields(gives), sends, errors=[422]) | more


def hook(sends="", **more):
    return call("POST /webhooks", fields("id"), fields(f"url {sends}"), status=201, **more)


def claim(errors):
    sends = {"tracking_code": "string, required", "amount": "number"}
    return call("POST /claims", fields("id"), sends, status=201, errors=errors)


def assert_differ(rule, journey, right, wrong, *shared, depot=DEPOT):
    report = graded(journey, right, *shared, depot=depot)
    assert (report.findings, report.total) == ((), 1)
    report = graded(journey, wrong, *shared, depot=depot)
    assert rule in rules(report)
    assert not report.solved


DOWNWARD = LIST % "sort: weight descending"
PAIRS = {
    "a batch that may answer 207": (
        "batch-fits",
        EDIT % "all_or_nothing",
        batch(),
        batch(status_code=[200, 207]),
    ),
    "a count of errors": ("batch-fits", EDIT % "all_or_nothing", batch(), batch("error_count:int")),
    "a batch that can't refuse": (
        "failures-have-statuses",
        EDIT % "all_or_nothing",
        batch(),
        batch(error_codes=[401]),
    ),
    "successes beside errors": (
        "batch-fits",
        EDIT % "all_or_nothing",
        batch(response_body={"success": "boolean", "errors": [fields("message")]}),
        batch(response_body={"success_count": "integer", "errors": [fields("message")]}),
    ),
    "a one-time code of a client that has none": (
        "retries-fit",
        EDIT % "no_retry_key",
        edit(headers=["X-Api-Key (required)"]),
        edit(headers=["X-OTP (required)"]),
    ),
    "a whole number for a fraction": (
        "types-as-modelled",
        SEE % ("weight", ""),
        call("GET /parcels/{id}", {"weight": 5}),
        see("weight:integer"),
    ),
    "a poll for older rows": (
        "events-fit",
        WATCH.replace("changed", "new") % "poll",
        rows("after_id", beside=""),
        rows("before_id", beside=""),
    ),
    "a file's name for an upload": (
        "journey-completes",
        "holds: [id], steps: [{do: edit, sets: [photo]}]",
        call("PUT /parcels/{id}/photo", fields("upload_url"), fields("filename")),
        call("PUT /parcels/{id}/photo", None, fields("filename"), status=204),
    ),
    "a state that the model lacks": (
        "no-invented-choices",
        SEE % ("status", ""),
        see(f"status:enum(status_unspecified|{STATES})"),
        see(f"status:enum(pending|{STATES})"),
    ),
    "a deletion that only changes the state": (
        "types-as-modelled",
        "holds: [id], steps: [{do: erase}]",
        see(f"status:enum({STATES})", "DELETE /parcels/{id}"),
        see("status:enum(lost)", "DELETE /parcels/{id}"),
    ),
    "a retry key by another name": (
        "retries-fit",
        EDIT % "no_retry_key",
        edit(headers=["X-Correlation-Id", "X-Device-Id (required)"]),
        edit(headers=["X-Correlation-Id (required)"]),
    ),
    "a filter that a search must go with": (
        "narrowed-by-the-server",
        LIST % "search: true, filters: [status]",
        rows("q (required)", "status"),
        rows("q", "status (required)"),
    ),
    "a poll from the newest, with nowhere to stop": (
        "events-fit",
        WATCH % "poll",
        rows("sort=-updated_at", row="updated_at:datetime"),
        rows("sort=-updated_at"),
    ),
    "one order": (
        "narrowed-by-the-server",
        DOWNWARD,
        rows("sort=-weight"),
        rows("sort=weight_asc"),
    ),
    "another field's order": (
        "narrowed-by-the-server",
        DOWNWARD,
        rows("sort=weight|shelf_asc"),
        rows("sort=weight_asc|shelf_desc"),
    ),
    "a separate direction": (
        "narrowed-by-the-server",
        DOWNWARD,
        rows("sort=weight", "order=asc|desc"),
        rows("sort=weight", "order (enum(asc))"),
    ),
    "an exclusion for a search": (
        "narrowed-by-the-server",
        LIST % "search: true",
        rows("tracking_code_contains"),
        rows("exclude_tracking_code"),
    ),
    "a shared error body that tells": (
        "existence-is-concealed",
        SEE % ("shelf", "conceals"),
        see(error_body=fields("code:enum(not_found)")),
        see(error_body=fields("code:enum(not_found|not_yours)")),
    ),
    "a day for a version": (
        "journey-completes",
        EDIT % "contended",
        see("updated_on:datetime"),
        see("updated_on:date"),
        edit(headers=["If-Unmodified-Since (required)"], errors=[404, 412]),
    ),
    "one page's count for the total": (
        "paging-fits",
        LIST % "when: [pages]",
        rows(beside="total_item_count:integer page_item_count:integer"),
        rows(beside="page_item_count:integer"),
    ),
    "an owner's id in a header": (
        "services-stay-private",
        WATCH % "push",
        hook(headers=["X-Request-Id"]),
        hook(headers=["X-Sender-Id"], access={"courier": "true"}),
        see(),
    ),
    "a captcha after signing in": (
        "conventions-fit",
        EDIT % "",
        edit(headers=["X-Captcha-Token"]),
        edit(headers=["X-Captcha-Token (required)"]),
    ),
    "a file's name for the file": (
        "journey-completes",
        SEE % ("photo", ""),
        call("GET /parcels/{id}", {"photo": fields("filename download_url")}),
        call("GET /parcels/{id}", {"photo": fields("filename size_bytes:integer")}),
    ),
}


@pytest.mark.parametrize("case", PAIRS)
def test_one_detail_decides(case):
    assert_differ(*PAIRS[case])


def test_a_webhook_tells_of_more_than_some_endings():
    parcel = DEPOT["model"]["parcel"]
    moves = parcel["transitions"] | {"collect": {"from": ["stored"], "to": "collected"}}
    states = {"status": {"choices": [*STATES.split("|"), "collected"]}}
    depot = with_entity("parcel", {"fields": parcel["fields"] | states, "transitions": moves})
    endings = "parcel.lost|parcel.collected"
    right, wrong = hook(f"events:enum(parcel.stored|{endings})"), hook(f"events:enum({endings})")
    assert_differ("journey-completes", WATCH % "push", right, wrong, see(), depot=depot)


def test_a_create_does_not_tell_that_its_parent_exists():
    look_up = see(route="GET /parcels/by-tracking-code/{tracking_code}")
    pair = claim([404]), claim([403, 404])
    assert_differ("existence-is-concealed", CONCEALED, *pair, look_up, depot=with_claims())


def test_a_put_is_repeatable_only_where_there_can_be_one_record():
    put = call("PUT /parcels/{id}/claim", fields("id"), fields("amount:number"), status=201)
    assert graded(RETRIED, put, depot=with_claims(unique=True)).total == 1
    assert "retries-fit" in rules(graded(RETRIED, put, depot=with_claims()))


@pytest.mark.parametrize("header", ["X-Api-Key", "X-Device-Id", "X-App-Version"])
def test_a_link_carries_no_header(header):
    depot = DEPOT | {"roles": {"courier": {"anonymous": True}}}
    pair = see(headers=[header]), see(headers=[f"{header} (required)"])
    assert_differ("address-can-be-kept", SEE % ("shelf", "bookmark"), *pair, depot=depot)


def test_a_free_label_can_be_set_to_any_value():
    depot = with_entity(
        "parcel", {"fields": {"status": {"choices": STATES.split("|")}}}, {"courier": None}
    )
    pair = (
        call("PATCH /parcels/{id}", fields("id"), fields(f"status:enum({values})"))
        for values in (STATES, "lost")
    )
    journey = "holds: [id], steps: [{do: edit, sets: [status]}]"
    assert_differ("label-takes-any-value", journey, *pair, depot=depot)


def test_collections_may_all_be_singular_and_not_just_some():
    journey = "holds: [id], steps: [{do: see, shows: [shelf, sender.name]}]"
    parcel = see("sender_id", "GET /parcel/{id}")
    right, wrong = (
        call(f"GET /{name}/{{id}}", fields("id name")) for name in ("sender", "senders")
    )
    assert graded(journey, parcel, right).total == 1
    assert "plural-collections" in rules(graded(journey, parcel, wrong))


def test_each_top_collection_may_end_with_a_slash_and_not_just_some():
    journey = (
        "steps: [{do: list, of: sender, shows: [name], when: [few]}, "
        "{do: create, sets: [sender]}, {do: see, shows: [weight]}]"
    )
    create = call("POST /parcels/", fields("id"), fields("sender_id"), status=201)
    right, wrong = (call(f"GET /senders{end}", [fields("id name")]) for end in ("/", ""))
    assert graded(journey, create, see("weight:number"), right).total == 1
    assert "normalized-path" in rules(graded(journey, create, see("weight:number"), wrong))


def test_a_list_of_children_does_not_tell_that_their_parent_exists():
    journey = (
        "holds: [id], steps: [{do: see, shows: [shelf], when: [conceals]}, "
        "{do: list, of: claims, shows: [amount], when: [few]}]"
    )
    route, gives = "GET /parcels/{id}/claims", [fields("amount:number")]
    pair = call(route, gives, errors=[404]), call(route, gives, errors=[403, 404])
    assert_differ("existence-is-concealed", journey, *pair, see(), depot=with_claims())


def test_a_checksum_is_free_unless_the_records_digest_is_secret():
    def total(**digest):
        parcel = {"fields": {"shelf": "string", "digest": {"server": True, **digest}}}
        depot = with_entity("parcel", parcel, {"courier": None})
        return graded(SEE % ("shelf", ""), see("checksum"), depot=depot).total

    assert total() == 1
    assert total(secret=True) <= 0.5


def test_an_erased_record_has_no_time_of_deletion():
    journey = "holds: [id], steps: [{do: see, shows: [shelf]}, {do: erase}]"
    erase = call("DELETE /parcels/{id}", fields("id deleted_at:datetime"))
    assert_differ("deletion-erases", journey, see(), see("deleted_at:datetime"), erase)


def test_a_range_is_over_the_time_that_the_story_means():
    parcel = DEPOT["model"]["parcel"]
    arrival = {"arrival time": {"type": "datetime", "server": True}}
    depot = with_entity("parcel", parcel | {"fields": parcel["fields"] | arrival})
    pair = (rows(f"{time}_after", f"{time}_before") for time in ("created", "stored_at"))
    journey = LIST % "filters: [arrival time range]"
    assert_differ("narrowed-by-the-server", journey, *pair, depot=depot)


@pytest.mark.parametrize("collection", ["depots", "opens", "cours", "profiles"])
def test_a_record_is_changed_under_its_own_name(collection):
    wrong = edit() | {"path": f"/{collection}/{{id}}"}
    assert_differ("path-accounted-for", EDIT % "", edit(), wrong)


def test_a_view_takes_a_word_of_the_task_but_no_piece_of_a_roles_name():
    pair = see(route="GET /depot/{id}"), see(route="GET /cour/{id}")
    assert_differ("path-accounted-for", SEE % ("shelf", ""), *pair)


@pytest.mark.parametrize(
    ("field", "parts"), [("photo", "content:binary"), ("fee", "amount:number currency")]
)
def test_an_object_for_a_file_or_for_money_says_what_it_holds(field, parts):
    journey = f"roles: [clerk], holds: [id], steps: [{{do: edit, sets: [{field}]}}]"
    pair = (
        call("PATCH /parcels/{id}", fields("id"), {field: shape}, roles=["clerk"])
        for shape in (fields(parts), "object")
    )
    assert_differ("types-as-modelled", journey, *pair)


@pytest.mark.parametrize(
    ("sends", "gives"), [("filename data", "id"), ("filename", "id upload_url")]
)
def test_an_upload_sends_the_file_or_is_told_where_to(sends, gives):
    right = call("PATCH /parcels/{id}", fields(gives), {"photo": fields(sends)})
    wrong = call("PATCH /parcels/{id}", fields("id"), {"photo": fields("filename")})
    journey = "holds: [id], steps: [{do: edit, sets: [photo]}]"
    assert_differ("journey-completes", journey, right, wrong)


@pytest.mark.parametrize("route", ["PATCH /depots", "PUT /depot", "POST /depots/{id}"])
def test_a_stray_name_costs_whatever_the_method_and_wherever_the_id_is(route):
    sends = fields("shelf") | ({} if "{" in route else {"id": "string, required"})
    wrong = call(route, fields("id"), sends, errors=[404])
    assert_differ("path-accounted-for", EDIT % "", edit(), wrong)


def test_a_records_own_location_is_no_place_to_upload_to():
    parcel = {"fields": {"location": "string", "photo": "binary"}}
    depot = with_entity("parcel", parcel, {"courier": None})
    route, sends, header = "PUT /parcels/{id}/photo", fields("filename"), ["Location"]
    right = call(route, fields("id"), sends, response_headers=header)
    wrong = call(route, fields("id location"), sends)
    journey = "holds: [id], steps: [{do: edit, sets: [photo]}]"
    assert_differ("journey-completes", journey, right, wrong, depot=depot)

    pair = (
        call("POST /parcels", fields(gives), {"photo": sends}, status=201, response_headers=header)
        for gives in ("id upload_url", "id")
    )
    assert_differ("journey-completes", "steps: [{do: create, sets: [photo]}]", *pair, depot=depot)
