"""An attempt: a roll and the questions that go with it. Take time? Reroll? Spend essence? Ask for help?

The steps take whoever is rolling and their `Attempt`. The player's machine calls them one at a time.
"""

from itertools import pairwise

from game.mechanics import relationships, rolls, stats, statuses
from game.rules import casts
from game.world.events import Roll
from game.world.frames import Attempt, Confrontation, Test
from game.world.person import PLAYER, Person
from game.world.play import Play

_CASTS = ("cast", "contest")
_WITH_BENEFITS = ("flawless", "impressive")


def roll_of(frame: Attempt) -> Roll:
    assert frame.roll is not None
    return frame.roll


def _roll(play: Play, person: Person, test: Test, take_time: bool = False) -> Roll:
    """Roll, unless a status stops the attempt. An author's forced result is never stopped."""
    luck, tested = play.chance_for(person), person.statuses and rolls.takes_nerve(test) and not play.state.forced
    if tested and statuses.falters(play, person, rolls.is_violent(play, test), luck):
        return rolls.unmade(play, person, test)
    return rolls.throw(play, person, test, luck, take_time)


def throw(play: Play, person: Person, frame: Attempt, take_time: bool = False) -> Roll:
    """Make the first roll. A cast is not shown until any essence has been added."""
    frame.forced = person is play.player and bool(play.state.forced)
    roll = frame.roll = _roll(play, person, frame.test, take_time)
    if roll.rule not in _CASTS:
        rolls.report(play, person, roll)
    return roll


def may_reroll(play: Play, person: Person, frame: Attempt) -> bool:
    """A failed d20 check may be rolled again, if it could pass."""
    return frame.test.rule not in _CASTS and not roll_of(frame).success and rolls.chance(play, person, frame.test) > 0


def may_spend(frame: Attempt) -> bool:
    """Essence may be added to any cast or contest that was made."""
    return frame.test.rule in _CASTS and bool(roll_of(frame).dice)


def throw_again(play: Play, person: Person, frame: Attempt) -> None:
    """The reroll stands, and the next roll suffers for it."""
    frame.roll = _roll(play, person, frame.test)
    frame.roll.reroll = person.exhausted = True
    rolls.report(play, person, frame.roll)


def conclude(play: Play, person: Person, frame: Attempt) -> Roll:
    """Let the roll stand, and hand out what it earned."""
    roll = roll_of(frame)
    if roll.rule in _CASTS:
        rolls.report(play, person, roll)
    rolls.settle(play, person, frame.test, roll)
    return roll


def begin(play: Play, test: Test) -> None:
    """Roll for the player. The frame below is left with `pass` or `fail`, and the roll."""
    play.open(Attempt(test=test))


def _bystanders(play: Play, test: Test) -> list[Person]:
    """Those who are in a position to help with a cast."""
    if test.rushed or play.activity == "exam":
        return []
    here = relationships.classmates_here(play)
    return [person for person in here if not test.craft or stats.rank(play, person, test.subjects[0])]


def time_could_do(play: Play, test: Test) -> bool:
    """Whether taking time could succeed, with essence and a classmate's help if need be."""
    player = play.player
    steady = rolls.sides(player, test) // 2 + rolls.bonus(play, player, test) + test.magic * play.tables.magic_die
    essence = player.essence + sum(each.essence for each in _bystanders(play, test))
    return steady + essence * play.tables.essence_bonus >= test.target


def contest_margin(contest: Confrontation, lead: int) -> int:
    """How far the mover is ahead, given the hero's lead. A mover's target is one above the other's total."""
    return lead + 1 if contest.turn == contest.hero else -lead


def result_with(play: Play, roll: Roll, essence: int) -> tuple[bool, str]:
    """Whether a roll would pass with some essence, and its band or, in a confrontation's attack, the harm done."""
    lead = roll.total + essence * play.tables.essence_bonus - roll.target
    if roll.rule != "contest":
        return lead >= 0, casts.band(play.tables, lead)
    contest = play.within(Confrontation)
    assert contest is not None
    return lead >= 0, casts.harm(play.tables, contest_margin(contest, lead)) if contest.move == "attack" else ""


def _improvements(play: Play, frame: Attempt, most: int) -> list[int]:
    """The amounts of essence up to `most` that would each get more out of the roll than the last.

    A better success counts only if its band is written, or could bring a benefit. In class, only passing counts.
    """
    test, roll = frame.test, roll_of(frame)
    benefits = (each.band for each in play.content.twists.values() if test.stakes and each.band in _WITH_BENEFITS)
    prized = {*test.bands, *benefits}
    results = [result_with(play, roll, amount) for amount in range(most + 1)]
    banded = test.reason != "lesson"
    return [
        amount
        for amount, ((passed, was), (passes, now)) in enumerate(pairwise(results), 1)
        if passes != passed or (banded and now != was and (not passes or test.rule == "contest" or now in prized))
    ]


def worthwhile(play: Play, frame: Attempt) -> list[int]:
    """The amounts of their own essence that are worth the player's spending."""
    return _improvements(play, frame, play.player.essence)


def _unasked(play: Play, frame: Attempt) -> list[Person]:
    return [each for each in _bystanders(play, frame.test) if each.essence and each.id not in frame.refused]


def loan(play: Play, frame: Attempt, helper: Person) -> int:
    """What a helper would add to all the player's essence, toward the best that everyone willing could make of it."""
    own, others = play.player.essence, _unasked(play, frame)
    pool = own + sum(each.essence for each in others if each is helper or not reluctance(play, each))
    goal = max(_improvements(play, frame, min(pool, rolls.shortfall(play, roll_of(frame)))), default=0)
    return max(0, min(helper.essence, goal - own))


def helpers(play: Play) -> list[str]:
    """Those present whose essence could turn or soften a failure, warmest first."""
    frame = play.top(Attempt)
    able = [each for each in _unasked(play, frame) if loan(play, frame, each)] if frame.roll else []
    return [person.id for person in sorted(able, key=lambda person: -person.feelings.get(PLAYER, 0))]


def reluctance(play: Play, helper: Person) -> str:
    if helper.id in play.state.party:
        return ""
    return relationships.objection(
        play, helper, "lend", 0 if play.state.steps.get(helper.id) else play.minds.bond_steps[0]
    )
