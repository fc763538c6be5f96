"""The console: one page and its modules, which read and write through /v1 like any other client."""

from pathlib import Path

from fastapi import APIRouter, HTTPException
from starlette.responses import FileResponse

_FOLDER = Path(__file__).parent
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_ASSETS = {
    file.relative_to(_FOLDER / "assets").as_posix(): file
    for file in (_FOLDER / "assets").rglob("*")
    if file.suffix in _TYPES
}
# With Trusted Types on and no policy allowed, the browser refuses to parse any string as HTML.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)

router = APIRouter(prefix="/console", include_in_schema=False)


@router.get("")
async def page() -> FileResponse:
    return FileResponse(_FOLDER / "index.html", headers={"content-security-policy": _POLICY})


@router.get("/assets/{name:path}")
async def asset(name: str) -> FileResponse:
    if name not in _ASSETS:
        raise HTTPException(404, "the console has no such file")
    return FileResponse(_ASSETS[name], media_type=_TYPES[_ASSETS[name].suffix])
