"""Counters, word flags, draws, dice and tables, as an author uses them."""

import io
import json

import pytest

from game.authoring.check import check
from game.content import cache
from game.fsm.game import Game
from game.text import names
from game.world import values
from tests.authoring.conftest import ROOT, Author

CUP = ROOT / "examples" / "house_cup"
SCHOOL = """\
campaign: {standalone: true, weeks: 1, crowd: 0}
places: {id: hall, name: the hall, offers: sleep}
"""
THINGS = """\
counters:
  - {id: heron, name: Heron, group: houses, yours: true, shown: true}
  - {id: otter, name: Otter, group: houses, start: 2}
  - {id: flood, name: the flood, max: 6, shown: counter.flood > 0}
  - {id: doom, name: Doom, quiet: true}
draws: {id: culprit, from: [cook, butler]}
"""


@pytest.fixture
def pack(tmp_path):
    def write(text):
        (tmp_path / "a.yaml").write_text(text)
        (tmp_path / "school.yaml").write_text(SCHOOL)
        return tmp_path

    return write


@pytest.fixture
def facing(pack):
    """An author in a scene whose first choice has these keys."""

    def begin(keys, more="", **origin):
        scene = f"scenes: {{id: s, title: S, urgent: true, choices: [{{label: Act, {keys}}}, {{label: Pass}}]}}\n"
        return Author(cache.load([pack(THINGS + scene + more)]), **origin)

    return begin


def test_a_counter_says_how_it_changed_and_stops_at_its_limits(facing):
    author = facing("add: {flood: 9, otter: -3, doom: 1d6}")
    assert "flood" not in author.says("status")
    said = author.says("act")
    assert "The flood +6 (now 6/6) · Otter −3 (now −1)" in said and "Doom" not in said and "rolls" not in said
    assert "Heron 0 The flood 6/6" in author.says("status")
    journal = author.console.handle("journal").page
    assert any("6/6  ■■■■■■" in line for block in journal for line in getattr(block, "lines", ()))


def test_text_prints_values_as_they_stood_when_it_was_told(facing):
    author = facing("text: '{counter.otter}, {flag.n}, {leader.houses}. {draw.culprit} did it.', add: {heron: 5, n: 1}",
                    draws={"culprit": "butler"})  # fmt: skip
    assert "2, 0, Otter. Butler did it." in author.says("act")


def test_a_shared_lead_is_a_tie_and_names_everyone_in_it(facing):
    play = facing("set: {heron: 2}").play
    assert play.holds("leader.houses == otter and leader.houses != yours.houses")
    play.state.counters["heron"] = 2
    assert play.holds("leader.houses == tie") and values.fill(play, "{leader.houses}") == "Heron and Otter"


def test_a_flag_holds_a_number_or_a_word(facing):
    author = facing("set: [gone, {a: cook, b: butler, c: cook, n: 5, gone: false}]", draws={"culprit": "cook"})
    author.says("act")
    holding = "flag.a == cook", "flag.a", "flag.a == flag.c", "flag.a != flag.b", "flag.a == draw.culprit"
    assert all(map(author.play.holds, (*holding, "flag.n == 5", "not flag.gone", "flag.b != draw.culprit")))
    author.says("set flag.a 3")
    assert author.play.holds("flag.a > 2 and flag.a != cook")


def test_the_seed_settles_a_draw_and_an_old_save_gets_the_first_word(pack):
    campaign = cache.load([pack(THINGS)])
    games = [Game.new(campaign, seed, quick=True) for seed in range(12)]
    assert {values.drawn(game.play, "culprit") for game in games} == {"cook", "butler"}
    for game in games:
        game.state.draws.clear()
    assert {values.drawn(game.play, "culprit") for game in games} == {"cook"}


def test_a_game_survives_counters_and_draws_going_and_coming_back(facing, pack):
    author = facing("add: {flood: 5}", draws={"culprit": "butler"})
    author.says("act")
    pack("clues: {id: c, name: C}")
    assert "flood" not in author.says("reload", "journal")
    pack(THINGS.replace("max: 6", "max: 4"))
    author.says("reload")
    assert author.play.holds("counter.flood == 4 and draw.culprit == butler")


def test_dice_cover_their_range_and_neither_undo_nor_looking_rerolls_them(facing):
    totals = set()
    for seed in range(14):
        author = facing("points: 1d3+1, table: t", "tables: {id: t, rows: [Ghost., Prefect., Penny.]}", seed=seed)
        first = author.says("act")
        totals.add(author.play.player.points)
        assert author.says("undo", "journal", "look", "act") == first
    assert totals == {2, 3, 4}


def test_a_rolled_cost_is_shown_and_needs_only_its_least(facing):
    author = facing("money: -2d4")
    assert "costs 2d4 pennies" in author.opening
    author.says("set money 1")
    author.is_refused("act")
    author.says("set money 2", "act")
    assert author.play.player.money == 0


def test_a_table_follows_its_weights_and_skips_rows_that_do_not_hold(facing):
    rows = "[{add: {a: 1}, weight: 9}, {add: {b: 1}}, {add: {c: 1}, if: week > 1, weight: 99}]"
    author = facing("table: t, goto: start", f"tables: {{id: t, rows: {rows}}}")
    author.says(*["act"] * 60)
    assert author.play.holds("flag.a + flag.b == 60 and flag.a > 45 and flag.b and not flag.c")


def test_a_skill_rises_no_further_than_the_rules_allow(facing):
    author = facing("skills: {alchemy: 900}")
    author.says("act")
    assert author.play.holds(f"skill.alchemy == {author.play.tables.skill_max}")


def test_a_chance_is_rolled_once_a_day(facing):
    author, rolls = facing("text: Done."), set()
    for _ in range(4):
        rolls.add(roll := values.daily_chance(author.play, "ghost"))
        author.says("set block afternoon")
        assert author.play.holds(f"chance.ghost == {roll}")
        author.says("set block preparation")
    assert len(rolls) > 1


def test_starting_at_a_scene_arranges_its_sums_draws_and_leader(pack):
    needs = "counter.heron > counter.otter + 5 and draw.culprit == butler and leader.houses == heron"
    campaign = cache.load(
        [pack(THINGS + f"scenes: {{id: s, title: S, if: {needs}, choices: [{{label: A}}, {{label: B}}]}}")]
    )
    assert Author(campaign, material=[("scenes", "s")], draws={"culprit": "cook"}).play.holds(needs)


def test_classmates_earn_for_their_own_houses():
    author = Author(cache.load([CUP]))
    author.says("sit with heron", "set day wednesday")
    assert author.play.holds("counter.otter > 0 and yours.houses == heron")
    assert values.own_counter(author.play, author.play.person("dara"), "houses") == "otter"


def test_a_script_fixes_a_draw_and_a_wrong_one_is_refused(spellterm, tmp_path):
    for word, status in ("piano", 0), ("boiler", 0), ("attic", 2):
        (tmp_path / "s.txt").write_text(f"pack: {CUP}\ndraw: hiding_place={word}\nexpect draw.hiding_place == {word}")
        assert spellterm("replay", "s.txt")[0] == status


def test_the_last_reply_reports_the_term_and_its_draws(spellterm, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\nskip week\n"))
    flags = "--new", "--quick", "--json", "--seed", 1, "--saves", "s", "--pack", CUP, "--draw", "hiding_place=boiler"
    last = json.loads(spellterm("play", *flags)[1].splitlines()[-1])
    (report,) = (event for event in last["events"] if event["type"] == "report")
    assert last["over"] and report["drawn"] == {"hiding_place": "boiler"}
    assert f"Average {report['average']}: {report['place']}" in last["text"]
    assert {"passed", "friends", "ending", "ambitions"} < report.keys()


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("if: draw.culprit == cok", "Did you mean 'cook'"),
        ("if: flag.heron > 2", "`counter.heron`"),
        ("if: counter.flood > 6, add: {flood: 1}", "never above 6"),
        ("if: counter.heron > counter.otter", "can never hold"),
        ("if: draw.culprit != cook and draw.culprit != butler", "contradict"),
        ("if: random < 50", "chance.any_name <= 30"),
        ("if: draw.culprit + 1 > 2", "is a word"),
        ("if: (hp + money) > 2", "without them"),
        ("add: {herron: 1}", "Did you mean 'heron'"),
        ("set: heron", "`set: {heron: 1}`"),
        ("set: {house: luck}", "Choose another word"),
        ("text: 'It is {counter.herron}.'", "Did you mean 'heron'"),
        ("money: 99d6", "1 to 20 dice"),
        ("check: d6", "`table: its_id`"),
    ],
)
def test_a_mistake_is_reported_once_at_its_line_with_its_fix(pack, keys, words):
    scene = f"scenes:\n  id: s\n  title: S\n  choices:\n    - {{label: Act, {keys}}}\n    - {{label: Pass}}"
    (problem,) = check([pack(THINGS + scene)]).problems
    assert (problem.file, problem.line) == ("a.yaml", 11) and words in problem.message


def test_tables_that_roll_on_each_other_are_an_error(pack):
    problems = check([pack("tables: [{id: a, rows: {table: b}}, {id: b, rows: {table: a}}]")]).problems
    assert any(each.level == "error" and "circle" in each.message for each in problems)


@pytest.mark.parametrize(
    ("effect", "way_out"),
    [("add: {heron: 1}", "counter.heron > counter.otter"), ("add: {n: 1d6}", "flag.n == 7"), ("table: t", "flag.n")],
)
def test_a_loop_that_counters_or_dice_can_end_is_no_trap(pack, effect, way_out):
    choices = f"[{{label: Again, {effect}, goto: start}}, {{label: Leave, if: {way_out}}}]"
    table = "tables: {id: t, rows: [Nothing., {set: n}]}\n" * ("table" in effect)
    assert check([pack(f"{THINGS}{table}scenes: {{id: s, title: S, choices: {choices}}}")]).problems == []


@pytest.mark.parametrize(("way_out", "trapped"), [("counter.otter == 2", False), ("counter.otter > 2", True)])
def test_a_counter_that_only_one_scene_changes_begins_it_at_its_start(pack, way_out, trapped):
    choices = f"[{{label: Wait, goto: start}}, {{label: Leave, if: {way_out}, add: {{otter: 5}}}}]"
    problems = check([pack(f"{THINGS}scenes: {{id: s, title: S, choices: {choices}}}")]).problems
    assert any("no way out" in each.message for each in problems) == trapped


def test_the_example_has_no_problems():
    assert check([CUP]).problems == []


FOLK = "characters: [{id: ann, name: Ann, haunts: hall}, {id: bo, name: Bo, haunts: hall}]\n"


def test_dice_are_rolled_for_a_bond_and_for_what_happens_to_others(facing):
    gains = set()
    for seed in range(6):
        author = facing("bond: {ann: 2d6}, for: {bo: {money: 2d6, feels: {ann: -2d6}}}", FOLK, seed=seed)
        ann, bo = author.play.person("ann"), author.play.person("bo")
        before = ann.feelings.get("player", 0), bo.money, bo.feelings.get("ann", 0)
        author.says("act")
        gains.add((ann.feelings["player"] - before[0], bo.money - before[1], before[2] - bo.feelings["ann"]))
    assert all(len(set(amounts)) > 1 and min(amounts) > 0 for amounts in zip(*gains, strict=True))


@pytest.mark.parametrize(
    ("keys", "warned"),
    [
        ("text: 'In {flag.house}.', set: {house: heron}", True),
        ("text: 'At {counter.flood}.', set: {flood: 3}", True),
        ("text: '{leader.houses} lead.', set: {otter: 9}", True),
        ("text: 'At {counter.flood}.', set: {otter: 9}", False),
    ],
)
def test_text_that_prints_what_its_own_outcome_sets_is_warned_of(pack, keys, warned):
    problems = check([pack(f"{THINGS}scenes: {{id: s, title: S, {keys}}}")]).problems
    assert any("will print the old value" in each.message for each in problems) == warned


def test_an_action_is_offered_under_the_names_of_those_who_would_take_its_roles(pack):
    keys = "kind: action, roles: {one: anyone, two: anyone}, text: '{one} wins.'"
    scene = "scenes: {id: bet, title: 'Watch {one} race {two}', " + keys + "}"
    author = Author(cache.load([pack(FOLK + scene)]))
    title = names.noun(author.play, "scene", "bet")
    assert title in ("Watch Ann race Bo", "Watch Bo race Ann")
    assert names.scene_title(author.play, "bet") == "Watch a classmate race another"
    assert f"{title.split()[1]} wins." in author.says(title)
