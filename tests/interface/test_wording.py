"""What the player reads, with awkward names."""

import random
import re

import msgspec
import pytest
from msgspec.structs import replace

from game.console.narrator import narrate
from game.content.grammar import without_article
from game.content.index import Campaign
from game.mechanics import inventory, stats
from game.storage.migration.repair import repair
from game.text import names
from game.text.page import Para, Picture, Table, as_text
from game.text.placeholders import fill
from game.world.person import Held

PACK = """
campaign: {weeks: 1}
characters: [{id: tam, name: Tam Voy, pronouns: he, goal: "Tam's own way, whatever {name} says"}]
tags: [{id: glow, name: light, die: smart}]
traits:
  - {id: lit, name: Lit, rolls: {glow: 1}}
  - {id: stout, name: Stout, attributes: {endurance: 2}, if: week >= 1}
  - {id: itch, name: Itch, attributes: {luck: -1}, days: 1}
  - {id: plain, name: Plain}
spells: [{id: nettle, name: Nettle, trait: itch, damage: 1, range: 9, ap: 1}]
creatures: [{id: maw, name: the Maw, attributes: {endurance: 30}}]
maps: [{id: cell, name: cell, grid: "####\\n#@e#\\n####"}]
encounters:
  - {id: maw, title: "{name} and the Maw", text: Teeth., map: cell, foes: maw, win: W., loss: L., flight: F., draw: D.,
     peace: [{label: Wave, check: luck easy, pass: P., fail: F.}]}
items:
  - {id: bucket, name: The Bucket, kind: gift}
  - {id: mug, name: "{name}'s mug", kind: gift}
  - {id: eel, name: eel}
  - {id: pearl, name: black pearl, kind: key_ingredient}
crafts: [{id: stewing, name: stewing, skill: cooking}]
recipes:
  - {id: stew, name: stew, craft: stewing, common: true, difficulty: 90, ingredients: [eel, eel],
     key_ingredient: pearl, makes: mug}
threads: [{id: wall, name: "Will the Wall Stand?", text: Perhaps., if: seen.letter}]
scenes:
  - {id: letter, title: "From {who} to {name}", who: tam, kind: action, text: Post., give: [bucket, mug]}
  - {id: den, title: Den, kind: action, text: Dark., choices: [{label: Enter, encounter: maw}]}
  - id: rhyme
    title: Rhyme
    kind: action
    text: |
      Wet boots, wet hat,
        and that is that.
      Dry sock, dry shoe.

      Not you.
    choices: [{label: दिन, check: luck 40, fail: Day.}, {label: दान, text: Gift.}]
"""
VERSE = "Wet boots, wet hat,\n  and that is that.\nDry sock, dry shoe.\n\nNot you."


@pytest.fixture
def kit(player_of, small_campaign):
    return player_of(small_campaign(PACK), name="Kit", attributes="10,10,10,10,10,10,10,10")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ('"Really?" {who.they} asks.', '"Really?" he asks.'),
        ('"Go!" {Who.they} is off.', '"Go!" He is off.'),
        ('"No." {who.they} leaves. {who.their} tea cools.', '"No." He leaves. His tea cools.'),
        ("It says:\n{who.they} was here.", "It says:\nHe was here."),
        ("Well... {who.they} tried.", "Well... he tried."),
        ("{familiar} yawns.", "Your familiar yawns."),
        ("A {thing}, or the {place}?", "An eel, or the Yard?"),
    ],
)
def test_a_placeholder_takes_a_capital_only_at_the_start_of_a_sentence(kit, text, shown):
    assert fill(kit.game.play, text, "tam", thing="eel", place="the Yard") == shown


def test_titles_and_names_are_filled_in_and_can_be_typed_as_shown(kit):
    assert "From Tam to Kit" in kit("do from tam to kit")
    assert "You hand Tam Kit's mug." in kit("give kit's mug to tam")


def test_a_name_keeps_its_own_article(kit):
    assert "You hand Tam The Bucket." in kit("do from tam to kit", "give bucket to tam")
    kit("do den", "enter", "fight")
    assert names.who(kit.game.play, next(iter(kit.game.play.state.guests))) == "the Maw"


def test_a_name_that_is_a_question_takes_no_other_stop(kit):
    assert "Will the Wall Stand?\n" in kit("do from tam to kit")
    assert "Will the Wall Stand? Perhaps." in kit("journal")


def test_a_goal_keeps_the_capital_of_a_name(kit):
    assert "Wants Tam's own way, whatever Kit says." in kit("who tam")


def test_a_student_with_no_scores_has_no_empty_brackets(player_of, small_campaign):
    opening = player_of(small_campaign("students: [{id: kit, name: Kit Marsh}]"), quick=False)()
    assert "Kit Marsh\n" in opening


def test_verse_keeps_its_lines_on_screen_and_in_the_journal(kit):
    assert VERSE in kit("do rhyme")
    assert VERSE in kit("journal today")


def test_words_that_differ_by_a_vowel_sign_are_different_choices(kit):
    assert "Gift." in kit("do rhyme", "दान")


def test_a_choice_saved_by_0_2_0_is_found_by_its_old_words(kit):
    kit("do rhyme")
    frame = kit.game.frame
    frame.choice, frame.taken = "द न", [f"{frame.step} द न:improvise"]
    assert repair(kit.game.campaign, kit.game.play.state) == []
    assert (frame.choice, frame.taken) == ("दिन", [f"{frame.step} दिन:improvise"])


def test_a_name_that_starts_with_an_article_is_not_cut_down_to_it(player_of, small_campaign):
    assert "From Tam to The Kid" in player_of(small_campaign(PACK), name="The Kid")("do letter")


def test_a_classmate_is_found_without_the_accent(player_of, small_campaign):
    player = player_of(small_campaign("characters: [{id: g, name: Georges Lefèvre}]"))
    assert "Georges Lefèvre" in player("who lefevre")
    assert "Georges Lefèvre" in player("who lefe\u0300vre")


@pytest.mark.parametrize(
    ("carried", "told"),
    [
        ([], "It has not worked."),
        (["pearl"], "It has not worked, and you lose your black pearl."),
        (["eel", "eel", "eel", "pearl"], "It has not worked, and you lose your eel × 2 and black pearl."),
    ],
)
def test_a_ruined_craft_names_what_was_lost_and_nothing_else(kit, carried, told):
    for item in carried:
        inventory.add(kit.game.play.player, Held(item))
    assert told in kit("skip", "craft stew", "begin")


def test_poison_that_takes_nothing_claims_nothing(kit):
    play = kit.game.play
    play.events.clear()
    play.player.hp, play.player.statuses["poison"] = 1, 1
    stats.suffer_at_once(play, play.player)
    assert as_text(narrate(play, play.events)) == ""


def test_a_trait_given_by_a_spell_shows_in_the_fight(kit, script_dice):
    kit.game.play.player.spells["nettle"] = "Nettle"
    kit("do den", "enter", "fight")
    script_dice(kit.game).load(19, 1)
    shown = kit("cast nettle on maw")
    assert "The Maw gains Itch (Luck −1)." in shown
    assert re.search(r"The Maw +\d+/\d+ HP .*Itch", shown)


def test_the_sheet_agrees_with_the_rules(kit):
    kit.game.play.player.traits |= {"lit": 0, "stout": 0, "plain": 0}
    sheet = kit("sheet")
    assert "Lit (+1 to rolls tagged light)" in sheet and "()" not in sheet
    assert re.search(r"carries (\d+) kg", sheet)[1] == re.search(r"/(\d+) kg", sheet)[1]


def test_no_part_of_a_page_can_hold_an_escape_code():
    code = "\x1b[2J\x9b\x07"
    page = [Para(code), Table([(code, code)]), Picture([code], code, code)]
    assert {*as_text(page, 80, pictures=True), *as_text(page)} == {*"?[2J \n"}


def _awkward(entry):
    fields = {field: getattr(entry, field, None) for field in ("name", "title", "text")}
    changes = {
        field: f"The {without_article(fields[field])} of {{name}}?" for field in ("name", "title") if fields[field]
    }
    return replace(entry, **changes, **({"text": f"{{name}} {entry.text}"} if fields["text"] else {}))


def awkward_campaign(content):
    """Every name that may hold a placeholder has one, and an article and a question mark too."""
    fixed = ("characters", "creatures", "students", "spells", "components", "deeds", "headlines")
    sections = {
        section: {name: _awkward(entry) for name, entry in entries.items()}
        for section, entries in msgspec.structs.asdict(content).items()
        if isinstance(entries, dict) and section not in fixed
    }
    return Campaign(replace(content, **sections))


VIEWS = ("look", "sheet", "inventory", "spells", "recipes", "shop", "timetable", "grades", "hint", "map", "journal")
SLIPS = re.compile(r".{0,50}(?:\{\w|\b(?:[Tt]he|[Aa]n?|[Yy]our) The |\?[.:]|\(\.?\)|\(s\)).{0,20}")


def wander(player, seed, steps):
    """Every screen of a game played at random."""
    luck = random.Random(seed)
    yield player()
    for step in range(steps):
        if player.game.over:
            return
        options = player.console.prompt.options
        verb = luck.choice(sorted({option.split()[0] for option in options}))
        typed = luck.choice([option for option in options if option.split()[0] == verb])
        yield player(typed if luck.random() < 0.5 else str(luck.randint(1, len(player.console.menu.entries))))
        yield player(VIEWS[step // 5 % len(VIEWS)]) if step % 5 == 0 else ""


def test_no_screen_slips_when_every_name_is_awkward(player_of, shipped):
    player = player_of(awkward_campaign(shipped.content), quick=False)
    assert [found[0] for screen in wander(player, 1, 300) for found in SLIPS.finditer(screen)] == []
