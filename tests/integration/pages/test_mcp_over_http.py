"""It stands here for the sake of `address`, a service that really listens."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from mcp import Client


def test_the_sdk_calls_a_tool_over_http(address):
    async def called():
        async with Client(f"{address}/mcp") as client:
            return await client.call_tool("topic", {"name": "gambling"})

    # A browser's driver may have a loop of its own in this thread.
    with ThreadPoolExecutor(1) as pool:
        assert "5:90" in pool.submit(asyncio.run, called()).result().content[0].text
