"""A reverse proxy as a host has: it ends TLS, takes a prefix off, and passes WebSockets."""

import asyncio
import ssl
import subprocess
from contextlib import contextmanager, suppress
from functools import partial

from anyio.from_thread import start_blocking_portal

PREFIX = "/some/prefix"


@contextmanager
def running_proxy(server, folder, other_page):
    """Yields its port. Outside the prefix it answers with `other_page(port)`."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"]
    subprocess.run([*command, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)

    async def relay(reader, writer):
        with suppress(OSError, EOFError, asyncio.CancelledError):
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            if head.split()[1].startswith(f"{PREFIX}/"):
                inward, outward = await asyncio.open_connection("127.0.0.1", server.port)
                # One request a connection, so that only the first needs rewriting.
                outward.write(head.replace(PREFIX, "", 1).replace("keep-alive", "close").encode())
                await asyncio.gather(_pipe(reader, outward), _pipe(inward, writer))
            else:
                page = other_page(port)
                writer.write(f"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n{page}".encode())
        writer.close()

    with start_blocking_portal() as portal:
        listener = portal.call(partial(asyncio.start_server, relay, "127.0.0.1", 0, ssl=tls))
        port = listener.sockets[0].getsockname()[1]
        yield port
        portal.call(listener.close)


async def _pipe(reader, writer):
    with suppress(OSError):
        while chunk := await reader.read(2**16):
            writer.write(chunk)
    writer.close()
