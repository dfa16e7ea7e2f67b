"""Which of the task's roles an endpoint lists."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.roles import Role

_NO_SIGN_IN = frozenset({"anyone", "everyone", "public", "anonymous", "none", "unauthenticated"})
_AROUND_A_ROLE = frozenset(
    words.stems("role auth authenticated bearer oauth jwt api key token scope scheme http basic 2")
)
"""Words of a security scheme's name. With no role among them, any signed-in caller will do."""


class Callers(NamedTuple):
    roles: frozenset[str]
    unknown: tuple[str, ...] = ()
    """The entries that name no role of the task."""
    is_public: bool = False
    """Whether it can be called without signing in, though it names no role that may do so."""


class RoleNames:
    def __init__(self, roles: Mapping[str, Role]) -> None:
        self.roles = roles
        self.by_key = {words.flat_stems(name): name for name in roles}
        self.by_scopes = {frozenset(name.split(" + ")): name for name in roles}

    def role(self, written: str) -> str | None:
        """`librarian`, `ROLE_LIBRARIAN` and `librarianAuth` all name the librarian."""
        stems = words.stems(written[:100])
        bare = "".join(stem for stem in stems if stem not in _AROUND_A_ROLE)
        return self.by_key.get("".join(stems)) or self.by_key.get(bare)

    def is_like_one(self, word: str) -> bool:
        """As `schools` is like `schoolteacher`."""
        stem = words.stem(word)
        return len(stem) > 3 and any(stem in key for key in self.by_key)

    def callers(self, listed: Sequence[str]) -> Callers:
        if listed and all(role in self.roles for role in listed):
            return Callers(frozenset(listed))
        roles: set[str] = set()
        unknown, is_public = [], not listed
        for entry in listed:
            whole = self.by_scopes.get(frozenset(entry.split(" + ")))
            named = {whole} if whole else set(filter(None, map(self.role, entry.split(" + "))))
            stems = set(words.stems(entry[:100]))
            if len(named) == 1:
                roles |= named
            elif not named and not stems.isdisjoint(_NO_SIGN_IN):
                is_public = True
            elif not named and stems <= _AROUND_A_ROLE | {"any", "all", "user"}:
                roles.update(name for name, role in self.roles.items() if not role.anonymous)
            else:
                unknown.append(entry)
        if is_public:
            anonymous = {name for name, role in self.roles.items() if role.anonymous}
            return Callers(
                frozenset(roles | anonymous or self.roles), tuple(unknown), not anonymous
            )
        return Callers(frozenset(roles), tuple(unknown))

    def own_entity(self, listed: Sequence[str]) -> str:
        """What `/me` is for these callers."""
        records = (self.roles[name].record for name in sorted(self.callers(listed).roles))
        return next(filter(None, records), "")
