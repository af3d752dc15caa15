"""Classmates are somewhere in particular, and where they said they would be."""

import pytest

from game.activities.campus import campus
from game.activities.lesson import lessons
from game.mechanics import relationships, stats
from game.minds import classmates
from game.world.person import Memory
from game.world.state import Promise
from tests.school_life.terms import begin, skip_to, told


def blocks(game, days):
    """Stop at every break, before anything in the block has been done."""
    while game.play.now.date < days:
        yield game.play
        game.apply(("skip", ""))


def test_a_classmate_who_cuts_a_class_is_marked_absent_and_seen(shipped):
    game, truants = begin(shipped), 0
    for play in blocks(game, 10):
        cutting = [p for p in play.students if lessons.due(p, play.now) and p.doing in ("roam", "study", "forage")]
        if cutting:
            twin = type(game).restore(shipped, game.snapshot()).play
            twin.minds = type(play.minds)(memories=100)
            classmates.act(twin)
            seen = {memory for person in twin.state.people.values() for memory in person.memories}
            for person in cutting:
                truants += 1
                assert twin.person(person.id).absences == person.absences + 1
                assert Memory("skip", person.id, "", play.tick) in seen
    assert truants >= 3


def test_classmates_go_to_the_events_that_they_are_cast_in(shipped):
    game, appearances = begin(shipped), 0
    for play in blocks(game, 21):
        listed = campus.posted(play, play.tick)
        for person in play.students:
            places = [place for scene in listed if person.id in (*scene.cast, scene.who) for place in scene.at]
            if places and relationships.awake(play, person) and person.placed != play.tick:
                appearances += 1
                assert person.doing == "event"
                assert person.place in map(play.open_place, places)
    assert appearances >= 5


def test_whoever_seeks_somebody_is_where_that_person_is(shipped):
    game, meetings = begin(shipped), 0
    for play in blocks(game, 7):
        for person in play.students:
            if person.doing in ("seek", "quarrel", "duel"):
                other = play.person(person.about)
                meetings += 1
                assert other.place == person.place or play.tick in (other.placed, person.placed)
    assert meetings > 50


@pytest.fixture
def invited(small_campaign):
    school = """
minds: {approach_percent: 0}
places: [{id: pier, name: the pier, text: Planks., exits: dorm}]
characters: [{id: ann, name: Ann Ash, text: Tall., haunts: dorm}]
"""
    game = begin(small_campaign(school))
    game.state.promises.append(Promise("ann", 3, place="pier"))
    skip_to(game, 2)
    return game


def test_a_friend_who_invited_the_player_waits_at_the_place_and_minds_being_left(invited):
    ann = invited.play.person("ann")
    skip_to(invited, 3)
    assert (ann.place, ann.doing, ann.about) == ("pier", "wait", "player")
    assert told(invited.apply(("wait",)), "stood_up")
    assert ann.feelings["player"] < 0


def test_an_event_shared_with_a_friend_keeps_a_plan_to_meet_them(small_campaign):
    school = """
characters: [{id: ann, name: Ann Ash, text: Tall., haunts: dorm}]
scenes: [{id: fair, title: Fair, kind: event, weeks: 1, days: monday, blocks: afternoon, at: dorm,
          cast: ann, text: Fun.}]
"""
    game = begin(small_campaign(school))
    game.state.promises.append(Promise("ann", 3, place="dorm"))
    game.state.answers["events"] = "ignore"
    skip_to(game, 3)
    assert not told(game.apply(("join", "scene:fair")), "stood_up") and not game.state.promises


def test_a_friend_in_the_infirmary_neither_comes_nor_blames_the_player(invited):
    ann = invited.play.person("ann")
    stats.knock_out(invited.play, ann)
    skip_to(invited, 3)
    assert (ann.doing, invited.options("join")) == ("recover", [])
    invited.apply(("wait",))
    assert "player" not in ann.feelings
