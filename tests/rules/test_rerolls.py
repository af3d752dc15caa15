from game.activities.attempt import attempts
from game.mechanics import rolls, stats
from game.world.frames import Attempt


def test_a_reroll_costs_4_on_the_next_roll_and_on_no_other(play, loaded):
    test, luck = rolls.attribute_test(play, "luck", "medium", "search"), loaded(*[(9, 20)] * 3)
    play.dice, frame = luck, Attempt(test=test)
    attempts.throw_again(play, play.player, frame)
    made = [frame.roll, *(rolls.throw(play, play.player, test, luck) for _ in range(2))]
    assert [roll.total for roll in made] == [19, 15, 19]


def test_an_automatic_roll_neither_suffers_nor_clears_exhaustion(play):
    play.player.exhausted = True
    rolls.check(play, play.player, "will", "hard", "surge", play.dice)
    assert "exhaustion" not in play.events[-1].modifiers
    assert play.player.exhausted


def test_a_rest_clears_exhaustion_and_restores_half_of_full_hp_but_no_essence(play):
    student = play.player
    student.exhausted, student.drained, student.hp = True, True, 1
    stats.recover(play, student, play.tables.rest_percent)
    assert (student.exhausted, student.drained, student.hp, student.essence) == (False, False, 16, 0)
