import datetime

import docx
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.figure import Figure

from suasion.errors import InputError
from suasion.knowledge.formats import check, read_pieces
from suasion.knowledge.pieces import PIECE_TOKENS, paragraph, split
from suasion.text import estimate_tokens


def texts(path):
    return [piece.text() for piece in read_pieces(path)]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        (
            "a.md",
            "# Shop\n## Refunds\nIn **30** days.\n## Fees\nNone.",
            ["Shop > Refunds\nIn 30 days.", "Shop > Fees\nNone."],
        ),
        ("a.md", "---\nauthor: Ann\n---\nHello.\n\n<!-- floor price: $5 -->", ["Hello."]),
        ("a.md", "## Shipping is free\n## Fees\nNone.", ["Shipping is free", "Fees\nNone."]),
        ("a.md", "See [terms](https://example.com/t).", ["See terms (https://example.com/t)."]),
        ("a.md", "|Plan|Price|\n|-|-|\n|Pro|$20|", ["Plan: Pro; Price: $20"]),
        ("a.md", "Refunds?\n\nYes.\n\nPayroll?\n\nNo.", ["Refunds?\nYes.", "Payroll?\nNo."]),
        ("a.txt", "Size 2*3*4 <cm>", ["Size 2*3*4 <cm>"]),
        ("a.txt", "Basic $8\r\nPro $20\r\n", ["Basic $8\nPro $20"]),
        ("a.txt", "We refund it\nin full.", ["We refund it in full."]),
        ("a.TXT", "\ufeff退款\0政策。", ["退款政策。"]),
        ("a.csv", "Item;Price\nCafé;4,50\nThé;3,50\n", ["Item: Café; Price: 4,50\nItem: Thé; Price: 3,50"]),
        ("a.csv", "Our prices,\n,\nPlan,Price\nPro,$20\n", ["Our prices\nPlan: Pro; Price: $20"]),
        ("a.md", "".join("  " * n + "- a\n" for n in range(12)) + "\nEnd.", ["a\n" * 12 + "End."]),
        ("a.csv", "Plan,Price,Disk\n,€,GB\nPro,20,5\n", ["Plan: Pro; Price (€): 20; Disk (GB): 5"]),
        ("a.csv", "Plan,Price,\n,Month,Year\nPro,2,20\n", ["Plan: Pro; Price (Month): 2; Year: 20"]),
        ("a.csv", "In,EUR,\nPlan,Price,Users\nPro,20,3\n", ["In: EUR\nPlan: Pro; Price: 20; Users: 3"]),
        (
            "a.csv",
            ",Month,,Year,\nPlan,$,€,$,€\nPro,2,3,20,30\n",
            ["Plan: Pro; Month ($): 2; Month (€): 3; Year ($): 20; Year (€): 30"],
        ),
        (
            "a.csv",
            ",Basic,Pro\nHelp,Mail,Phone\nUsers,1,3\n",
            ["Help; Basic: Mail; Pro: Phone\nUsers; Basic: 1; Pro: 3"],
        ),
        ("a.csv", "Basic,$8\nPro,$20\nTeam,$45\n", ["Basic: $8\nPro: $20\nTeam: $45"]),
        (
            "a.html",
            "<meta charset=utf-8><script>x()</script><h1>Fees</h1>"
            "<table><tr><td>Plan</td><td>Price</td></tr><tr><td>Pro</td><td>€20</td></tr></table>",
            ["Fees\nPlan: Pro; Price: €20"],
        ),
    ],
)
def test_text_formats(tmp_path, name, content, expected):
    (tmp_path / name).write_bytes(content.encode())
    assert texts(tmp_path / name) == expected


def test_every_piece_of_a_long_table_has_its_header(tmp_path):
    (tmp_path / "a.csv").write_text("Part,Price\n" + "".join(f"p{n},${n}\n" for n in range(200)))
    pieces = texts(tmp_path / "a.csv")
    assert len(pieces) > 1
    assert "\n".join(pieces).split("\n") == [f"Part: p{n}; Price: ${n}" for n in range(200)]


def test_word(tmp_path):
    document = docx.Document()
    document.add_heading("Fees", 1)
    document.add_paragraph("Billed monthly.")
    grid = document.add_table(2, 2)
    for at, text in enumerate(["Plan", "Price", "Pro", "$20"]):
        grid.cell(at // 2, at % 2).text = text
    document.save(tmp_path / "a.docx")
    assert texts(tmp_path / "a.docx") == ["Fees\nBilled monthly.\nPlan: Pro; Price: $20"]


def test_excel_reads_as_shown_and_leaves_hidden_things_hidden(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Fees"
    sheet.append(["Price list"])
    sheet.append(["Plan", "Price", "Off", "Until", "Note"])
    sheet.append(["Pro", 19.5, 0.15, datetime.date(2030, 1, 2)])
    sheet["B3"].number_format, sheet["C3"].number_format = "#,##0.00 [$€-407]", "0%"
    margins = book.create_sheet("Margins")
    margins.append(["Lowest price", 5])
    margins.sheet_state = "hidden"
    book.save(tmp_path / "a.xlsx")
    assert texts(tmp_path / "a.xlsx") == [
        "Fees > Price list\nPlan: Pro; Price: 19.50 €; Off: 15%; Until: 2030-01-02"
    ]


def test_pdf_with_text_and_without(tmp_path):
    figure = Figure()
    figure.savefig(tmp_path / "scan.pdf")
    figure.text(0.1, 0.5, "Refunds take 5 days.")
    figure.savefig(tmp_path / "a.pdf")
    assert texts(tmp_path / "a.pdf") == ["Refunds take 5 days."]
    with pytest.raises(InputError, match=r"scan\.pdf has no text"):
        read_pieces(tmp_path / "scan.pdf")


@pytest.mark.parametrize("name", ["a.pdf", "a.docx", "a.pptx", "a.xlsx", "a.xls", "a.txt"])
def test_a_damaged_file_is_named(tmp_path, name):
    (tmp_path / name).write_bytes(b"\xd0\xcf\x11\xe0 damaged")
    with pytest.raises(InputError, match=name):
        read_pieces(tmp_path / name)


def test_an_empty_file_is_called_empty(tmp_path):
    (tmp_path / "a.xlsx").touch()
    with pytest.raises(InputError, match="it is empty"):
        check(tmp_path / "a.xlsx")


@given(st.lists(st.tuples(st.text("ab 退。.?:\n", max_size=30), st.integers(1, 60)), max_size=5))
def test_splitting_loses_nothing_and_keeps_pieces_short(drawn):
    paragraphs = [text * times for text, times in drawn]
    pieces = split(paragraph((), text) for text in paragraphs)
    assert "".join("".join(p.text() for p in pieces).split()) == "".join("".join(paragraphs).split())
    assert all(estimate_tokens(piece.text()) <= 2 * PIECE_TOKENS for piece in pieces)
