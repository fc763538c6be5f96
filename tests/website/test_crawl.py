"""Which pages a first import finds, and which requests it makes."""

import asyncio
import gzip
import os
import subprocess
import sys
import time
from itertools import pairwise

import pytest
import yaml

from suasion.knowledge.formats import read_pieces
from suasion.knowledge.website import fetching, sitemaps
from suasion.knowledge.website.addresses import Scope
from suasion.knowledge.website.importing import import_site
from tests.site import Answer, Site, moved, page, sitemap, text

FACT = page("Refunds", "We refund within 30 days.")


def home(*links):
    return page("Home", "Tallyfern keeps the books of small firms.", *links)


def test_pages_are_written_with_their_address_and_title(site, operator):
    title = 'Say "hi": <b> --- #1'
    site.pages = {"/": home("a/", "/b.html"), "/a/": FACT, "/b.html": page(title.replace("<", "&lt;"), "Hi.")}
    assert operator.imports() == {"/": "added", "/a/": "added", "/b.html": "added"}
    files = operator.files()
    assert files.keys() == {"index.md", "a.md", "b.md"}
    assert files["a.md"].endswith("# Refunds\n\nWe refund within 30 days.\n")
    head = yaml.safe_load(files["b.md"].split("\n---\n")[0])
    assert head["url"] == f"{site.url}/b.html" and head["title"].startswith(title)
    assert operator.code == 0


def test_figures_reach_the_agent_as_a_reader_sees_them(site, operator):
    site.pages["/"] = page(
        "Prices",
        "Sprout costs <s>$15</s> $9<sup>99</sup> a month.<span hidden> It is free in May.</span></p>"
        "<table><tr><th>Plan<th>Billing<th>Price<tr><td rowspan=2>Canopy<td>Monthly<td>$30"
        "<tr><td>Yearly<td>$288</table>",
    )
    operator.imports()
    pieces = read_pieces(operator.folder / "index.md")
    read = "".join(piece.text() for piece in pieces)
    assert "Sprout costs $9.99 a month." in read and "Plan: Canopy; Billing: Yearly; Price: $288" in read
    assert not any(word in read for word in ("$15", "May", "sha256"))
    assert {(piece.url, piece.title) for piece in pieces} == {(f"{site.url}/", "Prices")}


def test_nothing_outside_the_site_or_path_is_asked_for(site, operator):
    with Site({"/help/x": FACT}) as other:
        away = f"{other.url}/help/x"
        outside = [away, "/helpers", "/blog", "../blog", "%2e%2e/blog", "..%2Fblog", "mailto:a@b.example"]
        site.pages = {
            "/robots.txt": text(f"Sitemap: {other.url}/sitemap.xml"),
            "/sitemap.xml": sitemap(away, f"{site.url}/blog"),
            "/help": moved("/help/"),
            "/help/": home(*outside, "away", "up", "refresh", "copy", "logo.png"),
            "/help/away": moved(away),
            "/help/up": moved("/blog", 302),
            "/help/refresh": page(
                "Moved", "Wait.", head=f'<meta http-equiv=refresh content="0; url={away}">'
            ),
            "/help/copy": page("Copy", "It is here too.", head=f'<link rel=canonical href="{away}">'),
        }
        operator.imports(at="/help")
    assert operator.files().keys() == {"help.md", "help/copy.md"}
    assert other.asked == []
    assert set(site.asked) == {*site.pages, "/help/sitemap.xml"}
    assert "outside the site or path" in operator.changes["/help/away"]["why"]


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_sitemap_indexes_gzip_and_text_lead_to_unlinked_pages(site, operator, host):
    url = site.url = site.url.replace("127.0.0.1", host)
    site.pages = {
        "/robots.txt": text(f"Sitemap: {url}/maps"),
        "/maps": sitemap(f"{url}/maps", f"{url}/1.xml.gz", f"{url}/2.txt", f"{url}/3.xml", index=True),
        "/1.xml.gz": Answer(gzip.compress(sitemap(f"{url}/a?id=1&amp;b=2").encode()), "application/gzip"),
        "/2.txt": text(f"{url}/b\n"),
        "/a?id=1&b=2": FACT,
        "/b": page("Fees", "There are none."),
    }
    assert operator.imports() == {"/": "skipped", "/3.xml": "skipped", "/a?id=1&b=2": "added", "/b": "added"}
    assert site.asked.count("/maps") == 1


def test_a_broken_or_swollen_sitemap_leaves_the_links(site, operator, monkeypatch):
    monkeypatch.setattr(sitemaps, "MAX_SITEMAP_BYTES", 10_000)
    swollen = gzip.compress((sitemap(f"{site.url}/b") + " " * 20_000).encode())
    for content in (b"<urlset><url><loc>", b"\x1f\x8b\x08\xff", FACT, swollen):
        site.pages = {"/sitemap.xml": Answer(content), "/": home("/a"), "/a": FACT}
        assert operator.imports("--dry-run") == {"/": "added", "/a": "added"}


def test_robots_rules_hold_for_links_redirects_and_sitemaps(site, operator):
    rules = "User-agent: *\nDisallow: /\n\nUser-agent: suasion\nDisallow: /staff\nAllow: /staff/open\n"
    agents = []
    site.pages = {
        "/robots.txt": text(f"\ufeff{rules}Disallow: /*?print\nDisallow: /*.xml$"),
        "/": home("/staff/pay", "/staff/open", "/a?print=1", "/door"),
        "/door": moved("/staff/list"),
        "/staff/open": lambda request: agents.append(request.headers["user-agent"]) or FACT,
    }
    operator.imports()
    assert set(site.asked) == site.pages.keys()
    assert "robots.txt" in operator.changes["/staff/pay"]["why"]
    assert agents[0].startswith("Suasion/")


def test_the_crawl_delay_is_kept(site, operator):
    site.pages = {"/robots.txt": text("User-agent: *\nCrawl-delay: 0.2"), "/": home("/a"), "/a": FACT}
    operator.imports()
    assert len(site.times) == 4 and all(later - sooner >= 0.2 for sooner, later in pairwise(site.times))


@pytest.mark.parametrize(
    ("pages", "cause"),
    [
        ({"/robots.txt": 503, "/": FACT}, "robots.txt: the site answers 503"),
        ({"/robots.txt": text("User-agent: *\nDisallow: /"), "/": FACT}, "robots.txt does not let"),
        ({"/robots.txt": text("User-agent: *\nCrawl-delay: 9000"), "/": FACT}, "asks for 9000 seconds"),
        ({"/robots.txt": lambda _: None}, "cannot read"),
        ({}, "404 Not Found"),
        ({"/": moved("/a"), "/a": moved("/")}, "redirects without end"),
        ({"/": "<div id=app></div><script>draw()</script>"}, "JavaScript"),
        ({"/": Answer(b"%PDF", "application/pdf")}, "application/pdf, not a web page"),
    ],
)
def test_a_site_that_gives_nothing_is_one_line_with_the_cause(site, operator, pages, cause):
    site.pages = pages
    assert operator.imports() == {}
    assert operator.code == 2 and cause in operator.err and operator.err.count("\n") == 1
    assert not operator.docs.exists()
    assert "/robots.txt" not in pages or set(site.asked) == {"/robots.txt"}


def test_a_wrong_address_or_campaign_is_refused_before_any_request(site, operator):
    with_password = site.url.replace("//", "//me:secret@")
    for url in ("docs/help", f"file://{operator.campaign}", "http://", "http://[", with_password):
        operator.command(url, operator.campaign)
        assert (
            operator.code == 2 and "must start with https://" in operator.err and "secret" not in operator.err
        )
    for campaign, cause in {"renewal": "packaged example", "nowhere": "there is no"}.items():
        operator.command(site.url, campaign)
        assert operator.code == 2 and cause in operator.err
    assert site.asked == []


def test_a_page_comes_once_whatever_its_addresses(site, operator):
    canonical = '<link rel="canonical" href="/a">'
    site.pages = {
        "/": home("/print/a", "/b?sort=1", "/a#top", "/a?utm_source=x", "/a/", "/old", "/b", "/index.html"),
        "/index.html": home(),
        "/print/a": page("Refunds", "We refund within 30 days. Printed today.", head=canonical),
        "/a": page("Refunds", "We refund within 30 days.", head=canonical),
        "/a/": FACT,
        "/old": moved("/a#top"),
        "/b": page("Fees", "There are none."),
        "/b?sort=1": page("Fees", "There are none."),
    }
    assert {path for path, status in operator.imports().items() if status == "added"} == {"/", "/a", "/b"}
    assert len(site.asked) == len(set(site.asked)) == len(site.pages) + 2


def test_different_pages_stay_apart_despite_a_wrong_canonical_or_a_like_name(site, operator):
    paths = ["/a?id=1", "/a?id=2", "/B", "/b", "/b/", "/b.html", "/%E4%BB%B7%E6%A0%BC"]
    head = '<link rel=canonical href="/">'
    site.pages = {path: page(f"Plan {at}", f"It costs ${at}.", head=head) for at, path in enumerate(paths)}
    site.pages["/"] = home(*paths[:-1], "/价格")
    assert set(operator.imports().values()) == {"added"}
    assert len(files := operator.files()) == 8 and "$6" in files["价格.md"]
    assert set(operator.imports().values()) == {"unchanged"}


def test_base_noindex_nofollow_and_exclude_are_heeded(site, operator):
    site.pages = {
        "/": page(
            "Home",
            'See <a rel="nofollow" href="/cart">it</a> first.',
            "a",
            "b",
            "c",
            "/old/1",
            head="<base href=/h/>",
        ),
        "/h/a": page("Promo", "It is free.", "/d", head='<meta name="ROBOTS" content="noindex, follow">'),
        "/h/b": page("Fees", "There are none.", "/cart", head="<meta name=robots content=nofollow>"),
        "/h/c": Answer(page("Draft", "It is half price."), headers={"x-robots-tag": "noindex"}),
        "/d": FACT,
    }
    operator.imports("--exclude", "/old/*")
    assert operator.files().keys() == {"index.md", "h/b.md", "d.md"}
    assert not {"/cart", "/old/1"} & set(site.asked)


def test_a_page_is_read_in_its_declared_encoding(site, operator):
    site.pages = {
        "/": Answer(page("Café", "It is 4,50 €.", "/jp").encode("cp1252"), "text/html; charset=iso-8859-1"),
        "/jp": Answer(page("料金", "月額は980円です。", head="<meta charset=shift_jis>").encode("shift_jis")),
    }
    operator.imports()
    assert "It is 4,50 €." in operator.files()["index.md"] and "980円" in operator.files()["jp.md"]


def test_one_huge_slow_or_broken_page_fails_alone(site, operator, monkeypatch):
    monkeypatch.setattr(fetching, "REQUEST_SECONDS", 1.5)

    def drip(request):
        request.wfile.write(b"HTTP/1.0 200 OK\r\ncontent-type: text/html\r\n\r\n")
        for _ in range(100):
            request.wfile.write(b"a ")
            time.sleep(0.1)

    busy = iter([Answer(status=429, headers={"retry-after": "1"}), FACT])
    site.pages = {
        "/": home("/bomb", "/slow", "/cut", "/bad", "/busy"),
        "/bomb": Answer(gzip.compress(b" " * 6_000_000), headers={"content-encoding": "gzip"}),
        "/slow": drip,
        "/cut": Answer("<p>It costs $4", headers={"content-length": 99}),
        "/bad": moved("http://["),
        "/busy": lambda _: next(busy),
    }
    statuses = operator.imports()
    assert operator.files().keys() == {"index.md", "busy.md"} and operator.code == 1
    assert statuses["/cut"] == "failed" and site.times[-1] - site.times[-2] >= 1
    assert "5 MB" in operator.changes["/bomb"]["why"] and "seconds" in operator.changes["/slow"]["why"]


def test_an_endless_site_ends(site, operator):
    site.pages = {f"/{day}": page("Calendar", "Nothing is planned.", f"/{day + 1}") for day in range(99)}
    site.pages["/"] = home("/0")
    operator.imports("--max-pages", 3)
    assert len(site.asked) == 30 + 2 and "Stopped at a limit" in operator.err


def test_the_time_limit_keeps_what_was_read(site, operator):
    site.pages = {"/": home("/a", "/b"), "/a": lambda _: time.sleep(10)}
    changes = []
    run = import_site(Scope(site.url), operator.docs, changes.append, lambda *_: None, max_pages=9, seconds=3)
    assert asyncio.run(run) == 2
    assert [change.status for change in changes] == ["added"] and operator.files().keys() == {"index.md"}


def test_a_terminal_gets_a_progress_bar_and_no_warning(site, operator):
    site.pages = {"/": home("/a"), "/a": FACT}
    command = [sys.executable, "-m", "suasion", "import", site.url, operator.campaign]
    terminal = os.environ | {"TTY_COMPATIBLE": "1", "TERM": "xterm"}
    done = subprocess.run(command, env=terminal, capture_output=True, encoding="utf-8", check=True)
    assert "2/2" in done.stderr and "Warning" not in done.stderr
