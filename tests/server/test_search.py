import pytest

PATH = "/v1/insights/documents/search"


@pytest.mark.parametrize(
    ("given", "row"),
    [
        ({"customer": "plan=Team"}, "Plan: Team"),
        ({"customer": "plan=Team", "earlier": ["How much is Basic?", "$8."]}, "Plan: Basic"),
    ],
)
def test_search_takes_earlier_turns_and_facts(server, given, row):
    hits = server.console().get(PATH, params={"q": "users", **given}).json()
    assert [line.partition(";")[0] for line in hits[0]["excerpt"].splitlines()] == [row]


def test_a_fact_with_no_value_is_refused(server):
    response = server.console().get(PATH, params={"q": "users", "customer": "Team"})
    assert response.is_client_error
    assert "customer" in response.text
