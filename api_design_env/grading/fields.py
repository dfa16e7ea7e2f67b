"""Judgements of one field: its type, its name, and whether it gives a secret away."""

from api_design_env import words
from api_design_env.grading import thesaurus
from api_design_env.grading.lexicon import Lexicon
from api_design_env.grading.names import LONGEST_NAME, TIME, Likeness, Name, read_name
from api_design_env.problem import Field
from api_design_env.shapes import Shape

_NUMBERS = ("integer", "number")
_UNFIT_KINDS = {
    "boolean": ("string", *_NUMBERS, "array", "object"),
    "integer": ("string", "boolean", "array"),
    "number": ("string", "boolean", "array"),
    "array": ("string", *_NUMBERS, "boolean"),
}


def has_unfit_type(field: Field, shape: Shape) -> bool:
    """A brief gives no types, so only what its words settle is judged."""
    if shape.kind == "any":
        is_spelled_any = shape.text.lower().strip() in ("any", "mixed")
        return is_spelled_any and field.type != "object" and field.role != "secret"
    if field.type == "string" and shape.kind in _NUMBERS:
        return read_name(field.name).words[-1] in thesaurus.TEXT_WORDS
    kind = "string" if shape.kind == "unknown" and shape.example else shape.kind
    is_decimal_text = field.type == "number" and "decimal" in shape.text.lower()
    return kind in _UNFIT_KINDS.get(field.type, ("boolean",)) and not is_decimal_text


def says_no_type(field: Field, shape: Shape) -> bool:
    """`null`, or `{}` for a plain value. One such may be a money or an address, left vague."""
    is_bare_object = shape.kind == "object" and not shape.fields and field.type != "object"
    return shape.kind == "any" or is_bare_object


def is_mistyped(field: Field, written: str, shape: Shape, likeness: Likeness) -> bool:
    """An alias may differ in type, as a `status` for a flag does, and so may a `has_secret`."""
    if (likeness != Likeness.SAME and shape.kind != "any") or not has_unfit_type(field, shape):
        return False
    name = read_name(written[:LONGEST_NAME])
    is_question = name.words[0] in ("is", "has") and shape.kind == "boolean"
    return not (is_question or name.flat.endswith("id"))


def may_stand_for(field: Field, name: Name, shape: Shape) -> bool:
    """A name that only overlaps a field's needs its type: `tag_count` is not the tags."""
    differs_in_timing = name.core ^ read_name(field.name).core == {TIME}
    is_negated = not {"not", "never"}.isdisjoint(name.words)
    is_state = field.role == "workflow" and shape.kind == "boolean"
    fits = shape.kind == "any" or not has_unfit_type(field, shape)
    return not is_negated and (differs_in_timing or is_state or fits)


def discloses(secret: Field, name: Name, shape: Shape) -> bool:
    """Whether a name is the secret itself, and not `has_secret`, `key_id` or `masked_key`."""
    if shape.kind == "boolean" or shape.access == "writeOnly" or not name.words:
        return False
    own, *aliases = names = [read_name(it) for it in (secret.name, *secret.also)]
    if any(name.flat == it.flat for it in names):
        return True
    if not thesaurus.MASK_WORDS.isdisjoint(name.words):
        return False
    if name.words[-1] in ("hash", "value", own.words[-1], *(it.words[-1] for it in aliases)):
        return True
    return set(own.words) < set(name.words) and name.words[-1] not in thesaurus.ABOUT_A_SECRET


def is_credential(lexicon: Lexicon, name: Name, shape: Shape, holder: str) -> bool:
    if not (name.flat.endswith(thesaurus.SECRET_NAMES) or name.flat in lexicon.secrets):
        return False
    if shape.kind not in ("string", "any") or shape.access == "writeOnly":
        return False
    # In a list of `apis`, an `apiKey` identifies one of them.
    is_identifier = name.words[-1] == "key" and words.stem(name.words[0]) == holder
    return not is_identifier and thesaurus.MASK_WORDS.isdisjoint(name.words)


def is_meant(lexicon: Lexicon, name: Name, unknown_type: str) -> bool:
    """Whether text that is no built-in type still says what the field holds."""
    return _is_model(lexicon, name, unknown_type) or _is_constant(lexicon, name, unknown_type)


def _is_model(lexicon: Lexicon, name: Name, type_name: str) -> bool:
    """`Todo`, `PageInfo`, `author: Author`."""
    parts = words.split(type_name)
    if not parts or len(parts) > 3 or (len(parts) > 1 and " " in type_name.strip()):
        return lexicon.resource(parts[:2]) is not None or lexicon.resource(parts[-1:]) is not None
    if any(lexicon.resource([word]) for word in parts) or lexicon.resource(parts):
        return True
    is_capitalised = type_name.rpartition(".")[2].lstrip()[:1].isupper()
    own = set(map(words.stem, name.words))
    return is_capitalised and any(
        word in thesaurus.MODEL_WORDS or words.stem(word) in own for word in parts
    )


def _is_constant(lexicon: Lexicon, name: Name, text: str) -> bool:
    """The field's one value, as in `status: cancelled`."""
    return not thesaurus.DISCRIMINATORS.isdisjoint(name.words[-1:]) and any(
        word.endswith(("ed", "ing", "s"))
        or word in thesaurus.STATE_VALUES
        or words.stem(word) in lexicon.stated
        for word in words.split(text)
    )


def is_singular(lexicon: Lexicon, name: Name) -> bool:
    if not name.words or name.flat in thesaurus.WRAPPERS or name.conventional:
        return False
    last = name.words[-1]
    if last in lexicon.plurals or name.flat == "object":
        return False
    is_collective = last in thesaurus.UNCOUNTABLE or last in ("to", "cc", "bcc", "path", "with")
    is_participle = last.endswith(("ed", "ing", "found", "sent", "valid"))
    has_plural = any(words.singular(word) != word for word in name.words)
    return not (is_collective or is_participle or has_plural or words.plural(last) == last)
