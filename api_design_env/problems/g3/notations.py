"""A data model as a team might hand it over: a list, SQL, TypeScript or Prisma."""

from collections.abc import Callable, Iterator
from functools import partial

from api_design_env.core import words
from api_design_env.core.model import ID, DataModel, Entity, Field, FieldType, Hop, snake
from api_design_env.problems.journeys.brief import (
    key_text,
    model_text,
    parts_text,
    transitions_text,
)

_SQL = {
    "string": "TEXT", "integer": "INTEGER", "number": "DOUBLE PRECISION", "money": "MONEY",
    "boolean": "BOOLEAN", "date": "DATE", "datetime": "TIMESTAMPTZ", "array": "TEXT[]",
    "object": "JSONB", "binary": "BYTEA", "id": "UUID",
}  # fmt: skip
_TYPESCRIPT = {
    "string": "string", "integer": "number", "number": "number", "money": "number",
    "boolean": "boolean", "date": "Date", "datetime": "Date", "array": "string[]",
    "object": "Record<string, unknown>", "binary": "Blob", "id": "string",
}  # fmt: skip
_PRISMA = {
    "string": "String", "integer": "Int", "number": "Float", "money": "Decimal",
    "boolean": "Boolean", "date": "DateTime", "datetime": "DateTime", "array": "String[]",
    "object": "Json", "binary": "Bytes", "id": "String",
}  # fmt: skip


def sql(model: DataModel) -> str:
    lines = ["Data model (the server sets every id):"]
    for entity in model.entities.values():
        lines += _remarks("--", entity)
        lines += [f"CREATE TABLE {snake(entity.plural)} ("]
        columns = [
            (f"{entity.written(ID)} {'UUID' if entity.key == ID else 'TEXT'} PRIMARY KEY", "")
        ]
        columns += [(_column(model, field), _comment("--", field)) for field in entity.declared]
        for at, (column, comment) in enumerate(columns, 1):
            lines.append(f"  {column}{',' * (at < len(columns))}{comment}")
        lines.append(");")
    return "\n".join(lines)


def _column(model: DataModel, field: Field) -> str:
    kind = _SQL[_type(field)] + "[]" * _holds_objects(field)
    column = f"{field.name} {kind}{' NOT NULL' * field.required}{' UNIQUE' * field.unique}"
    if field.link:
        return f"{column} REFERENCES {snake(model.entities[field.link].plural)}"
    choices = ", ".join(f"'{choice}'" for choice in field.choices)
    return f"{column} CHECK ({field.name} IN ({choices}))" if choices else column


def typescript(model: DataModel) -> str:
    lines = ["Data model (only the server sets what is readonly):"]
    for entity in model.entities.values():
        lines += _remarks("//", entity)
        lines += [f"interface {_pascal(entity.name)} {{", f"  readonly {_key(entity)}: string;"]
        for field in entity.declared:
            kind = (
                " | ".join(f'"{choice}"' for choice in field.choices) or _TYPESCRIPT[_type(field)]
            )
            kind += "[]" * _holds_objects(field)
            if field.link:
                kind = f'{_pascal(field.link)}["{_key(model.entities[field.link])}"]'
            name = (
                "readonly " * field.server
                + _camel(field.name)
                + "?" * _may_be_absent(entity, field)
            )
            exact = field.type if field.type in ("integer", "money", "date") else ""
            comment = _comment("//", field, exact, "unique" * field.unique, says_server=False)
            lines.append(f"  {name}: {kind};{comment}")
        lines.append("}")
    return "\n".join(lines)


def prisma(model: DataModel) -> str:
    lines = ["Data model (the server sets every id):"]
    for entity in model.entities.values():
        lines += _remarks("///", entity)
        lines += [
            f"model {_pascal(entity.name)} {{",
            f"  {_key(entity)} String @id @default(uuid())",
        ]
        enums = []
        for field in entity.declared:
            kind = _PRISMA[_type(field)] + "[]" * _holds_objects(field)
            if field.choices:
                kind = _pascal(f"{entity.name} {field.name}")
                enums += [f"enum {kind} {{", *(f"  {choice}" for choice in field.choices), "}"]
            kind += "?" * (_may_be_absent(entity, field) and field.type != "array")
            marks = " @unique" * field.unique + " @db.Date" * (field.type == "date")
            lines.append(f"  {_camel(field.name)} {kind}{marks}{_comment('//', field)}")
        lines += [_relation(model, entity, hop) for hop in model.hops[entity.name].values()]
        lines += ["}", *enums]
    return "\n".join(lines)


def _relation(model: DataModel, entity: Entity, hop: Hop) -> str:
    is_one_of_several = (
        sum(other.target == hop.target for other in model.hops[entity.name].values()) > 1
    )
    parts = [f'"{hop.back if hop.many else hop.name}"'] * is_one_of_several
    if not hop.many:
        key = _key(model.entities[hop.target])
        parts.append(f"fields: [{_camel(hop.link.name)}], references: [{key}]")
    kind = _pascal(hop.target) + ("[]" if hop.many else "?" * _may_be_absent(entity, hop.link))
    return f"  {_camel(hop.name)} {kind}" + f" @relation({', '.join(parts)})" * bool(parts)


def _key(entity: Entity) -> str:
    return _camel(entity.written(ID))


def _holds_objects(field: Field) -> bool:
    return field.type == "array" and bool(field.parts)


def _type(field: Field) -> FieldType:
    return "object" if field.parts else field.type


def _may_be_absent(entity: Entity, field: Field) -> bool:
    return not (field.required or field.server or (entity.transitions and field.name == "status"))


def _remarks(opener: str, entity: Entity) -> Iterator[str]:
    remarks = [*filter(None, [key_text(entity)]), *["It is never deleted."] * entity.permanent]
    remarks += [transitions_text(entity)] if entity.transitions else []
    if remarks:
        yield f"{opener} {words.with_article(entity.name).capitalize()}. {' '.join(remarks)}"


def _comment(opener: str, field: Field, *more: str, says_server: bool = True) -> str:
    server = "server-set" * (field.server and says_server)
    marks = (*more, server, "secret" * field.secret, "bulky" * field.bulky, field.label)
    marks += (parts_text(field),)
    return f" {opener} {', '.join(filter(None, marks))}" if any(marks) else ""


def _pascal(name: str) -> str:
    return words.respelt(name, "pascal")


def _camel(name: str) -> str:
    return words.respelt(name, "camel")


NOTATIONS: tuple[Callable[[DataModel], str], ...] = (
    partial(model_text, whole=True), sql, typescript, prisma,
)  # fmt: skip
