"""Input past a limit is refused, in a process with too little memory and time to have read it through."""

import os
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

import docx
import openpyxl
import pytest

from tests.knowledge.documents import pdf_of
from tests.loopback import Loopback

MEMORY_BYTES = 1_000_000_000
CPU_SECONDS = 30
CAPS = f"""
import resource
resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY_BYTES}, {MEMORY_BYTES}))
resource.setrlimit(resource.RLIMIT_CPU, ({CPU_SECONDS}, {CPU_SECONDS}))
"""
READ_FILES = """
from pathlib import Path
import sys
from suasion import Campaign, InputError
from suasion.knowledge import formats
from suasion.knowledge.experience import Experience
from suasion.knowledge.playbook import Playbook
from suasion.knowledge.transcripts import read_transcripts
from suasion.lab.scenarios import load_scenarios
from suasion.server.billing import read_statement

readers = {
    "campaign": Campaign.load,
    "playbook": lambda path: Playbook.parse(path.read_text()),
    "scenarios": load_scenarios,
    "transcripts": read_transcripts,
    "experience": Experience.load,
    "billing": lambda path: read_statement(path.read_bytes()),
    "document": lambda path: formats.check(path) or formats.read_pieces(path),
}
for path in map(Path, sys.argv[1:]):
    try:
        readers[path.name.partition("-")[0]](path)
        print("read")
    except InputError as error:
        print(error)
"""
SEND_BY_LIBRARY = """
import asyncio
from suasion import InputError
from tests.agents import agent_for, obliging

async def send():
    async with agent_for(None, obliging()) as agent:
        chat = await agent.start(opening=False)
        try:
            await chat.send("a " * 50_000_000)
        except InputError as error:
            print(error, len(await chat.turns()))

asyncio.run(send())
"""
SEND_TO_SERVER = """
from suasion import Campaign
from suasion.server.options import Options
from suasion.server.service import Service
from suasion.store import Store
from tests.agents import ENCODERS, obliging
from tests.server.conftest import Running

options = {"method": "plain", "model": obliging(), "encoders": ENCODERS, "options": Options()}
server = Running(Service([Campaign.load("renewal")], Store(), **options))
id = server.start()["id"]
messages = f"/v1/conversations/{id}/messages"
for path in (messages, "/v1/chat/completions", "/v1/outcomes/import"):
    for headers in ({}, {"content-length": "100000000"}):
        print(server.api.post(path, content=iter([b"a " * 50_000] * 1000), headers=headers).status_code)
for depth in (30, 400_000):
    body = '{"text": ' + "[" * depth + "]" * depth + "}"
    print(server.api.post(messages, content=body, headers={"content-type": "application/json"}).status_code)
print(len(server.read(id)["turns"]))
server.stop()
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory holds only on Linux")


def capped(code, *arguments, **options):
    return subprocess.run(
        [sys.executable, "-c", CAPS + code, *map(str, arguments)],
        cwd=Path(__file__).parents[1],
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        **options,
    )


def text(content):
    return lambda path: path.write_text(content())


def sparse(size):
    return lambda path: path.touch() or os.truncate(path, size)


def office(part, before, filler, times):
    """A real Word or Excel file, with `filler` repeated in one of its parts."""

    def write(path):
        (docx.Document() if path.suffix == ".docx" else openpyxl.Workbook()).save(path)
        with zipfile.ZipFile(path) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        head, _, tail = parts.pop(part).partition(before)
        assert tail
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name, content in parts.items():
                archive.writestr(name, content)
            with archive.open(part, "w") as file:
                file.writelines([head, *[filler * 1000] * (times // 1000), before, tail])

    return write


def pdf_bomb(path):
    packer = zlib.compressobj(1)
    packed = b"".join(packer.compress(b" " * 10**7) for _ in range(60)) + packer.flush()
    path.write_bytes(pdf_of(packed, b"/Filter/FlateDecode"))


def alias_bomb():
    levels = (f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 12))
    return "k0: &k0 x\n" + "\n".join(levels)


WORD, SHEET = ("word/document.xml", b"</w:body>"), ("xl/worksheets/sheet1.xml", b"</sheetData>")
FILES = {
    "campaign-aliases.yaml": (text(alias_bomb), "expands to over"),
    "playbook-aliases.yaml": (text(alias_bomb), "expands to over"),
    "campaign-long-aliases.yaml": (text(lambda: f"a: &a {'x' * 10**6}\nb: [{'*a,' * 10**5}]"), "expands to"),
    "campaign-loop.yaml": (text(lambda: "goal: &a [*a]"), "expands to over"),
    "campaign-deep.yaml": (text(lambda: "goal: " + "[" * 10**6), "nest"),
    "playbook-deep.yaml": (text(lambda: "- " * 10**5), "nested over 50 levels"),
    "campaign-huge.yaml": (sparse(5 * 10**9), "larger than 2 MB"),
    "scenarios-deep.json": (text(lambda: "[" * 10**6), "nested too deeply"),
    "scenarios-huge.json": (sparse(5 * 10**9), "larger than 200 MB"),
    "transcripts-deep.jsonl": (text(lambda: '{"turns":' * 10**5), "nested too deeply"),
    "transcripts-huge.csv": (sparse(5 * 10**9), "larger than 200 MB"),
    "experience-number.json": (text(lambda: "9" * 10**6), "too long a number"),
    "billing-long.csv": (text(lambda: "a,1\n" * 10**6), "over 100,000 rows"),
    "billing-wide.csv": (text(lambda: "a," * 10**6), "over 16,384 columns"),
    "document-huge.pdf": (sparse(5 * 10**9), "larger than 50 MB"),
    "document-bytes.pdf": (pdf_bomb, "more than can be read in 500 MB"),
    "document-long.txt": (text(lambda: "a " * 11 * 10**6), "over 20,000,000 characters"),
    "document-lines.md": (text(lambda: "a\n\n" * 10**6), "over 500,000 lines"),
    "document-deep.md": (text(lambda: ">" * 10**4 + " a"), "over 100 levels"),
    "document-tags.html": (text(lambda: "<b>" * 3 * 10**6), "over 2,000,000 tags"),
    "document-bytes.docx": (office(*WORD, b" " * 1000, 110_000), "bytes once unpacked"),
    "document-tags.docx": (office(*WORD, b"<w:p/>", 3 * 10**6), "over 2,000,000 tags"),
    "document-deep.html": (text(lambda: "<div>" * 10**4 + "a"), "over 200 levels"),
    "document-spans.html": (text(lambda: "<table>" + "<tr><td colspan=999>a<td>b" * 5000), "2,000,000 cells"),
    "document-bytes.xlsx": (office(*SHEET, b" " * 1000, 110_000), "bytes once unpacked"),
    "document-tags.xlsx": (office(*SHEET, b"<row/>", 3 * 10**6), "over 2,000,000 tags"),
    "document-gaps.xlsx": (
        office(*SHEET, b'<row><c r="XFD1"><v>1</v></c></row>', 10**5),
        "over 2,000,000 cells",
    ),
}


def test_files_past_a_limit_are_refused(tmp_path):
    for name, (write, _) in FILES.items():
        write(tmp_path / name)
    done = capped(READ_FILES, *(tmp_path / name for name in FILES))
    assert done.returncode == 0, done.stderr
    for (name, (_, cause)), said in zip(FILES.items(), done.stdout.splitlines(), strict=True):
        assert cause in said, name


def test_the_library_refuses_a_100_mb_message():
    done = capped(SEND_BY_LIBRARY)
    assert done.stdout == "the message is longer than 8,000 characters; shorten it 0\n", done.stderr


def test_the_command_line_refuses_a_100_mb_message():
    code = "import runpy; runpy.run_module('tests.lab.stage', run_name='__main__')"
    with Loopback("What would help?") as server:
        options = ["--method", "plain", "--model", "any", "--base-url", server.url]
        done = capped(code, "chat", "renewal", *options, input="a " * 50_000_000)
    assert (done.returncode, "longer than 1 MB" in done.stderr) == (2, True), done.stderr


def test_the_server_refuses_a_100_mb_message_and_deep_nesting():
    done = capped(SEND_TO_SERVER)
    assert done.stdout.split() == ["413"] * 6 + ["422", "400", "0"], done.stderr
