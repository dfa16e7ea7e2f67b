"""The shape that a written type names: `int`, `Optional[str]`, `Todo[]`, `on|off`, `{id, name}`."""

import re
from collections.abc import Iterator
from functools import lru_cache

from api_design_env.core import words
from api_design_env.core.shapes.shape import Fields, Shape, ShapeKind

LONGEST_TYPE = 500
DEEPEST_INLINE_TYPE = 8

_TYPE_WORDS: dict[ShapeKind, str] = {
    "string": "string str text varchar char uuid guid ulid id identifier email url uri href date "
    "datetime timestamp timestamptz time instant duration iso rfc enum literal binary bytes byte "
    "blob file base stream password token slug phone markdown html cursor color colour objectid "
    "multipart octet choice foreign primary nvarchar cron epoch buffer gid sid "
    "ref reference relation hex rgb sha md timezone locale jwt ip mime ts dt",
    "integer": "integer int uint long short bigint smallint serial",
    "number": "number num numeric float double decimal bigdecimal real money currency "
    "percent percentage",
    "boolean": "boolean bool",
    "array": "array list set sequence tuple collection vec repeated",
    "object": "object obj dict dictionary map mapping hash record json jsonb struct",
    "any": "any mixed null none void nil undefined",
}
_KINDS = {word: kind for kind, names in _TYPE_WORDS.items() for word in names.split()}
_PLURAL_TYPES = {f"{word}s": word for word in _KINDS}
_MODIFIERS = {"optional", "nullable", "required", "union", "field", "of", "a", "an", "or"}
_KNOWN_WORDS = frozenset(
    {*_KINDS, *_PLURAL_TYPES, *_MODIFIERS, "true", "false", "isize", "usize", "fsize", "mandatory"}
    | {"readonly", "writeonly", "inputonly", "outputonly"}
)
_SIMPLE_NAME = re.compile(r"([A-Za-z][a-z]+)(\[\])?(\?)?")
"""With a word that is not known, such as `Order` or `Order[]`, it needs no closer reading."""
_FORMATS = {
    "date-time": r"date[ _-]?time|timestamp|instant\b|^(?-i:Date)\b|^\d{4}-\d\d-\d\d[T ]\d"
    r"|(?:iso.?8601|rfc.?3339)(?! date\b(?!.time)| duration)",
    "date": r"(?<![a-z])(?:local)?date(?:field|only)?\b|^\d{4}-\d\d-\d\d$",
    "binary": r"\b(?:binary|bytes|blob|buffer|file|filefield|octet|multipart|base64)\b",
    "uuid": r"\b(?:uuid|guid)",
    "decimal": r"decimal",
    "int64": r"^str.*\bint(?:64)?\b",
    "email": r"^email$",
    "uri": r"^ur[il]$",
    "time": r"^time$",
    "duration": r"^duration$",
}
_FORMAT = re.compile("|".join(f"({pattern})" for pattern in _FORMATS.values()), re.IGNORECASE)
_REMARK = re.compile(
    r"[ ,(;]*(?<!not )\b(?:(?P<readOnly>read[ _-]?only|output[ _-]?only)"
    r"|(?P<writeOnly>write[ _-]?only|input[ _-]?only)"
    r"|(?P<required>required|mandatory))\b(?!\W*false)\)?",
    re.IGNORECASE,
)
_NULLABLE = re.compile(r"\?$|\b(?:null|nullable|None)\b|^Optional\[")
_CHOICES = re.compile(r"\b(?:enum|literal|one of)\b[ :]*[(\[{<]?([^)\]}>]*)", re.IGNORECASE)
_BRACKETED_CHOICES = re.compile(r"\(([^()]*[|/][^()]*)\)|^str(?:ing)?[:,] (.*\|.*)")
_BARRED_CHOICES = re.compile(r"(?<![\w.-])[\w.-]+(?: ?\| ?[\w.-]+)+")
_BETWEEN_CHOICES = re.compile(r"[|/,]| or ")
_END_OF_HEAD = re.compile(r"[(,;]| - ")
_ABSENT = ("", "null", "None", "undefined")
_QUOTED = re.compile(r"""(['"`])[^'"`]*\1""")
_GENERIC = re.compile(r"([A-Z]\w*)[<\[]([\w.]+(?:\[\])?)[>\]]")
_PAGE_OF = re.compile(r"Page|Paginated|Slice|Collection|Connection|Enumerable|List$")
_SAMPLE_STRING = re.compile(r"\d{4}-\d\d-\d\d|\S+@\S+\.\w|https?://|[0-9a-f]{8}-[0-9a-f]{4}-")
_SAMPLE_NUMBER = re.compile(r"-?\d{1,30}(\.\d{1,30})?")
_SIZED_NUMBER = re.compile(r"([iuf])(?:8|16|32|64|128|size)")
_ARRAY_SYNTAX = re.compile(
    r"[\[\]<>?_.]|\| *(?:null|none|undefined)"
    r"|(?<![a-z])(array|list|set|sequence|tuple|collection|vec|repeated|field|of|optional|nullable"
    r"|required|null|none)(?![a-z])",
    re.IGNORECASE,
)


@lru_cache(maxsize=2048)
def read_type(text: str) -> Shape:
    """Callers cut `text` to LONGEST_TYPE, which bounds the cache."""
    if (simple := _SIMPLE_NAME.fullmatch(text)) and simple[1].lower() not in _KNOWN_WORDS:
        named = Shape("unknown", simple[1])
        if simple[2]:
            return Shape("array", text, item=named, nullable=bool(simple[3]))
        return Shape("unknown", text, nullable=True) if simple[3] else named
    return _read_phrase(text)


def _read_phrase(text: str) -> Shape:
    spelled = text.strip()
    if 0 < spelled.count("{") <= DEEPEST_INLINE_TYPE and (inline := _inline_object(spelled)):
        return inline
    lowered = spelled.lower()
    has_remark = "only" in lowered or "required" in lowered or "mandatory" in lowered
    remarks = {remark.lastgroup for remark in _REMARK.finditer(spelled)} if has_remark else set()
    shape = _named((_REMARK.sub("", spelled) if remarks else spelled).strip(" ,") or spelled)
    kind, _, fields, item, example, _, name, format_, enum, *_ = shape
    access = "readOnly" if "readOnly" in remarks else "writeOnly" if "writeOnly" in remarks else ""
    required, nullable = "required" in remarks, bool(_NULLABLE.search(spelled))
    return Shape(kind, text, fields, item, example, access, name, format_, enum, required, nullable)


def is_plain_type(text: str) -> bool:
    """Whether text could only be a type, even among sample values, which "Main file" could not."""
    names = words.split(text)
    has_type_syntax = not {*"<[{|"}.isdisjoint(text)
    return has_type_syntax or all(name in _KINDS or name in _MODIFIERS for name in names)


def _named(spelled: str) -> Shape:
    if _SAMPLE_STRING.match(spelled):
        return Shape("string", example=True, format=_format(spelled) if spelled[4:5] == "-" else "")
    if number := _SAMPLE_NUMBER.fullmatch(spelled):
        return Shape("number" if number[1] else "integer", example=True)
    if sized := _SIZED_NUMBER.fullmatch(spelled):
        return Shape("number" if sized[1] == "f" else "integer")
    if spelled.lower() in ("true", "false"):
        return Shape("boolean", example=True)
    if _QUOTED.fullmatch(spelled):
        return Shape("string", enum=(spelled[1:-1],))
    head = _END_OF_HEAD.split(spelled, maxsplit=1)[0].replace("ObjectId", "id") or spelled
    names = [word for word in words.split(head) if word not in _MODIFIERS]
    is_enum = names[:1] in (["enum"], ["literal"])
    if generic := _wrapped_model(spelled, names):
        return generic
    if "[]" in head or head.startswith("[") or (names and _KINDS.get(names[0]) == "array"):
        held = _ARRAY_SYNTAX.sub(" ", head).strip()
        held = _PLURAL_TYPES.get(held.lower(), held)
        return Shape("array", item=read_type(held) if held and held != spelled else None)
    known = [word for word in names if _KINDS.get(word, "any") != "any"]
    choices = _choices(spelled)
    if sorted(choices) == ["false", "true"]:
        return Shape("boolean")
    if choices and (is_enum or not known or _KINDS[known[0]] == "string" or known[0] != names[0]):
        return Shape("string", enum=choices)
    if known and (len(names) > 1 or names == known) and not _names_a_model(head, names):
        return Shape(_KINDS[known[0]], format=_format(spelled))
    if names and all(word in _KINDS or word.isdigit() for word in names):
        return Shape("any")
    return Shape("unknown", example=" " in head.strip(" |nul") or any(map(str.isdigit, spelled)))


def _format(spelled: str) -> str:
    found = _FORMAT.search(spelled)
    return tuple(_FORMATS)[(found.lastindex or 0) - 1] if found else ""


def _wrapped_model(spelled: str, names: list[str]) -> Shape | None:
    """`Page<Order>` holds orders, and `Response<Order>` one."""
    generic = _GENERIC.fullmatch(spelled)
    if (
        not generic
        or generic[1] == "Optional"
        or (len(names) < 3 and next(iter(names), "any") in _KINDS)
    ):
        return None
    held = read_type(generic[2])
    if _PAGE_OF.search(generic[1]):
        return Shape("array", item=held.element, name=generic[1])
    return Shape("object", fields=Fields({"data": held}))


def listed_choices(text: str) -> tuple[str, ...]:
    """The choices anywhere in a longer text, such as `array of enum(a, b)` or `csv: a|b`."""
    marked = _CHOICES.search(text) or _BARRED_CHOICES.search(text)
    return _choices(marked[0]) if marked else ()


def _choices(spelled: str) -> tuple[str, ...]:
    if spelled.isalnum() and spelled.lower() not in _KNOWN_WORDS:
        return ()
    listed = _CHOICES.search(spelled) or _BRACKETED_CHOICES.search(spelled)
    parts = _BETWEEN_CHOICES.split(listed[listed.lastindex or 0] if listed else spelled)
    choices = [choice for part in parts if (choice := part.strip(" ?'\"`")) not in _ABSENT]
    if listed and (len(choices) > 1 or not _is_the_type_of_an_enum(" ".join(choices))):
        return tuple(dict.fromkeys(choices))
    if len(choices) < 2:
        return ()
    is_union = any(is_plain_type(part) and not _QUOTED.search(part) for part in parts[:1])
    is_union = is_union and ("|" not in spelled or all(map(is_plain_type, choices)))
    is_prose = "|" not in spelled and any(" " in choice for choice in choices)
    return () if is_union or is_prose else tuple(dict.fromkeys(choices))


def _is_the_type_of_an_enum(lone: str) -> bool:
    """`enum(string)` lists no choice, while `enum(none)` and `enum(email)` list one."""
    return is_plain_type(lone) and (not lone.isalpha() or lone.lower().startswith(("str", "int")))


def _names_a_model(head: str, names: list[str]) -> bool:
    """`FileVersion` is a model, while `DateTime`, `Int64` and `UserId` are built-in types."""
    one_name = re.fullmatch(r"(?:[A-Z][a-z]+){2,}", head.strip()) is not None
    is_built_in = names[-1] in _KINDS or head.endswith("Field") or head.startswith("Date")
    return one_name and not is_built_in


def _inline_object(text: str) -> Shape | None:
    start, end = text.find("{"), text.rfind("}")
    outside = text[:start] + text[end + 1 :]
    if end < start or "enum" in outside.lower() or "/" in outside:
        return None
    fields = {}
    for part in _top_level_parts(text[start + 1 : end]):
        name, _, written = part.partition(":")
        if name := name.strip(" '\"?.\n"):
            fields[name] = read_type(written.strip()) if written.strip() else Shape("any")
    shape = Shape("object", text, Fields(fields))
    is_array = "[" in outside or any(_KINDS.get(word) == "array" for word in words.split(outside))
    return Shape("array", text, item=shape) if is_array else shape


def _top_level_parts(text: str) -> Iterator[str]:
    depth = start = 0
    for position, character in enumerate(text):
        depth += (character in "{[(<") - (character in "}])>")
        if character in ",;" and depth == 0:
            yield text[start:position]
            start = position + 1
    yield text[start:]
