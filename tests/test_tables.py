import csv
import io
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suasion.errors import InputError
from suasion.tables import numbered_rows, parse_amount, parse_date, parse_records, parse_yes_no

COLUMNS = {"customer_id": ["id"], "value": ["paid"], "date": []}


def records(text):
    return parse_records(text, "bills.csv", COLUMNS, ["customer_id"])


@pytest.mark.parametrize(
    "text",
    [
        "item;price\nCafé;4,50\n",
        "\ufeffsep=;\r\nitem;price\r\n;\r\n\r\nCafé; 4,50\r\n",
        'item,price\nCafé,"4,50"',
        "item\tprice\rCafé\t4,50\r",
    ],
)
def test_a_decimal_comma_stays_in_its_cell(text):
    assert [row for _, row in numbered_rows(text, "prices.csv") if any(row)] == [
        ["item", "price"],
        ["Café", "4,50"],
    ]


@given(
    st.lists(st.text("ab ,;\t\"'\n好", min_size=1).map(str.strip).filter(bool), min_size=1),
    st.sampled_from(",;\t"),
)
def test_any_cell_survives(cells, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(
        [["id", "paid", "date"], *([cell, 1, 2] for cell in cells)]
    )
    assert [row.text("customer_id") for row in records(file.getvalue())] == cells


def test_columns_are_found_under_a_title_by_any_spelling():
    (row,) = records("Bills, March\n\nID;Paid (EUR);Customer-ID\n1;4,50;ann\n")
    assert (row.line, row.text("customer_id"), row.amount("value"), row.date("date")) == (4, "ann", 4.5, None)


def test_clear_cells_settle_the_rest_of_their_column():
    _, row = records("id;paid;date\na;4,50;31/01/2025\nb;1.234;01/02/2025")
    assert (row.amount("value"), row.date("date")) == (1234, datetime(2025, 2, 1, tzinfo=UTC))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no 'customer_id' column"),
        ("name,paid\nann,1", "no 'customer_id' column"),
        ("id" + "," * 20_000, "over 16,384 columns"),
        ("id,paid\n1.23457E+11,4", "line 2: customer_id '1.23457E.11' has lost digits"),
        ("id,paid,Paid\na,1,2", "two columns"),
        ("id,paid\na,4\nb,4,50", "line 3: more cells"),
        ('id,paid\n"a,4\nb,5', "line 2"),
        ("id;paid\na;1.234", "line 2: value '1.234' could be"),
        ("id,date\na,01/02/2025", "day or its month"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_unclear_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        [(row.id("customer_id"), row.amount("value"), row.date("date")) for row in records(text)]


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("$1,234.50", 1234.5),
        ("1 234,5 €", 1234.5),
        ("(12)", -12),
        ("-$3", -3),
        ("0.125", 0.125),
        ("99元", 99),
    ],
)
def test_amounts(text, amount):
    assert parse_amount(text) == amount


@pytest.mark.parametrize("text", ["31 Jan 2025", "1/31/25", "2025年1月31日", "2025-01-31 08:00 GMT+8"])
def test_dates(text):
    assert parse_date(text) == datetime(2025, 1, 31, tzinfo=UTC)


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        *((parse_amount, text) for text in ("inf", "1e999", "12%", "1,2,3", "$")),
        *((parse_date, text) for text in ("March 2025", "10:30", "45000", "2025-01-31 10:00 CST")),
        (parse_yes_no, "maybe"),
    ],
)
def test_nothing_is_guessed(parse, text):
    with pytest.raises(ValueError, match="write"):
        parse(text)
