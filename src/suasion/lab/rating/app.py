"""The rating pages. They are plain forms, and are handed nothing that names a method."""

import logging
import secrets
import unicodedata
from collections.abc import Awaitable, Callable
from typing import Annotated, Any
from urllib.parse import parse_qsl, urlencode

from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from suasion.agent.chat import MAX_MESSAGE_CHARACTERS
from suasion.errors import ModelError, SuasionError
from suasion.lab.people.worried import worries_of
from suasion.lab.rating.live import Live
from suasion.lab.rating.pairs import Choice, Pairs
from suasion.lab.rating.records import QUALITIES, SCALE, RaterError

MAX_NAME_CHARACTERS = 60
MAX_FORM_BYTES = 200_000
_CHOICES: dict[str, Choice] = {"A": "A", "tie": "tie", "B": "B"}

log = logging.getLogger("suasion")
_pages = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)
_pages.globals.update(QUALITIES=QUALITIES, SCALE=SCALE, worries_of=worries_of, LIMIT=MAX_MESSAGE_CHARACTERS)


def _rater(rater: str = "") -> str:
    """Case and spacing make no new rater."""
    name = " ".join(unicodedata.normalize("NFKC", rater).casefold().split())
    if not 0 < len(name) <= MAX_NAME_CHARACTERS or not name.isprintable():
        raise RaterError(f"give your name, in {MAX_NAME_CHARACTERS} letters at most")
    return name


async def _form(request: Request) -> dict[str, str]:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_FORM_BYTES:
            raise RaterError("that is too long; shorten it")
    return dict(parse_qsl(body.decode(errors="replace")))


Rater = Annotated[str, Depends(_rater)]
Form = Annotated[dict[str, str], Depends(_form)]


def _number(form: dict[str, str], name: str, allowed: range) -> int:
    given = form.get(name, "")
    if not (given.isdecimal() and len(given) < 10 and int(given) in allowed):
        raise RaterError(f"'{name}' is missing or out of range; go back and try again")
    return int(given)


def _page(request: Request, name: str, status: int = 200, **values: Any) -> Response:
    text = _pages.get_template(f"{name}.html").render(nonce=request.state.nonce, **values)
    return HTMLResponse(text.encode(errors="replace"), status)


def _on_to(page: str, rater: str) -> Response:
    return RedirectResponse(f"{page}?{urlencode({'rater': rater})}", 303)


def create_app(pairs: Pairs, live: Live | None, secret: str) -> FastAPI:
    """Everything is under /SECRET/, which other users of the machine and other sites cannot guess."""
    app = FastAPI(openapi_url=None)

    @app.middleware("http")
    async def door(request: Request, onward: Callable[[Request], Awaitable[Response]]) -> Response:
        given = request.scope["path"].removeprefix("/").partition("/")[0]
        if not secrets.compare_digest(given.encode(errors="replace"), secret.encode()):
            return PlainTextResponse("Open the link that 'suasion rate' printed; it is new each time.", 404)
        nonce = request.state.nonce = secrets.token_urlsafe()
        response = await onward(request)
        response.headers["Content-Security-Policy"] = (
            f"default-src 'none'; style-src 'nonce-{nonce}'; script-src 'nonce-{nonce}'; img-src data:; "
            "form-action 'self'; frame-ancestors 'none'"
        )
        response.headers.update({"Referrer-Policy": "no-referrer", "Cache-Control": "no-store"})
        return response

    @app.exception_handler(SuasionError)
    async def explain(request: Request, error: SuasionError) -> Response:
        if isinstance(error, RaterError):
            return _page(request, "fault", 400, text=str(error), onward="./")
        onward = f"?{request.url.query}"
        if isinstance(error, ModelError):
            log.warning("A rater got no reply: %s", error)
            text = (
                "the agent could not answer; what you wrote is kept, and the researcher's terminal says why"
            )
            return _page(request, "fault", 502, text=text, onward=onward)
        log.warning("A rater's page failed: %s", error)
        text = "the ratings could not be read or saved; the researcher's terminal says why"
        return _page(request, "fault", 500, text=text, onward=onward)

    @app.get(f"/{secret}/")
    async def home(request: Request, rater: str | None = None) -> Response:
        if rater is None:
            return _page(request, "name", longest=MAX_NAME_CHARACTERS)
        name = _rater(rater)
        tasks = {"pairs": pairs, "live": live}
        done = {key: (len(one) - len(one.waiting(name)), len(one)) for key, one in tasks.items() if one}
        return _page(request, "home", rater=name, done=done)

    @app.get(f"/{secret}/pairs")
    async def next_pair(request: Request, rater: Rater) -> Response:
        if not (waiting := pairs.waiting(rater)):
            return _on_to("./", rater)
        shown = pairs.shown(rater, waiting[0])
        sides = {side: episode.messages for side, episode in shown.sides.items()}
        progress = {"place": waiting[0], "done": len(pairs) - len(waiting), "total": len(pairs)}
        return _page(request, "pair", rater=rater, scenario=shown.ours.scenario, sides=sides, **progress)

    @app.post(f"/{secret}/pairs")
    async def rate_pair(rater: Rater, form: Form) -> Response:
        if form.get("choice") not in _CHOICES:
            raise RaterError("choose A, B or a tie")
        pairs.rate(rater, _number(form, "place", range(len(pairs))), _CHOICES[form["choice"]])
        return _on_to("pairs", rater)

    @app.get(f"/{secret}/live")
    async def conversation(request: Request, rater: Rater) -> Response:
        if not live or not (waiting := live.waiting(rater)):
            return _on_to("./", rater)
        progress = {"place": waiting[0], "done": len(live) - len(waiting), "total": len(live)}
        return _page(request, "live", rater=rater, talk=await live.talk(rater, waiting[0]), **progress)

    @app.post(f"/{secret}/live")
    async def converse(rater: Rater, form: Form) -> Response:
        if live and (place := _number(form, "place", range(len(live)))) in live.waiting(rater):
            if form.get("step") == "score":
                await live.rate(rater, place, {name: _number(form, name, SCALE) for name in QUALITIES})
            elif form.get("step") in ("restart", "skip"):
                await live.abandon(rater, place, skip=form["step"] == "skip")
            elif form.get("message", "").strip():
                await live.send(rater, place, _number(form, "turn", range(10**6)), form["message"])
            else:
                await live.carry_on(rater, place)
        return _on_to("live", rater)

    return app
