"""Modifiers, odds and dice for anybody's roll. The odds shown and the roll made share one list of modifiers."""

from typing import Any

from game.content.schema.definitions import Status
from game.mechanics import events, inventory, stats
from game.rules import casts, checks, dice, odds
from game.rules.dice import Chance
from game.rules.names import Attribute, Level, Use
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import Person
from game.world.play import Play
from game.world.records import Cooldown

UNOPPOSED = "unopposed"
"""The reason of a helpful cast's roll, which is made only in the hope of a critical."""

_SKILL_POINT, _ESSENCE = Cooldown(""), Cooldown("essence")
_NO_TARGET = ("attack", "defence", "initiative")
"""Rolls that are set against other rolls afterwards, so that they cannot be forced when they are thrown."""
_NIMBLE = ("dexterity", "flight")
_VIOLENT = ("strength", "tussle")
AUTOMATIC = "automatic"
"""The reason of a roll that the game makes for a character: no reroll, and exhaustion plays no part."""


def written(play: Play, text: str, reason: str, subjects: tuple[str, ...] = ()) -> Test:
    """The test that a pack's `check:` asks for."""
    rule, stat, target = play.read_check(text)
    return Test(rule=rule, stat=stat, target=target, reason=reason, subjects=subjects)


def attribute_test(play: Play, stat: Attribute, level: Level, reason: str) -> Test:
    """A check that the school itself calls for. Where there are no attributes, it is a cast."""
    if not play.books.bamomaki:
        die = casts.STAND_INS[stat]
        return Test(rule="cast", stat=die, target=play.tables.cast_levels[level], reason=reason)
    return Test(rule="attribute", stat=stat, target=play.tables.attribute_targets[level], reason=reason)


def skill_test(play: Play, stat: str, reason: str, target: int = 0) -> Test:
    return Test(rule="skill", stat=stat, target=target or play.tables.skill_targets["easy"], reason=reason)


def use_test(play: Play, use: Use, reason: str, target: int = 0) -> Test:
    """A check of the skill that serves a use."""
    return skill_test(play, play.campaign.skill_for[use], reason, target)


def status_test(play: Play, status: Status) -> Test:
    return written(play, status.check, AUTOMATIC)


def terms(play: Play, person: Person, test: Test) -> tuple[int, dict[str, int]]:
    """The value added to the dice, and every modifier by name."""
    tables, rule, value = play.tables, test.rule, 0
    stat: Any = test.stat
    modifiers: dict[str, int] = {}
    keys: tuple[str, ...] = (stat, "all", "lesson") if test.reason == "lesson" else (stat, "all")
    if rule == "cast" or rule == "contest":
        melee = rule == "contest" and stat == "tussle" and not test.magic
        keys = (stat, "all", "cast", "melee" if melee else test.tag)
        best = 0
        for subject in test.subjects:
            if (rank := stats.rank(play, person, subject)) > best:
                best = rank
        if best and (bonus := casts.rank_bonus(tables, best)):
            modifiers["rank"] = bonus
        if person.fear in test.fears:
            modifiers["fear"] = tables.fear_levels[test.fears[person.fear]]
    active = stats.bonuses(play, person, test.foe)
    if rule == "attribute":
        value = stats.attribute(play, person, stat, active)
        modifiers["attribute"] = play.attribute_modifier(value)
    elif rule == "skill":
        value = person.skills[stat]
    for name, source, times in active:
        if changes := source.rolls:
            for key in keys:
                if key in changes:
                    modifiers[name] = modifiers.get(name, 0) + changes[key] * times
        if test.element in source.elements:
            modifiers[name] = modifiers.get(name, 0) + source.elements[test.element] * times
    if test.extra:
        modifiers |= test.extra
    if stat in _NIMBLE and test.reason != AUTOMATIC and (burden := inventory.burden(play, person)) != "free":
        modifiers[burden] = -tables.burden_penalty * (2 if burden == "overloaded" else 1)
    if person.exhausted and test.reason != AUTOMATIC:
        modifiers["exhaustion"] = tables.exhaustion
    return value, modifiers


def bonus(play: Play, person: Person, test: Test) -> int:
    value, modifiers = terms(play, person, test)
    return value + sum(modifiers.values())


def sides(person: Person, test: Test) -> int:
    die: Any = test.stat
    return person.dice[die]


def chance(play: Play, person: Person, test: Test, take_time: bool = False) -> float:
    return _chance(play, person, test, bonus(play, person, test), take_time)


def takes_nerve(test: Test) -> bool:
    """Whether a roll is an action of its own, which a status could stop."""
    return test.rule in ("attribute", "skill", "cast") and test.reason != AUTOMATIC


def is_violent(play: Play, test: Test) -> bool:
    return play.content.skills[test.stat].violent if test.rule == "skill" else test.stat in _VIOLENT


def hindrances(play: Play, person: Person, violent: bool) -> list[Status]:
    """The statuses that each demand their check before an action."""
    demanding = ("all",) if violent else ("all", "peaceful")
    return [status for status in stats.statuses(play, person) if status.hinders in demanding]


def nerve_chance(play: Play, person: Person, violent: bool) -> float:
    """The chance of getting past hindering statuses away from the grid, where each may end first."""
    total = 1.0
    for status in hindrances(play, person, violent):
        if not status.check:
            return 0
        passes = chance(play, person, status_test(play, status))
        ends = {"pass": passes, "fail": 1 - passes, "neither": 0}[status.ends_on]
        total *= ends + (1 - ends) * passes
    return total


def _chance(play: Play, person: Person, test: Test, added: int, take_time: bool) -> float:
    nerve = nerve_chance(play, person, is_violent(play, test)) if person.statuses and takes_nerve(test) else 1
    if test.rule == "learn":
        return odds.learn(play.tables, test.target, added)
    if test.rule in ("cast", "contest"):
        return nerve * odds.cast_chance(play.tables, sides(person, test), test.target - added, test.magic, take_time)
    return nerve * odds.check(added, test.target)


def may_take_time(test: Test) -> bool:
    return test.rule == "cast" and not test.rushed


def better_slow(play: Play, person: Person, test: Test) -> bool:
    if not may_take_time(test):
        return False
    added = bonus(play, person, test)
    return _chance(play, person, test, added, True) > _chance(play, person, test, added, False)


def best_chance(play: Play, person: Person, test: Test, added: int | None = None) -> float:
    """At the better pace. `added` is the roll's `bonus`, if that is already known."""
    added = bonus(play, person, test) if added is None else added
    hasty = _chance(play, person, test, added, False)
    return max(hasty, _chance(play, person, test, added, True)) if may_take_time(test) else hasty


def judge(play: Play, roll: Roll) -> Roll:
    """Total a roll and say how it went."""
    total = roll.value
    for term in roll.dice + roll.magic:
        total += term
    for term in roll.modifiers.values():
        total += term
    roll.total, roll.success = total, checks.passes(total, roll.target)
    if roll.rule == "cast":
        roll.band = casts.band(play.tables, roll.total - roll.target)
    return roll


def throw(play: Play, person: Person, test: Test, luck: Chance, take_time: bool = False) -> Roll:
    """Make the roll, which clears exhaustion. Nothing is reported and nothing earned yet."""
    value, modifiers = terms(play, person, test)
    roll = Roll(
        rule=test.rule, actor=person.id, stat=test.stat, value=value, dice=[], modifiers=modifiers,
        target=test.target, reason=test.reason, took_time=take_time,
    )  # fmt: skip
    if person.exhausted and test.reason != AUTOMATIC:
        person.exhausted = False
    if test.rule == "learn":
        roll.dice, roll.success = checks.attempt_learning(play.tables, luck, test.target, sum(modifiers.values()))
    else:
        if test.rule in ("cast", "contest"):
            roll.die = sides(person, test)
            roll.dice, roll.magic = casts.throw_cast(play.tables, luck, roll.die, test.magic, take_time)
        else:
            roll.dice = [dice.roll(luck)]
        judge(play, roll)
    if play.state.forced and test.rule not in _NO_TARGET and (wanted := take_forced(play, person)):
        force(play, roll, wanted, roll.target)
    return roll


def take_forced(play: Play, person: Person) -> str:
    """The result that an author has fixed for this person's next roll, if any. Taking it uses it up."""
    if person is not play.player:
        return ""
    wanted, play.state.forced = play.state.forced, ""
    return wanted


def force(play: Play, roll: Roll, wanted: str, target: int) -> None:
    """Give a roll a result against a target. The difference shows as a modifier, so that the arithmetic adds up."""
    if wanted == "fail" and roll.rule == "cast" and (roll.success or roll.band == "inconsequential"):
        wanted = "bad"  # a near miss would waive what the author wrote under `fail`
    margins = {"pass": 0, "fail": -1, "catastrophic": play.tables.band_margins["severe"] - 1}
    margin = ({str(band): least for band, least in play.tables.band_margins.items()} | margins)[wanted]
    passed = roll.success if roll.rule == "learn" else checks.passes(roll.total, target)
    if wanted == roll.band or (
        passed == (margin >= 0) and (wanted in ("pass", "fail") or roll.rule not in ("cast", "contest"))
    ):
        return
    if roll.rule == "learn":
        roll.success = margin >= 0
        roll.modifiers["forced"] = 20 if roll.success else -20
    else:
        roll.modifiers["forced"] = roll.modifiers.get("forced", 0) + target + margin - roll.total
        judge(play, roll)


def use_skill(play: Play, person: Person, skill: str) -> None:
    """Rewards a success with a skill point, once daily for each skill."""
    if _SKILL_POINT.ready(play, person, skill):
        _SKILL_POINT.start(play, person, skill, days=1)
        person.points += play.tables.points_per_first_use
        play.emit_for(person, events.SkillUsed(skill, play.tables.points_per_first_use))


def earns_essence(play: Play, person: Person, test: Test, roll: Roll) -> bool:
    """A failed cast does. One that is free to repeat must have brought a consequence, and pays once in a while."""
    if test.rule != "cast" or roll.success:
        return False
    return test.stakes or (roll.band != "inconsequential" and _ESSENCE.ready(play, person))


def settle(play: Play, person: Person, test: Test, roll: Roll) -> None:
    """What a roll earns: a point for a skill used with something at stake, or essence for a cast that failed."""
    if roll.success:
        if test.stakes and test.rule == "skill":
            use_skill(play, person, test.stat)
    elif earns_essence(play, person, test, roll):
        if not test.stakes:
            _ESSENCE.start(play, person, days=play.tables.essence_rest_days)
        stats.change_essence(play, person, play.tables.essence_per_failure)


def shortfall(play: Play, roll: Roll) -> int:
    """The essence that would turn a failure into a success."""
    return -((roll.total - roll.target) // play.tables.essence_bonus)


def boost(play: Play, roll: Roll, payer: Person, amount: int, label: str = "essence") -> None:
    payer.essence -= amount
    roll.modifiers[label] = roll.modifiers.get(label, 0) + amount * play.tables.essence_bonus
    judge(play, roll)


def check(play: Play, person: Person, stat: Attribute, level: Level, why: str, luck: Chance) -> bool:
    return automatic(play, person, attribute_test(play, stat, level, AUTOMATIC), why, luck)


def automatic(play: Play, person: Person, test: Test, why: str, luck: Chance) -> bool:
    """A check that the game makes for a character. Only the player's dice are shown."""
    roll = throw(play, person, test, luck)
    roll.reason = why
    report(play, person, roll)
    return roll.success


def unmade(play: Play, person: Person, test: Test) -> Roll:
    """The failure, with no dice, of a roll that was never made. A cast fails by the least possible."""
    value = test.target - 1 if test.rule == "cast" else 0
    roll = Roll(rule=test.rule, actor=person.id, stat=test.stat, value=value, dice=[], target=test.target)
    roll.reason = test.reason
    return judge(play, roll)


def learn_test(play: Play, spell: str) -> Test:
    return Test(rule="learn", stat="learn", target=play.spell(spell).rating)


def report(play: Play, person: Person, roll: Roll) -> None:
    """Show a roll if it is the player's."""
    if person is play.player:
        play.events.append(roll)


def count_answer(play: Play, test: Test, right: bool | None) -> Test:
    """Add to a roll what the answer given before it is worth, if one was given."""
    if right is not None:
        name, sign = ("right answer", 1) if right else ("wrong answer", -1)
        test.extra[name] = sign * play.tables.answer_bonus
    return test
