"""Words and figures come out as a reader sees them, in every format."""

import docx
import pptx
import pytest

from suasion.errors import InputError
from suasion.guard.claims import Clause
from suasion.guard.grounds import Ground, on_same_terms
from suasion.guard.quantities import quantities
from suasion.knowledge.formats import html_to_markdown, read_pieces
from suasion.language.superscripts import plain_figures
from tests.knowledge.documents import read, texts, write_pdf, write_sentence, write_slide

FORMATS = [".html", ".md", ".mdx", ".docx", ".pptx", ".xlsx", ".xls", ".pdf"]
CARDS = ["Sprout\n$10/mo\n2 users", "Canopy\n$30/mo\n10 users"]


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("It is $9^99^ a month.", "It is $9.99 a month."),
        ("It is $19_99_ a month.", "It is $19.99 a month."),
        ("It takes 1½ hours.", "It takes 1.5 hours."),
        ("It is ^$^9^.50^ a month.", "It is $9.50 a month."),
        ("It is $40^1^ a month from the 1^st^.", "It is $40 a month from the 1st."),
        ("It is ~$40~$30 for 20 m^2^.", "It is $30 for 20 m²."),
    ],
)
def test_raised_and_struck_text(tmp_path, suffix, written, expected):
    write_sentence(path := tmp_path / f"a{suffix}", written)
    assert texts(path) == [expected]


@pytest.mark.parametrize("suffix", [".html", ".md", ".mdx", ".docx", ".pdf"])
def test_hidden_text(tmp_path, suffix):
    write_sentence(path := tmp_path / f"a{suffix}", "It is $30 a month.| Or $5.|")
    assert texts(path) == ["It is $30 a month."]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("9⁹⁹ €", "9.99 €"),
        ("9€⁹⁹", "9.99€"),
        ("€1.299⁰⁰", "€1.299,00"),
        ("$9.99¹²", "$9.99"),
        ("20%¹² off", "20% off"),
        ("$40¹,²", "$40"),
        ("10⁶ calls", "10^6 calls"),
        ("1¹/₂ hours", "1 1/2 hours"),
        ("¹40 users", "¹ 40 users"),
    ],
)
def test_raised_digits_never_join_a_number(written, expected):
    assert plain_figures(written) == expected


def test_the_guard_reads_raised_digits_too():
    assert quantities("It is $9⁹⁹ or $40¹ a month.") == quantities("It is $9.99 or $40 a month.")


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<style>p .a{text-decoration:line-through}</style><p><b class=a>$40</b> $30", ["$30"]),
        ("<style>.a.on{display:block}.a{display:none}</style><p class=a>$5<p class='a on'>$9", ["$9"]),
        ("<main><p>$9<p style='display: none'>$5<p class=d-none>$4</main>", ["$9"]),
        ("<p class='hidden md:block'>$9<p><span class=old-price>$15</span>", ["$9"]),
        (
            "<button aria-controls=a>Refunds</button><div id=a hidden>In 14 days.</div>",
            ["Refunds\nIn 14 days."],
        ),
        ("<p>$9<span class=cents>99</span>, $40<sup><a href=#n>12</a></sup>", ["$9.99, $40"]),
        ("<p>2*3*4 &lt;b&gt; ~~a~~ <b>$</b>9", ["2*3*4 <b> ~~a~~ $9"]),
        (
            "<ul><li><i class='fa fa-times'></i>Phone<li><i class='fa fa-check'></i>Mail</ul>",
            ["Phone: No\n✓ Mail"],
        ),
        (
            "<table><tr><th><th>A<th>B<th>C<tr><th>Phone<td><img src=y.svg alt=Yes>"
            "<td><svg><use href=#cross /></svg><td><svg/><span class=sr-only>Not included</span></table>",
            ["Phone; A: Yes; B: No; C: No"],
        ),
        ("<table><tr><td><h2>Fees</h2><p>None.<td><p>Ask us.</table>", ["Fees\nNone.\nAsk us."]),
    ],
)
def test_pages(tmp_path, html, expected):
    assert read(tmp_path, "a.html", html) == expected


@pytest.mark.parametrize(
    "card",
    [
        "<div><h4>{0}</h4><h1>{1}<small>/mo</small></h1><ul><li>{2}</ul></div>",
        "<div><h2>{1}/mo</h2><h3>{0}</h3><p>{2}</p></div>",
        "<li><div>{0}</div><div>{1}/mo</div><div>{2}</div></li>",
    ],
)
def test_cards_on_a_page(tmp_path, card):
    cards = card.format("Sprout", "$10", "2 users") + card.format("Canopy", "$30", "10 users")
    assert read(tmp_path, "a.html", f"<div>{cards}</div><p>Tax is extra.") == [*CARDS, "Tax is extra."]


def test_cards_in_markdown(tmp_path):
    assert read(tmp_path, "a.md", "### Sprout\n# $10/mo\n2 users\n### Canopy\n# $30/mo\n10 users") == CARDS


@pytest.mark.parametrize(("name", "write"), [("a.pdf", write_pdf), ("a.pptx", write_slide)])
def test_cards_side_by_side(tmp_path, name, write):
    lines = [card.split("\n") for card in CARDS]
    write(tmp_path / name, [(20 + 200 * x, 50 + 20 * y, lines[x][y]) for y in range(3) for x in range(2)])
    assert texts(tmp_path / name) == CARDS


@pytest.mark.parametrize("across", [False, True])
def test_a_pdfs_columns_are_read_down_in_whatever_order_it_draws_them(tmp_path, across):
    lines = ["We refund the unused part", "of a year within fourteen", "days of your request to us."]
    lines += ["Prices are given with no", "tax, and may change after", "sixty days of our notice."]
    placed = [(20 + 250 * (at // 3), 50 + 12 * (at % 3), line) for at, line in enumerate(lines)]
    write_pdf(tmp_path / "a.pdf", sorted(placed, key=lambda one: one[1]) if across else placed)
    assert " ".join(texts(tmp_path / "a.pdf")).split() == " ".join(lines).split()


@pytest.mark.parametrize("down", [False, True])
@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Plan,Users,Price/A,2,$10/B,,$30", "Plan: A; Users: 2; Price: $10\nPlan: B; Price: $30"),
        (
            "Name,Ann,Year,2022/Hours,2,150,300/TOTAL,,,5738",
            "Name | Ann | Year | 2022\nHours | 2 | 150 | 300\nTOTAL: 5738",
        ),
    ],
)
def test_a_pdfs_table_without_rules(tmp_path, rows, expected, down):
    cells = [(y, x, cell) for y, row in enumerate(rows.split("/")) for x, cell in enumerate(row.split(","))]
    placed = [(20 + 100 * x, 50 + 14 * y, cell) for y, x, cell in cells]
    write_pdf(tmp_path / "a.pdf", sorted(placed) if down else placed)
    assert texts(tmp_path / "a.pdf") == [expected]


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        (
            "---\ntitle: Pro\n---\nimport Box from '@site/Box';\n\n:::tip\nPay yearly.\n:::",
            ["Pro\nPay yearly."],
        ),
        ("---\ntitle: Pro\n---\n# Plans\nTwo.", ["Plans\nTwo."]),
        ("---\ntitle: Pro: a plan\n---\nTwo.", ["Pro: a plan\nTwo."]),
        ('+++\ntitle = "Pro"\n+++\n{{< note >}}Two.{{< /note >}}', ["Pro\nTwo."]),
        ('## Fees {#fees}\n!!! note "Tax"\n\n    It is **extra**.', ["Fees\nTax:\nIt is extra."]),
        ("{% comment %}$5{% endcomment %}{/* $4 */}~~$40~~ $30[^1]", ["$30"]),
        ("> [!NOTE]\n> It is {{ site.price }}.", ["It is …."]),
        ('<Tabs>\n  <Tab label="Year">\n    $96\n  </Tab>\n</Tabs>\n\nAsk.', ["Year\n$96", "Ask."]),
        (
            "<s style={{color: 'red'}}>$5</s> <span style={{textDecoration: 'line-through'}}>$4</span> $3",
            ["$3"],
        ),
        ("<div hidden>\n\nIt is $5.\n\n</div>\n\nIt is $9.", ["It is $9."]),
        (
            "```js\nimport a from 'b'\n```\n\nimport duty is `{% extra %}`",
            ["import a from 'b'\nimport duty is {% extra %}"],
        ),
        ("||A|B|C|\n|-|-|-|-|\n|Phone|:x:|![yes](a.svg)|<Check />|", ["Phone; A: No; B: Yes; C: Yes"]),
    ],
)
@pytest.mark.parametrize("name", ["a.md", "a.mdx"])
def test_site_generators(tmp_path, name, markdown, expected):
    assert read(tmp_path, name, markdown) == expected


@pytest.mark.parametrize(
    ("url", "expected"),
    [("https://example.com/a?b=1", "https://example.com/a?b=1"), ("javascript:alert(1)", None), ("/a", None)],
)
def test_front_matter_gives_each_piece_its_address(tmp_path, url, expected):
    (tmp_path / "a.md").write_text(f"---\nurl: {url}\n---\n# A\nOne.\n# B\nTwo.")
    assert [piece.url for piece in read_pieces(tmp_path / "a.md")] == [expected] * 2


def test_a_page_becomes_markdown_with_its_links():
    page = "<nav>Home</nav><main><h1>Fees</h1><p>See <a href='/a b'>terms</a>.</main><footer>Jobs</footer>"
    assert html_to_markdown(page) == "# Fees\n\nSee [terms](/a%20b)."
    with pytest.raises(InputError, match="levels of nesting"):
        html_to_markdown("<div>" * 1000)


def test_a_word_style_can_strike_text(tmp_path):
    document = docx.Document()
    document.styles.add_style("Old", 1).font.strike = True
    document.add_paragraph("Shipping is free.", "Old")
    document.add_paragraph("Shipping is $5.")
    document.save(tmp_path / "a.docx")
    assert texts(tmp_path / "a.docx") == ["Shipping is $5."]


def test_a_deck_loses_its_notes_and_hidden_slides(tmp_path):
    deck = pptx.Presentation()
    for price in ("$30", "$5"):
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = "Pricing", f"It is {price}."
        slide.notes_slide.notes_text_frame.text = "Go down to $20."
    slide.element.set("show", "0")
    deck.save(tmp_path / "a.pptx")
    assert texts(tmp_path / "a.pptx") == ["Pricing\nIt is $30."]


@pytest.mark.parametrize(
    ("claim", "backed"), [("Sprout has it.", False), ("Canopy has it.", True), ("Sprout lacks it.", True)]
)
def test_a_cross_does_not_back_the_feature(claim, backed):
    row = Ground("Feature: Phone support; Sprout: No; Canopy: Yes")
    assert on_same_terms(row, Clause(claim, "statement", []), claim) is backed


def test_a_caption_over_two_columns_does_not_join_them(tmp_path):
    rows = [("Land", "People", "City"), ("Austria", "8.9", "Vienna"), ("Belgium", "11.5", "Brussels")]
    placed = [(20 + 100 * x, 64 + 14 * y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    write_pdf(tmp_path / "a.pdf", [(30, 50, "Table of some lands"), *placed])
    assert "Land: Austria; People: 8.9; City: Vienna" in texts(tmp_path / "a.pdf")[0]
