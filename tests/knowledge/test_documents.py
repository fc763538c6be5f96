import asyncio
import json
import os
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import select
from typer.testing import CliRunner

from suasion.campaign import Campaign
from suasion.cli import build
from suasion.knowledge.documents import Documents
from suasion.knowledge.queries import queries
from suasion.language.reading import Reading
from suasion.mind import Mind
from suasion.models.encoders import Encoders
from suasion.store import Store
from suasion.store.documents import document_contents
from tests.standin import StandInEncoders

FILES = {
    "refunds.md": "# Refunds\nThere is a money-back guarantee for 30 days.",
    "plans.md": "# Plans\nThe price of Pro is $20.\n# Smaller\nPay less on the cheaper plan, Basic.",
    "export.txt": "You can export your data as CSV.",
    "zh/政策.md": "我们提供三十天无理由退款服务。",
}


class Counting(StandInEncoders):
    def __init__(self):
        self.embedded, self.reranked = [], 0

    def embed(self, texts):
        self.embedded += texts
        return super().embed(texts)

    def relevance(self, pairs):
        self.reranked += len(pairs)
        return super().relevance(pairs)


def write(folder, files=FILES):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "campaign.yaml").write_text("name: shop\ngoal: Renew the plan")
    for name, text in files.items():
        (folder / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "docs" / name).write_text(text, encoding="utf-8")
    return Campaign.load(folder)


def replica(campaign, store):
    return Documents(Campaign.model_validate(campaign.model_dump()), store, StandInEncoders())


@pytest.fixture
def documents(tmp_path, store):
    return Documents(write(tmp_path), store, StandInEncoders(), "publish")


async def answers(documents, query, **options):
    return [hit.source for hit in await documents.search(query, **options) if hit.relevant]


@pytest.mark.parametrize("rerank", [True, False])
@pytest.mark.parametrize(
    ("query", "source"), [("退款", "zh/政策.md"), ("what's the price?", "plans.md"), ("REFUND", "refunds.md")]
)
async def test_finds(documents, query, source, rerank):
    assert (await documents.search(query, rerank=rerank))[0].source == source


@pytest.mark.parametrize(
    ("message", "mind"), [("too expensive", None), ("太贵了", None), ("Hmm, ouch.", Mind(concern="price"))]
)
async def test_an_objection_finds_what_answers_it(documents, message, mind):
    assert (await answers(documents, message, mind=mind))[:2] == ["refunds.md", "plans.md"]


@pytest.mark.parametrize("campaign", ["renewal", "renewal-zh"])
async def test_a_price_question_finds_the_price_list(store, campaign):
    """On the real encoders."""
    documents = Documents(Campaign.load(campaign), store, Encoders())
    for question in (
        "how much is the team plan",
        "Team套餐多少钱",
        "how much is it",
        "多少钱？",
        "Was kostet das?",
    ):
        assert (await answers(documents, question))[:1] == ["prices.csv"], question
    assert await answers(documents, "how long is it") == []


async def test_pieces_are_tagged_in_any_language(tmp_path, store):
    """On the real encoders."""
    lines = {
        "trust": "Ihre Daten werden verschlüsselt und niemals verkauft.",
        "delay": "Puede cancelar en cualquier momento y sin penalización.",
        "cost": "Le forfait Pro est à 20 € par mois.",
        "feature": "請求書はCSVやPDFでエクスポートできます。",
    }
    files = {f"{tag}.txt": line for tag, line in lines.items()} | {
        "none.txt": "Il lago si trova a nord del paese."
    }
    tags = {
        one.source[:-4]: one.tags
        for one in await Documents(write(tmp_path, files), store, Encoders()).entries()
    }
    assert tags.pop("none") == []
    assert [tag for tag in lines if tag not in tags[tag]] == []


async def test_a_query_is_read_only_when_reranked_and_given_no_reading(documents, monkeypatch):
    monkeypatch.setattr("suasion.knowledge.documents.Reader", None)
    assert await answers(documents, "export", rerank=False) == ["export.txt"]
    assert (await answers(documents, "Hmm.", reading=Reading(concern="price", obstacle="Hmm.")))[
        0
    ] == "refunds.md"


async def test_each_point_gets_a_hit(documents):
    found = await answers(documents, "Too pricey, and can I export my data?")
    assert found == ["export.txt", "refunds.md", "plans.md"]


async def test_a_concern_does_not_make_an_unanswered_question_answered(documents):
    assert await answers(documents, "Any student bursary?", mind=Mind(concern="price")) == []


@pytest.mark.parametrize(
    "question", ["Which plan is too expensive for students?", "Why is gold so expensive?"]
)
def test_a_question_that_holds_an_objection_is_still_asked(question):
    assert queries(
        question, Reading(questions=(question,), concern="price", obstacle=question), None
    ).texts == [question]


async def test_an_excerpt_is_the_heading_and_the_row_that_answers(tmp_path, store):
    table = "# Fees\n|Plan|Fee|\n|-|-|\n|Basic|$8|\n|Gold|$20|\n|Team|$45|"
    documents = Documents(write(tmp_path, {"a.md": table}), store, StandInEncoders())
    assert (await documents.search("gold"))[0].excerpt == "Fees\nPlan: Gold; Fee: $20"


async def test_changes_are_seen_at_once_here_and_on_a_replica(tmp_path, any_store):
    campaign = write(tmp_path)
    here, there = Documents(campaign, any_store, StandInEncoders(), "publish"), replica(campaign, any_store)
    assert await there.search("price") == []
    plans = tmp_path / "docs/plans.md"
    for price in ("$20", "$25"):
        before = plans.stat()
        plans.write_text(f"The price is {price}.")
        os.utime(plans, ns=(before.st_atime_ns, before.st_mtime_ns))
        for documents in (here, there):
            assert (await documents.search("price"))[0].text == f"The price is {price}."
    plans.unlink()
    for documents in (here, there):
        assert await answers(documents, "price") == []
    stored = await any_store.run(lambda c: c.scalars(select(document_contents.c.pieces)).all())
    assert len(stored) == len(FILES) - 1


async def test_only_changed_files_are_indexed_again(tmp_path, store):
    await Documents(write(tmp_path), store, Counting()).refresh()
    encoders = Counting()
    await Documents(write(tmp_path, FILES | {"export.txt": "New words."}), store, encoders).refresh()
    assert encoders.embedded == ["New words."]


async def test_a_clear_winner_costs_little_reranking(tmp_path, store):
    files = {f"{n}.txt": f"Shipping to zone{n} takes days." for n in range(20)}
    encoders = Counting()
    documents = Documents(write(tmp_path, files), store, encoders)
    await documents.search("zone7", limit=1)
    assert encoders.reranked == 1
    await documents.search("shipping", limit=1)
    assert encoders.reranked > 5


async def test_folders_of_one_name_never_share(tmp_path, any_store):
    contents = [{"a.md": "Price $1."}, {"a.md": "Price $2."}, {}]
    each = [
        Documents(write(tmp_path / str(n), files), any_store, StandInEncoders())
        for n, files in enumerate(contents)
    ]
    each.append(Documents(Campaign(name="shop", goal="Another"), any_store, StandInEncoders()))
    for _ in range(2):
        found = [[hit.text for hit in await documents.search("price")] for documents in each]
        assert found == [["Price $1."], ["Price $2."], [], []]


async def test_refreshes_at_once(tmp_path, any_db):
    campaign = write(tmp_path, {f"{n}.md": f"Fact{n}." for n in range(15)})
    with closing(Store(any_db)) as one, closing(Store(any_db)) as two:
        await asyncio.gather(
            *(Documents(campaign, s, StandInEncoders(), "publish").refresh() for s in (one, two) * 2)
        )
        assert len(await replica(campaign, one).entries()) == 15


async def test_files_without_text_are_named_until_mended(tmp_path, store):
    campaign = write(tmp_path, {"empty.md": " ", "photo.png": "x", ".DS_Store": "x", "~$a.docx": "x"})
    documents = Documents(campaign, store, StandInEncoders(), "publish")
    for reader in (documents, documents, replica(campaign, store)):
        empty, photo = await reader.refresh()
        assert "empty.md has no text" in empty
        assert "photo.png is not a kind" in photo
    (tmp_path / "docs/empty.md").write_text("Words.")
    assert await documents.refresh() == [photo]


async def test_corrections_steer_search_and_outlast_edits(tmp_path, store, documents):
    (tmp_path / "documents.yaml").write_text(
        "export.txt:\n  Tags: Evidence, trust\n  links: plans.md#smaller\nplans.md#Plans:\n  tags: []\n"
    )
    (tmp_path / "docs/export.txt").write_text("You can export everything.")
    for reader in (documents, replica(write(tmp_path, {}), store)):
        first, second, _ = await reader.search("export")
        assert (first.tags, first.links) == (["evidence", "trust"], ["plans.md#Smaller"])
        assert second.text.startswith("Smaller")
        assert [entry.tags for entry in await reader.entries("plans.md")] == [[], ["price"]]


@pytest.mark.parametrize(
    ("written", "problem"),
    [("export.txt: {tags: [prise]}", "did you mean 'price'"), ("gone.md: {tags: []}", "names 'gone.md'")],
)
async def test_a_wrong_correction_is_named_and_search_goes_on(tmp_path, documents, written, problem):
    (tmp_path / "documents.yaml").write_text(written)
    assert problem in (await documents.refresh())[0]
    assert await answers(documents, "export") == ["export.txt"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(query=st.text(), limit=st.integers(0, 8))
async def test_any_query_gives_distinct_hits(documents, query, limit):
    hits = await documents.search(query, limit=limit)
    assert len({hit.text for hit in hits}) == len(hits) <= limit


def test_without_documents_nothing_heavy_is_loaded(tmp_path):
    write(tmp_path, {})
    code = (
        "import sys; from suasion.cli import build;"
        f"build()(['search', {str(tmp_path)!r}, 'price', '--json'], standalone_mode=False);"
        "assert not {'openvino', 'tokenizers', 'mammoth', 'openpyxl'} & set(sys.modules)"
    )
    assert json.loads(subprocess.check_output([sys.executable, "-c", code]))["hits"] == []


def test_commands(tmp_path, monkeypatch):
    monkeypatch.setattr("suasion.models.encoders.Encoders", StandInEncoders)
    write(tmp_path, FILES | {"empty.md": ""})
    searched = CliRunner().invoke(build(), ["search", str(tmp_path), "--json"], input="退款\nexport\n")
    lines = [json.loads(line) for line in searched.stdout.splitlines()]
    assert [line["hits"][0]["source"] for line in lines] == ["zh/政策.md", "export.txt"]
    assert "empty.md has no text" in searched.stderr
    listing = ["documents", str(tmp_path), "--yaml"]
    printed = CliRunner().invoke(build(), listing)
    assert "refunds.md#Refunds:" in printed.stdout
    (tmp_path / "documents.yaml").write_text(printed.stdout, encoding="utf-8")
    assert CliRunner().invoke(build(), listing).output == printed.output
