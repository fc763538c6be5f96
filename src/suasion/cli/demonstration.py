"""The conversation that `suasion simulate` shows."""

from pathlib import Path

from suasion.agent import Agent
from suasion.cli.terminal import out, printable, say, show
from suasion.cli.transcript import show_message, show_reply
from suasion.cli.working import Working
from suasion.dialogue import Reply
from suasion.errors import InputError
from suasion.lab.bench import converse, ending_of
from suasion.lab.episode import Exchange
from suasion.lab.people.base import BrokeRoleError
from suasion.lab.people.paper import RolePlayer
from suasion.lab.scenarios import Scenario, load_scenarios
from suasion.models.caller import Caller

_ENDINGS = {
    "committed": "The customer said yes.",
    "stopped": "The agent stopped persuading.",
    "out_of_turns": "The customer has not committed.",
}


def pick_scenario(file: Path, number: int) -> Scenario:
    scenarios = load_scenarios(file)
    if number > len(scenarios):
        raise InputError(f"{file} has {len(scenarios)} scenarios, so there is no number {number}")
    return scenarios[number - 1]


async def demonstrate(agent: Agent, scenario: Scenario | None, seed: int, working: Working) -> None:
    async with agent:
        campaign = agent.campaign
        llm = Caller(agent.parts.model, seed=seed, on_call=working)
        if scenario is None:
            from suasion.lab.drafting import draft_scenarios

            say("The campaign has no scenarios.json, so the model is inventing a customer.")
            (scenario,) = await draft_scenarios(campaign, agent.parts.documents, llm, 1)
        out.print(
            printable(f"Goal: {campaign.goal}\nSimulated customer: {scenario.background}\n"), style="dim"
        )
        person = RolePlayer(scenario, llm, campaign.prompts)
        chat = await agent.start(scenario.customer, opening=False, seed=seed)

        answers: list[str] = []

        def on_reply(reply: Reply) -> None:
            with working.paused():
                show_reply(campaign.persuader or "Agent", reply)

        def on_exchange(exchange: Exchange) -> None:
            if exchange.answer:
                answers.append(exchange.answer)
                with working.paused():
                    show_message(scenario.persuadee, exchange.answer)

        with working.shown():
            try:
                ending = await converse(chat, person, on_exchange, on_reply)
                if ending == "out_of_turns":
                    # The gate has yet to hear the customer's last words, which may be a yes.
                    last = await chat.send(answers[-1])
                    on_reply(last)
                    ending = ending_of(last) or ending
            except BrokeRoleError as error:
                verdict = f"No outcome is recorded, because {error}"
            else:
                await chat.record_outcome(success=ending == "committed")
                verdict = _ENDINGS[ending]
        show(f"{verdict} Stored as simulated conversation {chat.id[:8]}.")
