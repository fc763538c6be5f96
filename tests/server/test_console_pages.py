import re
import shutil
from datetime import timedelta

import pytest
import yaml
from playwright.sync_api import expect
from starlette.responses import HTMLResponse

from suasion.campaign import EXAMPLES, Campaign
from suasion.dialogue import Reason, Reply
from suasion.errors import ModelError
from suasion.language.packs import shipped
from suasion.state import State
from suasion.store import turns
from suasion.store.schema import now
from tests import demo
from tests.browser import on_loopback
from tests.scripted import Scripted, example_of

pytest_plugins = ["tests.browser"]

MARKUP = "<b id=mine>bold</b> & <i>so on"


@pytest.fixture
def console(visit):
    """Signs in, and opens a page."""

    def open_page(server, place, **options):
        # A browser keeps the fragment through the link's redirect.
        return visit(f"{server.sign_in_link()}#/{place}", locale="en-US", timezone_id="UTC", **options)

    return open_page


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_every_page_opens_by_keyboard_and_fits_a_phone_when_there_is_no_data(serve, console):
    page = console(
        serve(campaign=Campaign(goal="Get a donation.")), "", viewport={"width": 390, "height": 800}
    )
    expect(page.get_by_text("No conversations in this period")).to_be_visible()
    for title, words in {
        "Conversations": "No conversations yet",
        "Hand-offs": "Nobody is waiting",
        "Objections": "No objections yet",
        "What works": "Nothing learned yet",
        "Experiments": "No experiments yet",
        "Playground": "This campaign has no offers",
        "Documents": "No documents yet",
        "Playbook": "None yet",
        "Install": "No site is allowed yet",
    }.items():
        page.get_by_role("navigation").get_by_role("link", name=title).press("Enter")
        expect(page.get_by_role("heading", name=title, level=1)).to_be_focused()
        expect(page.get_by_text(words)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 390, title
    page.evaluate("location.hash = '#/conversations/missing'")
    expect(page.get_by_role("alert")).to_contain_text("There is no conversation 'missing'")
    press(page, "Sign out")
    expect(page.get_by_role("heading")).to_have_text("You are signed out")


def test_the_overview_shows_one_campaigns_results_and_pauses_it(serve, console):
    server, rows = serve(campaign=["donation", "renewal"]), demo.Rows(Campaign.load("renewal"))
    for days_ago, won in ((1, True), (1, False), (2, False), (20, False)):
        conversation = rows.conversation(now() - timedelta(days_ago))
        rows.turn(conversation, "Hm.", "Well?", 1.5, 0.5)
        rows.outcome(conversation, won, 200)
    server.store.run_sync(rows.save)
    page = console(server, "overview")
    expect(page.get_by_text("No conversations in this period")).to_be_visible()
    page.get_by_label("Campaign").select_option("renewal")
    expect(page.locator(".figure strong")).to_have_text(["4", "25%", "200", "1.5 s", "$2.00"])
    page.get_by_role("link", name="7 days").click()
    expect(page.locator(".figure strong")).to_have_text(["3", "33.3%", "200", "1.5 s", "$1.50"])
    expect(region(page, "Model cost").locator("rect")).to_have_count(2)
    page.get_by_role("switch").press("Space")
    expect(page.get_by_text("The agent is paused")).to_be_visible()
    expect(page.get_by_role("switch", checked=True)).to_be_focused()
    assert server.service.paused == {"renewal"}


def test_the_playground_shows_the_reasoning_and_counts_for_nothing(serve, console):
    drafts = iter(["What would you like to talk about?", "Only 2 spots left! What would be a fair price?"])

    def answer(request):
        if request.schema:
            return example_of(request.schema) | {
                "concern": "price",
                "belief": "Pro is overpriced",
                "sarcastic": False,
            }
        return next(drafts, "Which part of your invoicing work would you most like to spend less time on?")

    server = serve(Scripted(answer), method="tompd")
    page = console(server, "playground")
    press(page, "Start the conversation")
    box = page.get_by_label("Write as the customer")
    expect(box).to_be_focused()
    box.fill("Too expensive. Can I export my data?")
    box.press("Enter")
    why = page.get_by_role("group", name="Reasoning").nth(1)
    for words in ("Price", "Pro is overpriced", "Risk reversal", "faq.md", "Scarcity Only 2 spots left"):
        expect(why).to_contain_text(words)
    expect(page.locator(".said").nth(1)).not_to_contain_text("spots")
    box.fill("I want to cancel my subscription.")
    box.press("Enter")
    press(page, "Accept: 20% off")
    expect(page.locator(".foot")).to_contain_text("Said yes")
    page.reload()
    expect(page.get_by_role("article")).to_have_count(4)
    assert server.api.get("/v1/insights/overview").json()["total"]["conversations"] == 0
    assert server.api.get("/v1/events").json() == []


def test_the_playground_says_why_a_model_failed_and_asks_again(serve, console):
    page = console(serve(Scripted(ModelError("no credit is left"), "What is on your mind?")), "playground")
    press(page, "Start the conversation")
    expect(page.get_by_role("status")).to_contain_text("no credit is left")
    press(page, "Ask for the reply again")
    expect(page.get_by_role("log")).to_contain_text("What is on your mind?")


def test_the_playground_offers_the_campaigns_languages(serve, console, tmp_path):
    folder = shutil.copytree(EXAMPLES / "renewal", tmp_path / "renewal")
    (folder / "languages" / "nl").mkdir(parents=True)
    for name in ("phrases", "widget"):
        (folder / "languages" / "nl" / f"{name}.yaml").write_text(
            yaml.safe_dump(getattr(shipped("en"), name))
        )
    page = console(serve(Scripted("Was führt Sie heute zu uns?"), campaign=folder), "playground")
    names = "Chinese Dutch English French German Italian Japanese Portuguese Spanish"
    expect(page.get_by_label("Language").locator("option")).to_have_text(
        ["The campaign's own", *names.split()]
    )
    page.get_by_label("Language").select_option(label="German")
    press(page, "Start the conversation")
    expect(page.get_by_role("log")).to_contain_text("KI-Assistent")


def test_the_playground_can_accept_an_offer_after_a_stop(server, console):
    id = server.start(customer={"plan": "Pro", "months": 14}, simulated=True)["id"]
    for message in ("Cancel my subscription.", "Please stop."):
        server.send(id, message)
    page = console(server, f"playground/{id}")
    expect(page.locator(".foot")).to_contain_text("Stopped")
    press(page, "Accept: 20% off")
    expect(page.locator(".foot")).to_contain_text("Said yes")


def test_a_transcript_names_an_overtaken_turn_a_possible_crisis_and_a_pitch(server, console):
    id = server.start()["id"]
    server.store.run_sync(turns.claim, id, "first", "Hmm.", "hanging")
    claim = server.store.run_sync(turns.claim, id, "second", "It is all too much.", "urgent", True)
    reply = Reply(text="Take care.", signal="maybe_crisis", reasons=[Reason(kind="pitch", text="Renew!")])
    server.store.run_sync(turns.finish, claim, "urgent", reply, State(), None)
    log = console(server, f"conversations/{id}").get_by_role("log")
    for words in ("Answered together with a later", "A possible crisis", "A pitch where only an answer"):
        expect(log).to_contain_text(words)


def test_a_conversation_is_found_read_as_text_and_given_an_outcome(server, console):
    id = server.start(customer_id=MARKUP, customer={MARKUP: MARKUP})["id"]
    server.send(id, f"Too dear {MARKUP}")
    server.send(server.start(customer_id="other")["id"], "Hello.")
    page = console(server, "conversations")
    expect(page.locator("tbody tr")).to_have_count(2)
    page.get_by_role("searchbox").fill("dear & <i>")
    page.keyboard.press("Enter")
    expect(page.locator("tbody tr")).to_have_count(1)
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.get_by_role("link", name=MARKUP).click()
    expect(page.get_by_role("log")).to_contain_text(f"Too dear {MARKUP}")
    expect(page.locator("#mine")).to_have_count(0)
    page.get_by_label("Value").fill("120.5")
    press(page, "Mark won")
    expect(region(page, "Outcome")).to_contain_text("Won · 120.5")
    press(page, "Mark lost")
    expect(region(page, "Outcome").locator(".badge")).to_have_text("Lost")
    assert server.read(id)["outcome"]["success"] is False
    press(page, "Take over")
    expect(page.get_by_label("Write to the customer")).to_be_visible()


def test_a_person_goes_on_duty_takes_over_and_gives_back(server, console):
    id = server.start(customer_id="c1")["id"]
    server.send(id, "I want to talk to a human.")
    page = console(server, "handoffs")
    expect(page.get_by_role("navigation").get_by_role("link", name="Hand-offs")).to_contain_text("1")
    page.get_by_label("Your name").fill("Sam")
    page.get_by_role("switch").click()
    expect(page.get_by_text("On duty: Sam.")).to_be_visible()
    assert server.read(id)["waiting"]["on_duty"]
    page.get_by_role("link", name="Asked for a person").click()
    press(page, "Take over")
    box = page.get_by_label("Write to the customer")
    expect(box).to_be_focused()

    page.route("**/say", lambda route: route.abort(), times=1)
    box.fill("Sam here.")
    box.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("not answering")
    expect(box).to_have_value("Sam here.")
    box.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Sam here.")

    box.fill("Half a thought")
    server.send(id, "Hello Sam.")
    expect(page.get_by_role("log")).to_contain_text("Hello Sam.")
    expect(box).to_have_value("Half a thought")
    press(page, "Give back to the agent")
    expect(page.get_by_text("Nobody is waiting")).to_be_visible()
    after = server.read(id)
    assert after["status"] == "continue"
    assert [said["text"] for said in after["messages"] if said["role"] == "human"] == ["Sam here."]


def test_documents_and_playbook_show_the_campaigns_own(serve, console, tmp_path):
    folder = shutil.copytree(EXAMPLES / "renewal", tmp_path / "renewal")
    (folder / "docs" / "blank.txt").write_text("")
    (folder / "playbook.yaml").write_text("rules:\n- when: {concern: trust}\n  then: [empathise: Go gently.]")
    page = console(serve(campaign=folder), "documents")
    expect(region(page, "Problems")).to_contain_text("blank.txt")
    page.get_by_role("link", name="policies.md").click()
    refunds = region(page, "policies.md").get_by_role("listitem").filter(has_text="30-day money-back")
    expect(refunds.locator(".badge", has_text="trust")).to_be_visible()
    page.get_by_role("searchbox").fill("Can I export my data?")
    page.keyboard.press("Enter")
    best = region(page, "What the agent would find").get_by_role("listitem").first
    expect(best).to_contain_text(re.compile("Would be used.*CSV or PDF", re.S))
    page.get_by_role("link", name="Playbook").click()
    expect(region(page, "Your rules").get_by_role("cell")).to_have_text(["Trust", "Empathise Go gently."])
    page.get_by_role("link", name="Strategies").click()
    expect(page.get_by_role("row", name=re.compile("^Risk reversal"))).to_contain_text("Reciprocity")


def test_the_heat_map_gives_rates_only_where_failures_are_recorded(server, console):
    rows = demo.Rows(Campaign.load("renewal"))
    for number in range(12):
        rows.case("empathise", "price", number < 3)
    rows.case("empathise", "trust", True)
    for _ in range(2):
        rows.case("unity", "none", True, method="ma2p")
    server.store.run_sync(rows.save)
    page = console(server, "learned")
    rates, counts = region(page, "13 cases from demo"), region(page, "2 cases from ma2p")
    expect(rates.get_by_role("cell")).to_have_text(["25%3 of 12", "100%1 of 1"])
    expect(rates.locator(".unsure")).to_have_text("100%1 of 1")
    expect(counts.get_by_role("columnheader")).to_have_text(["Strategy", "Business"])
    expect(counts.get_by_role("cell")).to_have_text("2")


def test_objections_lead_to_the_conversation_that_asked(server, console):
    server.store.run_sync(demo.seed, 200)
    page = console(server, "objections")
    expect(region(page, "Commonest objections").get_by_role("listitem").first).to_contain_text("Price")
    page.get_by_role("link", name="Is there a student discount?").click()
    expect(page.get_by_role("log")).to_contain_text("Is there a student discount?")


def test_an_experiment_is_read_stopped_and_followed_by_another(server, console):
    server.store.run_sync(demo.seed, 600)
    found = server.api.get("/v1/experiments/demo").json()
    page = console(server, "experiments")
    page.get_by_role("link", name="Do offers pay").click()
    points = found["comparisons"][0]["conversion"]["estimate"] * 100
    expect(region(page, "Conversion, in percentage points")).to_contain_text(f"{points:+.1f}, between")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Stop the experiment")
    expect(page.get_by_text("Stopped")).to_be_visible()
    page.get_by_role("link", name="Experiments").click()
    page.get_by_role("link", name="New experiment").click()
    expect(page.get_by_text("A result takes at least 30 days")).to_be_visible()
    page.get_by_label("Name").fill("Next")
    press(page, "Add an arm")
    page.get_by_role("combobox", name="Agent").last.select_option(label="No agent at all")
    page.get_by_text("Model, offers and playbook").first.click()
    page.get_by_role("checkbox", name="20% off").uncheck()
    press(page, "Start the experiment")
    expect(page.get_by_text("Too early to tell")).to_be_visible()
    plain, _, held_out = server.api.get("/v1/experiments").json()[0]["arms"]
    assert [offer["id"] for offer in plain["offers"]] == ["free-month", "team-training"]
    assert (plain["method"], held_out["agent"]) == ("plain", False)


def test_the_tag_pasted_into_a_site_starts_a_conversation(serve, console, visit):
    async def shop(scope, receive, send):
        await HTMLResponse(f"<!doctype html><title>Shop</title>{tag}")(scope, receive, send)

    with on_loopback(shop) as site:
        page = console(serve(Scripted("What is on your mind?"), allow_origin=[site]), "install")
        expect(region(page, "2. Allow your site")).to_contain_text(site)
        press(page, "Create a key")
        expect(page.get_by_role("button", name="Copy")).to_be_focused()
        tag = page.locator("pre").inner_text()
        customer = visit(site)
        customer.get_by_role("button").click()
        expect(customer.get_by_role("log")).to_contain_text("AI assistant")
    page.get_by_role("link", name="Conversations").click()
    expect(page.get_by_role("link", name="Anonymous visitor")).to_be_visible()


def test_a_billing_file_is_imported_or_its_fault_is_shown(server, console):
    id = server.start(customer_id="c1")["id"]
    page = console(server, "install")
    for text, words in (
        ("colour\nred", "Not imported"),
        ("customer_id,status,amount\nc1,paid,200\nc2,paid,80", "Matched no conversation: line 3"),
    ):
        page.get_by_label("Billing CSV").set_input_files(
            {"name": "b.csv", "mimeType": "text/csv", "buffer": text.encode()}
        )
        press(page, "Import")
        expect(page.get_by_text(words)).to_be_visible()
    assert server.read(id)["outcome"]["value"] == 200
