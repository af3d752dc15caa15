"""Questions, directions, scenery, stock verbs, pronouns and lists."""

import pytest

from game.authoring.check import check
from game.console import patterns
from game.console.parser import EVERY_VERB
from game.world import frames
from tests.conftest import BARE_SCHOOL

SCHOOL = """
campaign: {weeks: 1, start: hall}
places:
  - id: hall
    name: the Great Hall
    also: [refectory]
    text: A gong hangs by the benches. The rafters are full of kites.
    exits: [dorm, loft]
    directions: {up: loft}
    offers: [eat, shop]
    responses: {smell: Cabbage.}
    scenery:
      gong, beater: {text: Dented., responses: {attack: Bong.}, magic: {light: It gleams.}}
      benches: Long and hard.
  - {id: loft, name: the Loft, text: Dust.}
characters:
  - {id: orrin, name: Mistress Orrin, called: Orrin, role: staff, pronouns: she, haunts: hall, text: Tall and grey.,
     responses: {hug: She creaks.}}
items:
  - {id: toffee, name: toffee, kind: gift, price: 2}
  - {id: string, name: string, price: 1}
things:
  - {id: clock, place: hall, name: stopped clock, text: It says four., responses: {push: It says five.}}
scenes:
  - id: parcel
    title: Sign for a parcel
    kind: action
    text: The carrier has a green cart. He holds out a parcel.
    scenery: {parcel: It is ticking.}
    choices:
      - {label: Smash the parcel open, text: Springs everywhere.}
      - {label: Walk away, text: He shrugs.}
verbs:
  - {id: curtsey, also: [bob], alone: You bob.}
phrases:
  - {id: tuck, typed: [raid (the) tuck shop/box], means: [buy toffee]}
"""


@pytest.fixture
def player(player_of, small_campaign):
    return player_of(small_campaign(SCHOOL))


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("where's Orrin?", "Orrin is here"), ("what time is it", "It is Monday"), ("check my timetable", "Monday"),
        ("who is orrin", "Tall and grey"), ("x bench", "Long and hard"), ("look at the beater", "Dented"),
        ("x kites", "The rafters are full of kites."), ("smell", "Cabbage"), ("sniff the air", "Cabbage"),
        ("kick the gong", "Bong"), ("please shove the clock", "It says five"), ("hug orrin", "She creaks"),
        ("cast light on gong", "It gleams"), ("pull the benches", "tug at the benches"), ("north", "The Loft"),
        ("bob", "You bob"), ("x dragon", "no 'dragon' here"), ("tickle", "Touch what?"), ("x gnog", "Dented"),
        ("ask orrin about trains", 'Orrin: "'), ("ask orrin who locks up", 'Orrin: "'),
        ("tell orrin she can't", "Orrin listens"),
        ("push a dragon in the sea", "no 'dragon' here"), ("open the trunk", "Your trunk is empty"),
        ("who is here", "Here with you"), ("where is the stopped clock", "the stopped clock here"),
        ("where is the dragon", "nobody has told you"), ("what's for lunch", "something brown"),
    ],
)  # fmt: skip
def test_a_question_or_a_stock_verb_is_answered_and_changes_nothing(player, line, told):
    before = player.game.snapshot()
    assert told in " ".join(player(line).split())
    assert player.game.snapshot() == before


@pytest.mark.parametrize(
    ("lines", "done"),
    [
        (["have breakfast"], ["eat"]),
        (["raid the tuck box"], ["buy toffee"]),
        (["upstairs", "down"], ["go to the Loft", "go to the Great Hall"]),
        (["go loft", "go back"], ["go to the Loft", "go to the Great Hall"]),
        (["go loft", "leave the loft"], ["go to the Loft", "go to the Great Hall"]),
        (["go loft, then head to the refectory"], ["go to the Loft", "go to the Great Hall"]),
        (["buy toffee and string", "stow it"], ["buy toffee", "buy string", "stow string"]),
        (["buy toffee", "give it to her"], ["buy toffee", "give toffee to Orrin"]),
        (["can I eat?"], []),
        (["breakfast"], []),
        (["go nowhere then eat"], []),
    ],
)
def test_other_wordings_come_to_the_same_commands(player, lines, done):
    player(*lines)
    assert player.console.history.commands == done


def test_all_is_one_step_to_undo(player):
    player("buy toffee. buy string")
    before = player.game.snapshot()
    player("stow everything")
    assert not player.game.play.player.bag
    player("undo")
    assert player.game.snapshot() == before


def test_a_scene_that_breaks_in_stops_the_rest_of_a_line(player):
    assert "Not done: walk away" in player("sign for a parcel then walk away")


def test_a_verb_alone_takes_its_noun_from_the_next_line(player):
    assert "It says five" in player("push", "the clock")


def test_a_scenes_nouns_can_be_examined_until_the_player_moves_on(player):
    assert "It is ticking" in player("sign for a parcel", "x parcel")
    assert "The carrier has a green cart." in player("walk away", "x the green cart")
    assert "It is ticking" in player("x parcel")
    assert "no 'parcel' here" in player("up", "x parcel")


def test_x_examines_a_noun_that_several_choices_mention(player_of, small_campaign):
    player = player_of(small_campaign(SCHOOL.replace("Walk away", "Refuse the parcel")))
    assert "It is ticking" in player("sign for a parcel", "x parcel")


def test_other_words_for_a_choice_suggest_it_but_do_not_take_it(player):
    assert "Did you mean this?" in player("sign for a parcel", "break it") and not player.reply.changed
    assert "Springs" in player("yes")


def test_every_phrase_leads_to_a_command_or_another_phrase(player):
    campaign = player.game.campaign
    known = {*patterns.first_words(campaign), *player.console.commands, "save", "quit"}
    known |= {name.split()[0] for name in EVERY_VERB}
    firsts = {command.split()[0] for phrase in campaign.content.phrases.values() for command in phrase.means}
    assert {word for word in firsts if word.islower()} <= known


def test_check_notes_the_nouns_that_have_no_line_without_failing_the_pack(tmp_path):
    (tmp_path / "a.yaml").write_text(BARE_SCHOOL, encoding="utf-8")
    (tmp_path / "b.yaml").write_text(SCHOOL.split("characters:")[0], encoding="utf-8")
    report = check([tmp_path])
    notes = " ".join(note.message for note in report.notes)
    assert "'rafters'" in notes and "gong" not in notes and "benches" not in notes
    assert not [each for each in report.problems if "scenery" in each.message]


@pytest.mark.parametrize(
    ("line", "told"),
    [("can you repeat that", "green cart"), ("the last one", "He shrugs"), ("look around", "A gong hangs")],
)
def test_a_scene_takes_plain_requests(player, line, told):
    assert told in player("sign for a parcel", line)


@pytest.fixture
def pupil(player_of, small_campaign):
    """With a class now, and a scene that waits for the evening."""
    extra = """
spells: [{id: glim, name: Glim, tags: light, rating: 1}]
courses: [{id: soup, name: Soup, teacher: orrin, place: hall, meets: monday morning, core: true}]
lessons: [{id: one, course: soup, title: One, spell: glim, checks: [{text: A.}, {text: B.}, {text: C.}, {text: D.}]}]
scenes: [{id: owls, title: Count the owls, kind: action, blocks: [evening], text: Three.}]
"""
    player = player_of(small_campaign(SCHOOL, extra), attributes="10,10,10,10,10,10,10,10")
    player("wait")
    return player


def test_a_paraphrase_asks_before_it_costs_a_class(pupil):
    assert "you would miss Soup" in pupil("get in bed") and not pupil.reply.changed
    pupil("no", "sleep")
    assert pupil.reply.changed


def test_a_scene_for_another_block_says_when(pupil):
    assert "in the evening block" in pupil("do count the owls")


@pytest.mark.parametrize("line", ["keep", "keep it", "keep the name", "leave it as it is"])
def test_asking_to_keep_a_spells_name_keeps_it(pupil, line):
    pupil("attend")
    while not isinstance(pupil.game.frame, frames.Keyword):
        assert pupil.game.play.tick == 1
        pupil("1")
    pupil(line)
    assert pupil.game.play.player.spells["glim"] == "Glim"


def test_helping_somebody_suggests_the_choice_whose_manner_is_help(player_of, small_campaign):
    player = player_of(small_campaign(SCHOOL.replace("label: Walk away,", "label: Hold the horse, manner: help,")))
    asked = player("sign for a parcel", "help Orrin")
    assert "Did you mean this?" in asked and "Hold the horse" in asked and not player.reply.changed
