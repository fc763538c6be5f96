"""The processor time and peak memory of each feature, at a usual size and at ten times it.

    python -m benchmarks.scale [--only FEATURE...]

The model is instant, the encoders are stand-ins and the database is SQLite. Each size has a process of its
own, with the libraries already imported; commands run inside it, and requests reach the server without a
socket. "Needs" is the ratio that the job itself calls for, and a row is marked where it is far above that.
Peak memory is read from /proc, so this runs on Linux.
"""

import argparse
import asyncio
import gc
import io
import multiprocessing
import random
import re
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager, closing, redirect_stderr, redirect_stdout
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import NamedTuple

import httpx
from sqlalchemy import update
from threadpoolctl import threadpool_limits

from benchmarks.cluster import MESSAGES
from benchmarks.overhead import instant
from suasion import Agent, Campaign, cli
from suasion.agent.parts import shared_labeller
from suasion.knowledge.documents import Documents
from suasion.knowledge.labels import example_sentences
from suasion.knowledge.playbook import Playbook, shipped
from suasion.lab.report import write_report
from suasion.lab.runs import Run
from suasion.lab.summary import summarise
from suasion.language.reader import Reader
from suasion.methods import DEFAULT_METHOD
from suasion.models import encoders
from suasion.server import customers, outcomes
from suasion.server.app import create_app
from suasion.server.options import Options
from suasion.server.service import Service
from suasion.store import Store, keys
from suasion.store.cases import cases
from tests import demo
from tests.report.made import made_run
from tests.standin import StandInEncoders

ENCODERS = StandInEncoders()
OBJECTION = MESSAGES[0]
SETTLE_SECONDS = 2.1  # Until then, a file that has changed is read again for every search.
REPEATS, ENOUGH_SECONDS = 9, 0.3


class Figure(NamedTuple):
    needs: int
    ms: float
    megabytes: int


def take_peak_megabytes() -> int:
    """The most memory that this process has held since it was last asked."""
    [kilobytes] = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    Path("/proc/self/clear_refs").write_text("5")
    return int(kilobytes) // 1024


class Bench:
    """One size of one feature, in a folder of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.db = folder, str(folder / "scale.db")
        self.figures: dict[str, Figure] = {}

    async def time(self, name: str, needs: int, work: Callable[[], Awaitable], *, once: bool = False) -> None:
        """The median of a few runs, or the only run of slow work."""
        gc.collect()
        take_peak_megabytes()
        times: list[float] = []
        while len(times) < (1 if once else REPEATS) and sum(times) < ENOUGH_SECONDS:
            started = time.process_time()
            await work()
            times.append(time.process_time() - started)
        self.figures[name] = Figure(needs, 1000 * median(times), take_peak_megabytes())

    async def command(self, needs: int, name: str, *arguments: object) -> None:
        def run() -> None:
            sys.argv = ["suasion", name, *map(str, arguments), "--db", self.db]
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as errors:
                try:
                    cli.main()
                except SystemExit as end:
                    if end.code:
                        raise RuntimeError(errors.getvalue()) from end

        await self.time(f"suasion {name}", needs, lambda: asyncio.to_thread(run))

    def agent(self, campaign: Campaign) -> Agent:
        return Agent(campaign, model=instant(), db=self.db, encoders=ENCODERS)

    async def reply(self, agent: Agent) -> None:
        chats = iter([await agent.start(opening=False) for _ in range(REPEATS)])
        await self.time("a reply", 1, lambda: next(chats).send(OBJECTION))

    @asynccontextmanager
    async def server(self, campaign: Campaign) -> AsyncIterator[tuple[Service, httpx.AsyncClient]]:
        async def must_succeed(response: httpx.Response) -> None:
            response.raise_for_status()

        with closing(Store(self.db)) as store:
            options = Options(key_rate=10**9)
            async with (
                Service([campaign], store, model=instant(), encoders=ENCODERS, options=options) as service,
                httpx.AsyncClient(
                    transport=httpx.ASGITransport(create_app(service)),
                    base_url="http://127.0.0.1/v1",
                    headers={"authorization": f"Bearer {store.run_sync(keys.create, 'secret')[1]}"},
                    event_hooks={"response": [must_succeed]},
                ) as api,
            ):
                await api.get("/insights/setup")
                yield service, api

    async def get(self, api: httpx.AsyncClient, needs: int, path: str, **values: str) -> None:
        await self.time(f"GET {path}", needs, lambda: api.get(path.format(**values)))


def write_campaign(folder: Path, files: dict[str, str]) -> Campaign:
    (folder / "docs").mkdir()
    for name, text in {"campaign.yaml": "goal: Renew the plan\n", **files}.items():
        (folder / name).write_text(text, encoding="utf-8")
    return Campaign.load(folder)


async def indexing(bench: Bench, size: int) -> Campaign:
    draw, lines = random.Random(0).sample, [line for line in example_sentences() if line.isascii()]

    def text() -> str:
        return "".join(f"# Part {n}\n\n{' '.join(draw(lines, 3))}\n\n" for n in range(20))

    def opened() -> Documents:
        return Documents(campaign, store, ENCODERS)

    async def change() -> None:
        (bench.folder / "docs/0.md").write_text(text())
        await index.refresh()

    campaign = write_campaign(bench.folder, {f"docs/{number}.md": text() for number in range(size)})
    with closing(Store(bench.db)) as store:
        index, queries = opened(), cycle(MESSAGES)
        await bench.time("first indexing", 10, index.refresh, once=True)
        await bench.time("opening again", 10, lambda: opened().refresh())
        await bench.time("one file changed", 1, change)
        await asyncio.sleep(SETTLE_SECONDS)
        await bench.time("a search", 1, lambda: index.search(next(queries)))
    return campaign


async def documents(bench: Bench, size: int) -> None:
    """files of 20 sections"""
    campaign = await indexing(bench, size)
    async with bench.agent(campaign) as agent:
        await bench.reply(agent)
    await bench.command(10, "search", bench.folder, OBJECTION)
    await bench.command(10, "documents", bench.folder, "--json")
    async with bench.server(campaign) as (_, api):
        await bench.get(api, 1, "/insights/documents/pieces?file=0.md")


async def turns(bench: Bench, size: int) -> None:
    """turns in a conversation"""
    campaign, messages = Campaign.load("renewal").model_copy(update={"max_turns": None}), cycle(MESSAGES)
    async with bench.agent(campaign) as agent:
        chat = await agent.start()
        for _ in range(size):
            assert (await chat.send(next(messages))).action == "continue"
        history = await chat.turns()
        await bench.time("resuming", 1, lambda: agent.resume(chat.id))
        await bench.time("reading every turn", 10, chat.turns)
        await bench.time("an outcome", 1, lambda: chat.record_outcome(success=True))
        await bench.command(10, "show", chat.id)
        await bench.time("a reply", 1, lambda: chat.send(OBJECTION))
        await bench.time("a streamed reply", 1, lambda: chat.send(OBJECTION, on_text=len))
    said = [
        {"role": role, "content": text}
        for turn in history
        for role, text in (("user", turn.message), ("assistant", turn.shown))
        if text
    ]
    whole = {"model": "renewal", "messages": [*said, {"role": "user", "content": OBJECTION}]}
    async with bench.server(campaign) as (_, api):
        address, body = f"/conversations/{chat.id}/messages", {"text": OBJECTION}
        await bench.time("POST /conversations/{id}/messages", 1, lambda: api.post(address, json=body))
        await bench.get(api, 10, "/conversations/{id}", id=chat.id)
        await bench.time("POST /chat/completions", 10, lambda: api.post("/chat/completions", json=whole))


async def conversations(bench: Bench, size: int) -> None:
    """stored conversations"""
    campaign = Campaign.load("renewal")
    with closing(Store(bench.db)) as store:
        store.run_sync(demo.seed, size)
        store.run_sync(lambda c: c.execute(update(cases).values(method=DEFAULT_METHOD)).close())
    async with bench.agent(campaign) as agent:
        await bench.time("starting one", 1, lambda: agent.start(customer_id="cus_4001"))
        await bench.reply(agent)
    await bench.command(1, "conversations")
    await bench.command(1, "show", "demo000100")
    await bench.command(10, "tree")
    async with bench.server(campaign) as (service, api):
        await bench.get(api, 1, "/conversations")
        await bench.get(api, 1, "/conversations?customer_id=cus_4002")
        await bench.get(api, 1, "/customers/cus_4002")
        erased, paid = iter(range(4010, 4100)), {"customer_id": "cus_4001", "success": True}
        await bench.time("DELETE /customers/{id}", 1, lambda: api.delete(f"/customers/cus_{next(erased)}"))
        await bench.time("POST /outcomes", 1, lambda: api.post("/outcomes", json=paid))
        for page in ("queue", "objections", "unanswered", "conversations"):
            await bench.get(api, 1, f"/insights/{page}")
        for page in ("overview", "learned", "conversations?q=nowhere"):
            await bench.get(api, 10, f"/insights/{page}")
        await bench.get(api, 10, "/experiments/demo")
        await bench.get(api, 10, "/transcripts.csv")
        while await outcomes.close_windows(service) or await outcomes.learn_next(service):
            pass  # What follows is the cost of finding nothing to do.
        for chore in (outcomes.learn_next, outcomes.close_windows, customers.expire):
            await bench.time(f"upkeep: {chore.__name__}", 1, lambda chore=chore: chore(service))


async def rules(bench: Bench, size: int) -> None:
    """playbook rules"""
    dice, strategies = random.Random(0), list(shipped().strategies)
    written = "rules:\n" + "".join(
        f"- when: {{concern: {dice.choice(list(demo.CONCERNS))}}}\n"
        f"  then: [{', '.join(dice.sample(strategies, 3))}]\n"
        for _ in range(size)
    )
    campaign = write_campaign(bench.folder, {"playbook.yaml": written})
    await bench.time("loading", 10, lambda: asyncio.to_thread(Playbook.parse.__wrapped__, written))
    async with bench.agent(campaign) as agent:
        await bench.reply(agent)
    async with bench.server(campaign) as (_, api):
        await bench.get(api, 10, "/insights/playbook")


async def episodes(bench: Bench, size: int) -> None:
    """episodes in a report"""
    dice, methods = random.Random(0), ("plain", "ma2p", "tompd", "onepass")
    folder, page = bench.folder / "run", bench.folder / "report.html"
    folder.mkdir()
    run = made_run(folder, {name: dice.choices("01", k=size // len(methods)) for name in methods})
    await bench.time("loading", 10, lambda: asyncio.to_thread(Run.load, folder))
    await bench.time("the summary", 10, lambda: asyncio.to_thread(summarise, run))
    await bench.time("the page", 10, lambda: asyncio.to_thread(write_report, [run], page))
    await bench.command(10, "report", folder, "--out", page)


USUAL = {documents: 50, turns: 20, conversations: 2000, rules: 100, episodes: 400}


def measure(feature: Callable[[Bench, int], Awaitable[None]], size: int) -> dict[str, Figure]:
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        asyncio.run(feature(bench, size))
        return bench.figures


def prepare() -> None:
    """Do once what every process would do once."""
    import suasion.knowledge.formats.markdown
    import suasion.lab.report.figures  # noqa: F401

    threadpool_limits(1, "blas")
    encoders.Encoders = StandInEncoders  # Commands make their own.
    Reader.shared(ENCODERS.meaning).read([OBJECTION])
    shared_labeller(ENCODERS).strategies(OBJECTION)
    cli.build()
    Store(":memory:").close()
    gc.freeze()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    features = {feature.__name__: feature for feature in USUAL}
    parser.add_argument("--only", nargs="+", choices=features, default=features)
    chosen = [features[name] for name in parser.parse_args().only]
    prepare()
    print("| Work | CPU ms | At ten times | Ratio | Needs | Peak MB | At ten times |\n" + "|---" * 7 + "|")
    for feature in chosen:
        found = []
        for size in (USUAL[feature], 10 * USUAL[feature]):
            with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
                found.append(process.submit(measure, feature, size).result())
        print(f"| **{USUAL[feature]:,} {feature.__doc__}** {'| ' * 6}|")
        for name, usual in found[0].items():
            large = found[1][name]
            ratio = large.ms / usual.ms
            mark = " !" if ratio > max(3, 1.5 * usual.needs) else ""
            print(
                f"| {name} | {usual.ms:,.1f} | {large.ms:,.1f} | {ratio:.1f}{mark} "
                f"| {usual.needs} | {usual.megabytes} | {large.megabytes} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
