"""Bots design spells, learn them and spend their points."""

from random import Random

from game.authoring.playtest import inventor, styles
from game.authoring.playtest.bots import Student
from game.fsm.game import Game


def duellist(shipped):
    random, style = Random(3), styles.STYLES["duellist"]
    game = Game.new(shipped, 3, party=[styles.enrol(shipped, style, random.random)], quiet=True)
    game.settle()
    return game, Student(game, random, style)


def test_a_bot_improves_on_the_attack_it_was_taught(shipped):
    play = duellist(shipped)[0].play
    play.player.skills["destruction"] = 50
    play.player.spells, play.player.components = {"prod": "Prod"}, ["ember"]
    assert set(inventor.idea(play, ["destruction"])) == {"ember", "flick", "toss"}


def test_by_week_five_a_bot_has_learned_a_spell_of_its_own_and_spent_its_points(shipped):
    game, bot = duellist(shipped)
    while game.play.now.week < 5:
        game.apply(bot.decide())
    player = game.play.player
    assert game.state.designs.keys() & player.spells.keys()
    assert player.points < 15 and max(player.skills.values()) > 35
