"""Chromium for the tests of pages. A module's tests share one browser, and each gets a fresh profile.

    pytest_plugins = ["tests.browser"]

    def test_something(visit):
        with on_loopback(app) as url:
            page = visit(url, viewport={"width": 390, "height": 800})
            expect(page.get_by_role("heading")).to_have_text("Hello")

Playwright keeps an event loop running while the browser is open, so such a module can have no async test.

PYTEST_DONT_REWRITE, since a module may import this one before pytest loads it as a plugin.
"""

import os
import shutil
import socket
import threading
from contextlib import contextmanager

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

_WAIT_MS = 20_000
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


@contextmanager
def chromium():
    """A headless browser that reaches nothing beyond loopback."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)
        yield browser
        browser.close()


def need_chromium():
    if not shutil.which("chromium"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("install chromium for the browser tests")


@pytest.fixture(scope="module")
def browser():
    need_chromium()
    expect.set_options(timeout=_WAIT_MS)
    with chromium() as opened:
        yield opened


@pytest.fixture
def visit(browser):
    """Opens an address in a new profile; keywords go to `new_context`.

    The test fails if a page throws or breaks its Content Security Policy.
    """
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(url, **options):
        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(_WAIT_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("console", note_violation)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@contextmanager
def on_loopback(app):
    """Serve an ASGI app on a free port, and give its address."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, lifespan="off", ws="none", log_config=None))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = server.force_exit = True
            thread.join()
