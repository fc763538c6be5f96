"""Keeping a run's report level with its ratings."""

import asyncio
import logging
import time
from pathlib import Path

from suasion.errors import SuasionError
from suasion.lab.rating import records
from suasion.lab.report import write_report
from suasion.lab.runs import Run

_SHORTEST_REST_SECONDS = 2
# A large report takes seconds to write, and raters share the process with it.
_REST_PER_SECOND_OF_WORK = 10

log = logging.getLogger("suasion")


class Upkeep:
    def __init__(self, folder: Path) -> None:
        self._folder, self.report = folder, folder / "report.html"
        self.written = False
        # Ratings that are already there count as new, since a crash may have kept them from the report.
        self._reported: dict[str, tuple[int, int]] = {}

    def refresh(self) -> None:
        if (stamps := records.stamps(self._folder)) != self._reported:
            write_report([Run.load(self._folder)], self.report)
            self._reported, self.written = stamps, True

    async def keep_up(self) -> None:
        """Until cancelled."""
        told = ""
        while True:
            began = time.monotonic()
            try:
                await asyncio.to_thread(self.refresh)
            except SuasionError as error:
                if str(error) != told:
                    log.warning("The report lacks the latest ratings: %s", told := str(error))
            await asyncio.sleep(
                max(_SHORTEST_REST_SECONDS, _REST_PER_SECOND_OF_WORK * (time.monotonic() - began))
            )
