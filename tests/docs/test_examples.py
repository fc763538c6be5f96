"""Every example in the manual runs: on the real encoders, with a model server on loopback."""

import logging
from contextlib import ExitStack

import pytest

from tests.docs.pages import PAGES, Example, examples
from tests.docs.props import model
from tests.docs.reader import Reader
from tests.loopback import Loopback

# The commands in results.md take hours and need data sets, so only the files that they name are checked.
WITH_EXAMPLES = [page for page in PAGES if page.name != "results.md" and examples(page)]


@pytest.fixture(scope="module")
def server():
    with Loopback(model) as server:
        yield server


@pytest.fixture
def reader(server, monkeypatch, tmp_path, request):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SUASION_MODEL", "openai:gpt-4o-mini")
    monkeypatch.setenv("OPENAI_API_KEY", "test")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setattr(logging.getLogger("dbos"), "handlers", [])  # They hold an earlier test's stderr.
    with ExitStack() as stack:
        yield Reader(server, stack, request)


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_a_reader_can_follow_the_page(reader, page):
    waiting = examples(page)
    while waiting:
        example = waiting.pop(0)
        print("Following", example.place)
        reader.follow(example, "".join(later.text for later in waiting))


@pytest.mark.parametrize(
    ("language", "file", "text", "cause"),
    [
        ("", None, "suasion tree", "nothing runs this block"),
        ("yaml", None, "goal: Renew", "nothing runs this block"),
        ("text", None, "suasion tree", "mark it sh"),
        ("json", "rows.json", "[]", "no later example"),
        ("sh", None, "suasion tree --colour", "exited with 2"),
        ("sh", None, "X=$(suasion show nothing)", "exited with 2"),
        ("sh", None, "suasion reproduce --colour", "No such option"),
        ("sh", None, "python -m benchmarks.load --colour", "--colour"),
        ("sh", None, "ls", "exited with 127"),
        ("console", None, "$ suasion tree\nA forest\n", "nothing learned"),
        ("python", None, 'print(1)  # prints "2"', "'2'"),
    ],
)
def test_a_wrong_or_unchecked_example_fails(reader, language, file, text, cause):
    with pytest.raises(Exception, match=cause):
        reader.follow(Example("here", language, file, text), "")
