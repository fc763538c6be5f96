"""From an imported page to a link under a reply, and what a customer may learn on the way."""

import asyncio

import pytest
from playwright.sync_api import expect

from suasion.campaign import Campaign
from suasion.cli.transcript import reasoning
from suasion.dialogue import Reply, Source
from suasion.knowledge.website.addresses import Scope
from suasion.knowledge.website.importing import import_site
from suasion.methods import Draft, Method
from tests.browser import on_loopback
from tests.scripted import Scripted
from tests.server.test_widget import PHONE, Shop, greeted, say, settled
from tests.site import Site
from tests.site import page as web_page

pytest_plugins = ["tests.browser"]

HELP = "https://help.tallyfern.example"
MARKUP = "<b id=mine>Plans</b> & " + "very long " * 20
FACT = "We refund annual plans within 30 days."
QUESTION = "What would make it worth keeping for you?"
SOURCES = [
    Source(source="secret-margins.md", text="Secret\nWe can go down to $3."),
    Source(source="secret-1.md", text="Secret text.", url="javascript:alert(1)", title="Secret script"),
    Source(source="secret-2.md", text="Secret text.", url="file:///secret.md", title="Secret file"),
    Source(source="secret-3.md", text="Secret text.", url="https://me:secret@tallyfern.example/"),
    Source(source="secret-4.md", text="Secret text.", url=f"{HELP}/refunds", title="Refunds"),
    Source(source="secret-4.md", text="More secret text.", url=f"{HELP}/refunds", title="Refunds"),
    Source(source="secret-5.md", text="Secret text.", url=f"{HELP}/plans", title=MARKUP),
    Source(source="secret-6.md", text="Secret text.", url=f"{HELP}/untitled"),
    Source(source="secret-7.md", text="Secret text.", url=f"{HELP}/fourth", title="Fourth"),
]
LINKS = [
    {"title": "Refunds", "url": f"{HELP}/refunds"},
    {"title": MARKUP, "url": f"{HELP}/plans"},
    {"title": None, "url": f"{HELP}/untitled"},
]


class Citing(Method):
    name = "citing"

    async def draft(self, context):
        if not context.message:
            return Draft("How can I help?")
        return Draft("It is 90% off for ever." if "cheaper" in context.message else QUESTION, sources=SOURCES)


class Unsourced(Method):
    name = "unsourced"

    async def draft(self, context):
        return Draft(FACT)


@pytest.fixture
def shop(serve, visit):
    shop = Shop(serve, visit)
    with on_loopback(shop) as shop.url:
        yield shop


@pytest.mark.parametrize("method", ["plain", Unsourced()], ids=["found by search", "found by the guard"])
def test_an_imported_page_is_linked_under_the_reply_that_states_it(serve, tmp_path, monkeypatch, method):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "campaign.yaml").write_text("goal: Have them renew.")
    with Site({"/": web_page("Refunds", f"</p><h2>Plans</h2><h3>Annual</h3><p>{FACT}")}) as site:
        quiet = [lambda *_: None] * 2
        asyncio.run(import_site(Scope(site.url), tmp_path / "docs", *quiet, max_pages=5, seconds=60))
    server = serve(Scripted(FACT), campaign=Campaign.load(tmp_path), method=method)
    id = server.start()["id"]
    assert server.send(id, "Do you refund annual plans?")["sources"][0]["url"] == f"{site.url}/"
    assert server.read(id)["messages"][-1]["links"] == [{"title": "Refunds", "url": f"{site.url}/"}]


def test_a_token_learns_only_the_titles_and_addresses_of_web_pages(serve):
    server = serve(method=Citing())
    widget, path = server.widget()
    reply = widget.post(f"{path}/messages", json={"text": "Hmm, I am not sure.", "stream": True})
    seen = widget.get(path)
    assert [message["links"] for message in seen.json()["messages"]] == [[], LINKS]
    assert "secret" not in (reply.text + seen.text).lower()
    assert server.api.get(path).json()["turns"][-1]["reply"]["sources"][4]["url"] == f"{HELP}/refunds"


def test_a_safe_reply_and_an_unsent_draft_give_no_links(serve):
    server = serve(method=Citing())
    id = server.start()["id"]
    assert server.send(id, "Hmm, others are cheaper.")["fallback"]
    suggested = server.start(mode="suggest")["id"]
    assert server.send(suggested, "Hmm, I am not sure.")["sources"]
    assert not any(said["links"] for one in (id, suggested) for said in server.read(one)["messages"])


def test_the_widget_shows_links_as_text_and_again_after_a_reload(shop):
    shop.run(method=Citing())
    page = greeted(shop.open(PHONE))
    say(page, "Hmm, I am not sure.")
    for reloaded in (False, True):
        if reloaded:
            page.reload()
        links = settled(page, 2).get_by_role("log").get_by_role("link")
        expect(links).to_have_text(["Refunds", MARKUP, f"{HELP}/untitled"])
        assert [link.get_attribute("href") for link in links.all()] == [link["url"] for link in LINKS]
        expect(links.first).to_have_accessible_name("Refunds")
        assert page.get_by_role("log").evaluate("log => log.scrollWidth <= log.clientWidth")
    # A link that was drawn anew would lose the focus.
    links.first.evaluate("link => { link.mark = true; }")
    say(page, "Well, I am still not sure.")
    assert settled(page, 3).get_by_role("link", name="Refunds").first.evaluate("link => link.mark")


def test_the_console_links_only_web_addresses(serve, visit):
    server = serve(method=Citing())
    id = server.start()["id"]
    server.send(id, "Hmm, I am not sure.")
    page = visit(f"{server.sign_in_link()}#/conversations/{id}")
    for name in ("secret-1.md", "secret-5.md"):
        page.get_by_text(name).click()
    shown = page.get_by_role("group", name="Reasoning")
    expect(shown.get_by_text("javascript:alert(1)")).to_be_visible()
    expect(shown.get_by_role("link")).to_have_attribute("href", f"{HELP}/plans")


def test_the_terminal_names_a_page_by_its_address():
    shown = dict(reasoning(Reply(text="", sources=[SOURCES[0], *SOURCES[4:6]])))
    assert shown["sources"] == f"secret-margins.md, {HELP}/refunds"
