"""Pairs of OpenAPI documents, and whether the second breaks the clients of the first."""

import json
from datetime import date
from io import BytesIO

import pytest

from api_design_env.formats.descriptions import description_in
from api_design_env.grading.review import breaking_changes, exact_breaking_changes

TODAY = date(2030, 6, 1)
TEXT, WHOLE, NUMBER = {"type": "string"}, {"type": "integer"}, {"type": "number"}
NULL = {"type": "null"}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def record(*required, **fields):
    return {"type": "object", "properties": fields, "required": list(required)}


def array(item, **more):
    return {"type": "array", "items": item, **more}


def text(**more):
    return TEXT | more


def whole(**more):
    return WHOLE | more


def number(**more):
    return NUMBER | more


def one_of(*branches):
    return {"oneOf": list(branches)}


def all_of(*branches):
    return {"allOf": list(branches)}


def kind(name, **fields):
    return record("kind", kind={"const": name}, **fields)


def chosen_by(field, *names, **mapping):
    discriminator = {"propertyName": field, "mapping": mapping}
    return one_of(*map(ref, names)) | {"discriminator": discriminator}


SCHEMAS = {
    "Gas": record(name=TEXT, burners=WHOLE),
    "Wood": record(name=TEXT, stack=NUMBER),
    "Peat": record(name=TEXT, stack=NUMBER),
    "Tree": record(size=WHOLE, twigs=array(ref("Tree"))),
    "Bush": record(size=WHOLE, twigs=array(ref("Bush"))),
    "Vine": record(size=NUMBER, twigs=array(ref("Vine"))),
    "Red": kind("red"),
    "Rose": kind("red"),
    "Ware": one_of(ref("Cup"), ref("Jug")) | record(id=TEXT),
    "Cup": all_of(ref("Ware"), record(handle=TEXT)),
    "Jug": all_of(ref("Ware"), record(spout=TEXT)),
}
SCHEMES = {
    "key": {"type": "apiKey", "in": "header", "name": "X-Key"},
    "oauth": {"type": "oauth2"},
}


def api(path="/kilns/{id}", method="post", top=None, item=None, **operation):
    operation = {"responses": {"200": {"description": "d"}}} | operation
    components = {"schemas": SCHEMAS, "securitySchemes": SCHEMES}
    paths = {path: {method: operation} | (item or {})} if path else {}
    return {"openapi": "3.1.0", "info": {}, "paths": paths, "components": components} | (top or {})


def content(schema=TEXT, *types):
    return {"content": {it: {"schema": schema} for it in types or ["application/json"]}}


def sending(schema=TEXT, *types, **more):
    return api(requestBody=content(schema, *types) | more)


def answering(schema=TEXT, *types, status="200"):
    return api(responses={"200": {}} | {status: content(schema, *types)})


def statuses(*codes):
    return api(responses={code: {"description": "d"} for code in codes})


def parameter(schema=TEXT, place="query", name="q", **more):
    return {"name": name, "in": place, "schema": schema, **more}


def taking(*args, **more):
    return api(parameters=[parameter(*args, **more)])


def returning(schema=TEXT, name="ETag", **more):
    return api(responses={"200": {"headers": {name: {"schema": schema, **more}}}})


def served(*urls, path="/kilns/{id}"):
    return api(path, top={"servers": [{"url": it} for it in urls]})


def sunset(day):
    return {"deprecated": True, "x-sunset": day}


def stability(level):
    return {"x-stability-level": level}


def hook(schema):
    return api(top={"webhooks": {"fired": {"post": {"requestBody": content(schema)}}}})


def read(document):
    return description_in(BytesIO(json.dumps(document).encode()), "-", to_compare=True)


def breaks(old, new):
    found = exact_breaking_changes(read(old).calls, read(new).calls, TODAY)
    assert {it.rule for it in found} <= {"no-breaking-change"}
    return [f"{it.method} {it.path}: {it.message}" for it in found]


# The second allows more, so it may be accepted, and not returned.
WIDER = {
    "a number for an integer": (WHOLE, NUMBER),
    "a number for an int32": (whole(format="int32"), NUMBER),
    "int64": (whole(format="int32"), whole(format="int64")),
    "double": (number(format="float"), number(format="double")),
    "no format": (text(format="uuid"), TEXT),
    "no type": (TEXT, {}),
    "two types": (TEXT, {"type": ["string", "integer"]}),
    "nullable": (TEXT, text(nullable=True)),
    "null among the types": (TEXT, {"type": ["string", "null"]}),
    "null as a branch": (ref("Gas"), {"anyOf": [ref("Gas"), NULL]}),
    "nullable around a reference": (ref("Gas"), all_of(ref("Gas")) | {"nullable": True}),
    "one more choice": (text(enum=["a"]), text(enum=["a", "b"])),
    "one more number": (whole(enum=[1, 2]), whole(enum=[1, 2, 3])),
    "no enum": (text(enum=["a", "b"]), TEXT),
    "an enum for a constant": ({"const": "a"}, text(enum=["a", "b"])),
    "both flags": ({"type": "boolean", "enum": [True]}, {"type": "boolean"}),
    "no maxLength": (text(maxLength=5), TEXT),
    "a higher maxLength": (text(maxLength=5), text(maxLength=6)),
    "a lower minLength": (text(minLength=5), text(minLength=4)),
    "a higher maximum": (number(maximum=1.5), number(maximum=2)),
    "a lower minimum": (whole(minimum=0), whole(minimum=-1)),
    "no minimum of 0": (whole(minimum=0), WHOLE),
    "an inclusive bound": (number(exclusiveMaximum=5), number(maximum=5)),
    "the same in 3.0": (number(minimum=5, exclusiveMinimum=True), number(minimum=5)),
    "a finer step": (number(multipleOf=0.3), number(multipleOf=0.1)),
    "no pattern": (text(pattern="^a"), TEXT),
    "a pattern for anything": (text(pattern="^a"), text(pattern=".*")),
    "fewer minItems": (array(TEXT, minItems=2), array(TEXT, minItems=1)),
    "more maxItems": (array(TEXT, maxItems=2), array(TEXT, maxItems=3)),
    "repeated items": (array(TEXT, uniqueItems=True), array(TEXT)),
    "any items": (array(TEXT), {"type": "array"}),
    "wider items": (array(WHOLE), array(NUMBER)),
    "no not": (TEXT | {"not": {"const": "a"}}, TEXT),
    "an optional field": (record("a", a=TEXT), record(a=TEXT)),
    "the same in items": (array(record("a", a=TEXT)), array(record(a=TEXT))),
    "the same in allOf": (all_of(record(a=TEXT), {"required": ["a"]}), all_of(record(a=TEXT))),
    "the same in a branch": (one_of(record("a", a=TEXT), TEXT), one_of(record(a=TEXT), TEXT)),
    "the same with a default": (record("a", a=text(default="b")), record(a=text(default="b"))),
    "a map of more": ({"additionalProperties": WHOLE}, {"additionalProperties": NUMBER}),
    "one demand fewer": (all_of(TEXT, {"maxLength": 3}), all_of(TEXT)),
    "one more variant": (one_of(TEXT, WHOLE), one_of(TEXT, WHOLE, ref("Gas"))),
    "the same in anyOf": ({"anyOf": [ref("Gas")]}, {"anyOf": [ref("Gas"), ref("Wood")]}),
    "a variant beside it": (ref("Gas"), one_of(ref("Gas"), ref("Wood"))),
    "a variant like another": (one_of(ref("Wood")), one_of(ref("Wood"), ref("Peat"))),
    "one more kind": (one_of(kind("a"), kind("b")), one_of(kind("c"), kind("a"), kind("b"))),
    "a wider kind": (
        one_of(kind("a", n=WHOLE), kind("b", n=WHOLE)),
        one_of(kind("b", n=WHOLE), kind("a", n=NUMBER)),
    ),
    "anything for nothing": (array(False), array(TEXT)),
    "one more mapped value": (
        chosen_by("fuel", "Gas", gas="Gas"),
        chosen_by("fuel", "Gas", gas="Gas", lpg="#/components/schemas/Gas"),
    ),
    "one more implied value": (chosen_by("fuel", "Gas"), chosen_by("fuel", "Gas", "Wood")),
    "a cycle": (ref("Tree"), ref("Vine")),
    "the parent of a variant": (ref("Cup"), ref("Ware")),
}
DIFFERENT = {
    "text and number": (TEXT, NUMBER),
    "text and flag": (TEXT, {"type": "boolean"}),
    "array and object": (array(TEXT), record(a=TEXT)),
    "one and many": (TEXT, array(TEXT)),
    "items": (array(TEXT), array(WHOLE)),
    "formats": (text(format="date"), text(format="date-time")),
    "a renamed field": (record(a=TEXT), record(b=TEXT)),
    "a renamed choice": (text(enum=["a", "b"]), text(enum=["a", "c"])),
    "patterns": (text(pattern="^a"), text(pattern="^b")),
    "a map's values": ({"additionalProperties": TEXT}, {"additionalProperties": WHOLE}),
    "a swapped variant": (one_of(TEXT, ref("Gas")), one_of(TEXT, ref("Wood"))),
    "a mapped value": (chosen_by("fuel", "Gas", gas="Gas"), chosen_by("fuel", "Gas", lpg="Gas")),
    "an implied value": (chosen_by("fuel", "Wood"), chosen_by("fuel", "Peat")),
    "a discriminator": (chosen_by("fuel", "Gas", "Wood"), chosen_by("heat", "Gas", "Wood")),
    "swapped values": (
        chosen_by("fuel", "Gas", "Wood", a="Gas", b="Wood"),
        chosen_by("fuel", "Gas", "Wood", a="Wood", b="Gas"),
    ),
    "a tuple's order": ({"prefixItems": [TEXT, WHOLE]}, {"prefixItems": [WHOLE, TEXT]}),
}
SAME = {
    "an enum as constants": (text(enum=["a", "b"]), one_of({"const": "b"}, {"const": "a"})),
    "words": (TEXT, text(description="d", title="t", example="e", deprecated=True)),
    "a reference": (ref("Gas"), SCHEMAS["Gas"]),
    "a renamed schema": (ref("Tree"), ref("Bush")),
    "a renamed variant": (one_of(ref("Gas"), ref("Wood")), one_of(ref("Gas"), ref("Peat"))),
    "a renamed mapped schema": (
        chosen_by("fuel", "Wood", Wood="Wood"),
        chosen_by("fuel", "Peat", Wood="Peat"),
    ),
    "a mapping spelled out": (chosen_by("fuel", "Gas"), chosen_by("fuel", "Gas", Gas="Gas")),
    "a renamed constant's schema": (chosen_by("kind", "Red"), chosen_by("kind", "Rose")),
    "a discriminator as a hint": (one_of(ref("Gas"), ref("Wood")), chosen_by("a", "Gas", "Wood")),
    "two ways to refuse": (record(a=False), record(a={"not": {}})),
    "two ways to allow": (record(a=True), record(a={})),
    "allOf and flat": (all_of(record("a", a=TEXT), record(b=TEXT)), record("a", a=TEXT, b=TEXT)),
    "an allOf of words": (all_of(ref("Gas")), all_of(ref("Gas"), {"description": "d"})),
    "the order of variants": (one_of(kind("a"), kind("b")), one_of(kind("b"), kind("a"))),
    "nested variants": (one_of(TEXT, one_of(WHOLE, ref("Gas"))), one_of(ref("Gas"), WHOLE, TEXT)),
    "types and variants": ({"type": ["string", "integer"]}, {"anyOf": [WHOLE, TEXT]}),
    "null in 3.0 and 3.1": (text(nullable=True), {"type": ["null", "string"]}),
    "bounds in 3.0 and 3.1": (number(minimum=1, exclusiveMinimum=True), number(exclusiveMinimum=1)),
    "bounds of an integer": (whole(exclusiveMinimum=0), whole(minimum=1)),
    "a minLength of 0": (TEXT, text(minLength=0)),
    "the order of choices": (text(enum=["a", "b"]), {"enum": ["b", "a"]}),
    "an implied type": (record(a=TEXT), {"properties": {"a": TEXT}}),
    "a hidden input": (TEXT, text(format="password")),
    "a field's default": (text(default="a"), text(default="b")),
    "a required name of no field": (record(a=TEXT), record("b", a=TEXT)),
}
SEEN, KEPT = text(readOnly=True), text(writeOnly=True)
# The old schema, the new one, and whether it breaks a request and a response.
CHANGES = {
    "a new field": (record(a=TEXT), record(a=TEXT, b=TEXT), False, False),
    "a new required field": (record(a=TEXT), record("b", a=TEXT, b=TEXT), True, False),
    "the same by allOf": (ref("Gas"), all_of(ref("Gas"), record("b", b=TEXT)), True, False),
    "a lost field": (record(a=TEXT, b=TEXT), record(a=TEXT), True, True),
    "a refused field": (record(a=TEXT, b=TEXT), record(a=TEXT, b=False), True, True),
    "the same by allOf, too": (ref("Gas"), all_of(ref("Gas"), record(name=False)), True, True),
    "no longer refused": (record(a=TEXT, b=False), record(a=TEXT, b=TEXT), False, False),
    "a lost part of allOf": (all_of(ref("Gas"), record(b=TEXT)), all_of(ref("Gas")), True, True),
    "a lost deprecated field": (record(a=TEXT, b=text(deprecated=True)), record(a=TEXT), 0, 0),
    "a new read-only one": (record(a=TEXT), record("b", a=TEXT, b=SEEN), False, False),
    "a read-only one, required": (record(a=SEEN), record("a", a=SEEN), False, False),
    "a read-only one, lost": (record(a=TEXT, b=SEEN), record(a=TEXT), False, True),
    "a read-only one, narrowed": (record(a=SEEN), record(a=SEEN | {"maxLength": 1}), False, False),
    "a write-only one, lost": (record("b", a=TEXT, b=KEPT), record(a=TEXT), True, False),
    "a write-only one, optional": (record("a", a=KEPT), record(a=KEPT), False, False),
    "now read-only": (record(a=TEXT), record(a=SEEN), True, False),
    "now write-only": (record("a", a=TEXT), record("a", a=KEPT), False, True),
    "no longer read-only": (record("a", a=SEEN), record("a", a=TEXT), True, False),
    "no longer write-only": (record("a", a=KEPT), record("a", a=TEXT), False, False),
    "closed": (ref("Gas"), SCHEMAS["Gas"] | {"additionalProperties": False}, True, False),
    "an open enum grows": (*(text(**{"x-extensible-enum": [*it]}) for it in ("a", "ab")), 0, 0),
    "an open enum shrinks": (*(text(**{"x-extensible-enum": [*it]}) for it in ("ab", "a")), 1, 0),
}
for name, (old, new) in WIDER.items():
    CHANGES |= {name: (old, new, False, True), f"{name}, undone": (new, old, True, False)}
for table, verdict in ((DIFFERENT, True), (SAME, False)):
    for name, (old, new) in table.items():
        CHANGES[name] = old, new, verdict, verdict
        CHANGES[f"{name}, undone"] = new, old, verdict, verdict


@pytest.mark.parametrize("name", CHANGES)
def test_a_schema_is_judged_in_its_direction(name):
    old, new, *expected = CHANGES[name]

    def using(schema):
        inside = record(outer=array(schema))
        return api(requestBody=content(schema), responses={"200": content(inside)})

    found = " ".join(breaks(using(old), using(new)))
    assert ["the request's" in found, "response's field 'outer[]" in found] == expected


XML, JSON = "application/xml", "application/json"
NOTHING = api(path=None)
FILTER = record(a=TEXT, b=WHOLE)
KEY, READER = {"key": []}, {"oauth": ["read"]}
V1, V2 = f"{JSON}; version=1", f'{JSON};Version="2"'
UTF_8, UTF_16 = "text/plain; charset=utf-8", "text/plain; charset=utf-16"
MACHINE = {"clientCredentials": {"tokenUrl": "https://a.test/token"}}
PERSON = {"implicit": {"authorizationUrl": "https://a.test/login"}}


def secured(**schemes):
    security = [{name: []} for name in schemes]
    return api(security=security, top={"components": {"securitySchemes": schemes}})


def oauth(flows):
    return {"type": "oauth2", "flows": flows}


def family(**children):
    """A parent with a discriminator, and no list of the schemas that inherit from it."""
    parent = record(fuel=TEXT) | {"discriminator": {"propertyName": "fuel"}}
    schemas = {name: all_of(ref("Kiln"), own) for name, own in children.items()}
    return sending(ref("Kiln")) | {"components": {"schemas": schemas | {"Kiln": parent}}}


def versions(**schemas):
    bodies = {f"{JSON}; version={name}": {"schema": schema} for name, schema in schemas.items()}
    return api(responses={"200": {"content": bodies}})


# The old document, the new one, and words of the one finding.
BREAKING = {
    "a lost path": (api(), NOTHING, "POST /kilns/{id}: Keep the endpoint"),
    "another method": (api(), api(method="put"), "POST /kilns/{id}: Keep the endpoint"),
    "a trailing slash": (api(), api("/kilns/{id}/"), "Keep the endpoint"),
    "another prefix": (served("https://a.test/v1"), served("https://a.test/v2"), "Keep the end"),
    "a lost parameter": (taking(), api(), "Keep the query parameter 'q'"),
    "a moved parameter": (taking(), taking(place="header"), "Keep the query parameter 'q'"),
    "a parameter's casing": (taking(), taking(name="Q"), "Keep the query parameter 'q'"),
    "a required parameter": (api(), taking(required=True), "the query parameter 'q' optional"),
    "now required": (taking(), taking(required=True), "the query parameter 'q' optional"),
    "a required header": (
        taking(place="header"),
        taking(place="header", required=True),
        "the request's header 'q' optional",
    ),
    "a required cookie": (api(), taking(place="cookie", required=True), "cookie parameter 'q'"),
    "required by the path": (api(), api(item={"parameters": [parameter(required=True)]}), "'q'"),
    "a parameter's type": (taking(), taking(WHOLE), "it was string, and is now integer"),
    "a parameter's enum": (taking(text(enum=["a", "b"])), taking(text(enum=["a"])), '"b"'),
    "a parameter's limit": (taking(whole(maximum=9)), taking(whole(maximum=8)), "maximum"),
    "a parameter's pattern": (taking(), taking(text(pattern="^a")), "pattern"),
    "a parameter's items": (taking(array(TEXT)), taking(array(WHOLE)), "'q[]'"),
    "one value for many": (taking(array(TEXT)), taking(), "it was array"),
    "a parameter's default": (taking(whole(default=1)), taking(whole(default=2)), "default"),
    "a parameter's style": (taking(array(TEXT)), taking(array(TEXT), explode=False), "style"),
    "a header's field": (
        taking(FILTER, "header"),
        taking(FILTER | {"required": ["a"]}, "header"),
        "'q.a'",
    ),
    "a renamed id's enum": (
        taking(TEXT, "path", "id"),
        api("/kilns/{kiln}", parameters=[parameter(text(enum=["a"]), "path", "kiln")]),
        "the path parameter 'kiln'",
    ),
    "a required body": (api(), sending(required=True), "the request's body optional"),
    "a body now required": (sending(), sending(required=True), "the request's body optional"),
    "a lost body": (sending(), api(), "Keep the request's body"),
    "a request's media type": (sending(TEXT, JSON, XML), sending(), f"media type '{XML}'"),
    "another charset": (answering(TEXT, UTF_8), answering(TEXT, UTF_16), "charset=utf-8"),
    "a new charset": (answering(TEXT, "text/plain"), answering(TEXT, UTF_16), "'text/plain'"),
    "a charset to send": (sending(TEXT, UTF_16), sending(TEXT, UTF_8), "charset=utf-16"),
    "a lost version": (answering(TEXT, V1, V2), answering(TEXT, V2), "version=1"),
    "a version to send": (sending(), sending(TEXT, V2), f"'{JSON}'"),
    "one version's body": (versions(a=TEXT, b=TEXT), versions(a=WHOLE, b=TEXT), "was string"),
    "a lost flow": (secured(o=oauth(MACHINE | PERSON)), secured(o=oauth(PERSON)), "clientCred"),
    "a moved token": (
        secured(o=oauth(MACHINE)),
        secured(o=oauth({"clientCredentials": {"tokenUrl": "https://a.test/v2/token"}})),
        "/token",
    ),
    "a query key's casing": (
        *(secured(k={"type": "apiKey", "in": "query", "name": name}) for name in ("key", "Key")),
        "the clients with 'k'",
    ),
    "a lost subtype": (family(Gas={}, Wood={}), family(Gas={}), 'the fuel "Wood"'),
    "a subtype's field": (family(Gas=FILTER), family(Gas=record(a=TEXT)), "field 'b'"),
    "fewer media types": (sending(TEXT, "*/*"), sending(), "media type '*/*'"),
    "a response's media type": (answering(TEXT, JSON, XML), answering(), f"media type '{XML}'"),
    "a lost response body": (answering(), api(), "Keep the 200 response's body"),
    "a second media type": (answering(TEXT, XML, JSON), answering(WHOLE, XML, JSON), "type"),
    "another success": (statuses("200"), statuses("201"), "Keep the status 200"),
    "a lost success": (statuses("200", "202"), statuses("200"), "Keep the status 202"),
    "a vaguer success": (statuses("200"), statuses("2XX"), "Keep the status 200"),
    "another redirect": (statuses("302"), statuses("200"), "Keep the status 302"),
    "an error's body": (
        answering(FILTER, status="404"),
        answering(record(a=TEXT), status="404"),
        "Keep the 404 response's field 'b'",
    ),
    "a lost header": (returning(), api(), "Keep the 200 response's header 'ETag'"),
    "an optional header": (returning(required=True), returning(), "Always return"),
    "a header's type": (returning(WHOLE), returning(), "it was integer"),
    "credentials": (api(), api(top={"security": [KEY]}), "credential optional"),
    "a lost way in": (api(security=[KEY, READER]), api(security=[READER]), "'key'"),
    "two at once": (api(security=[KEY]), api(security=[KEY | READER]), "'key'"),
    "one more scope": (api(security=[READER]), api(security=[{"oauth": ["read", "w"]}]), "'oauth'"),
    "a key in another header": (
        api(security=[KEY]),
        api(
            security=[KEY],
            top={"components": {"securitySchemes": {"key": SCHEMES["key"] | {"name": "Key"}}}},
        ),
        "'key'",
    ),
    "gone before its sunset": (api(**sunset("2031-01-01")), NOTHING, "until 2031-01-01"),
    "gone with no real sunset": (api(**sunset("soon")), NOTHING, "until soon"),
    "a parameter gone early": (taking(**sunset("2031-01-01")), api(), "until 2031-01-01"),
    "an earlier sunset": (api(**sunset("2031-01-01")), api(**sunset("2030-12-01")), "sunset"),
    "a lost sunset": (api(**sunset("2031-01-01")), api(deprecated=True), "sunset"),
    "a sunset that is no date": (api(), api(**sunset("soon")), "Give a date"),
    "less stable": (api(**stability("stable")), api(**stability("beta")), "stability"),
    "a beta that goes": (api(**stability("beta")), NOTHING, "Keep the endpoint"),
    "a lost webhook": (hook(TEXT), api(), "POST fired: Keep the endpoint"),
    "a wider event": (hook(WHOLE), hook(NUMBER), "the event's body"),
}
HARMLESS = {
    "a new endpoint": (NOTHING, api()),
    "words": (api(operationId="a", tags=["a"]), api(operationId="b", summary="s", **{"x-a": 1})),
    "a renamed placeholder": (
        taking(WHOLE, "path", "id", required=True),
        api("/kilns/{kiln}", parameters=[parameter(WHOLE, "path", "kiln", required=True)]),
    ),
    "a placeholder declared": (api(), taking(TEXT, "path", "id", required=True)),
    "another host": (served("https://a.test/v1"), served("https://b.test/v1/")),
    "the order of servers": (served("/v1", "/test/v1"), served("/test/v1", "/v1")),
    "a server named": (api(), served("https://a.test/v1")),
    "a prefix in the server": (api("/v1/kilns/{id}"), served("https://a.test/v1")),
    "a prefix in the path": (served("/v1"), served("/", path="/v1/kilns/{id}")),
    "a new parameter": (api(), taking()),
    "now optional": (taking(required=True), taking()),
    "a header's casing": (taking(place="header"), taking(place="header", name="Q")),
    "moved to the path": (taking(), api(item={"parameters": [parameter()]})),
    "a parameter as text": (taking(WHOLE), taking()),
    "many values for one": (taking(), taking(array(TEXT))),
    "a spread object": (
        taking(FILTER),
        api(parameters=[parameter(TEXT, name="a"), parameter(WHOLE, name="b")]),
    ),
    "a style spelled out": (taking(array(TEXT)), taking(array(TEXT), style="form", explode=True)),
    "a required one's default": tuple(taking(whole(default=it), required=True) for it in (1, 2)),
    "an optional body": (api(), sending(record("a", a=TEXT))),
    "a body now optional": (sending(required=True), sending()),
    "one more to send": (sending(), sending(TEXT, XML, JSON)),
    "any to send": (sending(), sending(TEXT, "application/*")),
    "one more to get": (answering(), answering(TEXT, XML, JSON)),
    "a charset": (answering(), answering(TEXT, "application/json; charset=utf-8")),
    "a charset's casing": (answering(TEXT, UTF_8), answering(TEXT, 'Text/Plain;Charset="UTF-8"')),
    "any charset to send": (sending(TEXT, UTF_16), sending(TEXT, "text/plain")),
    "one more version": (versions(a=WHOLE), versions(b=TEXT, a=WHOLE, c=TEXT)),
    "one more flow": (secured(o=oauth(MACHINE)), secured(o=oauth(PERSON | MACHINE))),
    "a scheme for each flow": (
        secured(o=oauth(PERSON | MACHINE)),
        secured(a=oauth(PERSON), b=oauth(MACHINE)),
    ),
    "a flow in Swagger's words": (
        secured(o={"type": "oauth2", "flow": "application", "tokenUrl": "https://b.test/token"}),
        secured(o=oauth(MACHINE)),
    ),
    "one more subtype": (family(Gas={}), family(Gas={}, Wood=FILTER)),
    "an ignored header gone": (taking(place="header", name="Authorization"), api()),
    "an ignored header": (api(), taking(place="header", name="accept", required=True)),
    "an ignored response header": (returning(name="Content-Type", required=True), api()),
    "a kind of JSON": (answering(), answering(TEXT, "application/problem+json")),
    "a response body": (api(), answering()),
    "new statuses": (statuses("200"), statuses("200", "202", "428", "default")),
    "lost errors": (statuses("200", "304", "404", "5XX", "default"), statuses("200")),
    "a precise success": (statuses("2XX"), statuses("201")),
    "a new header": (api(), returning(required=True)),
    "a returned header's casing": (returning(), returning(name="etag")),
    "no credentials": (api(security=[KEY]), api()),
    "optional credentials": (api(), api(security=[KEY, {}])),
    "one more way in": (api(security=[KEY]), api(security=[READER, KEY])),
    "fewer scopes": (api(security=[READER]), api(security=[{"oauth": []}])),
    "credentials for all": (api(security=[KEY]), api(top={"security": [KEY]})),
    "a renamed scheme": (
        api(security=[KEY]),
        api(security=[{"k": []}], top={"components": {"securitySchemes": {"k": SCHEMES["key"]}}}),
    ),
    "deprecated": (api(), api(deprecated=True)),
    "given a sunset": (api(), api(**sunset("2031-01-01T00:00:00Z"))),
    "a later sunset": (api(**sunset("2031-01-01")), api(**sunset("2032-01-01"))),
    "gone once deprecated": (api(deprecated=True), NOTHING),
    "gone after its sunset": (api(**sunset("2030-01-01")), NOTHING),
    "a deprecated parameter gone": (taking(deprecated=True), api()),
    "an alpha that goes": (api(**stability("alpha")), NOTHING),
    "more stable": (api(**stability("beta")), api(**stability("stable"))),
    "a narrower event": (hook(NUMBER), hook(WHOLE)),
    "an unread path": (api(), api(top={"paths": {"/kilns/{id}": {"$ref": "a.json"}}})),
    "an unread parameter": (taking(), api(parameters=[{"$ref": "a.json"}])),
    "an unread schema": (sending(FILTER), sending({"$ref": "a.json"})),
}


@pytest.mark.parametrize("name", BREAKING)
def test_a_break_is_named(name):
    old, new, words = BREAKING[name]
    (found,) = breaks(old, new)
    assert words in found


@pytest.mark.parametrize("name", HARMLESS)
def test_a_harmless_change_is_not(name):
    assert breaks(*HARMLESS[name]) == []


GAS_OR_TEXT = one_of(TEXT, ref("Gas"))
SEVERITIES = {
    "an optional field returned": (answering(FILTER), answering(record(a=TEXT)), "warning"),
    "a required one": (answering(FILTER | {"required": ["b"]}), answering(record(a=TEXT)), "error"),
    "an optional one sent": (sending(FILTER), sending(record(a=TEXT)), "error"),
    "an optional header": (returning(), api(), "warning"),
    "a required header": (returning(required=True), api(), "error"),
    "a default": (taking(whole(default=1)), taking(whole(default=2)), "warning"),
    "another variant": (answering(GAS_OR_TEXT), answering(one_of(TEXT, ref("Wood"))), "error"),
    "a new variant": (
        answering(SCHEMAS["Gas"]),
        answering(one_of(ref("Gas"), ref("Wood"))),
        "error",
    ),
}


@pytest.mark.parametrize("name", SEVERITIES)
def test_only_a_broken_promise_is_an_error(name):
    old, new, severity = SEVERITIES[name]
    (found,) = exact_breaking_changes(read(old).calls, read(new).calls, TODAY)
    assert found.severity == severity


def test_swagger_and_its_conversion_are_the_same_api():
    listed = {"name": "q", "in": "query", "type": "array", "items": TEXT}
    photo = {"name": "photo", "in": "formData", "type": "file", "required": True}
    response = {"schema": text(**{"x-nullable": True}), "headers": {"Total": WHOLE}}
    operation = {"parameters": [listed, photo], "responses": {"200": response}}
    old = {
        "swagger": "2.0",
        "basePath": "/v1",
        "consumes": ["multipart/form-data"],
        "paths": {"/kilns/{id}": {"post": operation}},
    }
    form = content(record("photo", photo=text(format="binary")), "multipart/form-data")
    returned = content(text(nullable=True)) | {"headers": {"Total": {"schema": WHOLE}}}
    new = api(
        top={"servers": [{"url": "https://a.test/v1"}]},
        parameters=[parameter(array(TEXT), explode=False)],
        requestBody=form | {"required": True},
        responses={"200": returned},
    )
    assert breaks(old, new) == breaks(new, old) == []


def test_a_break_is_found_at_any_depth_among_many_cycles():
    def web(leaf):
        schemas = {
            f"S{at}": record(**{f"to{to}": one_of(TEXT, ref(f"S{to}")) for to in range(at + 2)})
            for at in range(20)
        }
        return answering(ref("S0")) | {"components": {"schemas": schemas | {"S20": leaf}}}

    assert breaks(web(FILTER), web(FILTER)) == []
    (found,) = breaks(web(FILTER), web(record(a=TEXT)))
    assert f"'{'.'.join(f'to{at}' for at in range(1, 21))}.b'" in found


def test_a_shared_schema_is_reported_for_each_endpoint_unless_it_lies_far_away():
    def chain(leaf):
        links = {f"S{at}": record(next=ref(f"S{at + 1}")) for at in range(150)} | {"S150": leaf}
        starts = {"/far": "S0", "/also-far": "S1", "/near": "S149", "/itself": "S150"}
        paths = {
            path: {"get": {"responses": {"200": content(ref(name))}}}
            for path, name in starts.items()
        }
        return api(top={"paths": paths, "components": {"schemas": links}})

    found = breaks(chain(FILTER), chain(record(a=TEXT)))
    assert [line.partition(":")[0] for line in found] == ["GET /far", "GET /near", "GET /itself"]


def test_plain_designs_are_compared_as_in_extend():
    old = [
        {"method": "PUT", "path": "/kilns/{id}", "request_body": {"size": "int", "name": "str"}},
        {"method": "GET", "path": "/kilns"},
    ]
    new = [{"method": "PUT", "path": "/kilns/:kiln", "request_body": {"size": "float"}}]
    found = breaking_changes(read(old).design, read(new).design)
    assert [(it.path, it.message) for it in found] == [
        ("/kilns", "Keep the endpoint: clients use it."),
        ("/kilns/:kiln", "Keep the request's field 'name': clients may send it."),
    ]
