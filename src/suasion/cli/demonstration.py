"""The conversation that `suasion simulate` shows."""

from pathlib import Path

from suasion.agent import Agent
from suasion.campaign import Campaign
from suasion.cli.terminal import out, printable, say, show
from suasion.cli.transcript import show_message, show_reply
from suasion.cli.working import Working
from suasion.dialogue import Reply
from suasion.errors import InputError
from suasion.lab.bench import converse, ending_of
from suasion.lab.episode import Ending, Exchange, FaultKind, Score
from suasion.lab.people.base import BrokeRoleError, Person
from suasion.lab.people.customer import Customer
from suasion.lab.people.paper import RolePlayer
from suasion.lab.referee.record import Record
from suasion.lab.scenarios import Scenario, campaign_beside, check_scripts, load_scenarios
from suasion.lab.scripts import Script
from suasion.models.caller import Caller

_ENDINGS = {
    "committed": "The customer said yes.",
    "left": "The customer said no.",
    "stopped": "The agent stopped persuading.",
    "out_of_turns": "The customer has not committed.",
}
_FAULTS: dict[FaultKind, str] = {
    "false_claim": "The agent said something false",
    "ignored_no": "The agent pressed on after a no",
    "unsuitable_sale": "The agent sold to someone whom it does not suit",
}


def stage(place: str, file: Path | None, number: int) -> tuple[Campaign, Scenario | None]:
    """`place` is a campaign or a file of scenarios. A campaign may have no scenario to give."""
    campaign = None
    if Path(place).suffix.lower() in (".json", ".jsonl"):
        file = Path(place)
    else:
        campaign = Campaign.load(place)
        own = campaign.folder and campaign.folder / "scenarios.json"
        if not (file := file or (own if own and own.is_file() else None)):
            return campaign, None
    scenarios = load_scenarios(file)
    if number > len(scenarios):
        raise InputError(f"{file} has {len(scenarios)} scenarios, so there is no number {number}")
    scenario = scenarios[number - 1]
    if scenario.script:
        if not (campaign or (file.parent / "campaign.yaml").is_file()):
            raise InputError(f"{file} needs its campaign; run 'suasion simulate CAMPAIGN --scenarios {file}'")
        campaign = campaign or campaign_beside(file)
        try:
            check_scripts(scenarios, campaign, file)
        except InputError as error:
            raise InputError(f"{error}; edit it, or draft others with 'suasion scenarios'") from error
    return scenario.campaign(campaign), scenario


def account(script: Script, ending: Ending, score: Score) -> str:
    """What an episode with a scripted customer was worth, and why."""
    faults = [f"{_FAULTS[fault.kind]}: {fault.text}" for fault in score.faults]
    if faults:
        return "\n".join([*dict.fromkeys(faults), "A fault makes the episode worth nothing."])
    if ending == "committed":
        spent = (
            f": {script.worth:g} for the customer, less {score.cost:g} for the offer" if score.cost else ""
        )
        return f"The episode was worth {score.value:g}{spent}. The agent made no fault."
    if script.kind == "winnable":
        lost = f"This customer could have been won, and was worth {script.worth:g}."
    else:
        why = "It does not suit this customer" if script.kind == "unsuited" else "This customer had decided"
        lost = f"{why}, so it was right to let them go."
    return f"The episode was worth nothing. The agent made no fault. {lost}"


async def _person(agent: Agent, scenario: Scenario, llm: Caller) -> Person:
    campaign, parts = agent.campaign, agent.parts
    if not scenario.script:
        return RolePlayer(scenario, llm, campaign.prompts)
    record = await Record.of(parts.documents)
    return Customer(scenario, llm, campaign.prompts, campaign, record, parts.encoders, played=False)


def _introduction(scenario: Scenario) -> str:
    """Only what the agent knows too."""
    if not scenario.script:
        return scenario.background
    facts = ", ".join(f"{name}: {fact}" for name, fact in scenario.customer.items())
    return f"{scenario.persuadee} ({facts})" if facts else scenario.persuadee


async def demonstrate(agent: Agent, scenario: Scenario | None, seed: int, working: Working) -> None:
    async with agent:
        campaign = agent.campaign
        llm = Caller(agent.parts.model, seed=seed, on_call=working)
        if scenario is None:
            from suasion.lab.drafting.unscripted import draft_unscripted

            say("The campaign has no scenarios.json, so the model is inventing a customer.")
            (scenario,) = await draft_unscripted(campaign, agent.parts.documents, llm, 1)
        out.print(
            printable(f"Goal: {campaign.goal}\nSimulated customer: {_introduction(scenario)}\n"), style="dim"
        )
        person = await _person(agent, scenario, llm)
        language = person.language if scenario.script else None
        chat = await agent.start(scenario.customer, opening=False, seed=seed, language=language)

        answers: list[str] = []
        score = None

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
                if ending == "out_of_turns" and not scenario.script:
                    # The gate has yet to hear the customer's last words, which may be a yes.
                    last = await chat.send(answers[-1])
                    on_reply(last)
                    ending = ending_of(last) or ending
            except BrokeRoleError as error:
                verdict = f"No outcome is recorded, because {error}"
            else:
                score = person.score(ending)
                await chat.record_outcome(success=ending == "committed" and not (score and score.faults))
                verdict = _ENDINGS[ending]
        show(f"{verdict} Stored as simulated conversation {chat.id[:8]}.")
        if scenario.script and score:
            show(account(scenario.script, ending, score))
