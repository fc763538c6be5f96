"""Someone who follows a page from top to bottom, in an empty folder."""

import ast
import asyncio
import doctest
import io
import re
from contextlib import closing, redirect_stdout
from functools import cached_property
from pathlib import Path

from playwright.sync_api import expect
from starlette.staticfiles import StaticFiles

from suasion import Campaign
from suasion.knowledge.documents import Documents
from suasion.knowledge.playbook import Playbook
from suasion.models.encoders import Encoders
from suasion.store import Store
from tests.browser import chromium, need_chromium, on_loopback
from tests.docs.props import HELP_CENTRE, REPLY
from tests.docs.terminal import Terminal
from tests.site import Site

_ADDRESS = re.compile(r"https?://[\w.:-]+|postgresql://[\w@./-]+")


class Reader:
    def __init__(self, model, stack, request):
        self._model, self._stack, self._request = model, stack, request
        self._terminal = Terminal(stack)
        self._names = {}

    def follow(self, example, later):
        """`later` is the text of the examples that come after it."""
        if example.file:
            self._save(Path(example.file), example.text, later)
        elif example.language == "text":
            assert not re.search(r"(?m)^(\$ )?(suasion|curl|\./run) ", example.text), "mark it sh or console"
        else:
            ways = {"sh": self._sh, "console": self._console, "python": self._python, "html": self._html}
            assert example.language in ways, 'nothing runs this block; give it a language, or title="FILE"'
            ways[example.language](example.text)

    def _save(self, file, text, later):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        in_a_pack = file.parent.parent.name == "languages"
        if not in_a_pack and file.name not in ("campaign.yaml", "playbook.yaml", "documents.yaml"):
            assert str(file) in later, "no later example uses this file"
            return
        campaign = Campaign.load(file.parents[2] if in_a_pack else file.parent)
        Playbook.of(campaign)
        with closing(Store()) as store:
            assert not asyncio.run(Documents(campaign, store, Encoders()).refresh())

    def _sh(self, script):
        if "$KEY" in script:
            self._need_a_server()
        if "$ID" in script:
            self._terminal.environment["ID"] = re.findall(r'(?m)^{"id":"(\w+)"', self._terminal.printed)[-1]
        return self._terminal.run(self._on_loopback(script))

    def _console(self, session):
        """Commands after `$`, each with what it prints. Three dots stand for anything."""
        before, *parts = re.split(r"(?m)^\$ ((?:.*\\\n)*.*\n)", session)
        assert parts and not before
        for command, wanted in zip(parts[::2], parts[1::2], strict=True):
            printed = self._sh(command)
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            assert doctest.OutputChecker().check_output(wanted, printed, flags), printed

    def _python(self, code):
        if "KEY" in code:
            self._need_a_server()
            self._names["KEY"] = self._terminal.environment["KEY"]
        calls = len(self._model.requests)
        compiled = compile(self._on_loopback(code), "example", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
        with redirect_stdout(io.StringIO()) as out:
            if coroutine := eval(compiled, self._names):
                asyncio.run(coroutine)
        promised = re.findall(r'# prints "(.+?)"', code)
        talked = len(self._model.requests) > calls and out.getvalue().strip()
        assert promised or talked, 'say what it gives, in a comment such as: # prints "yes"'
        assert [text for text in promised if text not in out.getvalue()] == [], out.getvalue()

    def _html(self, html):
        """With the token or key that the page's last command gave, the chat opens and the agent speaks."""
        need_chromium()
        for kind in re.findall(r"(wt_|pk_)\.\.\.", html):
            html = html.replace(f"{kind}...", re.findall(rf"\b{kind}[\w-]+", self._terminal.printed)[-1])
        Path("page.html").write_text(self._on_loopback(html), encoding="utf-8")
        with chromium() as browser:
            page, faults = browser.new_page(), []
            page.on("pageerror", lambda error: faults.append(error.message))
            page.goto(f"{self._site}/page.html")
            if "data-target" not in html:
                page.get_by_role("button").first.click()
            expect(page.get_by_role("log")).to_contain_text(REPLY, timeout=60_000)
        assert not faults

    def _need_a_server(self):
        """As the top of api.md sets it up."""
        if not self._terminal.server:
            self._terminal.run("suasion serve renewal")
        if "KEY" not in self._terminal.environment:
            self._terminal.run("KEY=$(suasion keys create backend)")

    @cached_property
    def _site(self):
        return self._stack.enter_context(on_loopback(StaticFiles(directory=Path.cwd())))

    def _on_loopback(self, text):
        def ours(found):
            match found[0]:
                case "http://127.0.0.1:8000" | "https://chat.tallyfern.example":
                    return self._terminal.url
                case "https://tallyfern.example":
                    return self._site
                case "https://help.tallyfern.example":
                    return self._stack.enter_context(Site(HELP_CENTRE)).url
                case "http://localhost:11434":
                    return self._model.root
                case "postgresql://suasion@db.example/suasion":
                    return self._request.getfixturevalue("postgres")
            raise AssertionError(f"nothing on loopback stands in for {found[0]}")

        return _ADDRESS.sub(ours, text)
