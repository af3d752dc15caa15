"""Commands typed in the middle of a fight, a class or a bout for the Cup."""

import pytest

from game.activities.combat import actions, aims, field, notes, windups
from game.authoring import staging
from game.minds import intents
from game.text.page import Picture
from game.world.frames import Fight, LessonFrame

BOUTS = {
    "ev_duel_qualifier",
    "ev_duel_wet_round",
    "ev_duel_no_wands",
    "ev_duel_cup",
    "ev_duel_replay_qualifier",
    "ev_duel_replay_wet_round",
    "ev_duel_replay_semi_final",
}


def in_a_fight(player, encounter):
    staging.stage(player.game, "encounters", encounter)
    player.game.settle()
    player.console.adopt(player.game)
    player("fight")
    assert isinstance(player.game.frame, Fight)
    return player


@pytest.fixture
def afloat(player_of, shipped):
    return in_a_fight(player_of(shipped), "cup_wet_round")


def test_in_a_fight_the_map_is_the_battlefield(afloat):
    screen = afloat("map")
    assert "2 Sandbag second" in screen and "The campus" not in screen


def squares(player):
    (picture,) = (block for block in player.console.prompt.menu.above if isinstance(block, Picture))
    return [square for row in picture.squares for square in row]


def test_a_tap_on_any_square_spends_nothing_and_offers_only_what_can_be_done(afloat):
    before = afloat.game.snapshot()
    for square in squares(afloat):
        assert afloat.console.handle(square.tap).ok
        assert not [each for each in afloat.console.menu.entries if afloat.game.refusal(each.action)]
        assert afloat.console.menu.entries or afloat.console.menu.locked or afloat.console.menu.below
    assert afloat.game.snapshot() == before
    assert "from a1" in afloat("square z99")


def test_a_tap_on_a_foe_lists_what_can_be_aimed_at_them(afloat):
    afloat(next(each.tap for each in squares(afloat) if each.symbol == "2"))
    assert {each.label.endswith("sandbag second") for each in afloat.console.menu.entries} == {True}


def test_a_tapped_square_is_walked_to_for_the_price_shown_and_the_status_line_has_the_rest(afloat):
    own = field.named(afloat.game.frame, "player")
    board, ap = field.board(afloat.game.play, afloat.game.frame), own.ap
    goal = next(each for each in board.floor if board.distance(own.at, each) == 2 and board.cells[each] == ".")
    afloat(squares(afloat)[goal].tap)
    price = int(afloat.console.menu.entries[0].note.split()[0])
    assert f"AP {ap - price}" in afloat("1", "status") and own.at == goal
    afloat("undo", afloat.console.history.commands[-1])
    assert field.named(afloat.game.frame, "player").at == goal


def test_marks_are_told_apart_come_first_and_are_worked_by_a_tap(player_of, shipped):
    player = in_a_fight(player_of(shipped), "bucket_revolt")
    assert player.console.menu.entries[0].action[0] in ("work", "move")
    marks = {each.tag: each.tap for each in squares(player) if each.tag}
    assert marks.keys() == {"g", "p", "d"} and "Work the downpipe" in player(marks["d"])


@pytest.mark.parametrize(("symbol", "name"), [("1", "Anjali"), ("2", "sandbag second")])
def test_a_foe_answers_to_their_number_on_the_map(afloat, symbol, name):
    afloat(f"move to {symbol}")
    assert afloat.console.history.commands[-1].endswith(name)


def test_a_standing_answer_can_be_given_in_class(player):
    player("wait", "attend")
    assert player.game.play.within(LessonFrame)
    assert "Noted." in player("standing usual") and player.game.state.answers["reroll"] == "unattended"


def test_a_fight_does_not_advertise_standing_answers_that_it_would_refuse(afloat):
    assert "standing usual" not in afloat("standing")


def test_every_bout_and_replay_decides_a_milestone_of_the_cup(shipped):
    assert {scene for each in shipped.content.ambitions["cup"].milestones for scene in each.scenes} >= BOUTS


def test_the_qualifier_and_its_replay_are_left_to_a_player_whose_calling_is_the_cup(player_of, shipped):
    player = player_of(shipped)
    game = player.game
    staging.live_until(game, next(tick for tick, on in shipped.events.items() if on[0].id == "ev_duel_qualifier"))
    staging.clear_the_way(game)
    game.state.calling, game.state.answers, game.play.player.money = "cup", {"scenes": "safest"}, 3
    player.console.adopt(game)
    assert "Fight Cosmo for a place" in player("join The Qualifier")
    player("sit out")
    assert "Claim your one replay" in player("ambitions")
    staging.live_until(game, game.play.tick + shipped.per_day - 1)
    staging.clear_the_way(game)
    player.console.adopt(game)
    assert "Pay three pennies" in player("do Claim a replay of the Cup qualifier")


def test_pasks_flash_on_one_mark_covers_the_other(player_of, shipped):
    player = in_a_fight(player_of(shipped), "cup_minute")
    play = player.game.play
    fight = play.top(Fight)
    for mark in aims.marks(play, fight):
        field.named(fight, "player").at, field.named(fight, "cup_holder 1").intent = mark, None
        field.named(fight, "cup_holder 1").has_acted = True
        intents.declare(play, fight)
        assert {*aims.marks(play, fight)} <= windups.danger(play, fight)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("move east", "step east"),
        ("move 2 east", "stride east 2"),
        ("go east 2 squares", "stride east 2"),
        ("move 2", "move to sandbag second"),
    ],
)
def test_a_fighter_can_move_by_the_compass(afloat, typed, meant):
    afloat(typed)
    assert afloat.console.history.commands[-1] == meant


def test_a_spell_that_costs_more_than_the_ap_in_hand_says_how_much_is_paid_later(afloat):
    play = afloat.game.play
    fight, fighter, _ = field.acting(play)
    name, foe = next(iter(play.content.spells)), field.enemies(fight, fighter)[0].id
    fighter.ap = 99
    assert "later" not in notes.aimed("cast", play, name, foe)
    fighter.ap = field.fare(actions.casting_route(play, play.spell(name), foe)) + play.spell(name).ap - 1
    assert "1 of it paid later" in notes.aimed("cast", play, name, foe)


@pytest.mark.parametrize("typed", ["sleep", "north", "exits"])
def test_after_the_term_nobody_is_told_to_choose_from_nothing(player, typed):
    game = player.game
    while not game.over:
        game.apply(next((each for each in game.options() if each[0] in ("wait", "sleep")), game.options()[0]))
    player.console.adopt(game)
    assert "Choose" not in player(typed) and not player.reply.ok


def test_help_on_a_word_of_the_rules_shows_its_page_even_in_a_scene(player):
    assert "Rules: friends" in player("help friends")
    assert "Rules: essence" in player("try the door", "help essence") and player.game.activity == "scene"
