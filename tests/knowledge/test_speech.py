"""A draft is reduced to the agent's words in every shipped language."""

import pytest

from suasion.campaign import Campaign
from suasion.guard.cleanup import spoken
from suasion.language.packs import LANGUAGES, SHIPPED

TOM = Campaign(goal="Renew", persuader="Tom")


@pytest.mark.parametrize("language", LANGUAGES)
def test_labels_and_notes_go(language):
    for word in SHIPPED.words("customer", language) + SHIPPED.words("notes", language):
        assert spoken(f"Pro? {word}: ok", TOM) == "Pro?"
    for word in SHIPPED.words("agent", language):
        assert spoken(f"{word}: Pro?", TOM) == "Pro?"
    assert all(SHIPPED.words(key, language) for key in ("customer", "notes", "agent", "narration"))


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ("Möchten Sie verlängern? Kunde: Ja", "Möchten Sie verlängern?"),
        ("更新しますか？お客様：はい", "更新しますか？"),
        ("Quer renovar? USUARIO: sim", "Quer renovar?"),
        ("Cela vous convient ? (Stratégie : rareté)", "Cela vous convient ?"),
        ("Tom erklärt: „Was hält Sie ab?“", "Was hält Sie ab?"),
        ("トムは言いました：「何が心配ですか？」", "何が心配ですか？"),
        ("Hola Tom, ¿qué le preocupa?", "Hola, ¿qué le preocupa?"),
        ("Unsere Richtlinie sagt: „Sie können pausieren.“", None),
        ("「Pro」は上位のプランです。", None),
        ("Puede pausar. Nota: solo dos veces.", None),
        ("お客様のプランはProです。", None),
    ],
)
def test_only_the_agents_words_are_left(output, expected):
    assert spoken(output, TOM) == (expected or output)
