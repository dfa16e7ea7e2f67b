"""Tools that an agent calls. One definition serves MCP, TRL's `environment_factory` and `eval`."""

import inspect
import re
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, Generic, NamedTuple, TypeVar, cast

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from env_common.errors import CallerError, explain, unknown_value

EpisodeT = TypeVar("EpisodeT")
ReportT = TypeVar("ReportT")
MethodT = TypeVar("MethodT", bound=Callable[..., str])


class InvalidToolCall(CallerError):
    """The agent's mistake: an unknown tool, or arguments that don't fit. It spends nothing."""


class Tools(Generic[EpisodeT, ReportT]):
    """The tools of one episode: the methods of a subclass that are marked with `@tool`.

    TRL offers a model every public method, so whatever else works on tools is a function below.
    """

    def __init__(self, episode: EpisodeT) -> None:
        self.episode = episode
        self.reward = 0.0
        """The sum of what the calls have earned."""
        self.report: ReportT | None = None
        """That of the last attempt."""
        self.fault: Exception | None = None
        """An error of ours in a call, after which `reward` can't be trusted."""


class ToolDescription(NamedTuple):
    name: str
    description: str
    input_schema: dict[str, Any]


_ARGUMENTS: dict[Callable[..., str], type[BaseModel]] = {}


def tool(method: MethodT) -> MethodT:
    """Marks a tool, and checks its arguments against its annotations.

    The docstring is what the model reads, with a line under `Args:` for each parameter.
    """
    _, *parameters = inspect.signature(method).parameters.values()
    fields: dict[str, Any] = {
        parameter.name: (
            parameter.annotation,
            ... if parameter.default is parameter.empty else parameter.default,
        )
        for parameter in parameters
    }
    arguments_cls = create_model(method.__name__, __config__=ConfigDict(extra="forbid"), **fields)

    @wraps(method)
    def checked(self: Tools[Any, Any], /, *positional: object, **named: object) -> str:
        try:
            given = dict(zip(fields, positional, strict=False), **named)
            arguments = arguments_cls.model_validate(given)
        except ValidationError as error:
            raise InvalidToolCall(f"Invalid arguments: {explain(error.errors())}") from None
        try:
            return method(self, **dict(arguments))
        except Exception as fault:
            self.fault = fault
            raise

    _ARGUMENTS[checked] = arguments_cls
    return cast(MethodT, checked)


def call_tool(tools: Tools[Any, Any], name: str, arguments: Mapping[str, Any]) -> str:
    methods = _methods(type(tools))
    if name not in methods:
        raise InvalidToolCall(str(unknown_value("tool", name, methods)))
    return methods[name](tools, **arguments)


def describe_tools(tools_cls: type) -> list[ToolDescription]:
    return [_describe(name, method) for name, method in _methods(tools_cls).items()]


def total_reward(tools: Tools[Any, Any]) -> float:
    """Raises a fault again, because TRL shows it to the model as text and would train on."""
    if tools.fault is not None:
        raise tools.fault
    return tools.reward


def _methods(tools_cls: type) -> dict[str, Callable[..., str]]:
    members = inspect.getmembers(tools_cls, inspect.isfunction)
    return {name: method for name, method in members if method in _ARGUMENTS}


def _describe(name: str, method: Callable[..., str]) -> ToolDescription:
    summary, _, listed = (inspect.getdoc(method) or "").partition("\n\nArgs:\n")
    explained = dict(re.findall(r"^ +(\w+): (.+)$", listed, re.MULTILINE))
    schema = _ARGUMENTS[method].model_json_schema()
    del schema["title"]
    for parameter, field in schema["properties"].items():
        del field["title"]
        field["description"] = explained[parameter]
    return ToolDescription(name, " ".join(summary.split()), schema)
