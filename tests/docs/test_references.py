"""The links, files, commands and options that the manual names exist."""

import re

import pytest
from typer.core import TyperGroup

from suasion import cli
from tests.docs.pages import PAGES, ROOT, anchors, code_spans, file_of

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def options_by_command(command, name="suasion"):
    found = {name: {flag for one in command.params for flag in (*one.opts, *one.secondary_opts)} | {"--help"}}
    for word, inner in command.commands.items() if isinstance(command, TyperGroup) else ():
        found |= options_by_command(inner, f"{name} {word}")
    return found


OPTIONS = options_by_command(cli.parser())


@each_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@each_page
def test_named_files_exist(page):
    text = page.read_text(encoding="utf-8")
    files = re.findall(r"\b(?:benchmarks|tests|src)/[\w/.-]*\w", text)
    files += map(file_of, re.findall(r"-m (benchmarks[\w.]*\w)", text))
    assert [file for file in files if not (ROOT / file).exists()] == []


@each_page
def test_commands_and_options_in_the_prose_exist(page):
    for span in code_spans(page):
        flags = set(re.findall(r"(?<!\S)--[a-z][\w-]*", span))
        if named := re.match(r"suasion(?: (?:keys|experience))?(?: [a-z][a-z-]*)?", span):
            assert flags <= OPTIONS[named[0]], span
        elif re.match("--(?!suasion-)", span) and page.name != "results.md":  # Those are CSS variables.
            assert flags <= set().union(*OPTIONS.values()), span


def test_every_command_is_in_the_manual():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    commands = cli.parser().commands
    assert [name for name in commands if not re.search(rf"(suasion |`){name}\b", text)] == []
