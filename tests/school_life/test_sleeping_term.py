"""With the player only sleeping, the school carries on."""

from collections import Counter
from types import SimpleNamespace

import pytest

from benchmarks.ambitions import pursue
from game.activities.scene import scenes
from game.authoring.analysis.graph import ContentGraph
from game.content.facts import BOND_LIMIT
from game.mechanics import grades
from tests.school_life.terms import begin, doze


def sleep_through(campaign, seed):
    game = begin(campaign, seed)
    play = game.play
    known = {person.id: len(person.spells) for person in play.students}
    term = SimpleNamespace(play=play, known=known, rankings=set(), feuds=set(), most_feuds=0)
    while not game.over:
        doze(game)
        feuds = [pair for pair in game.state.feuds if "player" not in pair]
        term.feuds.update(feuds)
        term.most_feuds = max(term.most_feuds, len(feuds))
        term.rankings.add(tuple(game.state.ranking))
    return term


@pytest.fixture(scope="module")
def terms(shipped):
    return [sleep_through(shipped, seed) for seed in range(24)]


def friends_of(play, person):
    return [other.id for other in play.students if person.feelings.get(other.id, 0) >= play.minds.friend]


def test_every_classmate_learns_spells_and_improves_a_skill(terms):
    for term in terms:
        assert len(term.play.students) == 24
        for person in term.play.students:
            assert len(person.spells) >= term.known[person.id] + 5
            assert max(person.skills.values()) > 30


def test_rankings_change_from_week_to_week_and_between_seeds(terms):
    assert all(len(term.rankings) >= 10 for term in terms)
    assert len({term.play.state.ranking[0] for term in terms}) >= 3


def test_nearly_everyone_has_a_friend_or_two_and_nobody_is_at_the_limit(terms):
    people = [(term.play, person) for term in terms for person in term.play.students]
    counts = Counter(len(friends_of(play, person)) for play, person in people)
    assert counts[0] < len(people) / 10
    assert counts[1] + counts[2] > len(people) * 2 / 3
    assert all(abs(feeling) < BOND_LIMIT for _, person in people for feeling in person.feelings.values())


def test_friendships_and_feuds_differ_between_seeds(terms):
    circles = {str([friends_of(term.play, person) for person in term.play.students]) for term in terms}
    assert len(circles) == len({frozenset(term.feuds) for term in terms}) == len(terms)


def test_there_are_a_few_feuds_at_a_time_and_some_burn_out(terms):
    assert all(1 <= term.most_feuds <= 6 for term in terms)
    assert all(len(term.feuds) > len(term.play.state.feuds) for term in terms)


def test_feuds_are_spread_over_the_year(terms):
    pairs = Counter(pair for term in terms for pair in term.feuds)
    people = Counter(name for pair in pairs.elements() for name in pair)
    assert max(pairs.values()) < len(terms)
    assert len(people) >= 18
    assert max(people.values()) < pairs.total() / 4


def for_marks(game):
    def worth(option):
        choice = scenes.choices(game.play)[option[1]]
        chance = scenes.chance(game.play, game.play.player, choice, option[2])
        won, lost = (branch.marks if branch else 0 for branch in (choice.passed, choice.failed))
        return choice.marks + chance * won + (1 - chance) * lost

    return max(game.options("choose"), key=worth)


def test_classmates_beat_a_clever_player_who_only_attends_but_not_always_one_who_sets_out_to_top_the_year(shipped):
    def standing(seed):
        game = begin(shipped, seed)
        game.play.player.attributes["intellect"] = 17
        game.state.answers |= {"approach": "help", "classes": "attended"}
        game.apply(("plan", "evening", "word:study"))
        while not game.over:
            game.apply(("skip", "week") if game.activity == "free" else for_marks(game))
        return grades.standing(game.play, game.play.player)

    assert all(standing(seed) > 1 for seed in range(3))
    graph = ContentGraph(shipped)
    assert any(pursue(graph, "top", True, seed).report.place == 1 for seed in range(4))
