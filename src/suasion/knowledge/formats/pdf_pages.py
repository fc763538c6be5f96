"""A program that prints a line of JSON for each page of the PDF on its input: its visible text and its rules.

PDFium is not safe in threads, and unpacks whatever a file holds. In a process of its own, that can be capped.
It imports nothing of this package, so that it starts quickly.
"""

import ctypes
import json
import sys
from collections.abc import Iterator
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

Rectangle = tuple[float, float, float, float]
"""Left, top, right and bottom, with y growing downwards."""

_THIN = 2.5
# Large type is struck with a bar, which may be this thick, or with a line that climbs this far.
_BAR, _MOST_SLANT = 8, 30
_LINE_END_HYPHEN = (2, 0xFFFE)


def _placed(box: Rectangle, turn: int) -> Rectangle:
    left, bottom, right, top = box
    return [
        (left, -top, right, -bottom),
        (bottom, left, top, right),
        (-right, bottom, -left, top),
        (-top, -right, -bottom, -left),
    ][turn]


def _colour(getter: Any, *of: Any) -> list[int]:
    parts = [ctypes.c_uint() for _ in range(4)]
    return [part.value for part in parts] if getter(*of, *parts) else [0, 0, 0, 255]


def _drawn(page: Any, turn: int) -> tuple[list[Rectangle], list[Rectangle]]:
    """The straight lines, and the areas that are not white."""
    rules: list[Rectangle] = []
    painted = []
    kinds = [pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE, pdfium.FPDF_PAGEOBJ_SHADING]
    for one in page.get_objects(kinds):
        matrix, container = pypdfium2.PdfMatrix(), one
        while (container := container.container) is not None:
            matrix = matrix.multiply(container.get_matrix())
        box = _placed(matrix.on_rect(*one.get_bounds()), turn)
        filled, stroked = ctypes.c_int(1), ctypes.c_int()
        if one.type != pdfium.FPDF_PAGEOBJ_PATH:
            painted.append(box)
            continue
        pdfium.FPDFPath_GetDrawMode(one, filled, stroked)
        if filled.value and min(_colour(pdfium.FPDFPageObj_GetFillColor, one)[:3]) < 250:
            painted.append(box)
        if stroked.value:
            rules += _strokes(one, one.get_matrix().multiply(matrix), turn)
        elif min(box[2] - box[0], box[3] - box[1]) < _THIN or box[3] - box[1] < min(
            _BAR, (box[2] - box[0]) / 4
        ):
            rules.append(box)
    for note in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation, area = pdfium.FPDFPage_GetAnnot(page, note), pdfium.FS_QUADPOINTSF()
        if pdfium.FPDFAnnot_GetSubtype(annotation) == pdfium.FPDF_ANNOT_STRIKEOUT:
            for part in range(pdfium.FPDFAnnot_CountAttachmentPoints(annotation)):
                pdfium.FPDFAnnot_GetAttachmentPoints(annotation, part, area)
                middle = (area.y1 + area.y3) / 2
                rules.append(_placed((area.x1, middle, area.x2, middle), turn))
        pdfium.FPDFPage_CloseAnnot(annotation)
    return rules, painted


def _strokes(path: Any, matrix: Any, turn: int) -> Iterator[Rectangle]:
    x, y, last = ctypes.c_float(), ctypes.c_float(), (0.0, 0.0)
    count = pdfium.FPDFPath_CountSegments(path)
    for at in range(count):
        segment = pdfium.FPDFPath_GetPathSegment(path, at)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        point = matrix.on_point(x.value, y.value)
        (left, right), (bottom, top) = sorted((last[0], point[0])), sorted((last[1], point[1]))
        straight = pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_LINETO
        if straight and min(right - left, top - bottom) < _THIN:
            yield _placed((left, bottom, right, top), turn)
        elif straight and count == 2:
            # A lone slanted line strikes a price as a level one would. Cut short, it is no table's rule.
            left, top, right, bottom = _placed((left, bottom, right, top), turn)
            inset, middle = (right - left) / 10, (top + bottom) / 2
            if bottom - top < min(right - left, _MOST_SLANT):
                yield left + inset, middle, right - inset, middle
        last = point


def _covers(area: Rectangle, x: float, y: float) -> bool:
    return area[0] <= x <= area[2] and area[1] <= y <= area[3]


def _adjoins(edges: list[float], left: float, size: float) -> bool:
    """PDFium misses some spaces, which show as a gap wider than the one between the letters before."""
    spacing = max(edges[-2] - edges[-3], 0) if len(edges) > 2 else size
    return -size < left - edges[-1] < min(size / 2, spacing + size / 5)


def _words(page: Any, turn: int, painted: list[Rectangle]) -> Iterator[list[Any]]:
    """The fields of each `Word`. Unseen text is left out, except a scan's, which lies over its picture."""
    text, paper = page.get_textpage(), _placed(page.get_bbox(), turn)
    x, y, matrix = ctypes.c_double(), ctypes.c_double(), pdfium.FS_MATRIX()
    name = ctypes.create_string_buffer(200)
    word: list[Any] = []
    owner, size, font, faint, slanted, spaced = None, 0.0, "", False, False, True
    for at in range(text.count_chars()):
        code = pdfium.FPDFText_GetUnicode(text, at)
        letter = "\xad" if code in _LINE_END_HYPHEN else chr(min(code, sys.maxunicode))
        if letter.isspace() or not code:
            # PDFium makes up a break before a raised figure; only its spaces can be trusted.
            spaced = spaced or letter not in "\r\n"
            continue
        part = pdfium.FPDFText_GetTextObject(text, at)
        if (address := ctypes.cast(part, ctypes.c_void_p).value) != owner:
            owner = address
            pdfium.FPDFText_GetMatrix(text, at, matrix)
            size = round(pdfium.FPDFText_GetFontSize(text, at) * (matrix.c**2 + matrix.d**2) ** 0.5, 1)
            # A watermark's letters would fall among the lines that it crosses.
            slanted = min(abs(matrix.a), abs(matrix.b)) > 0.25 * max(abs(matrix.a), abs(matrix.b))
            pdfium.FPDFText_GetFontInfo(text, at, name, len(name), None)
            font = name.value.decode(errors="replace").rpartition("+")[2]
            *colour, opacity = _colour(pdfium.FPDFText_GetFillColor, text, at)
            mode = pdfium.FPDFTextObj_GetTextRenderMode(part)
            faint = mode == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE or (
                not mode and (min(colour) > 250 or not opacity)
            )
        left, top, right, bottom = _placed(text.get_charbox(at, loose=True), turn)
        middle = ((left + right) / 2, (top + bottom) / 2)
        if (
            size < 1
            or slanted
            or not _covers(paper, *middle)
            or (faint and not any(_covers(one, *middle) for one in painted))
        ):
            spaced = True
            continue
        pdfium.FPDFText_GetCharOrigin(text, at, x, y)
        base = round(_placed((x.value, y.value, x.value, y.value), turn)[1], 1)
        if word and not spaced and word[2:5] == [base, size, font] and _adjoins(word[1], left, size):
            word[0] += letter
            word[1] += [round(left, 1), round(right, 1)]
        else:
            if word:
                yield word
            word = [letter, [round(left, 1), round(right, 1)], base, size, font, spaced]
        spaced = False
    if word:
        yield word


def main(memory_bytes: int, seconds: int) -> None:
    if sys.platform == "linux":
        import resource

        for kind, most in (
            (resource.RLIMIT_DATA, memory_bytes),
            (resource.RLIMIT_CPU, seconds),
            (resource.RLIMIT_CORE, 0),
        ):
            allowed = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (most if allowed < 0 else min(most, allowed), allowed))
    try:
        for page in pypdfium2.PdfDocument(sys.stdin.buffer.read()):
            turn = page.get_rotation() // 90
            rules, painted = _drawn(page, turn)
            print(json.dumps([list(_words(page, turn, painted)), rules]))
            page.close()
    except pypdfium2.PdfiumError as error:
        print(json.dumps(str(error)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
