from game.fsm.game import Game
from game.mechanics import grades
from game.rules import checks
from game.rules.tables import Tables

SCHOOL = """
campaign: {weeks: 2}
characters: [{id: orrin, name: Orrin, role: staff}]
courses: [{id: soup, name: Soup, teacher: orrin, place: dorm, meets: monday morning, core: true}]
lessons:
  - id: soup_1
    course: soup
    title: Flasks
    checks: [{text: One.}, {text: Two.}, {text: Three.}, {text: Four.}]
    closing: {studied: soup}
scenes: [{id: flood, title: Open the sluice, kind: action, text: Glug., end_term: true}]
epilogues:
  - {id: minor, text: Minor.}
  - {id: major, text: Major., priority: 2}
"""


def begun(small_campaign):
    game = Game.new(small_campaign(SCHOOL), 1, quick=True)
    game.settle()
    return game


def test_class_work_runs_from_nothing_at_12_to_full_marks_at_34():
    assert [checks.credit(Tables(), total) for total in (3, 12, 13, 33, 34, 50)] == [0, 0, 1, 21, 22, 22]


def test_higher_totals_earn_a_higher_grade_though_every_check_passes(small_campaign, script_dice):
    marks = []
    for face in 1, 20:
        game = begun(small_campaign)
        game.apply(("wait",))
        script_dice(game).load(*[face] * 4)
        game.apply(("attend", "at_once"))
        record = game.play.player.courses["soup"]
        marks.append((record.passed, grades.grade(game.play, record), record.studied))
    assert marks == [(4, 60, True), (4, 100, True)]


def test_a_scene_can_end_the_term_and_epilogues_follow_by_priority(small_campaign):
    game = begun(small_campaign)
    events = game.apply(("do", "scene:flood"))
    assert game.over
    assert [event.data["text"] for event in events if event.type == "prose"] == ["Glug.", "Major.", "Minor."]


def test_the_safest_answer_risks_a_check_sooner_than_take_a_demerit(small_campaign):
    choices = "[{label: Yell, demerits: 1}, {label: Think, check: intellect medium, pass: Yes., fail: No.}]"
    game = Game.new(
        small_campaign(f"scenes: [{{id: shh, title: Shh, kind: action, choices: {choices}}}]"), 1, quick=True
    )
    game.settle()
    game.apply(("do", "scene:shh"))
    events = game.apply(("standing", "scenes", "safest"))
    assert [event.data["choice"] for event in events if getattr(event, "type", "") == "choice"] == ["think"]


def closing_prose(game):
    return [event.data["text"] for event in game.apply(("do", "scene:flood")) if event.type == "prose"]


def test_epilogues_that_are_always_told_do_not_crowd_out_the_rest(small_campaign):
    many = "".join(f"  - {{id: n{n}, text: Number {n}., always: true}}\n" for n in range(12))
    game = Game.new(small_campaign(SCHOOL + many), 1, quick=True)
    game.settle()
    assert closing_prose(game) == ["Glug.", *(f"Number {n}." for n in range(12)), "Major.", "Minor."]
