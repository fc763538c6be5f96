"""Suasion as it comes: the default method, with the guard on."""

import asyncio

from benchmarks.peers.common import MODEL, URL, ask, talk
from suasion import Agent, Campaign


async def main():
    async with Agent(Campaign.load("renewal"), model=f"openai:{MODEL}", base_url=URL, db="s.db") as agent:
        chat = await agent.start((await ask("campaign"))["customer"], opening=False)

        async def reply_to(line):
            return (await chat.send(line)).text

        await talk(reply_to)


if __name__ == "__main__":
    asyncio.run(main())
