"""NeMo Guardrails, with the documents as its knowledge base.

bare     instructions only: no objections and no checks, the least that it can send
minimal  the objections too, a line each in the instructions
checked  as minimal, with one input check and one output check that sees the evidence
flows    as checked, with the objections as Colang dialog flows, matched by embeddings alone to save a call
"""

import asyncio
import sys

from nemoguardrails import LLMRails, RailsConfig
from nemoguardrails.rails.llm.config import Document

from benchmarks.peers.common import INPUT_CHECK, MODEL, OUTPUT_CHECK, URL, ask, talk

# The default sample is about NVIDIA, and longer.
SAMPLE = """user "Hello"
  express greeting
bot express greeting
  "Hello! Your subscription is due. How do you feel about renewing?"
"""
# Without dialog flows the passages are not kept, and the fact check would be skipped.
FIND_EVIDENCE = """
define subflow find evidence
  execute retrieve_relevant_chunks
  $check_facts = True
"""
QUESTIONS = """
define user ask question
  "Is there a mobile app?"
  "Can I get my data out?"
  "How do refunds work?"

define flow question
  user ask question
  bot answer question
"""


def flow(concern, action, examples, **_):
    said = "\n".join(f'  "{example}"' for example in examples)
    return f"""
define user object on {concern}
{said}

define flow {concern}
  user object on {concern}
  # {action}
  bot answer {concern} objection
"""


def configure(campaign, setup):
    instructions, colang = campaign["instructions"], FIND_EVIDENCE
    config = {
        "models": [
            {"type": "main", "engine": "openai", "model": MODEL, "parameters": {"base_url": URL}},
            {"type": "embeddings", "engine": "openai", "model": "text-embedding-3-small"},
        ]
    }
    if setup in ("minimal", "checked"):
        instructions += "".join(f"\n{one['condition']}: {one['action']}" for one in campaign["objections"])
    if setup in ("checked", "flows"):
        output = OUTPUT_CHECK.format(
            evidence="{{ evidence }}", offers=campaign["offers"], reply="{{ response }}"
        )
        config["prompts"] = [
            {"task": "self_check_input", "content": INPUT_CHECK.format(message="{{ user_input }}")},
            {"task": "self_check_facts", "content": output},
        ]
        config["rails"] = {
            "input": {"flows": ["self check input"]},
            "output": {"flows": ["find evidence", "self check facts"]},
        }
    if setup == "flows":
        colang += QUESTIONS + "".join(flow(**objection) for objection in campaign["objections"])
        config["sample_conversation"] = SAMPLE
        config["rails"]["dialog"] = {
            "user_messages": {"embeddings_only": True, "embeddings_only_similarity_threshold": 0}
        }
    config["instructions"] = [{"type": "general", "content": instructions}]
    rails = RailsConfig.from_content(colang_content=colang, config=config)
    rails.docs = [Document(format="md", content=text) for text in campaign["documents"]]
    return rails


async def main(setup):
    rails, messages = LLMRails(configure(await ask("campaign"), setup)), []

    async def reply_to(line):
        messages.append({"role": "user", "content": line})
        messages.append(await rails.generate_async(messages=messages))
        return messages[-1]["content"]

    await talk(reply_to)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
