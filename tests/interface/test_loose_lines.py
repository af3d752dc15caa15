"""Long and loose lines: questions, remarks, and commands with words to spare."""

import pytest

from game.console import patterns
from game.console.gist import root
from game.console.parser import EVERY_VERB

SCHOOL = """
campaign: {weeks: 1, start: hall}
places:
  - {id: hall, name: the Great Hall, text: A gong., exits: [dorm, pond], offers: [eat, shop],
     scenery: {"gong, beater": Dented.}}
  - {id: pond, name: the Pond, text: Green.}
characters:
  - {id: orrin, name: Mistress Orrin, called: Orrin, also: [bursar], role: staff, haunts: hall, text: Tall and grey.}
  - {id: tam, name: Tam Voy}
items:
  - {id: toffee, name: toffee, kind: gift, price: 2, text: Brown.}
pastimes:
  - {id: line, place: hall, name: Dangle a line, about: [fish], short: true, check: luck easy, text: Bacon rind.}
spells: [{id: glim, name: Glim, tags: light, rating: 1}]
courses: [{id: soup, name: Soup, teacher: orrin, place: pond, meets: monday morning, core: true}]
lessons: [{id: one, course: soup, title: One, spell: glim, checks: [{text: A.}, {text: B.}, {text: C.}, {text: D.}]}]
scenes:
  - {id: fete, title: The Fete, kind: event, weeks: 1, days: tuesday, blocks: evening, at: pond,
     notice: Jam club., text: Jam.}
cues:
  - {id: kite, words: [fly/launch kite], text: No wind.}
  - {id: founder, asked: [founder], text: A heron.}
"""


@pytest.fixture
def player(player_of, small_campaign):
    return player_of(small_campaign(SCHOOL))


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("so how are my grades looking", "Grades"), ("is there a map anywhere?", "The campus"),
        ("what happens if I skip a lesson", "earns a demerit"), ("when is the fete", "Tuesday evening"),
        ("I want to go to the jam club", "Jam club."), ("can I afford the toffee", "sells it for 2 pennies"),
        ("who teaches soup", "Taught by Orrin"), ("who is the bursar", "Tall and grey"),
        ("and who was the founder?", "A heron."),
        ("I'd love to go launching kites", "No wind."), ("give the gong a shove", "the gong"),
        ("pull the beater", "tug at the beater"),
        ("bail out the gong", "You try to bail out the gong"), ("buy a pony", "The shop has no 'pony'"),
        ("i miss home", "Most people do"), ("I don't want to", "nobody contradicts"),
    ],
)  # fmt: skip
def test_a_loose_line_is_answered_and_changes_nothing(player, line, told):
    before = player.game.snapshot()
    assert told in " ".join(player(line).split())
    assert player.game.snapshot() == before


@pytest.mark.parametrize(
    ("line", "done"),
    [
        ("I'm starving, let's find some breakfast", "eat"), ("can I have two toffees", "buy toffee times 2"),
        ("go fishing", "do Dangle a line"), ("skip to the fete", "skip to tuesday evening"),
        ("spend some of the morning with Tam", "visit Tam"), ("time for class I think", "attend"),
    ],
)  # fmt: skip
def test_a_command_gathered_from_a_loose_line_is_asked_about_first(player, line, done):
    assert "Did you mean this?" in player(line) and not player.console.history.commands
    player("yes")
    assert player.console.history.commands == [done]


@pytest.mark.parametrize(
    ("line", "done"),
    [("go to class", "attend"), ("attend soup", "attend"), ("make my way over to the pond", "go to the Pond")],
)
def test_a_plain_wish_is_carried_out(player, line, done):
    player(line)
    assert player.console.history.commands == [done]


@pytest.mark.parametrize("line", ["don't go to the pond", "never buy toffee again", "I won't go fishing"])
def test_a_denial_is_not_taken_for_the_wish(player, line):
    assert "Did you mean" not in player(line) and not player.console.history.commands


def test_a_name_before_a_comma_is_not_a_command_of_its_own(player):
    assert "Not done" not in player("tam, look at this")


def test_a_title_without_its_verb_asks_before_it_costs_a_class(player):
    assert "you would miss Soup" in player("wait", "dangle a line") and not player.reply.changed


def test_a_question_with_no_answer_is_refused(player):
    assert "nobody has told you" in player("why is a raven") and not player.reply.ok


@pytest.mark.parametrize(
    "forms", ["make making makes", "stop stopped stopping", "study studies studied", "class classes"]
)
def test_the_forms_of_a_word_share_a_root(forms):
    assert len(set(map(root, forms.split()))) == 1


@pytest.mark.parametrize("words", ["safe save", "hat hate", "friend friendly"])
def test_other_words_do_not(words):
    assert len(set(map(root, words.split()))) == 2


def test_every_cue_leads_to_a_command_or_a_phrase(player_of, shipped):
    known = {*patterns.first_words(shipped), *player_of(shipped).console.commands}
    known |= {name.split()[0] for name in EVERY_VERB}
    firsts = {command.split()[0] for cue in shipped.content.cues.values() for command in cue.means}
    assert {word for word in firsts if word.islower()} <= known


def test_one_command_said_twice_over_is_done_once(player):
    player("have breakfast and eat")
    assert player.console.history.commands == ["eat"]


def test_again_repeats_a_line_that_was_only_answered(player):
    assert player("go pond", "sing") == player("again") and player.console.history.commands == ["go to the Pond"]


def test_a_deed_that_comes_to_nothing_is_refused_so_that_no_script_passes_by_it(player):
    assert "nothing much comes of it" in player("bail out the gong") and not player.reply.ok
