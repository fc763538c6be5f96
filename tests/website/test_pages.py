"""Addresses, file names, titles and menus, with no site."""

from pathlib import PurePosixPath

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from suasion.knowledge.website.addresses import Scope, file_names, resolve
from suasion.knowledge.website.fetching import Download
from suasion.knowledge.website.pages import read_page

SITE = "https://tallyfern.example"
TOPICS = (
    "<ul>"
    + "".join(f"<li><a href=/{name}>About {name}</a></li>" for name in ("bills", "plans", "teams"))
    + "</ul>"
)
PARTS = [
    "/",
    "..",
    ".",
    "%2e",
    "%2F",
    "%5C",
    "\\",
    "%00",
    "?",
    "#",
    ":",
    "con",
    "~$",
    "价" * 90,
    "𠀀" * 90,
    "a",
]
links = st.lists(st.sampled_from(PARTS) | st.text(max_size=3), max_size=12).map("".join)


def read(html):
    return read_page(SITE, Download(httpx2.Headers({"content-type": "text/html"}), html.encode()))


@given(links)
def test_an_address_has_one_spelling_and_its_file_stays_in_the_sites_folder(link):
    if address := resolve(f"{SITE}/{link}"):
        assert resolve(address) == address
        for name in file_names(address):
            site, *parts = PurePosixPath(name).parts
            assert site == "tallyfern.example" and parts and name == name.lower()
            assert all(not part.startswith((".", "~")) and len(part.encode()) < 235 for part in parts)
            assert not set(name) & set('\\:?*"<>|\0')


@pytest.mark.parametrize(
    ("address", "inside"),
    [
        ("HTTPS://Tallyfern.example:443/help", True),
        ("http://www.tallyfern.example/help/a?b=1", True),
        (f"{SITE}/helpers", False),
        (f"{SITE}/help/../admin", False),
        (f"{SITE}/help/%2E%2E/admin", False),
        (f"{SITE}:8443/help", False),
        (f"{SITE}.other.example/help", False),
        ("https://blog.tallyfern.example/help", False),
    ],
)
def test_the_scope_is_one_site_from_a_path_down(address, inside):
    assert (resolve(address) in Scope(f"{SITE}/help/index.html#top")) == inside


@pytest.mark.parametrize(
    "body",
    [
        TOPICS,
        f"<h1>Help</h1><p>Choose a topic below.</p>{TOPICS}",
        f"<h1>Help</h1><p>Welcome!</p><h2>Billing</h2><p>12 articles</p>{TOPICS}<h2>Teams</h2>{TOPICS}",
        "<h1>帮助</h1><p>请选择主题。</p><a href=/a>账单问题</a> <a href=/b>套餐</a> <a href=/c>团队</a>",
        "<h1>Help</h1><a href=/a><h2>Billing</h2></a><a href=/b><h2>Plans</h2></a>",
        "<h1>Help</h1><a href=/a><h2>Billing</h2><p>Invoices, receipts and how to pay.</p></a>" * 4,
        f"<nav>{TOPICS}</nav><h1>Help</h1>",
    ],
)
def test_a_menu_is_no_document_but_its_links_are_followed(body):
    found = read(body)
    assert found.refusal and found.links


@pytest.mark.parametrize(
    "body",
    [
        "<p>No.</p>",
        f"<h1>Refunds</h1><p>We refund within 30 days.</p><h2>See also</h2>{TOPICS * 3}",
        f"<h1>Support</h1><p>We do not offer phone support.</p><h2>See also</h2>{TOPICS}",
        "<a href=/a>Basic, $10</a> <a href=/b>Pro, $20</a> <a href=/c>Team, $40</a>",
        "<h1>Contact</h1><a href=mailto:hi@tallyfern.example>hi@tallyfern.example</a>",
        "<h1>Terms</h1><h2>Shipping is free</h2>",
        "<p>You can cancel under <a href=/a>Settings</a>, <a href=/b>Billing</a>, <a href=/c>Plan</a>.</p>",
    ],
)
def test_a_short_page_with_a_fact_is_a_document(body):
    assert read(body).refusal is None


@pytest.mark.parametrize(
    ("html", "title"),
    [
        ("<title>Refunds | Tallyfern</title><h1>Refunds</h1>", "Refunds"),
        ("<title>Tallyfern: Refunds</title><h1>Refunds</h1>", "Tallyfern: Refunds"),
        ("<title>Pricing</title><h4>Sprout</h4><h1>$10</h1>", "Pricing"),
        ("<svg><title>Logo</title></svg><h1>Refunds</h1>", "Refunds"),
        ("<p>Hello.</p>", ""),
    ],
)
def test_the_title_is_the_pages_own(html, title):
    assert read(html).title == title
