"""Each endpoint, read once into what it means."""

from collections import Counter
from operator import itemgetter

from api_design_env import words
from api_design_env.design import Design, Endpoint
from api_design_env.grading import thesaurus
from api_design_env.grading.bodies import read_body
from api_design_env.grading.lexicon import Lexicon, interpret
from api_design_env.grading.names import LONGEST_NAME, Likeness
from api_design_env.grading.queries import read_query
from api_design_env.grading.routes import read_route
from api_design_env.grading.targets import Target, read_target
from api_design_env.problem import Requirement

_LONGEST_FOCUSED_DESCRIPTION = 250


class Operation:
    __slots__ = (
        "address", "endpoint", "kind", "live", "method", "owner", "query", "request", "response",
        "route", "serves", "status", "target",
    )  # fmt: skip

    def __init__(self, lexicon: Lexicon, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.method = endpoint.method
        self.status = endpoint.status_code
        self.route = route = read_route(endpoint.path)
        self.target = target = read_target(lexicon, endpoint.method[:20], route.steps)
        self.kind = target.kind
        self.address = (endpoint.method, route.signature)
        self.owner = owner = target.resource.name if target.resource else None
        takes_many = target.bulk or (endpoint.method in ("PATCH", "PUT") and _is_about_all(target))
        self.request = read_body(lexicon, owner, endpoint.request_body, takes_many)
        self.response = read_body(lexicon, owner, endpoint.response_body, target.kind == "list")
        self.query = read_query(lexicon, owner, endpoint.query_params + route.query)
        self.serves: list[Requirement] = []
        self.live: Operation | None = None
        """In `extend`, the endpoint of the live API that this one carries on."""

    def identifies(self, lexicon: Lexicon, resource: str) -> bool:
        """Whether a request says which `resource` it is about, in its path or anywhere else."""
        return (
            resource in self.target.scope
            or resource in self.query.scope
            or resource in self.request.embedded
            or (resource == self.owner and self.target.item)
            or (self.names_a_parent and self.mentions(resource))
            or any(_refers_to(lexicon, header, resource) for header in self.endpoint.headers)
        )

    @property
    def names_a_parent(self) -> bool:
        names = (*self.query.names, *self.request.names)
        return "parent" in names or "parentid" in names

    @property
    def serves_no_action(self) -> bool:
        return all(need.operation != "action" for need in self.serves)

    def describes(self, *stems: str) -> bool:
        description = self.endpoint.description.lower()
        return any(stem in description for stem in stems)

    @property
    def _mentioned_words(self) -> list[str]:
        """A description that holds the whole task names nothing."""
        description = self.endpoint.description
        return words.split(description) if len(description) <= _LONGEST_FOCUSED_DESCRIPTION else []

    def mentions(self, phrase: str) -> bool:
        return "".join(words.split(phrase)) in "".join(self._mentioned_words)

    def mentions_field(self, lexicon: Lexicon, field: str) -> bool:
        """By its own name, or by a word that means the same: `state` for the status."""
        return self.mentions(field) or any(
            it.name == field and fit <= Likeness.SYNONYM
            for word in self._mentioned_words
            for fit, it in interpret(lexicon, self.owner, word[:LONGEST_NAME])[1][:1]
        )


def _refers_to(lexicon: Lexicon, header: str, resource: str) -> bool:
    name = words.split(header.partition(":")[0][:LONGEST_NAME])
    bare = [word for word in name if word not in thesaurus.HEADER_WORDS]
    referred = (interpret(lexicon, None, " ".join(it))[2] for it in (name, bare))
    return any(it and it.name == resource for it in referred)


def _is_about_all(target: Target) -> bool:
    return not target.item and target.resource is not None and target.resource.kind == "collection"


def read_operations(lexicon: Lexicon, design: Design) -> list[Operation]:
    """In one fixed order, so that nothing later depends on the order of submission."""
    address = itemgetter(1, 0)
    ordered = sorted(design, key=address)
    if len(set(map(address, design))) < len(design):
        copies = Counter(map(address, design))
        ordered.sort(key=lambda it: (address(it), repr(it) if copies[address(it)] > 1 else ""))
    return [Operation(lexicon, endpoint) for endpoint in ordered]
