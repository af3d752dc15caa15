import pytest

from tests.play.table import encounter

OPEN = "@......... .......... .........e"


def on(start, grid, **sheet):
    return start(encounter("post", grid), **sheet).fight()


@pytest.mark.parametrize(
    ("gait", "way", "square", "ap"),
    [
        ("step", "east", (1, 0), 2),
        ("step", "southeast", (1, 1), 2),
        ("run", "east", (2, 0), 3),
        ("jump", "east", (3, 0), 8),
    ],
)
def test_each_gait_has_its_length_and_price(start, gait, way, square, ap):
    t = on(start, OPEN).do(gait, way)
    assert (t.where(), t.fighter().ap) == (square, 10 - ap)


@pytest.mark.parametrize("grid", ["@_o..e", "@o_..e"])
def test_only_a_jump_clears_gaps_and_low_obstacles(start, grid):
    t = on(start, grid)
    assert "blocked" in t.refused("step", "east") and "blocked" in t.refused("run", "east")
    assert t.do("jump", "east").where() == (3, 0)


def test_nothing_passes_a_wall_or_the_edge_or_lands_on_somebody(start):
    t = on(start, "@#... e.... ..... .....")
    for action in ("jump", "east"), ("step", "north"), ("step", "south"), ("run", "south"):
        assert "blocked" in t.refused(*action)


def test_attack_takes_the_cheapest_path_or_says_what_it_would_cost(start):
    t = on(start, "@...e").do("attack", "post 1")
    assert t.told("moves")[0]["amount"] == 5 and (t.where(), t.fighter().ap) == ((3, 0), 1)
    assert "takes 16 AP and you have 10" in on(start, OPEN).refused("attack", "post 1")


def test_move_goes_as_far_as_the_ap_allow(start):
    assert on(start, OPEN).do("move", "person:post 1").where()[0] == 6


def test_a_path_goes_round_a_hazard(start):
    t = on(start, "@^.e ....").do("move", "person:post 1")
    assert not t.told("hazard") and t.where()[0] == 2


@pytest.mark.parametrize(("face", "hp"), [(7, 26), (8, 30)])
def test_a_hazard_is_dodged_for_free(start, face, hp):
    t = on(start, "@^..e").do("step", "east", dice=[face])
    assert (t.me.hp, t.fighter().ap) == (hp, 8)


def test_from_ninety_per_cent_of_the_limit_there_is_no_running_or_dodging(start):
    assert {"run", "dodge"} <= on(start, OPEN, items=("brick",) * 10).verbs
    t = start(encounter("post", OPEN), items=("brick",) * 11).do("take", "books").fight()
    assert "too much" in t.refused("run", "east") and "too much" in t.refused("dodge")
    assert t.do("step", "east").fighter().ap == 8


def test_above_the_limit_each_step_or_jump_costs_two_more(start):
    t = start(encounter("post", OPEN), items=("brick",) * 14, attributes={"will": 13}).do("take", "books").fight()
    assert t.do("step", "east").fighter().ap == 9
    assert t.do("pass").do("jump", "east").told("moves")[0]["amount"] == 10


def test_a_trait_can_change_what_a_move_costs(start):
    t = start("traits: [{id: fleet, name: fleet, costs: {run: -1}}]\n" + encounter("post", OPEN), traits=("fleet",))
    assert t.fight().do("run", "east").fighter().ap == 8


def test_a_stride_takes_the_cheapest_way_to_a_square_as_far_as_the_ap_go(start):
    t = on(start, OPEN).do("stride", "east", "3")
    assert (t.where(), t.fighter().ap) == ((3, 0), 10 - 3 - 2)
    assert 3 < on(start, OPEN).do("stride", "east", "9").where()[0] < 9
    assert "cannot get" in on(start, "@.o..e").refused("stride", "east", "2")
    assert "cannot get" in on(start, OPEN).refused("stride", "north", "1")
