"""The stand-in model: the shortest answer that fills each system's format."""

import json
import re

from benchmarks.peers.script import CONDITIONS

# Parlant asks these beside the main line of work, or once the reply is out.
OFF_THE_PATH = ("preamble", "response analysis")


def answer(prompt, exchange):
    """The kind of call, and its answer. `exchange` is None during start-up."""
    kind, said = _answer(prompt, exchange)
    return kind, said if isinstance(said, str) else json.dumps(said, separators=(",", ":"))


def _answer(prompt, exchange):
    if prompt.endswith("Answer yes or no."):
        return "check", "yes" if "Evidence:" in prompt else "no"
    if exchange is None:
        verdicts = dict.fromkeys(("is_continuous", "is_customer_dependent", "is_agent_intention"), False)
        return "start-up", {"rationale": "", "condition": "", "action": "", **verdicts}
    if parlant := _for_parlant(prompt, exchange):
        return parlant
    if '"reply"' in prompt:
        return "reply", {"need": "peace of mind", "reply": exchange.reply}
    if "Bot intent:" in prompt:
        return "reply", f'Bot message: "{exchange.reply}"'
    return "reply", exchange.reply


def _for_parlant(prompt, exchange):
    if '"response_body"' in prompt:
        return "reply", {
            "last_message_of_user": exchange.line,
            "guidelines": [],
            "response_body": exchange.reply,
        }
    if '"preamble"' in prompt:
        return "preamble", {"preamble": "I see."}
    if "OUTPUT FORMAT" not in prompt:
        return None
    form = json.loads(re.findall(r"```json(.*?)```", prompt, re.DOTALL)[-1])
    condition = CONDITIONS.get(exchange.concern)
    if "applies" in form:
        met = re.findall(rf"(\d+)\) Condition: {condition}", prompt)
        return "matching", {"applies": {number: number in met for number in form["applies"]}}
    if "guideline_applied" in form["checks"][0]:
        checks = [
            {"guideline_id": one["guideline_id"], "action": one["action"], "guideline_applied": True}
            for one in form["checks"]
        ]
        return "response analysis", {"checks": checks}
    for check in form["checks"]:
        for key, value in check.items():
            if value.startswith("<"):
                check[key] = check["condition"] == condition if "BOOL" in value else "See their last message."
    return "matching", form
