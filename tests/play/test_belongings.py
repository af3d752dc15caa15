from tests.play.table import encounter

PACK = """
items:
  - {id: zap, name: zap, kind: card, damage: 3, range: 6}
spells:
  - {id: pinch, name: Pinch, conjure: salt}
"""


def test_the_shop_sells_at_its_price_and_buys_back_at_half(start):
    t = start().do("buy", "salt", "3")
    assert (t.me.money, t.count("salt"), t.me.place) == (0, 3, "shop")
    assert "costs 4" in t.refused("buy", "salt", "")
    assert t.do("sell", "salt", "").me.money == 2
    assert "nothing" in t.refused("sell", "wand", "") and "shut" in t.until("night").refused("sell", "salt", "")


def test_pocket_money_comes_weekly(start):
    assert start().do("skip", "week").me.money == 18


def test_the_trunk_holds_what_is_not_carried(start):
    t = start().do("go", "hall").do("stow", "books")
    assert (t.count("books"), t.me.place) == (0, "dorm")
    assert t.do("take", "books").count("books") == 1 and not t.me.trunk


def test_a_student_too_weak_for_the_kit_starts_with_the_books_in_the_trunk(start):
    assert [held.item for held in start(attributes={"endurance": 3}).me.trunk] == ["books"]
    assert not start(attributes={"endurance": 4}).me.trunk


def test_a_conjured_thing_vanishes_in_the_same_block_next_day_even_from_the_trunk(start):
    t = start(spells=("pinch",)).until("lunch").do("cast", "spell:pinch", "").do("stow", "salt")
    assert t.tomorrow().until("morning").me.trunk
    assert t.do("wait").told("vanished") and not t.me.trunk


def test_the_deck_deals_three_cards_each_morning_and_yesterdays_go_blank(start):
    t = start()
    assert t.count("zap") == 3 and t.tomorrow().count("zap") == 3
    assert t.do("stow", "deck").tomorrow().count("zap") == 0


def test_a_card_costs_one_ap_works_once_and_needs_no_mana(start):
    t = start(encounter("post", "@..e"), spells=("spark",))
    t.me.drained = True
    t.fight().do("use", "zap", "post 1")
    assert (t.fighter().ap, t.count("zap"), t.hp("post 1")) == (9, 2, 97)
    assert "mana" in t.refused("cast", "spark", "post 1")


def test_the_bracelet_can_be_used_on_purpose_and_costs_the_next_block(start):
    t = start().until("morning")
    t.me.hp = 2
    t.do("recall")
    assert (t.me.place, t.me.hp, t.play.now.block.id, t.me.knockouts) == ("ward", 30, "afternoon", 0)
    assert "bracelet" in t.do("stow", "bracelet").refused("recall")
