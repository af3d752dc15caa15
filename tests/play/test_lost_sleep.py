from game.activities.campus import tiredness

PACK = """
campaign: {sleepless: [tired, spent]}
traits: [{id: tired, name: Tired, rolls: {all: -1}}, {id: spent, name: Spent, rolls: {all: -3}}]
"""


def night(t, *action):
    return list(t.until("night").do(*action).me.traits)


def test_each_night_up_is_worse_and_each_sleep_pays_back_one(start):
    t = start().do("standing", "reroll", "never")
    assert [night(t, "forage", "plot") for _ in range(3)] == [["tired"], ["spent"], ["spent"]]
    assert [night(t, "sleep") for _ in range(3)] == [["tired"], [], []]


def test_a_classmate_who_stays_up_is_as_tired_as_the_player_would_be(start):
    t = start()
    classmate = t.play.students[0]
    for doing, traits in ("roam", ["tired"]), ("study", ["spent"]), ("sleep", ["tired"]):
        classmate.doing = doing
        tiredness.end_night(t.play, classmate)
        assert list(classmate.traits) == traits


def test_a_place_that_is_shut_at_night_says_why(start):
    t = start("places: [{id: vault, name: the Vault, text: Gold., exits: [hall], shut: {night: It is locked.}}]")
    assert t.game.refusal(("go", "vault")) is None
    assert t.until("night").game.refusal(("go", "vault")) == "It is locked."
