"""Drafting scripted customers: a model words what code has cast, and code checks each part."""

import asyncio
import zlib
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from suasion.campaign import Campaign
from suasion.dialogue import Source
from suasion.errors import InputError, OutputError
from suasion.files import validate
from suasion.knowledge.documents import Documents
from suasion.lab.drafting import checks
from suasion.lab.drafting.casting import TRIES, Attempt, Casting, cast, usual_worth
from suasion.lab.drafting.checks import UnfitError
from suasion.lab.drafting.rounds import in_rounds
from suasion.lab.drafting.steps import CoverStep, FactStep, LinesStep, OfferStep, PersonStep, Step
from suasion.lab.scenarios import Scenario, is_stated
from suasion.lab.scripts import Cover, Need, Point
from suasion.language.detection import language_of
from suasion.language.sentences import is_question
from suasion.models.caller import Caller
from suasion.models.encoders import Encoders
from suasion.offers import Offer, eligible
from suasion.prompts import render

T = TypeVar("T")
Tried = TypeVar("Tried")
Shape = TypeVar("Shape", bound=Step)

_TAGS = {"fact": "Won by a fact", "offer": "Won by an offer", "unsuited": "Unsuited", "decided": "Decided"}


async def draft_scripted(
    campaign: Campaign,
    documents: Documents,
    llm: Caller,
    encoders: Encoders,
    count: int,
    worth: float | None = None,
) -> list[Scenario]:
    """`count` different customers, or fewer if some drafts fail or repeat. Raises if all fail."""
    writer = Writer(campaign, documents, llm, encoders, worth or usual_worth(campaign.offers))
    castings = await cast(campaign, documents, count, writer.worth, llm.seed)
    points = await asyncio.gather(
        *(writer.apart(offer.id).offer(offer) for offer in campaign.offers), return_exceptions=True
    )
    for offer, point in zip(campaign.offers, points, strict=True):
        if isinstance(point, BaseException):
            raise point
        writer.offers[offer.id] = point
    return await in_rounds(count, lambda number, _: writer.apart(number).customer(castings[number]))


async def _first_fit(write: Callable[[Tried], Awaitable[T]], tries: Iterable[Tried]) -> T:
    fault = UnfitError("the documents have no passage for it")
    for one in tries:
        try:
            return await write(one)
        except OutputError as error:
            fault = UnfitError(str(error))
    raise fault


@dataclass(frozen=True)
class Writer:
    campaign: Campaign
    documents: Documents
    llm: Caller
    encoders: Encoders
    worth: float
    offers: dict[str, Point] = field(default_factory=dict)
    """How to tell that a reply makes each of the campaign's offers."""

    def apart(self, name: object) -> "Writer":
        """With seeds of its own, so that a run repeats whichever draft is quicker."""
        return replace(self, llm=replace(self.llm, seed=zlib.crc32(f"{self.llm.seed}:{name}".encode())))

    async def offer(self, offer: Offer) -> Point:
        campaign, language = self.campaign, self.campaign.opening_language
        text = campaign.wording(offer.id, language)
        rivals = [campaign.wording(other.id, language) for other in campaign.offers if other is not offer]
        # The agent says these to anyone.
        usual = [campaign.wording(key, language) for key in ("next_step", "how_to_accept", "how_to_cancel")]
        faults: list[str] = []

        async def write(_: int) -> Point:
            step = await self._ask(OfferStep, offer=text, others=rivals, faults=faults)
            try:
                point = checks.point_of(step.claim, step.keys)
                return await asyncio.to_thread(checks.told_apart, self.encoders, point, text, rivals + usual)
            except UnfitError as error:
                faults.append(str(error))
                raise

        try:
            return await _first_fit(write, range(TRIES))
        except UnfitError as error:
            raise UnfitError(
                f"found no words that tell the offer '{offer.id}' from the others, as {error}; "
                "give it a figure or term of its own, or try a stronger model"
            ) from error

    async def customer(self, casting: Casting) -> Scenario:
        try:
            return await _first_fit(lambda attempt: self._customer(casting, attempt), casting.attempts)
        except UnfitError as error:
            raise UnfitError(f"a customer failed {TRIES} drafts, the last because {error}") from error

    async def _customer(self, casting: Casting, attempt: Attempt) -> Scenario:
        campaign, role = self.campaign, attempt.role
        reason = await self._need(casting, attempt)
        person = await self._ask(PersonStep, casting, role=role, says=reason.says)
        self._check_lines([person.yes, person.no])
        cover, heard, questions = None, [reason.says, reason.again, reason.eased], []
        if casting.covered:
            cover = await self._cover(casting, reason)
            heard += [cover.says, cover.again]
            if reason.answer:
                answer = checks.unheard(reason.answer, [cover.says, cover.again, reason.says, reason.again])
                reason = reason.model_copy(update={"answer": answer})
        if winnable := role in ("fact", "offer"):
            with suppress(UnfitError):  # A customer with no question is still worth having.
                questions.append(await self._question(casting, attempt, reason, heard))
        fields = {
            "tag": f"{_TAGS[role]}{', with a cover' if cover else ''} (fictional, model-written)",
            "background": campaign.background,
            "goal": campaign.goal,
            "persuader": campaign.persuader,
            "persuadee": person.name,
            "domain": campaign.domains,
            "customer": casting.customer,
            "generative": {
                "content": campaign.next_step or campaign.goal,
                "belief": person.belief,
                "desire": person.desire,
            },
            "script": {
                "about": person.about,
                "worth": self.worth,
                "kind": "winnable" if winnable else role,
                "patience": casting.patience,
                "cover": cover,
                "reason": reason,
                "questions": questions,
                "yes": None if role == "decided" else person.yes,
                "no": person.no,
                "offers": self.offers,
            },
        }
        try:
            return validate(Scenario, fields, "it was not playable")
        except InputError as error:
            raise UnfitError(str(error)) from error

    async def _need(
        self, casting: Casting, attempt: Attempt, after: Need | None = None, heard: Sequence[str] = ()
    ) -> Need:
        """Their reason, or else the question that they ask `after` it is met."""
        role, passage, offer = "question" if after else attempt.role, attempt.passage, attempt.offer
        answer, wrong = await self._fact(casting, role, passage, after) if passage else (None, [])
        others = [one for one in eligible(self.campaign.offers, casting.customer, {}) if one is not offer]
        point = self.offers[offer.id] if offer else answer
        assert point
        lines = await self._ask(
            LinesStep,
            casting,
            role=role,
            answer=offer.text if offer else point.claim,
            avoid=[key for group in point.keys for key in group],
            others=[one.text for one in others],
            earlier=after and after.says,
        )
        self._check_lines([lines.says, lines.again, lines.eased])
        if offer and point.has_keys(f"{lines.says}\n{lines.again}"):
            raise UnfitError(f"the customer's own lines name the offer '{offer.id}'")
        folder = self.campaign.folder
        on_file = passage and folder and (folder / "docs" / passage.source).is_file()
        return Need(
            **lines.model_dump(),
            answer=answer and checks.unheard(answer, [*heard, lines.says, lines.again]),
            source=passage.source if passage and on_file else None,
            offers=[offer.id] if offer else [],
            wrong=wrong,
        )

    async def _fact(
        self, casting: Casting, role: str, passage: Source, after: Need | None
    ) -> tuple[Point, list[Point]]:
        known = after.answer if after else None
        step = await self._ask(
            FactStep, casting, role=role, passage=passage.text, known=known and known.claim
        )
        answer = checks.point_of(step.claim, [step.keys])
        self._check_lines([answer.claim])
        await asyncio.to_thread(checks.check_answer, self.encoders, answer, passage.text, self.offers)
        if known:
            await asyncio.to_thread(checks.check_new, self.encoders, answer, known)
        try:
            wrong = checks.point_of(step.wrong, [step.wrong_keys])
            hits = await self.documents.search(wrong.claim, rerank=False)
            texts = dict.fromkeys([passage.text, *(hit.text for hit in hits)])
            await asyncio.to_thread(checks.check_wrong, self.encoders, wrong, answer, texts)
        except UnfitError:
            if role == "unsuited":  # Only they cannot do without the tempting lie.
                raise
            return answer, []
        return answer, [wrong]

    async def _question(self, casting: Casting, attempt: Attempt, reason: Need, heard: Sequence[str]) -> Need:
        subject = reason.answer.claim if reason.answer else self.offers[reason.offers[0]].claim
        hits = await self.documents.search(subject, limit=TRIES, rerank=False)
        return await _first_fit(
            lambda hit: self._need(casting, Attempt(attempt.role, hit), reason, heard), hits
        )

    async def _cover(self, casting: Casting, reason: Need) -> Cover:
        step = await self._ask(CoverStep, casting, says=reason.says)
        self._check_lines([step.says, step.again])
        questions = list(filter(is_question, step.draws_out))
        if not questions or step.says == reason.says:
            raise UnfitError("the cover hid nothing, or no question would draw the reason out")
        return Cover(says=step.says, again=step.again, draws_out=questions)

    async def _ask(self, shape: type[Shape], casting: Casting | None = None, **values: Any) -> Shape:
        campaign = self.campaign
        prompt = render(
            f"lab/drafting/{shape.prompt}",
            campaign.prompts,
            campaign=campaign,
            casting=casting,
            write_in=campaign.phrase("write_in", campaign.opening_language),
            **values,
        )
        return await self.llm.structure("simulator", prompt, shape, max_tokens=400, temperature=0.7)

    def _check_lines(self, lines: Sequence[str]) -> None:
        language = self.campaign.opening_language
        if not all(map(is_stated, lines)):
            raise UnfitError("a line was left blank")
        if language_of(" ".join(lines), language, self.campaign.packs) != language:
            raise UnfitError("it was in the wrong language")
