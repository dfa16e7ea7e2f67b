"""The calls of a report's journeys as an Arazzo 1.0 document."""

import re
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import quote

from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.formats.openapi_out import Template, templates_of
from api_design_env.grading.report import JourneyCall, JourneyReport
from env_common.errors import CallerError

SOURCE = "openapi.json"
_SOURCE_URL = "{$sourceDescriptions.design.url}"


def to_arazzo(
    journeys: Sequence[JourneyReport], design: Design, problem: Problem
) -> dict[str, Any]:
    """It refers to `design` as `to_openapi` writes it, in a file called SOURCE."""
    templates = templates_of(design)
    workflows = [_workflow(journey, problem, templates) for journey in journeys if journey.calls]
    if not workflows:
        raise CallerError("No journey makes a call on this design, and Arazzo needs at least one")
    left_out = ", ".join(str(journey.constraint + 1) for journey in journeys if not journey.calls)
    remark = {"description": f"Journeys that make no call: {left_out}."} if left_out else {}
    return {
        "arazzo": "1.0.1",
        "info": {"title": problem.id, "version": "1.0.0", **remark},
        "sourceDescriptions": [{"name": "design", "url": SOURCE, "type": "openapi"}],
        "workflows": workflows,
    }


def _workflow(
    journey: JourneyReport, problem: Problem, templates: Mapping[str, Template]
) -> dict[str, Any]:
    sources: dict[str, str] = {}
    inputs: dict[str, Any] = {}
    steps = []
    for position, call in enumerate(journey.calls, 1):
        for taken in call.takes:
            if taken.value not in sources:
                sources[taken.value], inputs[_name(taken.value)] = (
                    f"$inputs.{_name(taken.value)}",
                    {},
                )
        steps.append({"stepId": f"call-{position}", **_step(call, templates[call.path], sources)})
        sources |= {value: f"$steps.call-{position}.outputs.{_name(value)}" for value in call.gives}
    outcome = "completes" if journey.completed else f"stops before it can {journey.stops_at}"
    return {
        "workflowId": f"journey-{journey.constraint + 1}",
        "summary": f"The journey of the {' and the '.join(journey.roles)} {outcome}.",
        "description": problem.constraints[journey.constraint],
        "inputs": {"type": "object", "properties": inputs},
        "steps": steps,
    }


def _step(call: JourneyCall, template: Template, sources: Mapping[str, str]) -> dict[str, Any]:
    pointer = quote(template.path.replace("~", "~0").replace("/", "~1"), safe="~")
    names = {"path": template.placeholders}
    parameters = [
        {"name": names.get(place, {}).get(name, name), "in": place, "value": sources[value]}
        for name, place, value in call.takes
        if place != "body"
    ]
    payload: Any = None
    for taken in (taken for taken in call.takes if taken.place == "body"):
        payload = _placed(payload, taken.name.split("/")[1:], sources[taken.value])
    step = {
        "description": "Once for each row." * call.for_each_row,
        "operationPath": f"{_SOURCE_URL}#/paths/{pointer}/{call.method.lower()}",
        "parameters": parameters,
        "requestBody": payload and {"contentType": "application/json", "payload": payload},
        "outputs": {_name(value): _expression(position) for value, position in call.gives.items()},
    }
    return {key: value for key, value in step.items() if value}


def _placed(body: Any, pointer: Sequence[str], value: str) -> Any:
    if not pointer:
        return value
    if pointer[0] == "0":
        return [_placed(body[0] if isinstance(body, list) else None, pointer[1:], value)]
    key, fields = pointer[0].replace("~1", "/").replace("~0", "~"), {}
    if isinstance(body, dict):
        fields = body
    return fields | {key: _placed(fields.get(key), pointer[1:], value)}


def _expression(place: str) -> str:
    is_a_header = place.startswith("header ")
    return f"$response.header.{place[7:]}" if is_a_header else f"$response.body#{place}"


def _name(value: str) -> str:
    return re.sub(r"\W", "_", value, flags=re.ASCII)
