"""Accounts for the fields of an error's body."""

from collections.abc import Iterator

from api_design_env.core.model import ID, Field
from api_design_env.grading.read.conventions import BY_NAME, key_of
from api_design_env.grading.read.part_names import PartNames
from api_design_env.grading.read.parts import Part, children_of


def error_parts(names: PartNames, whole: Part) -> Iterator[Part]:
    """An error may name the record or the field at fault, and shows no more of it."""
    assert whole.shape is not None and names.subject is not None
    entity = names.model.entities[names.subject]
    if named := names.named_type(whole.shape):
        touched = names.every_value(()) if named is entity else ()
        yield whole._replace(name=whole.name or whole.shape.element.text, touches=touched)
    for part in children_of(whole, whole.shape.element.fields):
        assert part.shape is not None
        convention = BY_NAME.get(("error", key_of(part.name))) or names.convention(part)
        value = names.resolver.meaning(entity.name, part.name).value
        field = names.model.field_at(entity.name, value) if value and value.field else None
        is_a_record = value and not value.field and part.shape.element.fields
        if convention and not is_a_record and (convention.may_be_open or not part.is_open):
            yield part._replace(purpose=convention.purpose)
            yield from error_parts(names, part)
        elif (field and field.name == ID) or _is_a_message(names, whole, part, field):
            yield part._replace(purpose="error")
        else:
            inner = (part.name, *(name for name, _ in part.shape.walk()))
            yield part._replace(touches=names.mentions((), entity, inner))


def _is_a_message(names: PartNames, holder: Part, part: Part, field: Field | None) -> bool:
    """Validation messages are keyed by the names that a client sends."""
    assert part.shape is not None
    if part.shape.element.kind != "string":
        return False
    is_among_errors = key_of(holder.name).endswith("error")
    if field is None:
        return is_among_errors and ("body", key_of(part.name)) in BY_NAME
    is_text_about_it = part.shape.item is not None or (is_among_errors and not names.reads)
    return field.origin == "client" and is_text_about_it
