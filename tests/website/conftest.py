import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout

import pytest

from suasion.cli import main
from suasion.knowledge.website import fetching
from tests.site import Site


class Operator:
    """Runs `suasion import` on one site and one campaign."""

    def __init__(self, site, campaign, monkeypatch):
        self.site, self.campaign, self._monkeypatch = site, campaign, monkeypatch
        self.docs = campaign / "docs"
        self.folder = self.docs / site.folder

    def command(self, *arguments):
        self._monkeypatch.setattr(sys, "argv", ["suasion", "import", *map(str, arguments)])
        out, err = io.StringIO(), io.StringIO()
        with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
            main()
        self.code, self.out, self.err = ended.value.code, out.getvalue(), err.getvalue()

    def imports(self, *options, at="/"):
        """Each address's status, by its path. `changes` has the rest."""
        self.command(self.site.url + at, self.campaign, "--json", *options)
        changes = map(json.loads, self.out.splitlines())
        self.changes = {change["url"].removeprefix(self.site.url): change for change in changes}
        return {path: change["status"] for path, change in self.changes.items()}

    def files(self):
        found = (path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_text(encoding="utf-8") for path in found}


@pytest.fixture
def site():
    with Site() as site:
        yield site


@pytest.fixture
def operator(site, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1,localhost")
    monkeypatch.setattr(fetching, "RETRY_SECONDS", 0)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/campaign.yaml").write_text("goal: Have them renew.")
    return Operator(site, tmp_path / "mine", monkeypatch)
