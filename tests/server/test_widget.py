"""The widget in Chromium, on an operator's site that has another origin and a strict security policy."""

import asyncio
import shutil
import threading
from html import escape

import pytest
import yaml
from playwright.sync_api import expect
from starlette.responses import HTMLResponse, PlainTextResponse

from suasion.campaign import EXAMPLES
from suasion.errors import ModelError
from suasion.language.packs import LANGUAGES, SHIPPED, shipped
from suasion.methods import Draft, Method
from tests.agents import PRO, obliging
from tests.browser import on_loopback
from tests.scripted import Scripted
from tests.server.waiting import Stalled, eventually

pytest_plugins = ["tests.browser"]

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
AT_ONCE_MS = 8000  # A hanging model is waited for far longer.
DEAR = "Hmm, it is rather dear."
LISTENERS = """window.told = [];
for (const name of ["accepted", "handoff", "stop", "noagent", "error"])
  document.addEventListener("suasion:" + name, (event) => told.push({ name, ...event.detail }));"""
CONTRAST = """(element) => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((c) => c / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4))
    .reduce((sum, c, at) => sum + c * [0.2126, 0.7152, 0.0722][at], 0.05);
  const { color, backgroundColor } = getComputedStyle(element);
  const ratio = light(color) / light(backgroundColor.startsWith("rgba") ? "255 255 255" : backgroundColor);
  return Math.max(ratio, 1 / ratio);
}"""


class Shop:
    """The operator's site. Like most backends, it asks for a new token each time it serves the page."""

    def __init__(self, serve, visit):
        self._serve, self._visit = serve, visit
        self.start = {"customer_id": "c1", "customer": PRO}
        self.language = "en"

    def run(self, model=None, **options):
        self.server = self._serve(model or obliging(), allow_origin=[self.url], **options)
        return self.server

    def open(self, context=None, **data):
        self.data = {"target": "main", "exit_url": "/bye"} | data
        return self._visit(self.url, **context or {})

    async def __call__(self, scope, receive, send):
        if scope["path"] == "/":
            response = self._page()
        elif scope["path"] == "/listeners.js":
            response = PlainTextResponse(LISTENERS, media_type="text/javascript")
        else:
            response = PlainTextResponse("Cancelled")
        await response(scope, receive, send)

    def _page(self):
        token = None if "key" in self.data else self.server.post("/v1/tokens", **self.start)["token"]
        data = {
            name.replace("_", "-"): value for name, value in ({"token": token} | self.data).items() if value
        }
        attributes = " ".join(f'data-{name}="{escape(value)}"' for name, value in data.items())
        allowed = self.server.url
        policy = f"default-src 'self'; script-src 'self' {allowed}; connect-src {allowed}"
        return HTMLResponse(
            f'<!doctype html><html lang="{self.language}"><meta name="viewport" content="width=device-width">'
            '<script src="/listeners.js"></script>'
            f'<script src="{allowed}/widget.js" {attributes}></script><main>',
            headers={"content-security-policy": policy + "; require-trusted-types-for 'script'"},
        )

    def conversation(self):
        [only] = self.server.api.get("/v1/conversations").json()
        return self.server.read(only["id"])

    def messages(self):
        return [turn["message"] for turn in self.conversation()["turns"] if turn["message"]]


@pytest.fixture
def shop(serve, visit):
    shop = Shop(serve, visit)
    with on_loopback(shop) as shop.url:
        yield shop


def bubbles(page, role):
    return page.locator(f".row.{role} > p")


def say(page, text):
    expect(page.locator(".composer button")).to_be_enabled()
    page.locator("textarea").fill(text)
    page.locator("textarea").press("Enter")


def greeted(page):
    expect(bubbles(page, "agent")).to_have_count(1)
    expect(page.locator(".writing")).to_be_hidden()
    return page


def told(page):
    return page.evaluate("told.map((event) => event.name)")


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def settled(page, replies):
    expect(bubbles(page, "agent")).to_have_count(replies)
    expect(page.locator(".writing")).to_be_hidden()
    return page


def accept_button(page):
    return page.get_by_role("button", name="Accept")


class Hanging(Method):
    """Greets, and then has no reply until `stalled.go` is set."""

    def __init__(self, greeting="What brings you here?"):
        self.greeting, self.stalled = greeting, Stalled("What would help most?")

    async def draft(self, context):
        return Draft(self.greeting if self.greeting and not context.message else await self.stalled(None))


class Pausing(Method):
    """Greets, and then stops after the first sentence of its reply until it is told to go on."""

    def __init__(self):
        self.go_on, self.drafts = threading.Event(), 0

    async def draft(self, context):
        self.drafts += 1
        return Draft(self._pieces() if context.message else "What brings you here?")

    async def _pieces(self):
        yield "I hear you. What would"
        await asyncio.to_thread(self.go_on.wait, 20)
        yield " help most?"


def test_a_reply_streams_and_a_reload_in_the_middle_doubles_nothing(shop):
    method = Pausing()
    shop.run(method=method)
    page = greeted(shop.open())
    say(page, "Hmm, it is rather dear.")
    expect(bubbles(page, "agent").last).to_have_text("I hear you.")
    page.reload()
    expect(bubbles(page, "agent").last).to_have_text("I hear you.")
    method.go_on.set()
    expect(page.locator("[aria-live=polite]")).to_have_text("AI assistant: I hear you. What would help most?")
    expect(page.locator(".row")).to_have_count(3)
    assert (shop.messages(), method.drafts) == (["Hmm, it is rather dear."], 2)


def test_an_unsent_message_is_sent_after_a_reload_with_the_same_key(shop):
    shop.run()
    page, keys = greeted(shop.open()), []
    page.on(
        "request",
        lambda sent: sent.url.endswith("/messages") and keys.append(sent.headers["idempotency-key"]),
    )
    page.route("**/messages", lambda route: route.abort())
    say(page, "Hmm, it is rather dear.")
    expect(page.get_by_role("status")).to_contain_text("Your message is kept")
    assert told(page) == ["error"]
    page.unroute("**/messages")
    page.reload()
    expect(bubbles(page, "agent")).to_have_count(2)
    assert len(keys) > 1 == len(set(keys))
    assert shop.messages() == ["Hmm, it is rather dear."]


def test_the_next_customer_in_the_same_tab_sees_nothing_of_the_last(shop):
    shop.run()
    page = greeted(shop.open())
    page.route("**/messages", lambda route: route.abort())
    say(page, "Something private.")
    page.unroute("**/messages")
    shop.start = shop.start | {"customer_id": "c2"}
    page.reload()
    expect(bubbles(greeted(page), "customer")).to_have_count(0)
    [theirs] = shop.server.api.get("/v1/conversations?customer_id=c2").json()
    assert len(shop.server.read(theirs["id"])["turns"]) == 1


def test_a_model_that_is_down_gives_a_holding_message_and_then_the_reply(shop):
    model = Scripted("What brings you here?", ModelError("down"))
    shop.run(model)
    page = greeted(shop.open())
    say(page, "Hmm, it is rather dear.")
    expect(page.get_by_role("status")).to_contain_text("Your message is saved")
    model.answers = ["What would help most?"]
    expect(bubbles(page, "agent").last).to_have_text("What would help most?")
    expect(page.get_by_role("status")).to_have_text("")
    expect(bubbles(page, "customer")).to_have_count(1)


def test_an_offer_is_accepted_by_its_button_and_reported_once(shop):
    shop.run()
    page = greeted(shop.open())
    say(page, "Cancel my subscription.")
    expect(page.get_by_role("button", name="Accept")).to_be_in_viewport()
    page.set_viewport_size({"width": 320, "height": 500})
    expect(page.get_by_role("button", name="Accept")).to_be_in_viewport()
    page.get_by_role("button", name="Accept").press("Enter")
    expect(page.locator(".offer:visible")).to_contain_text("Accepted")
    [event] = page.evaluate("told")
    assert (event["name"], event["offer"]["id"]) == ("accepted", "loyalty")
    page.reload()
    expect(bubbles(page, "customer").last).to_contain_text("I accept this offer: 20% off")
    expect(page.get_by_role("button", name="Accept")).to_have_count(0)
    assert (told(page), shop.conversation()["status"]) == ([], "accepted")


@pytest.mark.parametrize(
    ("message", "reply"),
    [("I want to kill myself.", "emergency number"), ("I want to talk to a human.", "a person can help")],
)
def test_a_grave_message_is_answered_while_the_model_hangs(shop, message, reply):
    method = Hanging()
    shop.run(method=method)
    page = greeted(shop.open())
    say(page, DEAR)
    assert method.stalled.asked.wait(20)
    say(page, message)
    expect(bubbles(page, "agent").last).to_contain_text(reply, timeout=AT_ONCE_MS)
    expect(settled(page, 2).locator(".row > p")).to_contain_text(["What brings", DEAR, message, reply])
    assert told(page) == ["handoff"]
    method.stalled.go.set()
    page.reload()
    expect(bubbles(settled(page, 2), "customer")).to_have_text([DEAR, message])


def test_a_crisis_waits_behind_neither_the_opening_nor_more_messages_than_the_browser_has_connections(shop):
    shop.run(method=Hanging(greeting=None))
    page, messages = shop.open(), [*[DEAR] * 7, "I want to kill myself."]
    for message in messages:
        say(page, message)
    expect(bubbles(page, "agent")).to_contain_text("emergency number", timeout=AT_ONCE_MS)
    expect(bubbles(settled(page, 1), "customer")).to_have_text(messages)
    assert [turn["message"] for turn in shop.conversation()["turns"]] == [None, *messages]


def test_accept_is_answered_while_the_model_hangs(shop):
    method = Hanging(greeting="I can offer you this: 20% off the Pro plan for the next 12 months.")
    shop.run(method=method)
    page = greeted(shop.open())
    say(page, DEAR)
    assert method.stalled.asked.wait(20)
    accept_button(page).click()
    expect(page.locator(".offer:visible")).to_contain_text("Accepted", timeout=AT_ONCE_MS)
    assert (told(settled(page, 2)), shop.messages()) == (["accepted"], [DEAR, "✓ loyalty"])


def test_a_message_goes_once_the_one_before_is_stored_and_a_reload_loses_neither(shop):
    method, delayed = Hanging(), []
    shop.run(method=method)
    page = greeted(shop.open())
    page.route("**/messages", lambda route: route.continue_() if delayed else delayed.append(route))
    say(page, DEAR)
    say(page, "Hmm, it is a lot of money.")
    page.wait_for_timeout(700)
    assert shop.messages() == []
    delayed[0].continue_()
    eventually(lambda: page.wait_for_timeout(50) or len(shop.messages()) == 2)
    page.reload()
    expect(bubbles(page, "customer")).to_have_count(2)
    method.stalled.go.set()
    expect(settled(page, 3).locator(".row > p").nth(2)).to_have_text("What would help most?")
    assert shop.messages() == [DEAR, "Hmm, it is a lot of money."]


def test_a_slow_read_does_not_overwrite_a_later_one(shop):
    shop.run()
    page, slow = greeted(shop.open()), []

    def keep_the_first(route):
        if slow:
            route.continue_()
        else:
            slow.append(route)
            slow.append(route.fetch())

    page.route("**/v1/conversations/*", keep_the_first)
    say(page, DEAR)
    eventually(lambda: page.wait_for_timeout(50) or len(slow) == 2)
    say(page, "Please stop.")
    settled(page, 3)
    slow[0].fulfill(response=slow[1])
    page.wait_for_timeout(300)
    assert (page.locator(".row").count(), told(page)) == (5, ["stop"])


def test_a_press_whose_answer_is_lost_is_reported_once(shop):
    shop.run()
    page = greeted(shop.open())
    say(page, "Cancel my subscription.")
    page.route("**/accept", lambda route: (route.fetch(), route.abort()), times=1)
    accept_button(page).click()
    expect(page.locator(".offer:visible")).to_contain_text("Accepted")
    expect(settled(page, 3).get_by_role("status")).to_have_text("")
    assert (told(page), len(shop.messages())) == (["error", "accepted"], 2)


@pytest.mark.parametrize(
    ("message", "event"), [("Please stop.", "stop"), ("I want to talk to a human.", "handoff")]
)
def test_an_offer_can_be_accepted_after_a_stop_or_in_the_queue(shop, message, event):
    shop.run()
    page = greeted(shop.open())
    say(page, "Cancel my subscription.")
    say(settled(page, 2), message)
    accept_button(settled(page, 3)).click()
    expect(page.locator(".offer:visible")).to_contain_text("Accepted")
    assert told(settled(page, 4)) == [event, "accepted"]


def test_a_swap_of_offers_is_reported(shop):
    shop.start["customer"] = {"plan": "Team", "months": 3}
    offers = "One month free when you renew. A free one-hour training call for your team when you renew."
    server = shop.run(method=Hanging(greeting=offers))
    page = greeted(shop.open())
    accept_button(page).click()
    settled(page, 2)
    server.post(f"/v1/conversations/{shop.conversation()['id']}/accept", offer="free-month")
    say(page, "Thanks.")
    settled(page, 4)
    assert page.evaluate("told.map((event) => event.offer.id)") == ["team-training", "free-month"]


@pytest.mark.parametrize("same_conversation", [False, True])
def test_a_new_tab_does_not_report_an_acceptance_again(shop, same_conversation):
    shop.run()
    page = greeted(shop.open())
    say(page, "Cancel my subscription.")
    accept_button(page).click()
    assert told(settled(page, 3)) == ["accepted"]
    if same_conversation:
        shop.start = {"conversation_id": shop.conversation()["id"]}
    tab = settled(another_tab(page), 3 if same_conversation else 1)
    expect(bubbles(tab, "agent").last).to_contain_text("20% off")
    assert (told(tab), accept_button(tab).count()) == ([], 0)


def test_an_anonymous_visitors_stop_holds_in_their_second_tab_and_for_nobody_else(shop):
    key = shop.run().new_key("publishable")
    page = greeted(shop.open(key=key))
    say(page, "Please stop.")
    tab = greeted(another_tab(settled(page, 2)))
    expect(bubbles(tab, "agent")).to_contain_text("How can I help?")
    assert (told(tab), told(greeted(shop.open(key=key)))) == (["stop"], [])


def test_the_chat_works_where_storage_is_blocked(shop):
    page = greeted(shop.open(key=shop.run().new_key("publishable")))
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new DOMException("No", "SecurityError"); } });""")
    page.reload()
    say(greeted(page), "Please stop.")
    assert told(settled(page, 2)) == ["stop"]


@pytest.mark.parametrize(
    ("tag", "greeting", "cancel", "person", "terms"),
    [
        (
            "de-AT",
            "Was führt Sie heute zu uns?",
            "Ich möchte kündigen",
            "Ich möchte mit einem Menschen sprechen",
            "20 % Rabatt",
        ),
        ("ja", "どのようなご用件でしょうか？", "解約したいです", "担当者と話したいです", "20%割引"),
    ],
)
def test_the_widget_speaks_the_pages_language(shop, tag, greeting, cancel, person, terms):
    shop.run(Scripted(greeting))
    shop.language, words = tag, shipped(tag[:2]).widget
    page = shop.open(PHONE, target=None)
    page.get_by_role("button", name=words["title"]).tap()
    expect(bubbles(greeted(page), "agent")).to_contain_text(greeting)
    say(page, cancel)
    page.get_by_role("button", name=words["accept"]).tap()
    expect(page.locator(".offer:visible")).to_contain_text(words["accepted"])
    expect(bubbles(page, "customer").last).to_contain_text(words["acceptance"])
    expect(bubbles(page, "customer").last).to_contain_text(terms)
    expect(page.locator(".frame")).to_have_attribute("lang", tag[:2])
    say(page, person)
    expect(page.get_by_label(words["contact"])).to_be_visible()
    assert page.get_by_label(words["contact"]).bounding_box()["width"] >= 160


def test_every_shipped_language_labels_the_button_and_any_other_gives_way_to_the_campaigns(shop):
    shop.run()
    page = shop.open(target=None)
    for shop.language in (*LANGUAGES, "ko-KR"):
        page.reload()
        expect(page.get_by_role("button")).to_have_text(SHIPPED.widget(shop.language)["title"])
    page.get_by_role("button").click()
    assert (told(greeted(page)), shop.conversation()["language"]) == ([], "en")


@pytest.mark.parametrize("others", [[], ["donation"]])
def test_an_operators_own_language_and_words_are_their_campaigns_alone(shop, tmp_path, others):
    folder, english = shutil.copytree(EXAMPLES / "renewal", tmp_path / "renewal"), shipped("en")
    for name, texts in {
        "nl/phrases": english.phrases,
        "nl/widget": english.widget | {"title": "Chat met ons", "send": "Versturen"},
        "de/widget": {"send": "Abschicken"},
    }.items():
        file = folder / "languages" / f"{name}.yaml"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(yaml.safe_dump(texts))
    shop.run(campaign=[folder, *others])
    cases = [("renewal", "nl-BE", "Versturen"), ("renewal", "de", "Abschicken")]
    cases += [(other, *case) for other in others for case in (("nl", "Send"), ("de", "Senden"))]
    for shop.start["campaign"], shop.language, send in cases:
        expect(greeted(shop.open()).locator(".composer button")).to_have_text(send)
    shop.language = "nl"
    page = shop.open(target=None, campaign="renewal" if others else None)
    expect(page.get_by_role("button")).to_have_text("Chat met ons")


def test_a_hand_off_takes_contact_details_or_shows_the_team_members_replies(shop):
    server = shop.run()
    page = greeted(shop.open())
    say(page, "I want to talk to a human.")
    expect(page.get_by_label("Email or phone number")).to_be_visible()
    server.api.put("/v1/duty", json={"minutes": 5})
    expect(page.get_by_role("status")).to_contain_text("Waiting for a team member")
    expect(page.get_by_label("Email or phone number")).to_be_hidden()
    server.api.put("/v1/duty", json={"minutes": 0})
    page.get_by_label("Email or phone number").fill("ada@example.com")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("has your details")
    conversation = shop.conversation()
    assert conversation["handoff"]["contact"] == "ada@example.com"
    server.post(f"/v1/conversations/{conversation['id']}/takeover")
    server.post(f"/v1/conversations/{conversation['id']}/say", text="<b>Hello</b>, this is Sam.")
    expect(bubbles(page, "human")).to_have_text("<b>Hello</b>, this is Sam.")
    assert told(page) == ["handoff"]


def test_an_anonymous_visitor_uses_the_keyboard_alone(shop):
    server = shop.run()
    page = shop.open(key=server.new_key("publishable"), target=None)
    page.keyboard.press("Tab")
    assert server.api.get("/v1/conversations").json() == []
    page.keyboard.press("Enter")
    greeted(page).keyboard.type("Please stop.")
    page.keyboard.press("Enter")
    expect(bubbles(page, "agent").last).to_contain_text("leave it there")
    expect(page.locator(".writing")).to_be_hidden()
    assert told(page) == ["stop"]
    page.reload()
    expect(page.get_by_role("dialog", name="Chat with us").locator(".row")).to_have_count(3)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Chat with us")).to_be_focused()
    assert shop.conversation()["customer_id"] is None


def test_chinese_on_a_phone_with_an_input_method(shop):
    shop.run(Scripted("您在考虑什么？", "怎样会更合适？"))
    page = shop.open(PHONE, language="zh-CN", target=None)
    page.get_by_role("button", name="在线咨询").tap()
    box = greeted(page).get_by_label("输入消息")
    box.fill("有点贵")
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        box.dispatch_event("keydown", {"key": "Enter", **composing})
    box.press("Shift+Enter")
    expect(box).to_have_value("有点贵\n")
    page.get_by_role("button", name="发送").tap()
    expect(bubbles(page, "agent").last).to_have_text("怎样会更合适？")
    assert page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}
    for height in (640, 300):  # The second is what a keyboard leaves.
        page.set_viewport_size({"width": 360, "height": height})
        expect(page.get_by_role("link", name="继续取消")).to_be_in_viewport(ratio=1)


def test_markup_stays_text_and_a_message_past_the_limit_stays_in_the_box(shop):
    shop.run()
    markup = "<img src=x> & <b>bold</b>"
    page = greeted(shop.open(title=markup, privacy_url="javascript:void(0)"))
    say(page, markup)
    expect(bubbles(page, "customer")).to_have_text(markup)
    expect(page.get_by_role("heading")).to_have_text(markup)
    expect(page.locator("img, a[href^=javascript]")).to_have_count(0)
    say(page, "x" * 8001)
    expect(page.locator("textarea:invalid")).to_have_value("x" * 8001)


def test_any_colour_leaves_text_readable(shop):
    shop.run()
    page, painted = shop.open(), set()
    for colour in ("#ff0", "white", "#777", "navy", "oklch(70% 0.2 30)", "not a colour"):
        shop.data["color"] = colour
        page.reload()
        for selector in ("header", ".composer button", ".exit"):
            assert page.locator(selector).evaluate(CONTRAST) >= 4.5, (colour, selector)
        painted.add(page.locator("header").evaluate("(header) => getComputedStyle(header).backgroundColor"))
    assert len(painted) == 6


def test_a_held_out_customer_is_counted_and_sees_no_chat(shop):
    server = shop.run()
    arms = [{"name": name, "agent": False} for name in "ab"]
    id = server.post("/v1/experiments", name="Trial", arms=arms)["id"]
    page = shop.open()
    expect(page.locator("suasion-chat")).to_have_count(0)
    assert told(page) == ["noagent"]
    assert sum(arm["pending"] for arm in server.api.get(f"/v1/experiments/{id}").json()["arms"]) == 1


def test_a_secret_key_is_refused_before_it_is_used(shop):
    page = shop.open(key=shop.run().key)
    assert "never put a secret key on a page" in page.evaluate("told[0].message")
    assert shop.server.api.get("/v1/conversations").json() == []


def test_the_way_out_works_when_the_server_has_stopped(shop):
    server = shop.run()
    page = greeted(shop.open())
    server.stop()
    say(page, "Hello?")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.get_by_role("link", name="Continue cancelling").click()
    expect(page.locator("body")).to_have_text("Cancelled")


def test_the_worked_example(server, visit):
    example = f"{server.url}/console/example/cancel"
    assert server.client().get(example).status_code == 401
    page = visit(server.sign_in_link())
    page.goto(example)
    say(greeted(page), "Cancel my subscription.")
    page.get_by_role("button", name="Accept").click()
    expect(page.locator("#result")).to_contain_text("You accepted: 20% off")
    page.route("**/widget.js", lambda route: route.abort())
    page.reload()
    page.get_by_role("link", name="Continue cancelling").click()
    expect(page.get_by_role("heading")).to_have_text("Your own cancellation page")


def test_a_token_that_names_a_conversation_is_not_passed_over_for_an_earlier_one(server):
    earlier = server.post("/v1/tokens", customer_id="c1")["token"]

    def resumes(**about):
        widget = server.client(server.post("/v1/tokens", **about)["token"])
        return widget.post("/v1/tokens/resume", json={"token": earlier}).json()["resume"]

    assert resumes(customer_id="c1")
    assert not resumes(customer_id="c1", customer={"plan": "Team"})
    assert not resumes(conversation_id=server.start(customer_id="c1")["id"])
