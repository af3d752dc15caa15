import re
from pathlib import Path

import pytest

import game
from game.content import grammar


@pytest.mark.parametrize(
    ("template", "name", "sentence"),
    [
        ("You hand over the {x}.", "wand", "You hand over the wand."),
        ("You hand over the {x}.", "The Bucket", "You hand over The Bucket."),
        ("You hand over the {x}.", "a letter", "You hand over a letter."),
        ("You hand over the {x}.", "Mr Bolo's ladle", "You hand over Mr Bolo's ladle."),
        ("You hand over the {x}.", "pilot's glass", "You hand over the pilot's glass."),
        ("You hand over the {x}.", "theodolite", "You hand over the theodolite."),
        ("The {x} wakes.", "the Maw", "The Maw wakes."),
        ("It wears off your {x}.", "The Bucket", "It wears off your Bucket."),
        ("It wears off your {x}.", "Kit's mug", "It wears off Kit's mug."),
        ("You missed {x}. Never mind.", "Whose Hand?", "You missed Whose Hand? Never mind."),
        ("You missed {x}.", "Voy & Co.", "You missed Voy & Co."),
        ("You missed {x}.", "誰の手？", "You missed 誰の手？"),
        ("It is {x}'s turn.", "you", "It is your turn."),
        ("It is {x}'s turn.", "{x}", "It is {x}'s turn."),
    ],
)
def test_a_name_fits_the_sentence_around_it(template, name, sentence):
    assert grammar.filled(template, {"x": name}) == sentence


@pytest.mark.parametrize(
    "phrase", ["an item", "a unicorn", "an hour", "a ewe", "an éclair", "an 18", "a 20", "a किताब"]
)
def test_a_or_an_goes_by_the_sound(phrase):
    assert grammar.a(phrase.split()[1]) == phrase


@pytest.mark.parametrize(
    ("text", "raised"), [("élan", "Élan"), ("eel McCoy", "Eel McCoy"), ("ёж", "Ёж"), ("ნინო", "ნინო"), ("", "")]
)
def test_a_capital_is_raised_only_where_the_script_has_one(text, raised):
    assert grammar.capital(text) == raised


@pytest.mark.parametrize(
    ("one", "many"),
    [("penny", "pennies"), ("day", "days"), ("class", "classes"), ("course", "courses"), ("flourish", "flourishes")],
)
def test_plurals_go_both_ways(one, many):
    assert (grammar.counted(1, one), grammar.counted(2, one)) == (f"1 {one}", f"2 {many}")
    assert grammar.singular(many) == one


def test_nothing_is_left_of_an_empty_note():
    assert grammar.noted("Kit Marsh", grammar.stopped("")) == "Kit Marsh"


def test_no_other_module_makes_its_own_capitals_or_plurals():
    by_hand = re.compile(r"\.capitalize\(\)|\[:1\]\.(upper|lower)|f\"[^\"]*\w\(s\)|\+ \"s\"")
    sources = [path for path in Path(game.__file__).parent.rglob("*.py") if path.name != "grammar.py"]
    assert [path.name for path in sources if by_hand.search(path.read_text(encoding="utf-8"))] == []
