"""HTTP connections, shared by every model on an event loop and closed with it."""

import asyncio
import ssl
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

import httpx2

# A client looks over all of its connections at each request, so several small ones beat one large one.
REQUESTS_A_CLIENT = 12
# A proxy cannot reach a server on this machine, and should not see its prompts.
NEVER_PROXIED = dict.fromkeys(("all://127.0.0.1", "all://localhost", "all://[::1]"))

_InFlight = dict[httpx2.AsyncClient, int]
_pools: dict[asyncio.AbstractEventLoop, tuple[_InFlight, AsyncGenerator[None, None]]] = {}


@asynccontextmanager
async def borrowed_client() -> AsyncIterator[httpx2.AsyncClient]:
    loop = asyncio.get_running_loop()
    if loop not in _pools:
        _pools[loop] = ({}, _close_with(loop))
        await anext(_pools[loop][1])
    in_flight = _pools[loop][0]
    client = next((client for client, count in in_flight.items() if count < REQUESTS_A_CLIENT), None)
    client = client or httpx2.AsyncClient(verify=trusted_authorities(), mounts=NEVER_PROXIED)
    in_flight[client] = in_flight.get(client, 0) + 1
    try:
        yield client
    finally:
        in_flight[client] -= 1


async def _close_with(loop: asyncio.AbstractEventLoop) -> AsyncGenerator[None, None]:
    """A loop that shuts down closes its suspended generators: the only hook that asyncio offers."""
    try:
        yield
    finally:
        for client in _pools.pop(loop)[0]:
            await client.aclose()


@cache
def trusted_authorities() -> ssl.SSLContext:
    """Loading the certificates costs more CPU than a request, so it is done once."""
    return httpx2.create_ssl_context()
