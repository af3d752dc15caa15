"""Seeded random play, offered and typed, that must keep every invariant. A failure names its seed and last actions."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from game.activities.registry import FREE_TIME
from game.authoring import staging
from game.content.schema.people import Sheet
from game.fsm.game import Game, Illegal
from game.fsm.registry import FLOWS
from game.rules.names import ATTRIBUTES
from game.world.frames import Talking
from tests.play import invariants
from tests.play.table import LESSONS

EVERYTHING = Path(__file__).with_name("everything.yaml").read_text(encoding="utf-8")
PACK = LESSONS
FEEBLE = Sheet(id="", name="Wisp", attributes=dict.fromkeys(ATTRIBUTES, 1))
TYPED = ("Zoë", "xe/xem/xyr", "9 9 9 9 9 9 9 9", " ", "{name}")
HASTY = ("skip", "yield", "recall", "auto", "standing", "back")


@pytest.fixture(autouse=True)
def minds_act_legally(monkeypatch):
    decide = Game._decide

    def checked(game, frame, decider):
        action = decide(game, frame, decider)
        assert action is None or game.refusal(action) is None, (decider, action)
        invariants.check(game.play)
        return action

    monkeypatch.setattr(Game, "_decide", checked)


def typed(game, luck, verb):
    """Any arguments of the right kinds, whether or not they are on offer."""
    domains = [list(slot.domain(game.play)) if slot.domain else TYPED for slot in game.verbs[verb].slots]
    return (verb, *(luck.choice(domain or ["nothing"]) for domain in domains))


def pick(game, luck, met):
    """A legal action, leaning toward the verbs met least. Nothing offered may be refused."""
    options, frame = game.options(), type(game.frame)
    assert options
    for option in luck.sample(options, min(len(options), 12)):
        assert game.refusal(option) is None, option
    for verb in sorted(game.verbs, key=lambda v: luck.random() * (1 + met[frame, v]) * (6 if v in HASTY else 1)):
        offered = [option for option in options if option[0] == verb]
        attempt = min((typed(game, luck, verb) for _ in range(3)), key=lambda each: bool(game.refusal(each)))
        if game.refusal(attempt) is None:
            return luck.choice([attempt, *offered[:1], *luck.sample(offered, bool(offered))])
        with pytest.raises(Illegal):
            game.apply(attempt)
        if offered:
            return luck.choice(offered)
    raise AssertionError("No verb is open")


def reloaded(game):
    """A field equal to its default may or may not be written, so equal states can have unequal snapshots."""
    return Game.restore(game.campaign, game.snapshot()).snapshot()


def wander(game, seed, steps, met):
    """Play on, beside a twin that is restored from a snapshot before every action."""
    luck, history = Random(seed), []
    try:
        game.settle()
        saved = game.snapshot()
        while len(history) < steps and not game.over:
            action = pick(game, luck, met)
            history.append(action)
            assert game.snapshot() == saved, "Listing or refusing actions changed the game"
            met[type(game.frame), action[0]] += 1
            twin = Game.restore(game.campaign, saved)
            assert game.apply(action) == twin.apply(action)
            saved = game.snapshot()
            assert twin.snapshot() == saved or reloaded(twin) == reloaded(game)
            invariants.check(game.play)
        for person in game.state.people.values():
            invariants.check_person(game.play, person)
    except Exception as error:
        error.add_note(f"Seed {seed}, action {len(history)}, after {history[-6:]}")
        raise
    return game


def test_random_play_finishes_the_term_and_meets_every_verb_of_every_activity(school):
    declared = {(frame, verb) for frame, flow in FLOWS.items() for verb in flow.every_verb}
    borrowed = {(Talking, verb) for verb in FREE_TIME}  # these end the talk, and are then free time's own verbs
    met = Counter()
    for seed in range(80):
        game = Game.new(school(EVERYTHING), seed, quick=seed % 2 == 1, given=FEEBLE if seed % 3 == 2 else None)
        game.state.answers["surge"] = "off" if seed % 4 == 1 else "on"
        assert wander(game, seed, 5000, met).over
        if seed >= 17 and declared - borrowed <= set(met):
            break
    assert declared - borrowed - set(met) == set()
    assert len(borrowed & set(met)) > 20


@pytest.mark.parametrize(("seed", "week", "given"), [(1, 0, None), (2, 8, None), (3, 4, FEEBLE)])
def test_random_play_in_the_shipped_school(shipped, seed, week, given):
    game = Game.new(shipped, seed, quick=bool(week), given=given)
    if week:
        staging.fast_forward(game, week)
    wander(game, seed, 200, Counter())


@pytest.mark.parametrize("given", [None, FEEBLE])
def test_random_play_in_every_shipped_encounter(shipped, given):
    fresh = Game.new(shipped, 1, quick=True, given=given).snapshot()
    for seed, name in enumerate(shipped.content.encounters):
        game, luck, met = Game.restore(shipped, fresh), Random(seed), Counter()
        game.state.seed = seed
        staging.stage(game, "encounters", name)
        game.settle()
        if not shipped.content.encounters[name].warded or game.activity == "encounter":
            game.apply(("choose", "fight", ""))
        for _ in range(8):
            if game.activity in ("combat", "confrontation"):
                game.apply(pick(game, luck, met))
                invariants.check(game.play)
