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
    """Hides an API key, and any password or query value in the given addresses."""

    def __init__(self, key: str | None, *addresses: str | None) -> None:
        secrets = {key}.union(*(_credentials(address) for address in addresses if address))
        forms = {form for secret in secrets if secret for form in _encodings(secret)}
        self._forms = sorted(forms, key=len, reverse=True)

    def hide(self, text: str) -> str:
        for form in self._forms:
            if len(form) >= _SHORTEST_REAL_KEY:
                text = text.replace(form, HIDDEN)
        return text

    def describe(self, error: BaseException) -> str:
        """The error as one printable line. Shortening comes last, or half a key could be left."""
        text = self.hide(str(error))
        for form in self._forms:
            text = re.sub(rf"(?<!\w){re.escape(form)}(?!\w)", HIDDEN, text)
        line = shorten(" ".join(text.split()), 500)
        return "".join(character if character.isprintable() else "?" for character in line)


def checked_address(address: str, name: str) -> str:
    """Validates a URL. The error names the setting and not its value, which may hold a key."""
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


def _encodings(secret: str) -> set[str]:
    """The forms in which a server may echo a secret."""
    in_json = json.dumps(secret)[1:-1]
    return {secret, quote(secret), quote(secret, safe=""), in_json, in_json.replace("/", r"\/")}
