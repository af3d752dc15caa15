import pytest

from game.content.phrases import folded, plain_words


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Lefèvre", "lefevre"), ("Lefèvre", "lefe\u0300vre"), ("Łukasz Søren", "lukasz soren"), ("Nguyễn", "NGUYEN"),
        ("Strauß", "strauss"), ("İpek Işık", "ipek isik"), ("O’Brien", "o'brien"), ("Σοφία", "ΣΟΦΙΑ"),
        ("Пётр", "петр"), ("Kit", "Ｋｉｔ"), ("שָׁלוֹם", "שלום"), ("किताब", "किताब!"),
    ],
)  # fmt: skip
def test_a_name_matches_however_its_case_and_accents_are_typed(name, typed):
    assert folded(name) == folded(typed) != ""


@pytest.mark.parametrize(("one", "other"), [("दिन", "दान"), ("かき", "かぎ"), ("ข้าว", "ขาว"), ("мой", "мои")])
def test_marks_that_spell_a_word_keep_two_words_apart(one, other):
    assert folded(one) != folded(other)
    assert len(folded(one).split()) == 1


def test_the_words_that_identify_a_choice_keep_their_accents():
    assert plain_words("Say “Sí”, and don't wait ❤️") == "say sí and dont wait"
