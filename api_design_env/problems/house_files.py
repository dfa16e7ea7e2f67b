"""The YAML file that a house style is written in, format version 1."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, StringConstraints, field_validator
from pydantic import Field as Option

from api_design_env.core import paging, words
from api_design_env.core.house import ActionForm, House, RuleLevel
from api_design_env.core.paging import PAGINGS, Paging
from api_design_env.problems.entries import Entry

WrittenKey = Annotated[str, StringConstraints(pattern=r"^[A-Za-z_$@][\w$@.\[\]-]*$", max_length=60)]
Prefix = Annotated[str, StringConstraints(pattern=r"^(/[\w.~-]+)*$", max_length=200)]
TypeName = Annotated[str, StringConstraints(pattern=r"^[\w<>\[\]|(), -]+$", max_length=100)]

PROBLEM_DETAILS = {"type": "string", "title": "string", "status": "integer", "detail": "string"}


def _casing(written: Any) -> Any:
    """`camelCase` and `snake_case` name theirs by their first word."""
    return next(iter(words.split(written)), written) if isinstance(written, str) else written


def _level(written: Any) -> Any:
    """YAML reads `off` as false."""
    return "off" if written is False else "warning" if written == "warn" else written


WrittenCasing = Annotated[words.Casing, BeforeValidator(_casing)]


class PagingEntry(Entry):
    parameters: tuple[WrittenKey, ...] = Option(min_length=1, max_length=4)
    returns: tuple[WrittenKey, ...] = Option(default=(), max_length=4)

    @field_validator("parameters")
    @classmethod
    def _known(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        for name in (name for name in names if not paging.is_a_parameter(name)):
            known = ", ".join(
                sorted(paging.SIZES | paging.OFFSETS | paging.KEYSETS | paging.CURSORS)
            )
            raise ValueError(f"'{name}' is no name for paging; in any casing, these are: {known}")
        return names


class HouseFile(Entry):
    version: Literal[1] = 1
    casing: WrittenCasing | None = None
    path_casing: WrittenCasing | None = None
    prefix: Prefix | None = None
    paging: PagingEntry | None = None
    envelope: WrittenKey | None = None
    request_wrapper: WrittenKey | None = None
    response_wrapper: WrittenKey | None = None
    update_method: Literal["PATCH", "PUT"] | None = None
    delete_status: Literal[200, 204] | None = None
    actions: ActionForm | None = None
    error_body: dict[WrittenKey, TypeName] = Option(default_factory=dict, max_length=20)
    rules: dict[str, Annotated[RuleLevel, BeforeValidator(_level)]] = Option(default_factory=dict)

    @field_validator("prefix", mode="before")
    @classmethod
    def _with_one_slash(cls, prefix: Any) -> Any:
        return f"/{prefix.strip('/')}".rstrip("/") if isinstance(prefix, str) else prefix

    @field_validator("update_method", mode="before")
    @classmethod
    def _in_capitals(cls, method: Any) -> Any:
        return method.upper() if isinstance(method, str) else method

    @field_validator("delete_status", mode="before")
    @classmethod
    def _as_a_number(cls, status: Any) -> Any:
        return int(status) if status in ("200", "204") else status

    @field_validator("paging", mode="before")
    @classmethod
    def _by_name(cls, written: Any) -> Any:
        if not isinstance(written, str):
            return written
        if written not in PAGINGS:
            raise ValueError(f"expected {', '.join(PAGINGS)}, or 'parameters' and 'returns'")
        parts = PAGINGS[written]._asdict().items()
        return {key: [name.replace(" ", "_") for name in names] for key, names in parts}

    @field_validator("error_body", mode="before")
    @classmethod
    def _by_standard(cls, written: Any) -> Any:
        if not isinstance(written, str):
            return written
        if paging.flat(written) not in ("rfc9457", "rfc7807"):
            raise ValueError("expected rfc9457, or each field with its type")
        return PROBLEM_DETAILS

    def build(self) -> House:
        pinned: dict[str, Any] = dict(self) | {
            "paging": self.paging and Paging(self.paging.parameters, self.paging.returns),
            "error_body": tuple(self.error_body.items()),
            "rules": tuple(sorted(self.rules.items())),
        }
        del pinned["version"]
        return House(**pinned)


def as_written(house: House) -> Mapping[str, Any]:
    pages = house.paging and {
        key: list(names) for key, names in house.paging._asdict().items() if names
    }
    keys = {key: getattr(house, key, 1) for key in HouseFile.model_fields}
    keys |= {"paging": pages, "error_body": dict(house.error_body), "rules": dict(house.rules)}
    return {key: value for key, value in keys.items() if value not in (None, {})}
