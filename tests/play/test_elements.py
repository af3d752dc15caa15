import pytest

from tests.play.table import encounter

PACK = """
spells:
  - {id: water, name: Drench, element: water, damage: 5, range: 3}
  - {id: flames, name: Scorch, element: flames, damage: 5, range: 3}
  - {id: nature, name: Thorn, element: nature, damage: 5, range: 3}
  - {id: light, name: Dazzle, element: light, damage: 5, range: 3}
  - {id: darkness, name: Blot, element: darkness, damage: 5, range: 3}
""" + encounter("post", "@e")
SPELLS = ("water", "flames", "nature", "light", "darkness")


def damage(start, spell, element, wet=False, face=10):
    t = start(spells=SPELLS).fight()
    post = t.play.person("post 1")
    post.element, post.statuses = element, {"wet": 1} if wet else {}
    return 100 - t.do("cast", spell, "", dice=[face]).hp("post 1")


@pytest.mark.parametrize(
    ("element", "weakness"),
    [
        ("flames", "water"),
        ("nature", "flames"),
        ("water", "nature"),
        ("light", "darkness"),
        ("darkness", "light"),
        ("none", ""),
    ],
)
def test_one_element_doubles_and_nothing_resists(start, element, weakness):
    assert [damage(start, spell, element) for spell in SPELLS] == [10 if each == weakness else 5 for each in SPELLS]


def test_the_wet_are_weak_to_nature_and_two_reasons_double_once(start):
    assert damage(start, "nature", "none", wet=True) == damage(start, "nature", "water", wet=True) == 10


def test_a_critical_hit_doubles_again(start):
    assert damage(start, "water", "flames", face=20) == 20


def test_changing_element_takes_a_full_block(start):
    t = start()
    assert "full block" in t.refused("attune", "water")
    assert t.do("wait").do("attune", "water").me.element == "water" and t.play.now.block.id == "lunch"
