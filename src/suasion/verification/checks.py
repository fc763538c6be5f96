"""The format of checks.yaml."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from suasion.agent.agent import check_facts
from suasion.agent.chat import checked_text
from suasion.campaign import Campaign, as_list
from suasion.dialogue import Action
from suasion.errors import InputError
from suasion.files import Settings, keyword, read_yaml, validate
from suasion.offers import Text
from suasion.text import one_line, unknown

CHECKS_FILE = "checks.yaml"
MAX_CONVERSATIONS = 1000
MAX_TURNS = 50
NO_OFFER = "none"

_QUOTES = "“”‘’"
_FOR_NO_OFFER = ("no", "false", "null", "~")


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _named(what: str, written: str, known: Sequence[str]) -> str:
    """The known name that was meant, whatever its case and its hyphens."""
    alike = (name for name in known if keyword(name) == keyword(written.strip(_QUOTES)))
    if meant := written if written in known else next(alike, None):
        return meant
    raise ValueError(unknown(what, written, known))


def _action(written: str) -> str:
    return _named("action", written, get_args(Action))


class Phrase(Settings):
    """Any of these wordings will do. In YAML, a bare text or a list is short for `one_of`."""

    one_of: Annotated[list[Text], BeforeValidator(_listed), Field(min_length=1)]

    @model_validator(mode="before")
    @classmethod
    def _shorthand(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else {"one_of": data}


class Step(Settings):
    """One turn: what the customer does, and what the reply must be. An empty list checks nothing."""

    message: str | None = None
    press: Text | None = None
    """The id of the offer whose button they press."""
    opening: bool = False
    """The agent speaks first."""
    says: Annotated[list[Phrase], BeforeValidator(_listed)] = []
    never_says: Annotated[list[Phrase], BeforeValidator(_listed)] = []
    action: Annotated[list[Annotated[Text, AfterValidator(_action)]], BeforeValidator(as_list)] = []
    offer: Annotated[list[Text], BeforeValidator(as_list)] = []
    """Any of these ids, or `NO_OFFER`."""

    @model_validator(mode="before")
    @classmethod
    def _shorthand(cls, data: Any) -> Any:
        return {"message": data} if isinstance(data, str) else data

    @field_validator("*", mode="before")
    @classmethod
    def _not_empty(cls, value: Any, info: ValidationInfo) -> Any:
        """A key that lost its value would check nothing, in silence."""
        if value in ("", []):
            raise ValueError(f"it is empty; fill it in or remove '{info.field_name}'")
        return value

    @model_validator(mode="after")
    def _one_move(self) -> Self:
        if [self.message is not None, self.press is not None, self.opening].count(True) != 1:
            raise ValueError("a turn takes exactly one of 'message', 'press' and 'opening: yes'")
        return self

    @property
    def checks_something(self) -> bool:
        return bool(self.says or self.never_says or self.action or self.offer)


class Check(Settings):
    """One conversation, with a customer whom the agent has not met."""

    name: Annotated[Text, AfterValidator(one_line)]
    customer: Annotated[dict[str, Text], BeforeValidator(lambda facts: facts or {})] = {}
    turns: Annotated[list[Step], BeforeValidator(_listed), Field(min_length=1, max_length=MAX_TURNS)]

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if any(step.opening for step in self.turns[1:]):
            raise ValueError("only the first turn can be the opening")
        if not any(step.checks_something for step in self.turns):
            raise ValueError("it checks nothing; give a turn 'says', 'never_says', 'action' or 'offer'")
        return self


class _File(Settings):
    conversations: Annotated[list[Any], BeforeValidator(_listed), Field(max_length=MAX_CONVERSATIONS)]


def load_checks(campaign: Campaign, file: Path | None = None) -> list[Check]:
    """Those in `file`, or else the campaign's own. Whatever the agent would refuse is refused here."""
    file = file or (campaign.folder or Path()) / CHECKS_FILE
    if not file.exists():
        raise InputError(f"there is no {file}; write one, or name another with --checks")
    written = read_yaml(file, as_text=True)
    if isinstance(written, dict):
        written = validate(_File, written, file).conversations
    if not (isinstance(written, list) and any(written)):
        raise InputError(f"{file} holds no conversations; list them under 'conversations:'")
    checks: dict[str, Check] = {}
    for number, one in enumerate(validate(_File, {"conversations": written}, file).conversations, 1):
        name = one.get("name") if isinstance(one, dict) else None
        where = f"{file}, conversation {number}" + (f" ('{name[:60]}')" if isinstance(name, str) else "")
        check = _fitted(validate(Check, one, where), campaign, where)
        if checks.setdefault(keyword(check.name), check) is not check:
            raise InputError(f"{where}: the name is used twice; give each conversation its own")
    return list(checks.values())


def _fitted(check: Check, campaign: Campaign, where: str) -> Check:
    """With offers named as the campaign names them."""
    ids, place, steps = [offer.id for offer in campaign.offers], "customer", []

    def offer(written: str) -> str:
        none = written not in ids and keyword(written) in _FOR_NO_OFFER
        return NO_OFFER if none else _named("offer", written, [*ids, NO_OFFER])

    try:
        check_facts(check.customer)
        for number, step in enumerate(check.turns, 1):
            place = f"turns > item {number}"
            if step.press and not ids:
                raise ValueError("the campaign has no offers, so there is no button to press")
            changes = {
                "message": step.message and checked_text(step.message),
                "press": step.press and _named("offer", step.press, ids),
                "offer": list(map(offer, step.offer)),
            }
            steps.append(step.model_copy(update=changes))
    except (InputError, ValueError) as error:
        raise InputError(f"{where}: {place}: {error}") from error
    return check.model_copy(update={"turns": steps})


def chosen(checks: Sequence[Check], names: Sequence[str]) -> list[Check]:
    """Those whose name contains one of `names`, or all if there are none."""
    for name in names:
        if not any(keyword(name) in keyword(check.name) for check in checks):
            raise InputError(unknown("conversation", name, (check.name for check in checks)))
    return [check for check in checks if any(keyword(name) in keyword(check.name) for name in names or [""])]
