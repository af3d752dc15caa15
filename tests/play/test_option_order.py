"""Options come in a stated order, which no file name or import can change."""

from game.activities.registry import FREE_TIME
from game.mechanics.verbs import Verbs


def test_verbs_come_in_the_order_of_their_declaration():
    verbs = Verbs()
    for name in "swim", "run", "crawl", "walk":
        verbs.add(name)(lambda play: None)
    assert list(verbs) == ["swim", "run", "crawl", "walk"]


def test_the_options_of_free_time_follow_the_list_of_activities(start):
    offered = list(dict.fromkeys(action[0] for action in start().game.options()))
    assert offered[0] == "go"
    assert offered == [name for name in FREE_TIME if name in offered]
