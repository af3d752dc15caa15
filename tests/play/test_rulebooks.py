"""Either rulebook can be played alone, and then nothing of the other is left."""

import re
from pathlib import Path
from random import Random

import pytest

from game.activities.confrontation import confrontation
from game.activities.confrontation.events import Riposte
from game.activities.lesson import lessons
from game.authoring import assignments, typed_conditions
from game.authoring.check import check
from game.console.console import Console
from game.console.rulebook import TOPICS
from game.content.cache import load
from game.content.party import read_party, write_party
from game.content.problems import Refused
from game.fsm.game import Game
from game.mechanics import sheets, tag_solutions
from game.rules import casts
from game.rules.tables import Tables
from game.text.page import as_text
from game.world.frames import LessonFrame

EXAMPLES = Path(__file__).parents[2] / "examples"
TEENS, BAMOMAKI = EXAMPLES / "echo_farm", EXAMPLES / "proving_house"
FOREIGN = {
    TEENS: r"\b(HP|AP|kg|[Aa]ttributes?|Intellect|Charisma|Dexterity|Diplomacy|Endurance|Luck|Strength|Bamomaki|"
    r"[Ee]lements?|skill points?|[Rr]erolls?|[Ee]xhaust\w+|bracelet|familiar|keyword|grid|forage|`practise|Bravery)\b",
    BAMOMAKI: r"\b([Ee]ssence|[Rr]anks?|mana|[Ii]mprovis\w+|study points?|Smart|Charm|Grit|Vigor|Tussle|Flight|"
    r"[Cc]onfrontations?|skill di\w+|magic die|[Cc]asts use|invest|Teens on Mana)\b",
}
VIEWS = [
    "sheet",
    "status",
    "inventory",
    "spells",
    "recipes",
    "shop",
    "grades",
    "hint",
    "help",
    "map",
    "standing",
    "plan",
    "odds",
    "rules",
]


def begin(pack):
    game = Game.new(load([pack]), seed=1, quick=True)
    game.settle()
    return game


@pytest.mark.parametrize("pack", FOREIGN)
def test_each_example_is_clean(pack):
    assert check([pack]).problems == []


@pytest.mark.parametrize("pack", FOREIGN)
def test_no_screen_of_a_whole_term_has_a_word_of_the_other_book(pack):
    console, random = Console(Game.new(load([pack]), seed=2)), Random(2)
    pages = [console.begin().page, console.handle("build your own").page]
    while console.game.activity == "enrolment":
        pages += [console.handle("help").page, console.handle("accept").page]
    asked = [*VIEWS, *(f"help {verb}" for verb in console.game.verbs), *(f"rules {topic}" for topic in TOPICS)]
    pages += [console.handle(line).page for line in asked]
    while not console.game.over:
        verb = random.choice(sorted({action[0] for action in console.game.options()} - {"skip"}))
        pages.append(console.act(random.choice(console.game.options(verb))).page)
    text = re.sub(r"There is no page called.*", "", "\n".join(map(as_text, pages)))
    assert [line for line in text.splitlines() if re.search(FOREIGN[pack], line)] == []


def test_the_other_books_verbs_do_not_exist():
    teens, bamomaki = set(begin(TEENS).verbs), set(begin(BAMOMAKI).verbs)
    assert teens - bamomaki == {"improvise", "invest", "develop", "break curse"}
    assert bamomaki - teens >= {"train", "raise", "attune", "practise", "design", "forage", "recall", "stow"}


def test_with_teens_on_mana_alone_a_lesson_is_cast_with_its_courses_die_and_subject():
    play = begin(TEENS).play
    test = lessons.next_check(play, play.player, LessonFrame(lesson="soft_feet", who=""))
    assert (test.rule, test.stat, test.target, test.subjects) == ("cast", "grit", 7, ("deflection",))


def test_a_cast_in_class_earns_nothing_for_a_bad_failure_and_everything_for_an_impressive_success():
    assert [casts.credit(Tables(), margin) for margin in (-9, -5, 0, 5, 12)] == [0, 0, 11, 22, 22]


def test_without_hp_two_significant_hurts_put_someone_out_of_action():
    play = begin(TEENS).play
    jory = play.person("jory")
    confrontation.wound(play, play.player, jory, margin=8)
    assert casts.CONDITIONS[jory.hp] == "significantly hurt"
    confrontation.wound(play, play.player, jory, margin=8)
    assert casts.CONDITIONS[jory.hp] == "out of action"


def test_a_hurt_is_told_by_its_degree():
    play = begin(TEENS).play
    assert Riposte("player", "jory", 1, 3).phrase(play) == "Jory turned it back, which leaves you moderately hurt."


def test_an_author_cannot_set_or_ask_about_the_other_books_numbers():
    game = begin(TEENS)
    with pytest.raises(Refused, match="belongs to Bamomaki"):
        assignments.assign(game, assignments.subject(game.play, "luck"), "5")
    with pytest.raises(Refused, match="belongs to Teens on Mana"):
        typed_conditions.parse(begin(BAMOMAKI).play, "essence > 1")


def test_with_teens_on_mana_alone_a_known_spell_is_rolled_but_comes_easier():
    play = begin(TEENS).play
    before = tag_solutions.improvised_test(play, play.player, "ward", "plain target moment").target
    play.player.spells["felt"] = "Felt"
    assert not list(tag_solutions.at_hand(play, play.player, "ward"))
    assert tag_solutions.improvised_test(play, play.player, "ward", "plain target moment").target == before - 3


def test_with_bamomaki_alone_a_missing_tag_takes_a_hard_will_check_and_a_scuffle_has_a_map():
    play = begin(BAMOMAKI).play
    test = tag_solutions.improvised_test(play, play.player, "burn", "plain target moment")
    assert (test.rule, test.stat, test.target) == ("attribute", "will", 25)
    assert play.content.encounters[play.campaign.setting.scuffle].map


def test_a_sheet_is_exported_without_the_other_books_half_and_read_with_it(tmp_path):
    play = begin(TEENS).play
    written = write_party([sheets.export(play, play.player)])
    assert "dice" in written and "attributes" not in written and "skills" not in written
    (tmp_path / "party.yaml").write_text("name: Imke\nattributes: {will: 14}\ndice: {grit: 20}")
    (sheet,) = read_party(tmp_path / "party.yaml", play.content)
    assert (sheet.attributes, sheet.dice["grit"]) == ({}, 20)


SCENE = "scenes: [{id: s, title: S, text: Hello., %s}]"
ROLL = SCENE % "choices: [{label: Try, check: %s, pass: Good., fail: Bad.}]"
FIGHT = (
    "encounters: [{id: e, title: E, text: E., foes: who, peace: {label: Talk}, win: A, loss: B, flight: C, draw: D}]"
)


@pytest.mark.parametrize(
    ("book", "line", "fix"),
    [
        ("teens_on_mana", SCENE % "hp: -2", "hurt: 1"),
        ("teens_on_mana", SCENE % "if: week + luck > 3", "die.ID"),
        ("teens_on_mana", ROLL % "luck medium", "smart 7"),
        ("teens_on_mana", "rules: {hp_per_endurance: 2}", "Remove it"),
        ("teens_on_mana", "traits: [{id: t, name: T, rolls: {will: 1}}]", "skill die"),
        ("teens_on_mana", "items: [{id: c, name: C, kind: card}]", "Remove it"),
        ("bamomaki", SCENE % "essence: 1", "points"),
        ("bamomaki", ROLL % "smart 7", "intellect medium"),
        ("bamomaki", "scenes: [{id: s, title: S, text: 'You dread {fear}.'}]", "Reword"),
        ("bamomaki", "fears: [{id: geese, name: geese}]", "Remove the section"),
        ("bamomaki", FIGHT, "`map`"),
    ],
)
def test_content_of_the_absent_book_is_one_error_with_its_line_and_fix(tmp_path, book, line, fix):
    (tmp_path / "pack.yaml").write_text(f"campaign: {{rulebooks: {book}}}\nplaces: [{{id: hall, name: hall}}]\n{line}")
    (error,) = [each for each in check([tmp_path]).problems if each.level == "error"]
    assert (error.file, error.line) == ("pack.yaml", 3)
    assert fix in error.message and "`rulebooks:`" in error.message
