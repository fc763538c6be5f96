"""Each value keeps its own row and header, in every format."""

import datetime

import openpyxl
import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st

from suasion.knowledge.formats.grids import Strong
from suasion.knowledge.formats.number_formats import shown
from suasion.knowledge.formats.tables import tables
from tests.knowledge.documents import texts, write_grid

MERGING = [".html", ".md", ".docx", ".pptx", ".xlsx", ".xls", ".pdf"]
MERGED = {
    "names": (
        "Plan,Billing,Price/Sprout,Monthly,$10/,Yearly,$96",
        [(1, 2, 0, 0)],
        ["Plan: Sprout; Billing: Monthly; Price: $10\nPlan: Sprout; Billing: Yearly; Price: $96"],
    ),
    "values": (
        "Room,Night,Week/Garden,$90,$500/Attic,,$450/Suite,On request",
        [(1, 2, 1, 1), (3, 3, 1, 2)],
        [
            "Room: Garden; Night: $90; Week: $500\nRoom: Attic; Night: $90; Week: $450\n"
            "Room: Suite; Night: On request; Week: On request"
        ],
    ),
    "header": (
        "Plan,Price/,Month,Year/Pro,$2,$20",
        [(0, 1, 0, 0), (0, 0, 1, 2)],
        ["Plan: Pro; Price (Month): $2; Price (Year): $20"],
    ),
    "sections": (
        "No.,Item,Price/Candles/1,Pillar,35/Lanterns/2,Storm,75",
        [(1, 1, 0, 2), (3, 3, 0, 2)],
        ["Candles\nNo.: 1; Item: Pillar; Price: 35", "Lanterns\nNo.: 2; Item: Storm; Price: 75"],
    ),
}
PLANS = "Plan: A; Month: $10; Users: 1\nPlan: B; Month: $30; Users: 5"
SHEETS = {
    "Plan,Month,Users/A,$10,1/B,$30,5//Add-on,Once,Days/Import,$200,3": [
        f"{PLANS}\nAdd-on: Import; Once: $200; Days: 3"
    ],
    "Plan,Month,Users/A,$10,1/B,$30,5//Extras/Add-on,Once/Import,$200": [
        PLANS,
        "Extras\nAdd-on: Import; Once: $200",
    ],
    "Plan,Month,Users/A,$10,1//B,$30,5": [PLANS],
    "Plan,Month,Users/A,$10,1/Plan,Month,Users/B,$30,5": [PLANS],
    "Plan,Month,Users/A,$10,1/B,$30,5//VAT,20%": [f"{PLANS}\nVAT: 20%"],
    "Plan,Month,Users/A,$10,1/B,$30,5/Add-on,Once,Days/Import,$200,3": [
        f"{PLANS}\nAdd-on | Once | Days\nImport | $200 | 3"
    ],
    "Plan,Month,,Add-on,Once/A,$10,,Import,$200": ["Plan: A; Month: $10\nAdd-on: Import; Once: $200"],
    "A,$10,2 users/B,$30,10 users": ["A | $10 | 2 users\nB | $30 | 10 users"],
    "Shipping,Free/Returns,$5/Wrapping,$3": ["Shipping: Free\nReturns: $5\nWrapping: $3"],
    "Company,Fernway/Users,5/Price,$10": ["Company: Fernway\nUsers: 5\nPrice: $10"],
    "Plan,Price,Users/,$,-/A,10,2": ["Plan: A; Price ($): 10; Users: 2"],
    "Item,2024,2025/Tea,3,4": ["Item: Tea; 2024: 3; 2025: 4"],
    "Candles/Item,Price/Pillar,35/Lanterns/Storm,75": [
        "Candles\nItem: Pillar; Price: 35\nLanterns\nItem: Storm; Price: 75"
    ],
    ",A,B/Reports,✔️,✅/Phone,❌,✓ weekdays/Fax,x,—": [
        "Reports; A: Yes; B: Yes\nPhone; A: No; B: Yes (weekdays)\nFax; A: No; B: No"
    ],
}


def grid(text):
    return [row.split(",") for row in text.split("/")]


@pytest.mark.parametrize("suffix", MERGING)
@pytest.mark.parametrize(("rows", "merges", "expected"), MERGED.values(), ids=MERGED)
def test_merged_cells(tmp_path, suffix, rows, merges, expected):
    write_grid(path := tmp_path / f"a{suffix}", grid(rows), merges)
    assert texts(path) == expected


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".xls"])
@pytest.mark.parametrize(("rows", "expected"), SHEETS.items())
def test_a_value_gets_its_own_header_or_none(tmp_path, suffix, rows, expected):
    write_grid(path := tmp_path / f"a{suffix}", grid(rows))
    assert texts(path) == expected


@pytest.mark.parametrize("suffix", [".html", ".md", ".xlsx", ".xls"])
def test_a_hidden_row_is_left_out(tmp_path, suffix):
    write_grid(path := tmp_path / f"a{suffix}", grid("Plan,Month,Users/A,$10,1/Old,$1,9/B,$30,5"), (), [2])
    assert texts(path) == [PLANS]


@pytest.mark.parametrize(
    ("value", "number_format", "expected"),
    [
        (99, '#,##0" kr"', "99 kr"),
        (1 / 6, "0%", "17%"),
        (50 / 3, '"$"#,##0"/month"', "$17/month"),
        (2.5, "0", "3"),
        (2.675, "0.00", "2.68"),
        (1234.5, "[$R$-416] #,##0.00", "R$ 1,234.50"),
        (-3, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "$(3.00)"),
        (-3, "0;[Red]0", "-3"),
        (0, '$0;-$0;"Free"', "Free"),
        (5, ";;;", ""),
        ("cost", ";;;", ""),
        (5, 'General" GB"', "5 GB"),
        (5, '0"%"', "5%"),
        (1_500_000, '0.0,,"M"', "1.5M"),
        (2000, '[>=1000]0,"k";0', "2k"),
        (1.5, "# ?/?", "1 1/2"),
        (5551234567, "(000) 000-0000", "(555) 123-4567"),
        (501, "00000", "00501"),
        (0.1 + 0.2, "General", "0.3"),
        (4006381333931, "General", "4006381333931"),
        (datetime.datetime(2030, 1, 2), "mmm yyyy", "2030-01"),
        (datetime.time(9, 30), "h:mm", "09:30"),
    ],
)
def test_number_formats(value, number_format, expected):
    assert shown(value, number_format) == expected


def test_both_kinds_of_workbook_apply_formats(tmp_path):
    new, old = openpyxl.Workbook(), xlwt.Workbook()
    sheet = old.add_sheet("Sheet1")
    for at, (value, form) in enumerate(
        [(50, '0" GB"'), (1 / 6, "0%"), (datetime.date(2030, 1, 2), "d/m/yy")]
    ):
        new.active.cell(1, at + 1, value).number_format = form
        sheet.write(0, at, value, xlwt.easyxf(num_format_str=form))
    new.save(tmp_path / "a.xlsx")
    old.save(tmp_path / "a.xls")
    assert texts(tmp_path / "a.xlsx") == texts(tmp_path / "a.xls") == ["50 GB | 17% | 2030-01-02"]


@settings(derandomize=True)
@given(st.floats(-1e9, 1e9), st.text('0#?.,%;/"$ -E+[]<1@\\_', max_size=12))
def test_any_number_format_gives_text(value, number_format):
    assert isinstance(shown(value, number_format), str)
    assert float(shown(value, "#,##0.00").replace(",", "")) == pytest.approx(value, abs=0.0051)


@settings(derandomize=True, max_examples=500)
@given(st.lists(st.lists(st.sampled_from(["", "", "w", "W", "$", "n"]), max_size=5), max_size=8))
def test_no_price_is_lost(kinds):
    forms = {"": "", "w": "word{}", "W": "Word{}", "$": "${}.50", "n": "{} GB"}
    rows = [
        [forms[kind].format(100 + 10 * y + x) for x, kind in enumerate(row)] for y, row in enumerate(kinds)
    ]
    rows = [[Strong(cell) if cell.istitle() else cell for cell in row] for row in rows]
    read = " ".join(" ".join([*block.headings, *block.lines]) for block in tables((), rows) if block.lines)
    assert all(cell in read for row in rows for cell in row if cell.startswith("$"))
