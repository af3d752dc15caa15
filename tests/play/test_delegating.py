"""What standing answers leave to the player: binding steps, and the decisions in an exam."""

from game.activities.routine.routines import HANDS_OFF
from game.activities.scene import scenes
from game.content.index import is_question
from game.fsm.game import Game
from game.minds import autopilot
from game.world.frames import SceneFrame


def test_the_safest_answer_declines_an_oath(shipped):
    game = Game.new(shipped, seed=1, quick=True, quiet=True)
    game.settle()
    game.state.answers |= HANDS_OFF
    scenes.start(game.play, shipped.content.scenes["m_the_promise"])
    game.settle()
    assert game.play.holds("seen.m_the_promise and not flag.route_tether")


def test_a_callings_exams_ask_only_their_questions_and_the_tasks_with_no_sure_way(shipped):
    game = Game.new(shipped, seed=1, quick=True, quiet=True)
    game.settle()
    game.state.answers |= HANDS_OFF
    while game.play.now.week < 6:
        game.apply(("skip", "week"))
    game.state.calling, asked = "top", []
    game.apply(("skip", "week"))
    while game.play.now.week == 6:
        assert type(frame := game.frame) is SceneFrame and frame.section == "exams"
        asked.append(is_question(frame.step))
        game.apply(autopilot.open_choices(game.play)[0])
    exams = [
        each for each in shipped.content.exams.values() if each.week == 6 and each.course in game.play.player.courses
    ]
    tasks = [task for exam in exams for task in exam.tasks.values()]
    assert asked.count(True) == sum(bool(task.answers) for task in tasks)
    assert 0 < asked.count(False) < len(tasks)


ERRAND = """
scenes:
  - id: errand
    title: Errand
    kind: called
    text: Help?
    choices:
      - {label: Help, bond: {pim: 4}, takes_block: true}
      - {label: Stay, goto: long}
      - {label: Slip off, hp: -1, if: money >= 1}
    steps: {long: {text: Hours pass., takes_block: true}}
"""


def test_a_standing_answer_does_not_spend_the_block(start):
    t = start(ERRAND).do("standing", "scenes", "safest").stage("scenes", "errand")
    assert (t.play.tick, t.game.activity) == (0, "free")
    t.me.money = 0
    assert t.stage("scenes", "errand").game.activity == "scene"
