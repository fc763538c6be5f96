"""The manual's examples run, and its links lead somewhere."""

import ast
import re
from pathlib import Path

import pytest

from suasion import Campaign
from tests.agents import LINES
from tests.loopback import Loopback

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


@pytest.mark.parametrize(
    "code", [*blocks(ROOT / "README.md", "python"), *blocks(ROOT / "docs/library.md", "python")]
)
async def test_a_python_example_runs(code, monkeypatch, capsys):
    """As written: on the real encoders and OpenAI's real client."""
    with Loopback(answer) as server:
        monkeypatch.setenv("OPENAI_API_KEY", "test")
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        await eval(compile(code, "example", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), {})
    assert re.search(f"{LINES[0]}|30-day money-back", capsys.readouterr().out)


def answer(body):
    refund = '{"need": "less risk", "reply": "Every renewal has a 30-day money-back guarantee."}'
    return refund if "JSON" in str(body) else LINES[0]


def test_the_campaign_example_loads(tmp_path):
    (tmp_path / "campaign.yaml").write_text(blocks(ROOT / "docs/campaigns.md", "yaml")[0], encoding="utf-8")
    assert Campaign.load(tmp_path).offers[0].open_to({"plan": "Pro", "months": 12})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
