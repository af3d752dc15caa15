from game.activities.block import paper
from game.world.state import News


def duels_reported(t, *pairs):
    t.state.news = [News("duel", *pair) for pair in pairs]
    paper.go_to_press(t.play, [t.me, *t.play.students])
    return [news for news in t.state.paper if news.about == "duel"]


def test_a_rematch_is_not_news_and_gives_way_to_another_bout(start):
    t = start()
    one, two, three = "pim", "bea", "player"
    assert duels_reported(t, (one, two))
    assert not duels_reported(t, (two, one))
    assert [news.actor for news in duels_reported(t, (one, two), (three, one))] == [three]


def test_no_wording_runs_twice_though_the_editor_is_in_every_story(start):
    t = start("campaign: {editor: pim}\nheadlines: [{id: own, about: duel, editor: true, text: I LOSE. Again.}]")
    used = [news.headline for other in ("bea", "player") for news in duels_reported(t, (other, "pim"))]
    assert used[0] == "own" and len(set(used)) == len(used) == 2
