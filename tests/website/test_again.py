"""A second import: what it changes, and what it leaves alone."""

import os
import signal

import pytest

from tests.site import Answer, moved, page, text

HOME = page("Home", "Tallyfern keeps the books of small firms.", "/price", "/old/refunds")
NEW_PRICE = page("Price", "Pro costs $25 a month.")


@pytest.fixture(autouse=True)
def imported(site, operator):
    site.pages = {
        "/": HOME,
        "/price": page("Price", "Pro costs $20 a month."),
        "/old/refunds": page("Refunds", "We refund within 30 days."),
    }
    operator.imports()
    return operator.files()


def stamps(operator):
    return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in operator.docs.rglob("*.md")}


def test_an_unchanged_site_touches_no_file(operator):
    before = stamps(operator)
    assert set(operator.imports().values()) == {"unchanged"}
    assert stamps(operator) == before and operator.err == "3 unchanged\n"


def test_it_shows_what_changed_and_a_dry_run_shows_the_same(site, operator, imported):
    site.pages |= {"/price": page("Price", "Pro costs $25 a month.", "/new"), "/new": page("New", "Hello.")}
    site.pages["/old/refunds"] = 410
    operator.command(site.url, operator.campaign, "--dry-run")
    foreseen = operator.out
    assert operator.files() == imported
    operator.command(site.url, operator.campaign)
    assert operator.out == foreseen
    assert operator.out.replace(site.folder, "site").splitlines() == [
        "added    site/new.md",
        "changed  site/price.md",
        "  - Pro costs $20 a month.",
        "  + Pro costs $25 a month.",
        "removed  site/old/refunds.md (the site answers 410 Gone)",
    ]
    assert {path.name for path in operator.folder.iterdir()} == {"index.md", "new.md", "price.md"}


def test_a_reader_of_the_old_file_is_never_given_half_of_the_new(site, operator, imported):
    site.pages["/price"] = NEW_PRICE
    with (operator.folder / "price.md").open(encoding="utf-8") as held:
        operator.imports()
        assert held.read() == imported["price.md"] != operator.files()["price.md"]


@pytest.mark.parametrize(
    ("pages", "status"),
    [
        ({"/price": 500}, "failed"),
        ({"/price": lambda _: None}, "failed"),
        ({"/price": Answer("<p>Pro costs $2", headers={"content-length": 99})}, "failed"),
        ({"/price": moved("/new"), "/new": 503}, "failed"),
        ({"/price": 403}, "kept"),
        ({"/price": "<div id=app></div>"}, "kept"),
        ({"/robots.txt": text("User-agent: *\nDisallow: /price")}, "kept"),
    ],
)
def test_a_page_that_cannot_be_read_keeps_its_copy(site, operator, imported, pages, status):
    site.pages |= pages
    assert operator.imports()["/price"] == status
    assert operator.files() == imported and operator.code == (status == "failed")


@pytest.mark.parametrize(("status", "outcome"), [(302, "kept"), (301, "removed")])
def test_only_a_lasting_redirect_out_of_the_path_removes_a_copy(site, operator, status, outcome):
    site.pages |= {"/old/": page("Old", "These are older pages."), "/old/refunds": moved("/login", status)}
    assert operator.imports(at="/old/") == {"/old/": "added", "/old/refunds": outcome}
    assert "price.md" in operator.files()


def test_a_moved_page_has_one_copy_under_its_plain_name(site, operator, imported):
    site.pages |= {"/price": moved("/price/"), "/price/": NEW_PRICE}
    for options in (["--dry-run"], []):
        statuses = operator.imports(*options)
        assert (statuses["/price"], statuses["/price/"]) == ("removed", "added")
    assert operator.files().keys() == imported.keys() and "$25" in operator.files()["price.md"]


def test_a_page_with_no_link_left_is_still_checked(site, operator):
    site.pages |= {"/": page("Home", "Welcome."), "/price": NEW_PRICE, "/old/refunds": 404}
    assert operator.imports() == {"/": "changed", "/price": "changed", "/old/refunds": "removed"}


def test_an_excluded_page_loses_its_copy(operator):
    assert operator.imports("--exclude", "/old/*")["/old/refunds"] == "removed"


def test_a_site_that_has_lost_every_page_loses_no_copy(site, operator, imported):
    site.pages = {}
    operator.imports()
    assert operator.code == 2 and operator.files() == imported


@pytest.mark.parametrize("answer", [page("Sorry", "We are back soon."), moved("/down", 302)])
def test_one_notice_at_every_address_removes_no_copy(site, operator, imported, answer):
    site.pages = dict.fromkeys(site.pages, answer) | {"/down": page("Sorry", "We are back soon.")}
    assert operator.imports()["/price"] == "kept"
    assert all(operator.files()[name] == imported[name] for name in ("price.md", "old/refunds.md"))


def test_the_page_limit_removes_nothing_unseen(site, operator, imported):
    site.pages["/price"] = 404
    assert operator.imports("--max-pages", 2) == {"/": "unchanged", "/old/refunds": "unchanged"}
    assert operator.files() == imported and "1 of the addresses" in operator.err


@pytest.mark.parametrize("now", [NEW_PRICE, 404])
@pytest.mark.parametrize(
    "edit",
    [
        lambda old: old.replace("$20", "$18"),
        lambda old: old.replace('title: "Price"', "title: Our prices"),
        lambda old: old.replace('"', "'"),
        lambda old: "Ask us for a price.",
    ],
)
def test_an_edited_file_is_the_operators(site, operator, imported, edit, now):
    (operator.folder / "price.md").write_text(edit(imported["price.md"]))
    site.pages["/price"], before = now, stamps(operator)
    assert operator.imports()["/price"] in ("yours", "skipped")
    assert stamps(operator) == before


def test_the_operator_is_told_when_the_page_behind_their_file_changes(site, operator):
    (operator.folder / "price.md").rename(operator.docs / "ours.md")
    assert operator.imports()["/price"] == "yours" and "since" not in operator.changes["/price"]["why"]
    site.pages["/price"] = NEW_PRICE
    operator.imports()
    assert "has changed since" in operator.changes["/price"]["why"] and "price.md" not in operator.files()
    (operator.docs / "ours.md").unlink()
    assert operator.imports()["/price"] == "added"


def test_an_edit_during_the_import_is_kept(site, operator):
    def edit_then_answer(_):
        (operator.folder / "price.md").write_text("Ours.")
        return NEW_PRICE

    site.pages["/price"] = edit_then_answer
    assert operator.imports()["/price"] == "yours" and operator.files()["price.md"] == "Ours."


def test_other_line_ends_are_no_edit(site, operator, imported):
    (operator.folder / "price.md").write_text(imported["price.md"], newline="\r\n")
    site.pages["/price"] = NEW_PRICE
    assert operator.imports()["/price"] == "changed"


def test_own_files_stay_and_nothing_is_written_through_a_link(site, operator, tmp_path):
    own = f"---\nurl: {site.url}/gone\n---\nOur notes."
    (operator.folder / "old/notes.md").write_text(own)
    (tmp_path / "elsewhere").mkdir()
    (operator.folder / "linked").symlink_to(tmp_path / "elsewhere")
    site.pages |= {"/price": page("Price", "Ask.", "/gone", "/linked/a"), "/linked/a": page("A", "Hello.")}
    site.pages["/old/refunds"] = 404
    assert operator.imports()["/linked/a"] == "yours"
    assert operator.files()["old/notes.md"] == own and not list((tmp_path / "elsewhere").iterdir())


def test_an_interrupted_import_shows_its_work_and_the_next_one_finishes(site, operator, imported):
    site.pages["/old/refunds"] = page("Refunds", "We refund within 14 days.")
    site.pages["/price"] = lambda _: os.kill(os.getpid(), signal.SIGINT)
    assert operator.imports() == {"/": "unchanged", "/old/refunds": "changed"}
    assert operator.code == 130 and operator.files().keys() == imported.keys()
    site.pages["/price"] = NEW_PRICE
    assert operator.imports() == {"/": "unchanged", "/old/refunds": "unchanged", "/price": "changed"}
