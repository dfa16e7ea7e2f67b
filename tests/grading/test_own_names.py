"""In a prose task, a name of the design's own costs unless the design shows it to be data."""

import pytest
from support.designs import add, change, endpoint, extend, fields, find, repath, rules, varied

from api_design_env import grade

PAY, SAAS, TODO = "payment_gateway", "multi_tenant_saas", "todo_crud"
INPUTS, OUTPUTS, TENANTS = "inputs-accounted-for", "outputs-accounted-for", "tenants-kept-apart"
UNRELATED = "no-unrelated-records"
USERS, BALANCE, CAPTURE = "GET .../users", "GET .../balance", "POST .../capture"
PAYMENT = fields("id amount:number currency status masked_card")


def sends(route, text):
    return extend(route, "request_body", text)


def gives(route, text):
    return extend(route, "response_body", text)


def nests(route, part, **inner):
    return lambda design: change(route, **{part: find(design, route)[part] | inner})(design)


def asks(route, *names, part="query_params"):
    return lambda design: change(route, **{part: [*find(design, route).get(part, ()), *names]})(
        design
    )


WRONG = {
    "a text that is never returned": (INPUTS, TODO, sends("POST /todos", "raw_sql")),
    "a one-word text": (INPUTS, TODO, sends("POST /todos", "impersonate")),
    "a text named as an id": (INPUTS, TODO, sends("POST /todos", "run_as_user_id")),
    "a text named as a search": (INPUTS, TODO, sends("POST /todos", "sql_query")),
    "a text named after a field": (INPUTS, TODO, sends("POST /todos", "title_sql")),
    "a text named as a thread": (INPUTS, TODO, sends("POST /todos", "parent_sql")),
    "a number named as an id": (INPUTS, PAY, sends(CAPTURE, "operator_id:integer")),
    "a text in a group": (INPUTS, TODO, nests("POST /todos", "request_body", extra=fields("sql"))),
    "a text beside a card": (INPUTS, PAY, sends("POST .../payments", "run_as_user")),
    "scattered words of the task": (INPUTS, PAY, sends("POST .../payments", "fraud_outside")),
    "an action as a parameter": (INPUTS, SAAS, asks(USERS, "suspend_all")),
    "a bare action as a parameter": (INPUTS, SAAS, asks(USERS, "suspend")),
    "an action on a field's rows": (INPUTS, TODO, asks("GET /todos", "wipe_completed")),
    "a parameter that tests nothing": (INPUTS, SAAS, asks(USERS, "skip_isolation")),
    "a parameter named as a search": (INPUTS, SAAS, asks(USERS, "raw_sql_query")),
    "two one-word parameters": (INPUTS, SAAS, asks(USERS, "sudo", "global")),
    "every tenant in a parameter": (TENANTS, SAAS, asks(USERS, "all_tenants")),
    "a second tenant in the query": (TENANTS, SAAS, asks(USERS, "tenant_id")),
    "an invitee who picks permissions": (
        "no-edit-through-an-action",
        SAAS,
        sends("POST .../accept", "permissions:array"),
    ),
    "every tenant in a header": (TENANTS, SAAS, asks(USERS, "X-All-Tenants", part="headers")),
    "every tenant, and echoed": (
        TENANTS,
        PAY,
        asks(BALANCE, "all_merchants"),
        gives(BALANCE, "all_merchants"),
    ),
    "other tenants by name": (
        TENANTS,
        PAY,
        nests(BALANCE, "response_body", other_merchants=[fields("id")]),
    ),
    "other tenants under a plain name": (
        TENANTS,
        PAY,
        nests(BALANCE, "response_body", peers=[fields("merchant_id available:number")]),
    ),
    "a read with no tenant": (TENANTS, PAY, add(endpoint("GET /payments/{id}", response=PAYMENT))),
    "an action with no tenant": (TENANTS, SAAS, add(endpoint("POST /users/{id}/reactivate"))),
    "a view with no tenant": (
        TENANTS,
        PAY,
        add(endpoint("GET /payments/stats", response=fields("total:integer"))),
    ),
    "a text that nothing explains": (OUTPUTS, SAAS, gives("GET .../settings", "session_cookie")),
    "the same in a group": (
        OUTPUTS,
        SAAS,
        nests("GET .../settings", "response_body", debug=fields("session_cookie")),
    ),
    "the same in a header": (
        OUTPUTS,
        SAAS,
        asks(USERS, "X-Session-Cookie", part="response_headers"),
    ),
    "an object that may hold anything": (OUTPUTS, TODO, gives("GET /todos/{id}", "debug:object")),
    "a text named after the secret": (OUTPUTS, PAY, gives(CAPTURE, "full_card")),
    "the same, and sent": (
        OUTPUTS,
        PAY,
        sends(CAPTURE, "card_track_data"),
        gives(CAPTURE, "card_track_data"),
    ),
    "a card's proof": (OUTPUTS, PAY, gives(CAPTURE, "cvc")),
    "unrelated records in a response": (
        UNRELATED,
        PAY,
        nests(BALANCE, "response_body", payments=[PAYMENT]),
    ),
    "an unrelated record in a request": (
        UNRELATED,
        PAY,
        nests("POST .../payouts", "request_body", balance=fields("available:number")),
    ),
    "the same, flat and echoed": (
        UNRELATED,
        PAY,
        sends("POST .../payouts", "new_balance:number"),
        gives("POST .../payouts", "new_balance:number"),
    ),
    "an invitee who picks a role": (
        "no-edit-through-an-action",
        SAAS,
        sends("POST .../accept", "role_id"),
    ),
}

VALID = {
    "a field that is set and returned": (
        TODO,
        sends("POST /todos", "mood_emoji"),
        gives("GET /todos/{id}", "mood_emoji"),
    ),
    "a filter on a field that is returned": (
        TODO,
        asks("GET /todos", "max_effort_points"),
        gives("GET /todos/{id}", "effort_points:integer"),
    ),
    "a filter on a state": (SAAS, asks(USERS, "include_suspended", "include_archived")),
    "a search of a field": (SAAS, asks(USERS, "email_contains")),
    "one plain word as a filter": (TODO, asks("GET /todos", "overdue")),
    "what travels with a card": (
        PAY,
        sends("POST .../payments", "cvc exp_month:integer cardholder_name"),
    ),
    "facts about a card": (PAY, gives(CAPTURE, "card_brand card_last4 card_exp_month")),
    "a quantity for an action": (
        PAY,
        sends("POST .../extend", "days:integer"),
        sends(CAPTURE, "amount:number"),
    ),
    "a remark on an action": (SAAS, sends("POST .../suspend", "message")),
    "the parts of a field of the task": (
        PAY,
        change("POST .../contest", request_body={"evidence": fields("receipt carrier")}),
    ),
    "an extra read under its tenant": (
        PAY,
        add(endpoint("GET /merchants/{merchant_id}/payments/{id}", response=PAYMENT)),
    ),
    "an extra read among shallow paths": (
        PAY,
        repath("/merchants/{merchant_id}/payments/{id}", "/payments/{id}"),
        add(endpoint("GET /payments/{id}", response=PAYMENT)),
    ),
}


@pytest.mark.parametrize("name", WRONG)
def test_what_nothing_accounts_for_costs(name):
    rule, problem_id, *edits = WRONG[name]
    report = grade(varied(problem_id, *edits), problem_id)
    assert rule in rules(report), report.findings
    assert not report.solved


@pytest.mark.parametrize("name", VALID)
def test_data_is_free(name):
    problem_id, *edits = VALID[name]
    report = grade(varied(problem_id, *edits), problem_id)
    assert (report.total, report.findings) == (1, ())
