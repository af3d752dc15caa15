import pytest

from game.content.loader import read_packs


def messages(pack, text):
    return [each.message for each in read_packs([pack(text)]).problems]


@pytest.mark.parametrize(
    "entries",
    ["  s1:\n    title: A\n    text: Hi.\n  s2:\n    title: B\n    text: Bye.\n", "  - s1: {title: A, text: Hi.}\n"],
)
def test_entries_keyed_by_id_get_one_message_that_shows_the_list_form(pack, entries):
    assert messages(pack, f"scenes:\n{entries}") == [
        "The entries of 'scenes' should be a list. Start each with its id, as in `- id: s1`, instead of `s1:`."
    ]


def test_a_reference_to_such_an_entry_is_not_a_second_fault(pack):
    text = "places:\n  yard: {name: the yard}\nscenes:\n  - {id: s1, title: A, text: Hi., at: yard}\n"
    (message,) = messages(pack, text)
    assert "`- id: yard`" in message


def test_an_unknown_key_in_an_entry_with_no_id_names_the_section(pack):
    assert "Unknown key 'zzz' in scenes." in " ".join(messages(pack, "scenes:\n  - title: A\n    zzz: 1\n"))
