from typing import Annotated

from typer import Argument

from suasion.cli import options


def command(
    id: Annotated[str, Argument(help="A conversation's id, or its first few characters.")],
    json: options.JsonOption = False,
    db: options.DbOption = None,
) -> None:
    """Show a past conversation, with its reasoning and usage."""
    from contextlib import closing

    from suasion.cli.terminal import out, print_json
    from suasion.cli.transcript import show_turns
    from suasion.dialogue import Usage
    from suasion.store import Store, conversations, turns

    with closing(Store(db)) as store:
        conversation = store.run_sync(conversations.find, id)
        campaign = store.run_sync(conversations.load_campaign, conversation.campaign_version)
        history = store.run_sync(turns.read, conversation.id)
        calls = store.run_sync(turns.calls_of, conversation.id)
        outcome = store.run_sync(conversations.outcome, conversation.id)
    if json:
        details = {
            "turns": [
                turn.model_dump(mode="json", include={"number", "message", "reply"}) for turn in history
            ],
            "calls": [{"turn": turn, **call.model_dump()} for turn, call in calls],
            "outcome": outcome and outcome.model_dump(mode="json"),
        }
        print_json(conversation.model_dump(mode="json") | details)
        return
    show_turns(history, campaign.persuader or "Agent", "Customer")
    for role in dict.fromkeys(call.role for _, call in calls):
        usage = Usage.of(call for _, call in calls if call.role == role)
        cost = f", ${usage.cost:.4f}" if usage.cost else ""
        tokens = f"{usage.input_tokens} tokens in, {usage.output_tokens} out"
        out.print(f"{role}: {usage.calls} calls, {tokens}, {usage.seconds:.1f} s{cost}", style="dim")
    if outcome:
        value = "" if outcome.value is None else f", worth {outcome.value:,.2f}"
        out.print(f"Outcome: {'success' if outcome.success else 'failure'}{value}")
