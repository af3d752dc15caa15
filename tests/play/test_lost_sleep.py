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
