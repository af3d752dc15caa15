import shutil

import pytest

from game.content import cache
from game.content.conditions import KEYED, PLAIN, WORDS
from game.world import frames
from game.world.events import Roll
from tests.authoring.conftest import SIDING, Author

SETTINGS = {
    "luck 19": "luck == 19", "attribute.will = 2": "will == 2", "Skill.Alchemy to 80": "skill.alchemy == 80",
    "cooking 50": "skill.cooking == 50", "die.smart d20": "die.smart == 20",
    "rank.notation master": "rank.notation == 4",
    "rank.alchemy none": "not rank.alchemy", "flag.mail_released": "flag.mail_released",
    "flag.mail_released -3": "flag.mail_released == -3", "bond.lotte -20": "bond.lotte == -20 and rivals == 1",
    "hp 1": "hp == 1", "essence 0": "essence == 0", "money 500": "money == 500", "clue.open_entry yes": "clues == 1",
    "knows.live_coal": "can.burn", "has.bread 3": "has.bread == 3", "element water": "element == water",
    "fear fire": "fear == fire", "place signal box": "place == signal_box", "weather fog": "weather == fog",
    "seen.lever_nine": "seen.lever_nine", "won.under_the_box 2": "won.under_the_box == 2",
    "standing 1": "standing == 1",
    "grade.firing 71": "grade.firing == 71 and average == 71", "step.lotte 3": "step.lotte == 3",
    "here.lotte no": "not here.lotte", "here.hob": "here.hob", "studied.firing": "studied.firing",
    "takes.firing no": "not takes.firing", "week 2": "week == 2 and attended.the_bell_code and absences == 0",
    "day coalday": "date == 3", "block lamps": "block == lamps and date == 1",
}  # fmt: skip

DOORS = """
scenes:
  - id: doors
    title: Doors
    kind: called
    text: Two doors.
    choices:
      - {label: Force the left one, needs: money >= 1, text: It gives.}
      - {label: Run for the right one, if: luck > 5, goto: hall}
    steps:
      hall: {text: A hall., choices: [{label: Sing, needs: flag.tuned}, {label: Hum, set: tuned}]}
traits:
  - {id: lucky, name: Lucky, text: It shows., attributes: {luck: 2}}
things:
  - {id: rug, name: rug, text: Lumpy., place: dorm, secrets: [{id: trapdoor, if: week > 1, text: Aha.}]}
topics:
  - {id: lumps, name: lumps, text: Lumps., if: found.trapdoor}
"""


@pytest.fixture
def doors(small_campaign):
    return Author(small_campaign(DOORS), material=[("scenes", "doors")])


@pytest.mark.parametrize(("words", "condition"), SETTINGS.items())
def test_set_makes_a_condition_hold_in_mid_scene_and_undo_takes_it_back(author, words, condition):
    before = author.console.game.snapshot()
    author.says(f"set {words}")
    assert author.play.holds(condition)
    author.says("undo")
    assert author.console.game.snapshot() == before


@pytest.mark.parametrize("name", [*PLAIN, *WORDS, *KEYED])
def test_any_name_with_a_nonsensical_value_is_refused_in_words(author, name):
    author.is_refused(f"set {name} fish")
    author.is_refused(f"set {name}.fish 1")


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("set hp 9999", "from 0 to 75"),
        ("set money", "a whole number"),
        ("set week 1", "only goes forward"),
        ("set week 3", "from 1 to 2"),
        ("set friends 3", "Set bond.ID instead"),
        ("set has.bred", "Did you mean 'bread'?"),
        ("force flawles", "Did you mean 'flawless'?"),
        ("run scene lever_nien", "Did you mean 'lever_nine'?"),
        ("why lever_nien", "Did you mean 'lever_nine'?"),
    ],
)
def test_a_mistake_changes_nothing_and_names_the_remedy(author, line, remedy):
    assert remedy in author.is_refused(line)


def test_an_attribute_is_set_as_conditions_read_it_with_traits_counted(doors):
    doors.says("set trait.lucky", "set luck 12")
    assert doors.play.holds("trait.lucky and luck == 12")


def test_a_value_that_would_shut_every_choice_is_refused(doors):
    doors.says("set money 0")
    assert "shut every choice" in doors.is_refused("set luck 1")


def test_the_scene_is_still_on_show_after_a_set(doors):
    assert "Two doors." in doors.says("set money 3", "look")


@pytest.mark.parametrize("authoring", [True, False])
@pytest.mark.parametrize(("line", "outcome"), [("force left", "It gives."), ("run for the right", "A hall.")])
def test_choices_that_begin_with_an_authors_word_are_still_choices(small_campaign, authoring, line, outcome):
    assert outcome in Author(small_campaign(DOORS), material=[("scenes", "doors")], author=authoring).says(line)


@pytest.mark.parametrize("line", ["set money 9", "force pass", "run scene lever_nine", "why lever_nine", "reload"])
def test_outside_author_mode_the_words_say_how_to_turn_it_on(siding, line):
    player = Author(siding, author=False)
    assert "Author mode" not in player.opening
    assert "--author" in player.is_refused(line)
    player.says("shake on it")
    assert "--author" in player.is_refused(line)


@pytest.mark.parametrize("result", ["pass", "fail"])
def test_force_fixes_one_roll(author, result):
    author.says(f"force {result}")
    roll = next(each for each in author.console.handle("ask for something").events if isinstance(each, Roll))
    assert (roll.success, author.play.state.forced) == (result == "pass", "")


def test_run_leaves_a_fight_for_a_lesson_and_nobody_is_marked_absent(author):
    author.says("shake on it", "eat", "run encounter under_the_box", "fight")
    assert isinstance(author.console.game.frame, frames.Fight)
    assert "The Bell Code" in author.says("run lesson the_bell_code")
    while len(author.play.state.stack) > 1:
        author.says("1")
    assert author.play.holds("attended.the_bell_code and absences == 0")


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("lever_nine", ["yes not played yet", "NO at signal_box place is buffet", "clue.open_entry is 0", "2 of 3"]),
        ("tickets_please", ["NO not played yet played in week 1", "yes blocks kettle", "yes who lotte"]),
        ("tunnel_picnic", ["NO days stillday day is upday", "yes on the notice board"]),
        ("raising_steam", ["yes takes.firing", "NO week 2 week is 1", "NO block early_turn"]),
        ("right_away", ["NO if flag.mail_released flag.mail_released is 0"]),
        ("the_mail", ["yes not closed by flag.mail_released", "NO if clue.open_entry"]),
        ("under_the_box", ["`why lever_nine`"]),
        ("week == 1 and (hp < 3 or luck > 1)", ["yes hp < 3 or luck > 1 hp is 75, luck is 8"]),
    ],
)
def test_why_gives_each_condition_with_its_present_value(author, name, lines):
    said = author.says(f"why {name}")
    assert [line for line in lines if line not in said] == [], said


def test_why_says_that_an_earlier_ending_wins(author):
    assert "NO no earlier ending holds right_away holds" in author.says(
        "set flag.mail_released", "why held at the signal"
    )


def test_why_explains_steps_things_secrets_and_topics(doors):
    assert "NO Run for the right one NO if luck > 5: luck is 2" in doors.says("set luck 2", "why")
    assert "NO Sing NO needs flag.tuned" in doors.says("why doors.hall")
    assert "NO trapdoor" in doors.says("why rug")
    assert "NO if week > 1 week is 1" in doors.says("why trapdoor")
    assert "NO if found.trapdoor" in doors.says("why lumps")


@pytest.fixture
def editing(tmp_path):
    """An author at the lever, and a way to edit their copy of the pack."""
    story = shutil.copytree(SIDING, tmp_path / "pack") / "story.yaml"

    def edit(old, new):
        story.write_text(story.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    author = Author(cache.load([story.parent]))
    author.says("shake on it", "set money 50", "run scene lever_nine")
    return author, edit


def test_reload_retells_the_step_and_keeps_the_game_and_its_undo(editing):
    author, edit = editing
    edit("will not stir", "is sulking")
    assert "The lever is sulking." in author.says("reload")
    assert "Undone: run scene lever_nine" in author.says("undo")
    assert author.play.player.money == 50
    assert "The lever is sulking." in author.says("run scene lever_nine")


def test_reload_shows_errors_and_keeps_the_old_pack(editing):
    author, edit = editing
    edit("at: signal_box", "at: signal_bocks")
    assert "story.yaml:" in (said := author.is_refused("reload")) and "Did you mean 'signal_box'?" in said
    assert "You replace the duster." in author.says("come back another day")


def test_reload_unwinds_a_scene_that_has_gone_and_drops_the_undo_steps_inside_it(editing):
    author, edit = editing
    author.says("set luck 5")
    edit("id: lever_nine", "id: lever_ten")
    assert "back at the break" in author.says("reload")
    author.says("undo")
    assert isinstance(author.console.game.frame, frames.BlockFrame)
    assert author.console.history.commands == ["choose Shake on it", "set money 50"]


def test_reload_in_a_fight_says_that_it_keeps_its_foes_and_how_to_start_it_again(editing):
    author, edit = editing
    edit("will not stir", "is sulking")
    assert "run encounter" not in author.says("reload")
    author.says("run encounter under_the_box", "fight")
    edit("is sulking", "is asleep")
    assert "keeps the foes and map it began with: `run encounter under_the_box`" in author.says("reload")


@pytest.mark.parametrize(
    ("old", "new", "obstacle"),
    [("id: lever_nine", "id: lever_ten", "lever_nine"), ("Shake on it", "Agree", "choose Shake on it")],
)
def test_an_export_that_no_longer_replays_says_so_in_the_reply_and_the_script(editing, tmp_path, old, new, obstacle):
    author, edit = editing
    assert "does not replay" not in author.says(f"export {tmp_path / 'good.txt'}")
    assert "Warning" not in (tmp_path / "good.txt").read_text(encoding="utf-8")
    edit(old, new)
    said = author.says("reload", f"export {tmp_path / 'bad.txt'}")
    assert "does not replay" in said and obstacle in said
    assert (tmp_path / "bad.txt").read_text(encoding="utf-8").startswith("# Warning: this script does not replay")


def test_an_export_whose_starting_lesson_was_renamed_says_so(tmp_path):
    lessons = shutil.copytree(SIDING, tmp_path / "pack") / "lessons.yaml"
    author = Author(cache.load([lessons.parent]), material=[("lessons", "raising_steam")])
    lessons.write_text(lessons.read_text(encoding="utf-8").replace("raising_steam", "boiling"), encoding="utf-8")
    assert "no 'raising_steam' among the lessons" in author.says("reload", f"export {tmp_path / 'game.txt'}")


@pytest.mark.parametrize(("result", "face", "luck"), [("pass", 20, 19), ("fail", 1, 1)])
def test_force_leaves_alone_a_roll_that_has_the_result_already(small_campaign, script_dice, result, face, luck):
    coin = "scenes: [{id: coin, title: Coin, kind: called, text: Hm., choices: [{label: Flip, check: luck medium}]}]"
    author = Author(small_campaign(coin), material=[("scenes", "coin")])
    author.says(f"set luck {luck}", f"force {result}")
    script_dice(author.console.game).load(face)
    roll = next(each for each in author.console.handle("flip").events if isinstance(each, Roll))
    assert (roll.success, "forced" in roll.modifiers, author.play.state.forced) == (result == "pass", False, "")


BRAWL = """
creatures: [{id: ogre, name: ogre, hp: 900, attributes: {strength: 1, will: 20, dexterity: 20}}]
maps: [{id: pit, name: the pit, grid: "####\\n#@e#\\n####"}]
encounters:
  - {id: ogre, title: Ogre, text: Big., map: pit, foes: ogre, peace: [{label: Bow}],
     win: {text: Won.}, loss: {text: Lost.}, flight: {text: Fled.}, draw: {text: Drew.}}
"""


@pytest.mark.parametrize("result", ["pass", "fail", "flawless", "catastrophic"])
@pytest.mark.parametrize(("command", "rule"), [("attack ogre", "attack"), ("pass", "defence")])
def test_force_fixes_an_attack_or_a_defence_whatever_the_other_side_rolls(small_campaign, result, command, rule):
    campaign = small_campaign(BRAWL)
    for seed in range(6):
        author = Author(campaign, seed=seed, material=[("encounters", "ogre")])
        author.says("fight", f"force {result}")
        ogre, events = next(each for each in author.console.game.frame.fighters if each.side), []
        ogre.dodging, hp = True, author.play.person(ogre.id).hp
        while author.play.state.forced:
            assert (reply := author.console.handle(command)).ok
            events = reply.events
        roll = next(each for each in events if isinstance(each, Roll) and each.rule == rule)
        assert roll.success == (result in ("pass", "flawless"))
        assert rule == "defence" or (author.play.person(ogre.id).hp < hp) == roll.success


LEAP = "  - {label: Leap, check: luck medium, fail: {text: You fall short.}}\n"
VAULT = "  - {label: Vault, check: luck medium, fail: {text: The pole snaps.}}\n"


@pytest.mark.parametrize(
    ("choices", "kept"),
    [
        (VAULT + LEAP.replace("Leap", "Take a run at it"), True),
        (LEAP.replace("Leap", "Jump") + VAULT, True),
        (VAULT.replace("Vault", "Leap on a pole") + LEAP.replace("Leap", "Jump"), True),
        (VAULT + "  - {label: Wade}\n" + LEAP.replace("Leap", "Jump"), True),
        (VAULT, False),
        (VAULT + "  - {label: Wade}\n", False),
    ],
)
def test_a_roll_in_progress_outlives_the_rewording_of_its_choice_but_not_its_removal(
    tmp_path, script_dice, choices, kept
):
    scene = "scenes:\n- id: ditch\n  title: Ditch\n  kind: called\n  text: Wide.\n  choices:\n"
    (pack := tmp_path / "ditch.yaml").write_text(scene + VAULT + LEAP, encoding="utf-8")
    author = Author(cache.load([SIDING, pack]), material=[("scenes", "ditch")])
    script_dice(author.console.game).load(1)
    author.says("leap")
    pack.write_text(scene + choices, encoding="utf-8")
    assert ("back at the break" in author.says("reload")) != kept
    assert not kept or "You fall short." in author.says("accept")
