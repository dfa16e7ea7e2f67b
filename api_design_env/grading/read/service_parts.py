"""Accounts for the inputs and outputs of a call that is about no entity, such as a login."""

from collections.abc import Iterator

from api_design_env.core.model import ID
from api_design_env.grading.read.conventions import SERVICES, Convention, key_of
from api_design_env.grading.read.names import read_name
from api_design_env.grading.read.part_names import PartNames
from api_design_env.grading.read.parts import Part, children_of
from api_design_env.grading.read.recipes import WEBHOOK_ADDRESS, WEBHOOK_SECRET


def service_parts(names: PartNames, whole: Part) -> Iterator[Part]:
    assert whole.shape is not None
    if names.named_type(whole.shape):
        yield whole._replace(name=whole.name or whole.shape.element.text)
    for part in children_of(whole, whole.shape.element.fields):
        yield service_part(names, part, names.convention(part))
        yield from service_parts(names, part)


def service_part(names: PartNames, part: Part, convention: Convention | None) -> Part:
    """It may carry the ids of records, and no more of them."""
    is_sent = part.place in ("query", "header", "body")
    holds_anything = part.is_open and not (convention and convention.may_be_open)
    if convention and not (holds_anything and names.service not in ("operations", "events")):
        return part._replace(purpose=convention.purpose)
    last = read_name(part.name).words[-1:]
    is_an_id = last == (ID,) and names.service not in (None, "login")
    is_a_subscription = last == ("events",) and names.service == "webhooks"
    is_a_switch = is_sent and part.shape is not None and part.shape.kind == "boolean"
    is_known = _is_usual(names, part, is_sent) or (is_an_id and not is_a_switch)
    return part._replace(purpose="transport") if is_known or is_a_subscription else part


def _is_usual(names: PartNames, part: Part, is_sent: bool) -> bool:
    if names.service is None or (is_sent and part.place != "body"):
        return False
    usual, key = SERVICES[names.service], key_of(part.name)
    is_an_old_secret = names.service == "webhooks" and not is_sent and names.method != "POST"
    is_a_secret = WEBHOOK_SECRET.makes(part.name)
    if is_an_old_secret and (is_a_secret or "secret" in key or "token" in key):
        return False
    is_text = part.shape is not None and part.shape.kind == "string"
    if (
        names.service == "webhooks"
        and is_text
        and (is_a_secret or WEBHOOK_ADDRESS.makes(part.name))
    ):
        return True
    return key in map(key_of, (usual.takes if is_sent else usual.returns).split())
