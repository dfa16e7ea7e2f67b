"""An endpoint as the editor holds it: plain, with what its notation said in types spelt out."""

from typing import Any

from api_design_env.contract import Parameter, TypedEndpoint, read_parameter
from api_design_env.core.design import Endpoint
from api_design_env.core.shapes import Shape, read_shape


def editable(endpoint: Endpoint) -> dict[str, Any]:
    plain = endpoint.as_dict()
    if not isinstance(endpoint, TypedEndpoint) or endpoint.call is None:
        return plain
    parameters: dict[tuple[str, str], Parameter]
    parameters = {(it.name, it.place): it for it in endpoint.call.parameters}
    for part, place in (("query_params", "query"), ("headers", "header")):
        if part in plain:
            plain[part] = [_remarked(it, parameters.get((it, place))) for it in plain[part]]
    return plain | {"request_body": _with_required(plain["request_body"], endpoint.call.request)}


def _remarked(name: str, parameter: Parameter | None) -> str:
    if parameter is None or read_parameter(name, parameter.place).name != name:
        return name
    remarks = [f"enum({'|'.join(parameter.values)})"] if parameter.values else []
    remarks += ["required"] if parameter.required else []
    return f"{name} ({', '.join(remarks)})" if remarks else name


def _with_required(body: Any, shape: Shape) -> Any:
    if isinstance(body, dict):
        fields = dict(shape.fields.pairs)
        return {k: _with_required(it, fields[k]) if k in fields else it for k, it in body.items()}
    if isinstance(body, list):
        return [_with_required(it, shape.element) for it in body]
    is_unsaid = isinstance(body, str) and shape.required and not read_shape(body).required
    return f"{body}, required" if is_unsaid else body
