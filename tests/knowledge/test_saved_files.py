"""What a file's reader would not see is not quoted."""

from openpyxl import Workbook

from suasion.campaign import Campaign
from suasion.knowledge.documents import Documents
from suasion.knowledge.formats import read_pieces
from tests.standin import StandInEncoders


def text_of(path):
    return "\n".join(piece.text() for piece in read_pieces(path))


def test_a_page_loses_its_furniture_and_keeps_its_folded_answers(tmp_path):
    (tmp_path / "faq.html").write_bytes(
        "<meta charset=windows-1252><nav>Basket</nav><p hidden>50% off tonight!</p>"
        "<main><p>How much?</p><p hidden>It is £9.</p><img src='a b.png'></main>".encode("cp1252")
    )
    assert text_of(tmp_path / "faq.html") == "How much?\nIt is £9."


def test_a_sheet_loses_its_hidden_columns_and_keeps_its_note_apart(tmp_path):
    book = Workbook()
    for row in (
        ["Job", "Price", "Days", "Cost"],
        ["Service", 85, 2, 41],
        ["Puncture", 14, 1, 4],
        ["With VAT."],
    ):
        book.active.append([None, *row])
    book.active.column_dimensions["E"].hidden = True
    book.save(tmp_path / "prices.xlsx")
    assert text_of(tmp_path / "prices.xlsx").endswith("Job: Puncture; Price: 14; Days: 1\nWith VAT.")


async def test_a_saved_pages_folder_is_passed_over(tmp_path, store):
    (tmp_path / "docs/faq_files").mkdir(parents=True)
    (tmp_path / "campaign.yaml").write_text("goal: Join the plan")
    for name in ("faq.html", "faq_files/advert.html", "faq_files/site.css"):
        (tmp_path / "docs" / name).write_text("<p>Some words.</p>")
    documents = Documents(Campaign.load(tmp_path), store, StandInEncoders())
    assert await documents.refresh() == []
    assert list(documents.sources) == ["faq.html"]
