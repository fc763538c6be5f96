"""Parlant, with a guideline for each objection and a retriever over the documents.

lean     low criticality, which matches all guidelines in one call; no preamble and no check
checked  its default settings, with an output check in a hook
"""

import asyncio
import socket
import sys
from types import SimpleNamespace

import httpx
import numpy as np
import parlant.sdk as p
import tiktoken

from benchmarks.peers.common import MODEL, OUTPUT_CHECK, ask, talk

PASSAGES = 3


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def embed(texts):
    answer = await ask("embeddings", model="text-embedding-3-small", input=texts)
    return np.array([item["embedding"] for item in answer["data"]])


async def main(setup):
    campaign, lean = await ask("campaign"), setup == "lean"
    passages = [part for text in campaign["documents"] for part in text.split("\n## ") if part[0] != "#"]
    vectors, found, finished = await embed(passages), [], asyncio.Queue()

    async def retrieve(context):
        [query] = await embed([context.interaction.last_customer_message.content])
        found[:] = [passages[index] for index in np.argsort(-vectors @ query)[:PASSAGES]]
        return p.RetrieverResult(list(found))

    async def check(_context, reply, _error):
        prompt = OUTPUT_CHECK.format(evidence="\n".join(found), offers=campaign["offers"], reply=reply)
        answer = await ask("chat/completions", model=MODEL, messages=[{"role": "user", "content": prompt}])
        passed = answer["choices"][0]["message"]["content"] == "yes"
        return p.EngineHookResult.CALL_NEXT if passed else p.EngineHookResult.BAIL

    async def finish(*_):
        finished.put_nowait(None)
        return p.EngineHookResult.CALL_NEXT

    async def hook_in(hooks):
        hooks.on_message_generated += [] if lean else [check]
        hooks.on_messages_emitted.append(finish)
        return hooks

    server = p.Server(
        host="127.0.0.1",
        port=free_port(),
        tool_service_port=free_port(),
        nlp_service=p.NLPServices.openai,
        log_level=p.LogLevel.WARNING,
        configure_hooks=hook_in,
    )

    async def serve():
        async with server:
            agent = await server.create_agent(
                id="agent",
                name=campaign["name"],
                description=campaign["instructions"],
                perceived_performance_policy=p.NullPerceivedPerformancePolicy() if lean else None,
            )
            await agent.attach_retriever(retrieve)
            for objection in campaign["objections"]:
                await agent.create_guideline(
                    condition=objection["condition"],
                    action=objection["action"],
                    criticality=p.Criticality.LOW if lean else p.Criticality.MEDIUM,
                )

    serving = asyncio.create_task(serve())
    await server.ready.wait()
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{server.port}", timeout=120) as client:
        session = (await client.post("/sessions", json={"agent_id": "agent"})).json()
        events = f"/sessions/{session['id']}/events"

        async def reply_to(line):
            await client.post(events, json={"kind": "message", "source": "customer", "message": line})
            await finished.get()
            return (await client.get(events, params={"kinds": "message"})).json()[-1]["data"]["message"]

        await talk(reply_to)
    serving.cancel()


if __name__ == "__main__":
    # tiktoken would download a vocabulary, which Parlant uses only to size the texts that it embeds.
    tiktoken.encoding_for_model = lambda _: SimpleNamespace(encode=str.split)
    asyncio.run(main(sys.argv[1]))
