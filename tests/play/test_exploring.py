PACK = """
items:
  - {id: key, name: key}
  - {id: flare, name: flare, kind: contraption, tags: light}
things:
  - {id: rug, name: rug, place: dorm, text: Worn., secrets: [{id: stain, text: A stain., points: 1}]}
  - {id: bed, name: bed, place: dorm, text: Lumpy., secrets: [{id: pea, search: luck medium, text: A pea., money: 1}]}
  - {id: box, name: box, place: dorm, text: Locked., secrets: [{id: hoard, item: key, text: Toffee., give: toffee}]}
  - {id: niche, name: niche, place: dorm, text: Dim., secrets: [{id: coin, tag: light, text: A coin., money: 1}]}
"""


def test_examining_finds_what_is_in_plain_sight_and_hints_at_the_rest(start):
    t = start()
    assert t.do("examine", "rug").prose == ["Worn.", "A stain."]
    assert t.do("examine", "rug").me.points == 21
    assert t.do("examine", "niche").told("more_by_tag") == [{"thing": "niche", "tag": "light"}]
    assert t.do("go", "hall").refused("examine", "rug")


def test_searching_is_a_luck_check_once_a_day(start):
    t = start().do("search", "bed", dice=[7]).do("accept")
    assert "today" in t.refused("search", "bed")
    assert t.tomorrow().do("search", "bed", dice=[8]).me.money == 13
    assert t.tomorrow().do("search", "bed", dice=[20]).me.money == 13


def test_the_right_item_opens_a_thing(start):
    t = start(items=("key",))
    assert t.do("use", "key", "thing:bed").told("nothing_happens")
    assert t.do("use", "key", "thing:box").count("toffee") == 1


def test_an_item_is_used_up_only_where_it_works(start):
    t = start(items=("flare",))
    assert t.do("use", "flare", "thing:bed").count("flare") == 1
    assert t.do("use", "flare", "thing:niche").count("flare") == 0 and t.me.money == 13


def test_a_learned_spell_needs_no_roll_and_anyone_else_may_improvise_once(start):
    t = start(spells=("glow",)).do("cast", "spell:glow", "thing:niche")
    assert t.me.money == 13 and not t.rolls
    t = start(essence=0).do("cast", "tag:light", "thing:niche").do("roll", dice=[(1, 8), (1, 4)])
    assert "had your try" in t.refused("cast", "tag:light", "thing:niche")
    assert t.do("wait").do("cast", "tag:light", "thing:niche").me.money == 13


def test_harmful_spells_are_not_for_classmates(start):
    t = start(spells=("spark",))
    t.meet("pim")
    assert "challenge" in t.refused("cast", "spell:spark", "person:pim")
