"""One small document in each format. In a text, ^raised^, ~struck~, _small_ and |hidden| mark its runs."""

import csv
import re

import docx
import openpyxl
import pptx
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from suasion.knowledge.formats import read_pieces

POINT = 12700


def texts(path):
    return [piece.text() for piece in read_pieces(path)]


def read(tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8-sig")
    return texts(tmp_path / name)


def runs(text):
    found = re.findall(r"([~^|_])(.*?)\1|([^~^|_]+)", text)
    return [(mark, marked or plain) for mark, marked, plain in found]


def pdf_of(content, options=b""):
    fonts = b"/F<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>"
    return (
        b"%%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        b"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R"
        b"/Resources<</Font<<%b>>>>>>endobj\n"
        b"4 0 obj<</Length %d%b>>stream\n%b\nendstream endobj\ntrailer<</Root 1 0 R>>"
    ) % (fonts, len(content), options, content)


def write_pdf(path, placed, drawing=""):
    """Each text is placed at x and y from the top left. A letter is 6 points wide."""
    for x, y, text in placed:
        for mark, run in runs(text):
            size, rise = {"^": (6, 4), "_": (6, 0)}.get(mark, (10, 0))
            end = x + 0.6 * size * len(run)
            drawing += f" BT {int(mark == '|')} g /F {size} Tf {x} {800 - y + rise} Td ({run}) Tj ET"
            drawing += f" {x} {803 - y} m {end} {803 - y} l S" if mark == "~" else ""
            x = end
    path.write_bytes(pdf_of(drawing.encode("cp1252")))


def write_slide(path, placed):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[6])
    for x, y, text in placed:
        box = slide.shapes.add_textbox(x * POINT, y * POINT, 120 * POINT, 18 * POINT)
        for mark, words in runs(text):
            run = box.text_frame.paragraphs[0].add_run()
            run.text = words
            run.font._element.attrib.update(
                {"^": {"baseline": "30000"}, "~": {"strike": "sngStrike"}, "_": {"sz": "900"}}.get(mark, {})
            )
    deck.save(path)


def write_sentence(path, text):
    if path.suffix == ".pdf":
        write_pdf(path, [(20, 50, text)])
    elif path.suffix == ".pptx":
        write_slide(path, [(20, 50, text)])
    elif path.suffix == ".docx":
        document = docx.Document()
        paragraph = document.add_paragraph()
        for mark, words in runs(text):
            font = paragraph.add_run(words).font
            font.superscript, font.double_strike, font.hidden = mark == "^", mark == "~", mark == "|"
            font.size = 6 * POINT if mark == "_" else None
        document.save(path)
    elif path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        fonts = {"^": InlineFont(vertAlign="superscript"), "~": InlineFont(strike=True), "": InlineFont()}
        fonts["_"] = InlineFont(sz=6)
        book.active["A1"] = CellRichText([TextBlock(fonts[mark], words) for mark, words in runs(text)])
        book.save(path)
    elif path.suffix == ".xls":
        book = xlwt.Workbook()
        fonts = {"^": "escapement superscript", "~": "struck_out on", "_": "height 120", "": "bold off"}
        rich = [(words, xlwt.easyfont(fonts[mark])) for mark, words in runs(text)]
        book.add_sheet("Sheet1").write_rich_text(0, 0, rich)
        book.save(path)
    else:
        tags = {"^": "<sup>{}</sup>", "~": "<del>{}</del>", "|": "<span hidden>{}</span>", "": "{}"}
        tags["_"] = "<small>{}</small>"
        path.write_text("".join(tags[mark].format(words) for mark, words in runs(text)))


def write_grid(path, rows, merges=(), hidden_rows=()):
    """A merge is its first and last row, then its first and last column."""
    width = max(map(len, rows))
    spans = {(top, left): (bottom - top + 1, right - left + 1) for top, bottom, left, right in merges}
    covered = {
        (y + i, x + j) for (y, x), (h, w) in spans.items() for i in range(h) for j in range(w) if i or j
    }
    cells = [
        (y, x, text, *spans.get((y, x), (1, 1)))
        for y, row in enumerate(rows)
        for x, text in enumerate([*row, *[""] * (width - len(row))])
        if (y, x) not in covered
    ]
    if path.suffix == ".csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    elif path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for y, x, text, down, across in cells:
            book.active.cell(y + 1, x + 1, text or None)
            book.active.row_dimensions[y + 1].hidden = y in hidden_rows
            if down * across > 1:
                book.active.merge_cells(None, y + 1, x + 1, y + down, x + across)
        book.save(path)
    elif path.suffix == ".xls":
        book = xlwt.Workbook()
        sheet = book.add_sheet("Sheet1")
        for y, x, text, down, across in cells:
            sheet.write_merge(y, y + down - 1, x, x + across - 1, text)
            sheet.row(y).hidden = y in hidden_rows
        book.save(path)
    elif path.suffix == ".pdf":
        frames = "".join(
            f" {20 + 100 * x} {750 - 20 * y} {100 * w} {-20 * h} re S" for y, x, _, h, w in cells
        )
        write_pdf(path, [(24 + 100 * x, 64 + 20 * y, text) for y, x, text, _, _ in cells], frames)
    elif path.suffix in (".docx", ".pptx"):
        if path.suffix == ".docx":
            table = (document := docx.Document()).add_table(len(rows), width)
        else:
            slide = (document := pptx.Presentation()).slides.add_slide(document.slide_layouts[6])
            table = slide.shapes.add_table(len(rows), width, 0, 0, 500 * POINT, 300 * POINT).table
        for y, x, text, down, across in cells:
            table.cell(y, x).text = text
            if down * across > 1:
                table.cell(y, x).merge(table.cell(y + down - 1, x + across - 1))
        document.save(path)
    else:
        lines = [f"<tr{' hidden' * (y in hidden_rows)}>" for y in range(len(rows))]
        for y, _, text, down, across in cells:
            lines[y] += f"<td rowspan={down} colspan={across}>{text}"
        path.write_text(f"<meta charset=utf-8>\n<table>{''.join(lines)}</table>")
