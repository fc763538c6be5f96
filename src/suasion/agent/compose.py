"""The one place where fixed phrases and the operator's texts become a reply, all in one language."""

from collections.abc import Iterable

from suasion.agent.plan import Line
from suasion.campaign import Campaign
from suasion.language.packs import Language
from suasion.language.sentences import join_sentences
from suasion.language.words import addresses
from suasion.state import Standing

# Where one of these has no translation, its address alone is given, in a phrase of ours.
_BY_ADDRESS = {"how_to_reach_a_person": "contact", "how_to_accept": "confirm_at"}
_HELP = {"crisis", "maybe_crisis"}


class Composer:
    """An offer's terms and the way to cancel are given word for word. If the operator has not translated
    one, the whole reply is in a language that has it. The help text alone is always in the person's own.
    """

    def __init__(
        self, campaign: Campaign, wanted: Language, lines: Iterable[Line], standing: Standing | None = None
    ) -> None:
        self._campaign, self._offers = campaign, standing.offers if standing else {}
        lines = [part for line in lines for part in self._spelt_out(line)]
        self._helps = any(line.key in _HELP for line in lines)
        choices = [] if self._helps else [wanted, campaign.own_language, *campaign.packs.languages]
        self.language = next((one for one in choices if all(self._has(line, one) for line in lines)), wanted)

    def __call__(self, lines: Iterable[Line]) -> str:
        return join_sentences(
            self._text(part) for line in dict.fromkeys(lines) for part in self._spelt_out(line)
        )

    def _spelt_out(self, line: Line) -> list[Line]:
        if line.key == "how_to_cancel" and not self._campaign.how_to_cancel:
            return [Line("no_way_to_cancel"), Line("how_to_reach_a_person")]
        return [line]

    def _has(self, line: Line, language: Language) -> bool:
        campaign, key = self._campaign, "next_step" if line.key == "confirm_step" else line.key
        if line.offer:
            shown = self._offers[line.offer]
            return language in shown.translations or campaign.is_in(shown.text, language)
        if key in _BY_ADDRESS and addresses(campaign.wording(key, language)):
            return True
        return not key.startswith(("how_to", "next_step")) or campaign.is_worded_in(key, language)

    def _text(self, line: Line) -> str:
        campaign, language, key = self._campaign, self.language, line.key
        if line.offer:
            return campaign.phrase(key, language, self._offers[line.offer].terms(language))
        if key in ("confirm_step", "accept_step"):
            named = key == "confirm_step" or campaign.is_worded_in("next_step", language)
            if named and (step := campaign.wording("next_step", language)):
                return campaign.phrase(key, language, step)
            return campaign.phrase("accept", language) if key == "accept_step" else ""
        if not key.startswith("how_to"):
            return campaign.phrase(key, language)
        text = campaign.wording(key, language)
        if key not in _BY_ADDRESS or campaign.is_worded_in(key, language):
            return text
        if found := addresses(text):
            return campaign.phrase(_BY_ADDRESS[key], language, ", ".join(found))
        return "" if self._helps else text
