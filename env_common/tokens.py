"""Episode tokens: `NAME.VERSION.PAYLOAD`, the whole episode as URL-safe text."""

from __future__ import annotations

import base64
import re
import zlib
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from env_common.errors import CallerError, explain

EpisodeT = TypeVar("EpisodeT")

_TOKEN = re.compile(r"([\w-]{1,64})\.(\d{1,6})\.([\w-]+)", re.ASCII)
_GARBLED = "The episode token is garbled; send the metadata.episode of a reply, unchanged"


class TokenFormat(Generic[EpisodeT]):
    """Writes and reads one environment's tokens.

    `episode_type` is a frozen dataclass, a NamedTuple or a pydantic model. Its annotations,
    `Annotated[int, Field(ge=0)]` included, are checked on reading. Tokens are not signed,
    because the caller is the trusted harness; a checksum catches damage.
    """

    def __init__(self, environment: str, episode_type: type[EpisodeT], version: int = 1) -> None:
        self.environment = environment
        self.version = version
        self._adapter = TypeAdapter(episode_type)

    def encode(self, episode: EpisodeT) -> str:
        data = self._adapter.dump_json(episode)
        payload = base64.urlsafe_b64encode(_checksum(data) + data).rstrip(b"=").decode()
        return f"{self.environment}.{self.version}.{payload}"

    def decode(self, token: object) -> EpisodeT:
        parts = _TOKEN.fullmatch(token.strip()) if isinstance(token, str) else None
        if parts is None:
            raise CallerError(_GARBLED)
        environment, version, payload = parts.groups()
        if environment != self.environment:
            raise CallerError(
                f"The episode token is from {environment}, and this is {self.environment}"
            )
        if int(version) != self.version:
            age = "a newer" if int(version) > self.version else "an older"
            raise CallerError(
                f"The episode token has version {version}, from {age} server; "
                f"this one reads version {self.version}"
            )
        try:
            return self._adapter.validate_json(_unpack(payload), strict=True)
        except ValidationError as error:
            raise CallerError(f"The episode token is invalid: {explain(error.errors())}") from None


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "big")


def _unpack(payload: str) -> bytes:
    try:
        packed = base64.urlsafe_b64decode(payload + "==")
        from_json(packed[4:], allow_inf_nan=False)
    except ValueError:
        raise CallerError(_GARBLED) from None
    if packed[:4] != _checksum(packed[4:]):
        raise CallerError(_GARBLED)
    return packed[4:]
