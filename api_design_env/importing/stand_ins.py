"""Some descriptions give paths and no bodies. Their records get one stand-in field."""

from api_design_env.contract import contract_of
from api_design_env.core.design import Design, Endpoint
from api_design_env.importing.resources import Placed, Survey

STAND_IN = "document"
NOTE = (
    "The file describes no bodies. Each endpoint is taken to carry its record, which has one "
    f"stand-in field, '{STAND_IN}'."
)


def describes_no_bodies(design: Design) -> bool:
    bodies = (body for call in contract_of(design) for body in (call.request, call.response))
    return not any(body.element.fields for body in bodies)


def with_stand_ins(design: Design, prefix: str) -> Design:
    survey = Survey(design, prefix)
    return (*map(_carrying_its_record, survey.placed), *survey.strays)


def _carrying_its_record(placed: Placed) -> Endpoint:
    endpoint = placed.endpoint
    is_unclear = placed.is_a_view and not (placed.searches and endpoint.method == "GET")
    if is_unclear or placed.resource.kind == "command" or endpoint.method == "DELETE":
        return endpoint
    request = {STAND_IN: "object"}
    record = {} if endpoint.status_code == 204 else {"id": "string", **request}
    if endpoint.method == "GET":
        return endpoint._replace(response_body=[record] if placed.is_about_all else record)
    return endpoint._replace(request_body=request, response_body=record)
