"""Why some mutants may keep full marks. Any other mutant that does is a miss of the audit.

Each table maps a reason to a pattern for the kinds of mutant that it covers.
"""

import re

HARMLESS = {
    "A write may answer with as little as an id, and a batch or an action with nothing": (
        r"drop .* response of (a create|an update|an action|a batch|a link)"
        r"|drop the response of (an update|an action|a batch|a link)"
    ),
    "A read need not repeat what its caller knows, nor add an id, a time or a total": (
        r"drop .* in the response of a (read|list|search|download)"
    ),
    "The server may fix the size of a page, and a link may carry the cursor": (
        r"drop the (page size|linked cursor)"
    ),
    "A header or an error that is listed twice says the same": r"duplicate (a header|an error)",
    "Two resources may have the same fields, and an action may answer with its owner": (
        r"put another resource in the .*|swap the bodies of (a batch|an update)"
    ),
    "A batch may answer with a bare array": r"make an array of the response of a batch",
    "HTTP allows both methods": (
        r"swap the method of (an update for (PUT|PATCH|POST)|a batch for (PUT|PATCH)"
        r"|an action for (PUT|DELETE)|a search for POST)"
    ),
    "HTTP allows both statuses": (
        r"swap the status of (a batch for 20[024]|(a delete|a link) for 20[04]"
        r"|an action for 20[12]|an update for 201)"
    ),
}
HARMLESS_IN_REQUIREMENTS = {
    "A brief in prose leaves room for an output or a page size of another name": (
        r"rename .* in the response of .*|rename the (page size|linked cursor)"
    ),
    "A field may be fixed at creation, set only by an edit, or known to the server": (
        r"(drop|rename) a field in the request of (a create|an update|a batch)"
    ),
    "A tenant may go by any name, and `/posts/comments/{id}` needs no post": (
        r"(drop|rename) an inner (id|segment)"
    ),
    "A search may be a list with `q`, and an action a described write of the fields it takes": (
        r"(drop|rename) (the last segment|the word batch)"
    ),
    "A download has no fields, and may be a redirect": (
        r"(drop|make an array of) the response of a (read|download)"
        r"|swap the status of a read for 303"
    ),
    "Links may be set several at a time, by any writing method": (
        r"make an array of the (request|response) of a link"
        r"|swap the method of a link for (PUT|PATCH)"
    ),
    "The brief allows both types, as for a date in a string, or a code that is a number": (
        r"retype (an envelope's field as .*|.* as (string|integer)|a date field as datetime"
        r"|a (money|binary) field as object|a string field as (array|binary|datetime|object))"
    ),
}
HARMLESS_IN_JOURNEYS = {
    "Both types can hold the field, and a response need not list an enum's choices": (
        r"retype (an envelope's field as .*"
        r"|(the ids?|a (link|money|date|datetime) field) as (string|integer)"
        r"|a (string|binary) field as string|a number field as integer|a date field as datetime"
        r"|a (money|binary) field as object)"
    ),
    "A call need not list each of its failures, unless a journey tells them apart": (
        r"drop the (404|409 of a batch)"
    ),
    "The next edit reads the record again, and gets its ETag there": r"drop the ETag of a write",
    "In `/by-code/{code}`, either the segment or the placeholder may name the key": (
        r"rename the key of a look-up|drop the name of a look-up"
    ),
    "A poll can resume from a time or from a cursor": r"drop one of a poll's two places",
    "A collection's POST may take several records, and a look-up several keys": (
        r"drop the word batch|make an array of the (request|response) of a read"
    ),
    "Slow work may answer with a new record that is still to be filled in": (
        r"swap the status of a create for 20[01]"
    ),
    "The server sets a link to the caller that a create doesn't take": (
        r"drop a condition that the server meets"
    ),
    "A role may use either of two endpoints, and have one spare read of what it works on": (
        r"add a role that has such a call"
    ),
}


def excuse(kind: str, of_journeys: bool = False) -> str | None:
    reasons = HARMLESS | (HARMLESS_IN_JOURNEYS if of_journeys else HARMLESS_IN_REQUIREMENTS)
    return next((reason for reason, kinds in reasons.items() if re.fullmatch(kinds, kind)), None)
