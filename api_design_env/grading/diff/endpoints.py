"""The checks of two versions of an API, from its addresses down to each message."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from api_design_env.core.shapes.schema import Schema
from api_design_env.grading.diff.breaks import (
    Break,
    is_unstable,
    newly_required,
    removal,
    shorter_life,
)
from api_design_env.grading.diff.schemas import SchemaWalk
from api_design_env.grading.diff.values import Change, Setting
from api_design_env.terms import EVENT, UNSTATED, Credential, Message, Slot, Slots, Terms

_ENDPOINT = "the endpoint"
_SPREAD = "form, exploded"
_FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")


class Comparison:
    def __init__(self, *, is_exact: bool, today: date | None = None) -> None:
        self.sent = Setting(True, is_exact, today)
        self.received = Setting(False, is_exact, today)
        self.walk = SchemaWalk()

    def of_apis(self, old: Sequence[Terms], new: Sequence[Terms]) -> Iterator[tuple[Terms, Break]]:
        """Each break with its endpoint: the new one, or the old one where that is gone."""
        addresses: dict[tuple[str, str], list[Terms]] = {}
        for terms in new:
            for address in _addresses(terms):
                addresses.setdefault((terms.method, address), []).append(terms)
        for was in old:
            if not was.method or is_unstable(was.lifetime):
                continue
            if now := _successor(was, addresses):
                yield from ((now, it) for it in self.of_endpoints(was, now))
            else:
                gone = removal(was.lifetime, self.sent.today, "clients use it")
                yield from ((was, it.at(_ENDPOINT)) for it in gone)

    def of_endpoints(self, old: Terms, new: Terms) -> list[Break]:
        if not (old.is_read and new.is_read):
            return []
        breaks = [
            *(it.at(_ENDPOINT) for it in shorter_life(old.lifetime, new.lifetime)),
            *_security_fits(old, new),
            *self._message(old.request, new.request, "the request", self.sent),
            *self._responses(old.responses, new.responses),
        ]
        return list(dict.fromkeys(breaks))

    def _responses(self, old: Mapping[str, Message], new: Mapping[str, Message]) -> Iterator[Break]:
        """A client must handle any error anyway, so only a success has to stay."""
        success = "2" if any(it.startswith("2") for it in old) else "3"
        for status, was in old.items():
            is_range = status.endswith("XX")
            kept = [it for it in new if it == status or (is_range and it[:1] == status[0])]
            for it in kept:
                whose = "the event" if it == EVENT else f"the {it[:20]} response"
                yield from self._message(was, new[it], whose.lower(), self.received)
            if not kept and status.startswith(success):
                yield Break("Keep", "clients expect it", f"the status {status[:20]}")

    def _message(self, old: Message, new: Message, whose: str, setting: Setting) -> Iterator[Break]:
        before, after = _spread(old.slots, new.slots), _spread(new.slots, old.slots)
        for key in {**before, **after}:
            slot = after.get(key) or before[key]
            part = f"{whose}'s header" if slot.place == "header" else f"the {slot.place} parameter"
            for it in self._slot(before.get(key), after.get(key), setting):
                step = it.name if it.name[:1] in "[" else f".{it.name}"
                yield it.at(part, slot.name + step)
        for it in self._bodies(old, new, setting):
            yield it.at(f"{whose}'s {it.part or ('field' if it.name else 'body')}", it.name)

    def _slot(self, old: Slot | None, new: Slot | None, setting: Setting) -> Iterator[Break]:
        if old and not new and old.place != "path":
            yield from setting.loss(old.lifetime, old.required)
        # A plain design that lists a guard doesn't say whether its clients may leave it out.
        was_sent = old and (old.required or (old.place == "header" and not setting.is_exact))
        if new and new.required and setting.is_sent and not was_sent:
            yield newly_required()
        if not (old and new):
            return
        if old.required and not new.required and not setting.is_sent:
            yield Break("Always return", "it was required")
        yield from shorter_life(old.lifetime, new.lifetime)
        yield from _spelling_stays(old, new)
        if setting.is_sent and not old.required and old.schema.default:
            yield from _default_stays(old.schema, new.schema)
        now = new.schema
        if setting.is_sent and now.item and not old.schema.item and new.style != "content":
            now = now.item  # One value is a list of one.
        setting = setting._replace(is_text=new.style != "content")
        yield from self.walk.breaks(Change(old.schema, now, setting))

    def _bodies(self, old: Message, new: Message, setting: Setting) -> Iterator[Break]:
        if not setting.is_exact:
            was, now = (it.bodies.get(UNSTATED) for it in (old, new))
            now = now or Schema("object")
            if was or setting.is_sent:
                yield from self.walk.breaks(Change(was or Schema(now.kind), now, setting))
            return
        if new.needs_body and not old.needs_body and setting.is_sent:
            yield newly_required()
        if old.bodies and not new.bodies:
            yield Break("Keep", setting.reliance)
            return
        for media, was in old.bodies.items():
            kept = [it for it in new.bodies if _serves(media, it, setting)]
            if not kept:
                yield Break("Keep", setting.reliance, "media type", media)
                continue
            now = new.bodies[media if media in kept else kept[0]]
            is_text = media in _FORMS or media.startswith("text/") or media.endswith("xml")
            as_sent = setting._replace(is_text=is_text and setting.is_sent)
            yield from self.walk.breaks(Change(was, now, as_sent))


def _addresses(terms: Terms) -> list[str]:
    """Where one side names no server, the paths alone are compared."""
    bare = f"{'*' if terms.bases else '?'}{terms.signature}"
    return [*(base + terms.signature for base in terms.bases or ("",)), bare]


def _successor(old: Terms, new: Mapping[tuple[str, str], list[Terms]]) -> Terms | None:
    bare = f"{'?' if old.bases else '*'}{old.signature}"
    for address in (*_addresses(old)[:-1], bare):
        if found := new.get((old.method, address)) or new.get(("", address)):
            return next((it for it in found if it.path == old.path), found[0])
    return None


def _security_fits(old: Terms, new: Terms) -> Iterator[Break]:
    for held in old.security:
        if not any(all(_is_held(it, held) for it in asked) for asked in new.security):
            if names := " + ".join(it.name for it in held):
                yield Break(
                    "Ask no more of", "they have no other rights", "the clients with", names
                )
            else:
                yield newly_required().at("the credential")


def _is_held(asked: Credential, held: Sequence[Credential]) -> bool:
    return any(
        it.kind == asked.kind
        and (it.name == asked.name or (it.is_alone and asked.is_alone))
        and it.scopes >= asked.scopes
        for it in held
    )


def _spread(slots: Slots, others: Slots) -> Slots:
    """An exploded object in a query is the same as a parameter for each of its fields."""
    spread = dict(slots)
    for key, slot in slots.items():
        if slot.style == _SPREAD and slot.schema.fields and key not in others:
            del spread[key]
            for name, schema in slot.schema.fields.items():
                required = slot.required and name in slot.schema.required
                spread[slot.place, name] = slot._replace(
                    name=name, schema=schema, required=required
                )
    return spread


def _spelling_stays(old: Slot, new: Slot) -> Iterator[Break]:
    has_parts = any(it.kind in ("array", "object") for it in old.schema.forms())
    has_a_mark = any(it.style.startswith(("label", "matrix")) for it in (old, new))
    if old.style != new.style and (has_parts or has_a_mark):
        yield Break("Keep the style of", f"it was {old.style[:40]}, and is now {new.style[:40]}")


def _default_stays(old: Schema, new: Schema) -> Iterator[Break]:
    was, now = ((it.default or "").strip('"') for it in (old, new))
    if was != now:
        reason = f"clients that leave it out get {was[:40]}"
        yield Break("Keep the default of", reason, was_promised=False)


def _serves(old: str, new: str, setting: Setting) -> bool:
    """Whether a body of the new media type will do for clients that use the old one."""
    given, taken = (old, new) if setting.is_sent else (new, old)
    family = given.partition("/")[0]
    if UNSTATED in (old, new) or taken in (given, "*/*", f"{family}/*"):
        return True
    return not setting.is_sent and taken == f"{family}/{given.rpartition('+')[2]}"
