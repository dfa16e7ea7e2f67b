"""Keeps keys out of whatever is printed or stored."""

import json
import re
from base64 import b64encode
from collections.abc import Iterator
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from env_common.errors import CallerError, shorten

HIDDEN = "[hidden]"
_SHORTEST_REAL_KEY = 8  # Local servers get placeholders, such as EMPTY, which are also words.


class Secrets:
    """A key, and whatever in an address could be one."""

    def __init__(self, key: str | None, *addresses: str | None) -> None:
        found = {key, *(it for address in addresses if address for it in _credentials(address))}
        forms = {form for it in found if it for form in _as_echoed(it)}
        self._forms = sorted(forms, key=len, reverse=True)

    def hide(self, text: str) -> str:
        for form in self._forms:
            if len(form) >= _SHORTEST_REAL_KEY:
                text = text.replace(form, HIDDEN)
        return text

    def describe(self, error: BaseException) -> str:
        """One printable line. It is shortened last, or half a key could be left."""
        text = self.hide(str(error))
        for form in self._forms:
            text = re.sub(rf"(?<!\w){re.escape(form)}(?!\w)", HIDDEN, text)
        line = shorten(" ".join(text.split()), 500)
        return "".join(it if it.isprintable() else "?" for it in line)


def checked_address(address: str, name: str) -> str:
    """The message names the setting and not its value, which may hold a key."""
    address = address.strip()
    try:
        parts = urlsplit(address)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not (valid and address.isprintable()):
        raise CallerError(f"{name} must be an address that starts with http:// or https://")
    return address


def _credentials(address: str) -> Iterator[str]:
    parts = urlsplit(address)
    name, password = unquote(parts.username or ""), unquote(parts.password or "")
    if name or password:
        yield password or name
        yield b64encode(f"{name}:{password}".encode()).decode()  # As Basic authentication sends it.
    yield from (value for _, value in parse_qsl(parts.query))


def _as_echoed(secret: str) -> set[str]:
    in_json = json.dumps(secret)[1:-1]
    return {secret, quote(secret), quote(secret, safe=""), in_json, in_json.replace("/", r"\/")}
