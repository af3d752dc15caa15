"""Options come in a stated order, which no file name or import can change."""

from game.school.free import FREE, ORDER
from game.school.verbs import Activity


def test_verbs_come_in_the_stated_order_and_any_others_by_name():
    activity = Activity(("walk", "run"))
    for name in "swim", "run", "crawl", "walk":
        activity.verb(name)(lambda play: None)
    assert list(activity.verbs) == ["walk", "run", "crawl", "swim"]


def test_the_options_of_free_time_follow_its_order(start):
    offered = list(dict.fromkeys(action[0] for action in start().game.options()))
    assert offered[0] == "go"
    assert [name for name in offered if name in ORDER] == [name for name in ORDER if name in offered]
    assert set(ORDER) <= set(FREE.verbs)
