"""A website on loopback, whose pages a test sets and changes.

with Site({"/": page("Home", "Hello.", "/a"), "/a": moved("/b"), "/b": 404}) as site:
    ...

A page is HTML, a status, an `Answer`, or a function from the request's handler to one of these.
"""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Answer:
    body: bytes | str = b""
    type: str = "text/html"
    status: int = 200
    headers: dict = field(default_factory=dict)


def moved(target, status=301):
    return Answer(status=status, headers={"location": target})


def text(body):
    return Answer(body, "text/plain")


def page(title, words, *links, head=""):
    menu = "".join(f'<a href="{link}">Go</a>' for link in links)
    return (
        f"<!doctype html><html><head><title>{title} | Tallyfern</title>{head}</head>"
        f"<body><nav>{menu}</nav><main><h1>{title}</h1><p>{words}</p></main></body></html>"
    )


def sitemap(*addresses, index=False):
    root, entry = ("sitemapindex", "sitemap") if index else ("urlset", "url")
    entries = "".join(f"<{entry}><loc>{address}</loc></{entry}>" for address in addresses)
    return (
        f'<?xml version="1.0"?><{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{root}>'
    )


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server.site
        site.asked.append(self.path)
        site.times.append(time.monotonic())
        answer = site.pages.get(self.path, 404)
        with suppress(ConnectionError):
            if (answer := answer(self) if callable(answer) else answer) is not None:
                self._send(answer)

    def _send(self, answer):
        if not isinstance(answer, Answer):
            answer = Answer(status=answer) if isinstance(answer, int) else Answer(answer)
        body = answer.body.encode() if isinstance(answer.body, str) else answer.body
        self.send_response(answer.status)
        for name, value in {
            "content-type": answer.type,
            "content-length": len(body),
            **answer.headers,
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Site:
    """`asked` has the path of each request, and `times` when it came."""

    def __init__(self, pages=None):
        self.pages, self.asked, self.times = pages or {}, [], []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.site = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.folder = f"127.0.0.1-{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
