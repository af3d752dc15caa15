"""The player and a classmate with the same sheet, dice and answers come out of a class the same."""

from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import asdict, replace

from game.activities.scene import scenes
from game.authoring import staging
from game.content.schema.scripts import Exam
from game.fsm.game import Game
from game.fsm.registry import FLOWS
from game.minds import classmates, coursework, pupil
from game.world.frames import Attempt, SceneFrame
from game.world.person import PLAYER, Record
from tests.school_life.terms import begin, skip_to

NOT_ON_THE_SHEET = ("id", "role", "place", "doing", "marks")


@pytest.fixture(scope="module")
def school(shipped):
    """A fortnight in, so that the classmates have some spells and belongings."""
    game = begin(shipped, 3)
    skip_to(game, 2 * shipped.per_week)
    game.state.answers, game.state.skip_until, game.state.ranking = {}, 0, []
    for person in game.state.people.values():
        person.feelings, person.friend, person.rival = {}, "", ""
    game.state.marks = {}
    return game.snapshot()


def seat(shipped, school, session, seed):
    """A game with set dice, a classmate who takes the course, and someone to sit beside them."""
    game, random = Game.restore(shipped, school, quiet=True), Random(seed)
    play, whim = game.play, random.random()
    play.chance_for = lambda person: random.random
    play.crowd = play.fate = lambda *_: whim
    student, neighbour = random.sample(play.students, 2)
    student.courses[session.course], student.marks = Record(studied=seed % 2 == 0), {}
    if isinstance(session, Exam):
        student.fear = next(iter(session.embodies), student.fear)
    return game, student, neighbour


def as_a_classmate_would(game):
    play, frame, player = game.play, game.frame, game.play.player
    if isinstance(frame, SceneFrame):
        key, choice = pupil.choose(play, player, frame, list(scenes.open_to(play, player, frame)))
        return "choose", key, scenes.first_way(play, player, choice)
    if not isinstance(frame, Attempt):
        return game.options()[0]
    if frame.state == "pace":
        return ("take time",) if pupil.takes_time(play, player, frame.test) else ("roll",)
    if frame.state == "reroll":
        return ("reroll",) if pupil.persists(play, player) else ("accept",)
    amount = pupil.essence_for(play, player, frame.roll)
    return ("spend", str(amount)) if amount else ("accept",)


def sheet_of(person):
    return {name: value for name, value in asdict(person).items() if name not in NOT_ON_THE_SHEET}


def attended_by_the_player(shipped, school, session, seed):
    game, student, neighbour = seat(shipped, school, session, seed)
    game.state.people[PLAYER] = replace(deepcopy(student), id=PLAYER, role="player")
    game.play.gather()
    staging.stage(game, "lessons", session.id)
    game.frame.who = neighbour.id
    game.settle(1)
    while len(game.state.stack) > 1:
        action = as_a_classmate_would(game)
        assert game.refusal(action) is None
        FLOWS[type(game.frame)].perform(game.play, game.frame, action)
        game.settle(1)
    return game.play.player


def test_every_shipped_lesson_and_exam_leaves_the_same_sheet(shipped, school):
    passes = set()
    for number, session in enumerate(shipped.sessions.values()):
        for seed in range(10 * number, 10 * number + (6 if isinstance(session, Exam) else 2)):
            game, student, neighbour = seat(shipped, school, session, seed)
            coursework.attend(game.play, student, session, neighbour.id, [])
            player = attended_by_the_player(shipped, school, session, seed)
            assert sheet_of(player) == sheet_of(student), f"{session.id} with seed {seed}"
            assert student.courses[session.course].attended == 1
            passes.add(student.courses[session.course].passed)
    assert passes == {0, 1, 2, 3, 4}


NIGHT_OWLS = """
places: [{id: pier, name: the pier, text: Planks., exits: dorm}]
characters: [{id: ann, name: Ann Ash, text: Tall., haunts: pier}]
"""


@pytest.mark.parametrize(("place", "demerits"), [("pier", 1), ("dorm", 0)])
def test_an_unlucky_classmate_out_after_curfew_gets_a_demerit(small_campaign, place, demerits):
    game = begin(small_campaign(NIGHT_OWLS))
    skip_to(game, game.campaign.per_day - 1)
    ann = game.play.person("ann")
    ann.doing, ann.place, ann.demerits, ann.attributes["luck"] = "roam", place, 0, 3
    game.play.crowd = lambda: 0.0
    classmates.act(game.play)
    assert ann.demerits == demerits


def test_a_long_recipe_takes_a_classmate_all_its_blocks(shipped):
    game = begin(shipped)
    skip_to(game, 5 * shipped.per_day + 1)
    play, recipe = game.play, max(shipped.content.recipes.values(), key=lambda each: (not each.enchants, each.blocks))
    crafter, worked = play.students[-1], []
    crafter.doing, crafter.about = "craft", recipe.id
    while crafter.doing == "craft":
        worked.append(play.now.block.kind)
        skip_to(game, play.tick + 1)
        if crafter.about:
            break
    assert len([kind for kind in worked if kind != "short"]) == recipe.blocks > 1


def test_classmates_spar_under_the_ward_and_with_their_spells(shipped, school, monkeypatch):
    play, blows = Game.restore(shipped, school, quiet=True).play, []
    wound = coursework.confrontation.wound
    monkeypatch.setattr(coursework.confrontation, "wound", lambda *given: blows.append(given[-1]) or wound(*given))
    settle, frames = coursework.confrontation.settle_contest, []
    monkeypatch.setattr(
        coursework.confrontation, "settle_contest", lambda *given: frames.append(given[1]) or settle(*given)
    )
    winners = [coursework.spar(play, *play.students[n : n + 2]) for n in range(0, 20, 2)]
    assert any(winners) and set(blows) == {True} and any(frame.spent for frame in frames)
    assert not play.events
