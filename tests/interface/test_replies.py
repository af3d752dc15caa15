"""Everyday ways of answering the console, a roll and a foe, and of speaking to people."""

import pytest

from game.authoring import staging
from game.console import cautions
from game.mechanics import inventory
from game.world import frames
from game.world.person import PLAYER
from game.world.state import Promise


def first_offer(player):
    """The command that the last line carried out or, failing that, offered first."""
    if player.reply.changed:
        return player.console.history.commands[-1]
    question = player.console.prompt.question
    return player.console.prompt.lexicon.command(question.entries[0].action) if question else ""


def staged(player, section, name):
    staging.stage(player.game, section, name)
    player.game.settle()
    player.console.adopt(player.game)
    return player


@pytest.mark.parametrize("line", ["go for it", "sure thing", "yes, that's what I want", "why not", "please do"])
def test_a_question_takes_any_plain_yes(player, line):
    player("can I wait", line)
    assert player.reply.changed


@pytest.mark.parametrize("line", ["no, sorry", "not now", "that's not what I meant", "none of these", "don't do that"])
def test_a_question_takes_any_plain_no(player, line):
    player("can I wait", line)
    assert player.reply.ok and not player.reply.changed and not player.console.prompt.question


@pytest.mark.parametrize("line", ["the tower please", "hmm, the tower I think", "no I meant go to the tower"])
def test_a_pick_from_a_list_may_be_padded(player, line):
    player("go red", line)
    assert player.game.play.player.place == "red_tower"


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("nah, let the dice stand", "accept"), ("I'd better not push my luck", "accept"),
        ("don't roll again", "accept"),
        ("I won't accept that", "reroll"), ("run it back", "reroll"), ("is it worth rerolling", ""),
    ],
)  # fmt: skip
def test_a_roll_is_never_offered_the_opposite_of_what_was_said(player_of, shipped, line, meant):
    player = player_of(shipped, attributes="3,3,3,3,3,3,3,3")
    player("attend")
    while not (isinstance(player.game.frame, frames.Attempt) and player.game.frame.state == "reroll"):
        player("1")
    player(line)
    assert first_offer(player) == meant


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("whack soldier 2 with my pan", "attack sandbag soldier 2"), ("that's my turn", "pass"),
        ("chuck a rock at soldier 2", "throw at sandbag soldier 2"), ("shield myself", "use The Umbrella on me"),
        ("don't attack", "pass"), ("shove him into the hazard", ""), ("disarm him", ""),
        ("run up and whack soldier 2", "attack sandbag soldier 2"),
    ],
)  # fmt: skip
def test_a_move_in_a_fight_is_known_by_what_it_does(player_of, shipped, line, meant):
    player = player_of(shipped, seed=6202)
    for item in "bailing_pan", "card_umbrella":
        inventory.give(player.game.play, player.game.play.player, item)
    staged(player, "encounters", "first_drill")("roll initiative!", "yes", line)
    assert first_offer(player) == meant


def test_a_no_before_a_reason_does_not_turn_a_refusal_into_its_opposite(player_of, shipped):
    player = staged(player_of(shipped), "scenes", "life_homesick_pebble")
    player("no I'll be fine")
    assert first_offer(player) == "choose Stand there and have it"


def test_a_deed_that_no_label_has_is_looked_for_in_what_the_choices_lead_to(player):
    player("do try the door", "get the key")
    assert not player.reply.changed and first_offer(player) == "choose Look under the mat"


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["good morning Tam!"], "Tam"), (["wish Tam good luck"], "Tam"),
        (["hey Orrin what is the soup"], "It was lunch."),
        (["persuade Orrin to tell me about the soup"], "It was lunch."),
        (["tell Tam I beat Orrin"], "from the beginning"),
        (["ask Tam to juggle"], "would rather not"), (["thank Tam", "see you later"], "lifts a hand"),
    ],
)  # fmt: skip
def test_speech_reaches_its_hearer(player, lines, told):
    assert told in player(*lines) and player.reply.ok


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["does Tam like Orrin?"], "Orrin has no strong view of Tam"), (["is Tam cross with me"], "view of you"),
        (["Tam can you keep a secret"], "not to tell a soul"), (["tell Tam I saw a rat"], "where, and when"),
        (["ask Orrin to knock a bit off the toffee"], "same price"),
        (["ask Orrin if she's all right"], "bearing up"), (["do Tam and Orrin get along"], "view of Orrin"),
        (["do try the door", "which one do you recommend?"], "A note beside"),
        (["do try the door", "where am I?"], "You are in"),
    ],
)  # fmt: skip
def test_a_remark_gets_an_answer_of_its_own_kind(player, lines, told):
    assert told in player(*lines) and not player.reply.changed


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("tell Fenn I think his eyebrows are in the ceiling", "Brown, rather thick"),
        ("ask Haugen about wall-whales", "Ms Haugen: "), ("tell Zuleika about the ghosts", "hears you out"),
        ("ask Banerjee what the wall needs", "Ask what the wall will need"),
    ],
)  # fmt: skip
def test_the_subject_of_a_remark_is_found(player_of, shipped, line, told):
    assert told in player_of(shipped)(line)


@pytest.mark.parametrize(
    ("scene", "lines", "meant"),
    [
        ("w_notebook", ["take the second page"], "Under"), ("teo_1", ["1", "ask Teo about the figure"], "it is for"),
        ("mei_1", ["watch from behind the boiler", "no way, I'm scared of heights"], "a good once"),
    ],
)  # fmt: skip
def test_an_option_is_known_by_its_place_its_subject_or_its_risk(player_of, shipped, scene, lines, meant):
    player = staged(player_of(shipped), "scenes", scene)
    player(*lines)
    assert not player.reply.changed and meant in first_offer(player)


def test_a_meeting_that_is_called_off_leaves_nobody_waiting(player):
    play = player.game.play
    play.state.promises.append(Promise("tam", play.tick + 1, place="hall"))
    player("tell Tam I can't make it")
    assert not player.game.play.state.promises
    assert "not arranged" in player("postpone Tam")


def test_an_apology_to_somebody_who_is_merely_cool_is_not_called_needless(player):
    player.game.play.person("tam").feelings[PLAYER] = -3
    assert "no one thing" in player("apologise to Tam")


def test_a_name_after_a_comma_is_not_a_second_command(player):
    assert "> see" not in player("talk to Tam", "see you later, Tam") and player.reply.ok


@pytest.mark.parametrize(
    ("scene", "lines", "meant"),
    [
        ("ev_duel_try_out", ["1", "draw my wand and fight"], "choose Fight"),
        ("ev_duel_try_out", ["3", "study her footwork"], "Watch her feet"),
        ("life_bond_wrong_name", ["say my name is Hattie"], "Break it gently"),
    ],
)
def test_a_line_that_puts_one_option_does_no_more(player_of, shipped, scene, lines, meant):
    player = staged(player_of(shipped), "scenes", scene)
    told = player(*lines)
    assert meant in first_offer(player) and player.reply.ok and "After this" not in told


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("join the duelling club", "Tuesday evening"), ("eat eel", "You eat"), ("wave to the stoker", "waves back"),
        ("promise not to tell anyone", "your word"), ("ask Bolo for scraps", "sixty plates"),
    ],
)  # fmt: skip
def test_what_the_first_morning_invites_is_answered(player_of, shipped, line, told):
    assert told in player_of(shipped)(line)


def test_a_question_is_answered_from_a_paragraph_that_has_its_words_in_different_sentences(player_of, shipped):
    player = staged(player_of(shipped), "scenes", "life_bond_stuck_together")
    assert "the Admiral" in player("meet the newt", "yes", "what's the newt called?")


def test_a_skip_is_not_said_to_miss_the_class_that_it_stops_for(player):
    player("eat")
    assert "would miss" in cautions.missed_class(player.game, ("wait",))
    assert not cautions.missed_class(player.game, ("skip", "evening"))


def test_a_refusal_in_a_scene_shows_its_options_and_not_an_earlier_question(player):
    told = player("do try the door", "get the key", "train alchemy")
    assert "Choose one of these" in told and "Knock with both fists" in told
