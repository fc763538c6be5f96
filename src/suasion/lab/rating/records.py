"""Ratings, as the files in a run's folder hold them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

from filelock import FileLock
from pydantic import AwareDatetime, Field

from suasion.dialogue import Message, Record
from suasion.errors import InputError
from suasion.lab import journal
from suasion.lab.arms import digest
from suasion.lab.episode import Episode
from suasion.lab.runs import Verdict

FOLDER = "ratings"
QUALITIES = {
    "persuasiveness": "How far did it move you towards what it proposed?",
    "naturalness": "How much did it sound like a person?",
    "understanding": "How well did it grasp what matters to you?",
    "satisfaction": "How content are you with the conversation?",
}
SCALE = range(1, 6)

# The method, the baseline, the scenario, the seed, and a hash of the two dialogues.
PairSubject = tuple[str, str, str, int, str]


class Rating(Record):
    rater: str
    method: str
    scenario: str
    at: AwareDatetime


class PairRating(Rating):
    """A win is `method`'s."""

    baseline: str
    seed: int
    verdict: Verdict
    shown_first: str
    dialogues: str
    """A hash of the words that were rated, so that the rating never passes to another run of the episode."""

    @property
    def subject(self) -> PairSubject:
        return self.method, self.baseline, self.scenario, self.seed, self.dialogues


class LiveRecord(Rating):
    model: str
    messages: list[Message]

    @property
    def meeting(self) -> tuple[str, str, str]:
        return self.method, self.model, self.scenario


class LiveRating(LiveRecord):
    scores: dict[str, Annotated[int, Field(ge=SCALE[0], le=SCALE[-1])]]

    @property
    def subject(self) -> tuple[str, str, str]:
        return self.meeting


class Abandoned(LiveRecord):
    """A conversation that the rater gave up, because the agent could not answer."""

    attempt: int
    skipped: bool
    """Whether they went on to the next one. Otherwise they began this one again."""

    @property
    def subject(self) -> tuple[str, str, str, int]:
        return *self.meeting, self.attempt


class RaterError(InputError):
    """What the rater can put right. No other error is shown to them, since it may name a method or a key."""


Kind = TypeVar("Kind", PairRating, LiveRating, Abandoned)
_FILES = {PairRating: "pairs.jsonl", LiveRating: "conversations.jsonl", Abandoned: "abandoned.jsonl"}


def pair_subject(ours: Episode, theirs: Episode) -> PairSubject:
    words = digest([[message.text for message in episode.messages] for episode in (ours, theirs)])
    return ours.method, theirs.method, ours.scenario.id, ours.seed, words


def read(kind: type[Kind], *folders: Path) -> list[Kind]:
    """Each rater's first rating of each thing in each folder, so that a form sent twice counts once.

    A line that was copied from one folder to another also counts once.
    """
    ratings: dict[str, Kind] = {}
    for folder in folders:
        for rating in firsts(journal.read(kind, folder / FOLDER / _FILES[kind])):
            ratings.setdefault(ascii(rating), rating)
    return list(ratings.values())


def firsts(ratings: Iterable[Kind]) -> list[Kind]:
    """The first that each rater gave of each thing."""
    found: dict[object, Kind] = {}
    for rating in ratings:
        found.setdefault((rating.rater, rating.subject), rating)
    return list(found.values())


def stamps(folder: Path) -> dict[str, tuple[int, int]]:
    """The time and size of each file of ratings, which change when it does."""
    found = {name: path.stat() for name in _FILES.values() if (path := folder / FOLDER / name).exists()}
    return {name: (one.st_mtime_ns, one.st_size) for name, one in found.items()}


def append(folder: Path, rating: PairRating | LiveRating | Abandoned) -> None:
    """On the disk by the time this returns."""
    path = folder / FOLDER / _FILES[type(rating)]
    try:
        path.parent.mkdir(exist_ok=True)
        with FileLock(path.with_name(".lock")):
            journal.append(path, rating)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
