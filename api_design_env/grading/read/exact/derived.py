"""Names that APIs make from the data model's: bounds, links, counts and the times of states."""

from collections.abc import Iterator

from api_design_env.core import words
from api_design_env.core.model import ID, STATUS, Value
from api_design_env.grading.read.conventions import BY_NAME
from api_design_env.grading.read.exact.vocabulary import Stems, Vocabulary
from api_design_env.grading.read.resolver import Derived, Use

LOWER_BOUNDS = frozenset(
    words.split("min minimum from after since gte gteq gt ge start begin oldest earliest")
)
UPPER_BOUNDS = frozenset(words.split("max maximum to before until lte lteq lt le end latest"))
BOTH_BOUNDS = frozenset({"range", "between"})
NEGATIONS = frozenset(words.split("exclude ignore hide without not ne"))

_EXACT = frozenset(
    words.split("filter filters q where by only eq equals exact iexact in is has with")
)
_BOUNDS = LOWER_BOUNDS | UPPER_BOUNDS | BOTH_BOUNDS
_PARTIAL = frozenset(
    words.split("cont contains icontains like ilike prefix startswith istartswith")
)
OPERATORS = _BOUNDS.union(_EXACT, _PARTIAL, NEGATIONS, ("include", "show"))
_LINKS = frozenset({"url", "uri", "href", "link"})
_ABOUT_A_FILE = frozenset(words.split("download upload file filename name content type size bytes"))
_TIMES = frozenset({"at", "on", "time", "date", "timestamp", "datetime"})
_ANY_CODE = frozenset({"code", "secret", "token"})


def read(vocabulary: Vocabulary, entity: str, said: tuple[str, ...], use: Use) -> Derived | None:
    readers = {"filter": _filters, "write": _writes, "output": _outputs}
    return next(readers[use](vocabulary, entity, said), None) if said else None


def _filters(vocabulary: Vocabulary, entity: str, said: tuple[str, ...]) -> Iterator[Derived]:
    """`min_price`, `filter[status]`, `include_archived`, `created_after`."""
    names = vocabulary.on[entity]
    bare = tuple(word for word in said if word not in OPERATORS)
    ends = (said[:-1] if said[-1] in OPERATORS else (), said[1:] if said[0] in OPERATORS else ())
    for reading in filter(None, (*ends, bare)):
        if value := vocabulary.value(entity, _stems(reading)):
            value = Value(value.record, value.field or ID)
            field = vocabulary.model.field_at(entity, value)
            # Part of a key picks no record, and a secret can be found digit by digit with it.
            operators = set(said) - set(reading)
            if not (field.secret or (field.unique and not operators <= _EXACT)):
                yield Derived(value)
            elif value == Value((), ID) and operators & _BOUNDS:
                yield Derived(None, "keyset")
            else:
                is_a_search = operators <= _EXACT | _PARTIAL
                yield Derived(value, "search" if is_a_search else "transport")
        if names.state(reading):
            yield Derived(Value((), STATUS), "option")
        convention = BY_NAME.get(("query", "".join(_stems(reading))))
        if convention and convention.purpose in ("timestamp", "search", "period"):
            yield Derived(None, convention.purpose)
    if bare and (set(bare) <= _TIMES or _is_about_a_state(vocabulary, entity, bare, _TIMES)):
        yield Derived(None, "period")
    yield from _the_one_code(vocabulary, entity, said)


def _writes(vocabulary: Vocabulary, entity: str, said: tuple[str, ...]) -> Iterator[Derived]:
    """`new_status`, `cancellation_reason`, `photo_upload_id`."""
    is_new = said[0] in ("new", "target", "to")
    if is_new and (value := vocabulary.value(entity, _stems(said[1:]))) and value != ((), ID):
        yield Derived(Value(value.record, value.field or ID))
    if said[-1] == "reason":
        yield Derived(None, "reason")
    if said[0] == "expected" and said[-1] in ("version", "etag"):
        yield Derived(None, "version")
    yield from _files(vocabulary, entity, said)
    yield from _the_one_code(vocabulary, entity, said)


def _outputs(vocabulary: Vocabulary, entity: str, said: tuple[str, ...]) -> Iterator[Derived]:
    """`customer_url`, `line_count`, `cancelled_at`, `failed_ids`."""
    for file in _files(vocabulary, entity, said):
        # An address to send the file to doesn't give it.
        yield file._replace(purpose="upload") if "upload" in said[-2:-1] else file
    named = vocabulary.value(entity, _stems(said[:-1])) if len(said) > 1 else None
    if named and not named.field and said[-1] in _LINKS:
        yield Derived(Value(named.record, ID))
    if named and not named.field and said[-1] in ("version", "etag"):
        yield Derived(None, "bookkeeping")
    if named and named.field and said[-1] == "currency":
        yield Derived(named, "transport")
    counted = tuple(word for word in said if word not in ("count", "total", "num", "number", "of"))
    records = vocabulary.value(entity, _stems(counted)) if 0 < len(counted) < len(said) else None
    if records and not records.field:
        yield Derived(Value(records.record, ID), "bookkeeping" if records.record else "total")
    if _is_about_a_state(vocabulary, entity, said, _TIMES | {"reason", "by"}):
        yield Derived(Value((), STATUS), "bookkeeping")
    outcome = BY_NAME.get(("response", words.stem(said[0])))
    is_an_outcome = outcome and outcome.purpose in ("outcome", "timestamp", "bookkeeping")
    is_an_outcome = is_an_outcome or bool(vocabulary.on[entity].transitions(said[:1]))
    if is_an_outcome and set(_stems(said[1:])) <= {ID, "count", "item", *words.stems(entity)}:
        yield Derived(None, "outcome")


def _files(vocabulary: Vocabulary, entity: str, said: tuple[str, ...]) -> Iterator[Derived]:
    """A link stands for a file or a bulky field, and for no other."""
    for end in range(len(said) - 1, 0, -1):
        rest = set(said[end:])
        value = vocabulary.value(entity, _stems(said[:end]))
        if value and value.field and rest <= _LINKS | _ABOUT_A_FILE | {ID}:
            field = vocabulary.model.field_at(entity, value)
            if field.bulky or field.type == "binary":
                is_the_file = not rest.isdisjoint(_LINKS | {ID})
                yield Derived(value, None if is_the_file else "upload")


def _is_about_a_state(
    vocabulary: Vocabulary, entity: str, said: tuple[str, ...], endings: frozenset[str]
) -> bool:
    return said[-1] in endings and bool(said[:-1] and vocabulary.on[entity].transitions(said[:-1]))


def _the_one_code(vocabulary: Vocabulary, entity: str, said: tuple[str, ...]) -> Iterator[Derived]:
    fields = vocabulary.model.entities[entity].declared
    unique = [field.name for field in fields if field.unique and not field.link]
    if len(unique) == 1 and _ANY_CODE.issuperset(said):
        yield Derived(Value((), unique[0]))


def _stems(said: tuple[str, ...]) -> Stems:
    return tuple(map(words.stem, said))
