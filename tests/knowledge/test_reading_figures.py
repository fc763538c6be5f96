"""Figures that a file's markup joins, hides, strikes or moves."""

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from suasion.errors import InputError
from suasion.knowledge.formats import read_pieces
from suasion.knowledge.formats.grids import Strong
from suasion.knowledge.formats.layout import Box
from suasion.knowledge.formats.number_formats import shown
from suasion.knowledge.formats.pdf_pages import _adjoins
from suasion.knowledge.formats.pdf_text import Page
from tests.knowledge.documents import pdf_of, read, texts, write_pdf, write_sentence

TOGGLED = "<table><tr><th>Plan<th>Price<th>Users<tr><td>Pro<td {}>$5<td>$20{}</table>"


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<span class=text-4xl>$19</span><span class=align-top>99</span>/mo", "$19.99/mo"),
        ("<div style='display:flex'><span>$10</span><span>5 users</span></div>", "$10 5 users"),
        ("<span class=block>$10</span><span class=block>25</span>", "$10 25"),
        ("<span class=a>$1</span><span class=a>20</span> or $1<b>50</b>", "$120 or $150"),
        ("<p class=block><span>$1</span><span>20</span>", "$120"),
        ("<p>$20<p style='position:absolute;left:-9999px'>$5", "$20"),
        ("<style>[data-old]{text-decoration:line-through}</style><b data-old>$40</b> $20", "$20"),
        ("<style>[v-cloak]{display:none}</style><p v-cloak>$20", "$20"),
        (TOGGLED.format("hidden", "<td>9"), "Plan: Pro; Price: $20; Users: 9"),
        (TOGGLED.format("style='visibility:hidden'", ""), "Plan: Pro; Users: $20"),
    ],
)
def test_pages(tmp_path, html, expected):
    assert read(tmp_path, "a.html", html) == [expected]


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("价格~~¥40~~¥30。", "价格 ¥30。"),
        ("It is ~$40~ {--$35--} $30.", "It is $30."),
        ("From ~5 to ~10 days, or 5~10~20, or `~~a~~`.", "From ~5 to ~10 days, or 5~10~20, or ~~a~~."),
        ("It is $9^99^.", "It is $9.99."),
        ("It is $\u03364\u03360\u0336 $30.", "It is $30."),
        ('It is <b hidden>$5</b> <strong class="line-through">$7</strong> $30.', "It is $30."),
        ('<Text>It is <Text className="line-through">$40</Text> $30.</Text>', "It is $30."),
        ('<Plan name="Team">It is $40.</Plan>', "Team\nIt is $40."),
        ("It is {% if a %}{% if b %}$4{% endif %}$5{% else %}$20{% endif %} now.", "It is … now."),
        ("It is $1{{< param cents >}} now.", "It is $1… now."),
        (
            "- ✗ 99.9% uptime.\n- ✗ Phone: all day\n- ✗ No fee",
            "99.9% uptime: No\nPhone: all day: No\n✗ No fee",
        ),
        ("---\nimported: sha256_0\n---\nWrite {{ site.name }}.", "Write {{ site.name }}."),
    ],
)
def test_markdown(tmp_path, markdown, expected):
    assert read(tmp_path, "a.md", markdown) == [expected]


@pytest.mark.parametrize(
    ("rest", "title"),
    [
        ("title: Refunds\n---\nNew.\n# Help centre\nOne.", "Refunds"),
        ("---\nNew.\n#### Notice\nClosed.\n# Plans\nOne.", "Plans"),
        ("---\n## Notice\nClosed.", None),
    ],
)
def test_every_piece_of_a_page_has_the_pages_title(tmp_path, rest, title):
    (tmp_path / "a.md").write_text(f"---\nurl: https://example.com/a\n{rest}")
    assert {piece.title for piece in read_pieces(tmp_path / "a.md")} == {title}


@pytest.mark.parametrize("suffix", [".docx", ".pptx", ".xlsx", ".xls"])
@pytest.mark.parametrize("written", ["$19_99 a month_", "$19_9__9_ a month"])
def test_small_cents_however_their_runs_are_cut(tmp_path, suffix, written):
    write_sentence(path := tmp_path / f"a{suffix}", written)
    assert texts(path) == ["$19.99 a month"]


def test_word_fields_and_breaks(tmp_path):
    document = docx.Document()
    runs = "<w:fldSimple><w:r><w:t>$20</w:t></w:r></w:fldSimple>"
    runs += "<w:r><w:ptab/><w:t>5</w:t><w:cr/><w:t>9</w:t></w:r>"
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{runs}</w:p>"))
    document.save(tmp_path / "a.docx")
    assert texts(tmp_path / "a.docx") == ["$20 5\n9"]


def test_words_older_merge_across(tmp_path):
    table = (document := docx.Document()).add_table(2, 3)
    for cell, text in zip(table._cells, ["Fee", "Basic", "Pro", "Setup", "$5", ""], strict=True):
        cell.text = text
    for cell, value in zip(table._cells[4:], ("restart", "continue"), strict=True):
        cell._tc.tcPr.append(parse_xml(f"<w:hMerge {nsdecls('w')} w:val='{value}'/>"))
    document.save(tmp_path / "a.docx")
    assert texts(tmp_path / "a.docx") == ["Fee: Setup; Basic: $5; Pro: $5"]


def test_a_csv_never_files_a_value_under_its_neighbours_header(tmp_path):
    with pytest.raises(InputError, match=r"line 3: a comma cuts \$1,200 in two"):
        read(tmp_path, "a.csv", "Plan,Price,Users\nBasic,$10,200\nPro,$1,200,5\n")
    assert read(tmp_path, "a.csv", "Price,Users,Days\nBasic,$10,5,7\n")[0].endswith("Basic | $10 | 5 | 7")


def test_a_scaling_comma_is_not_shown():
    assert shown(12345, '0\\.0,"万"') == "1.2万"


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        ("38 749 m 56 757 l S", "Is $30."),
        ("38 751.5 18 3 re f", "Is $30."),
        ("0.9 g 38 749.5 60 7 re f", "Is $40 $30."),
        ("BT /F 30 Tf 0.8 0.6 -0.6 0.8 70 720 Tm (DRAFT 2024) Tj ET", "Is $40 $30."),
    ],
    ids=["slanted strike", "thick strike", "highlight", "watermark"],
)
def test_what_a_pdf_draws_over_a_price(tmp_path, drawing, expected):
    write_pdf(tmp_path / "a.pdf", [(20, 50, "Is $40 $30.")], drawing)
    assert texts(tmp_path / "a.pdf") == [expected]


def test_a_narrow_space_in_a_pdf_parts_two_figures_and_wide_lettering_does_not(tmp_path):
    content = b"BT /F 10 Tf 20 750 Td ($10) Tj 20.3 0 Td (5 users) Tj -20.3 -40 Td 2.3 Tc ($199) Tj ET"
    (tmp_path / "a.pdf").write_bytes(pdf_of(content))
    assert texts(tmp_path / "a.pdf") == ["$10 5 users\n$199"]
    # "Most" before "popular", as Chromium prints them: PDFium reports no space between the two.
    assert not _adjoins([277.1, 285.4, 285.4, 291.0, 291.0, 296.0, 296.0, 298.8], 301.5, 10)


def test_a_table_goes_on_over_a_pages_end(tmp_path, monkeypatch):
    grids = [[[Strong("Item"), Strong("Price")], ["Cup", "$4"]], [["Jug", "Ask"], ["Pot", "$16"]]]
    pages = [Page([Box("", 0, 0, 100, 40, 0, 10)], {0: grid}) for grid in grids]
    monkeypatch.setattr("suasion.knowledge.formats.pdf.pages", lambda path: pages)
    assert texts(tmp_path / "a.pdf") == ["Item: Cup; Price: $4\nItem: Jug; Price: Ask\nItem: Pot; Price: $16"]
