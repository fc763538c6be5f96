import pytest

from suasion.dialogue import Message
from suasion.errors import InputError
from suasion.lab import journal

FIRST, SECOND, THIRD = (Message(role="persuadee", text=text) for text in ("one", "二\u2028", "three"))


@pytest.mark.parametrize(("cut", "kept"), [(0, [FIRST, SECOND]), (1, [FIRST, SECOND]), (5, [FIRST])])
def test_a_record_can_be_added_after_a_crash(tmp_path, cut, kept):
    path = tmp_path / "records.jsonl"
    journal.write(path, [FIRST, SECOND])
    path.write_bytes(path.read_bytes()[: -cut or None])
    assert journal.read(Message, path) == kept
    journal.append(path, THIRD)
    assert journal.read(Message, path) == [*kept, THIRD]


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(InputError, match=r"cannot write .*records\.jsonl"):
        journal.append(tmp_path / "missing" / "records.jsonl", FIRST)
