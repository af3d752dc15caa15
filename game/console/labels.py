"""What an option says about itself: its label, and its odds and cost."""

from collections.abc import Callable
from functools import partial
from typing import cast

from game.activities.attempt import attempts
from game.activities.campus import campus
from game.activities.chores import chores
from game.activities.combat import actions, blows, field
from game.activities.combat.board import HAZARD, WATER, Gait
from game.activities.confrontation import confrontation
from game.activities.crafting import crafting
from game.activities.curses import curses
from game.activities.design import designer
from game.activities.exploring import exploring
from game.activities.growth import growth
from game.activities.improvising import improvising
from game.activities.lesson import lessons
from game.activities.scene import scenes
from game.activities.shop import packing
from game.activities.social import persuading, quarrels, talk
from game.console.views import campus as campus_view
from game.console.views import student
from game.content.grammar import headed, tallied
from game.content.index import FIGHT
from game.content.schema.scripts import Choice, Exam, Outcome
from game.mechanics import arithmetic, rolls, stats, tag_solutions
from game.mechanics.arithmetic import odds_of, percent, power_summary
from game.rules import casts
from game.rules.names import RANKS, Element, Skill
from game.text import names
from game.text.names import counted, noun, signed
from game.world import frames
from game.world.events import Action
from game.world.person import PLAYER
from game.world.play import Play

Note = Callable[..., str]
_MANNERS = {"diligent": "diligent", "show_off": "show off", "help": "help", "snoop": "snoop"}
_HARMS = {
    "unaffected": "nobody is hurt", "inconvenienced": "no HP lost, only balance", "moderate": "a moderate hurt",
    "significant": "a significant hurt", "grave": "a grave hurt", "riposte": "a riposte",
    "inconsequential": "no harm done", "impressive": "impressive, for a small benefit",
    "flawless": "flawless, for a benefit",
}  # fmt: skip


def _trade(play: Play, outcome: Outcome) -> list[str]:
    """What a choice costs for certain."""
    parts = [names.pennies(-outcome.money)] if outcome.money < 0 else []
    parts += [f"{-amount} {what}" for what, amount in (("essence", outcome.essence), ("HP", outcome.hp)) if amount < 0]
    parts += [counted(outcome.demerits, "demerit")] if outcome.demerits > 0 else []
    parts += tallied(noun(play, "item", item) for item in outcome.take)
    parts += ["the block"] * outcome.takes_block
    costs = [f"costs {names.listed(parts)}"] if parts else []
    return costs + [f"{signed(outcome.focus)} on checks"] * bool(outcome.focus)


def _prizes(outcome: Outcome | None) -> list[str]:
    """What a choice in class is played for."""
    if outcome is None:
        return []
    won = {
        "points": outcome.points > 0, "essence": outcome.essence > 0, "marks": outcome.marks > 0,
        "money": outcome.money > 0, "goodwill": any(amount > 0 for amount in outcome.bond.values()),
        "an item": outcome.give, "a recipe": outcome.recipe, "a head start": outcome.studied,
        "magic": outcome.teach or outcome.learn or outcome.component,
    }  # fmt: skip
    return [prize for prize, offered in won.items() if offered]


def _choice(play: Play, key: str, way: str = "") -> str:
    frame, player = play.top(frames.SceneFrame), play.player
    choice: Choice = scenes.choices(play)[key]
    if choice is FIGHT:
        return "on the map" if play.content.encounters[frame.id].map else "a quick confrontation"
    parts = [_MANNERS[choice.manner]] if choice.manner and frame.section == "lessons" else []
    tag = noun(play, "tag", choice.tag)
    if choice.tag and way == tag_solutions.IMPROVISE:
        parts += [f"improvise {tag}, {odds_of(play, scenes.improvisation(play, player, choice, frame))}"]
    elif choice.tag and way:
        parts += [f"{tag} with {noun(play, 'means', way)}" + (", used up" if tag_solutions.is_spent(play, way) else "")]
        test = tag_solutions.opposed_test(play, way)
        parts += [odds_of(play, test)] if test else [] if choice.check else ["sure"]
    parts += [odds_of(play, scenes.check_of(play, play.player, choice, frame))] if choice.check else []
    parts += ["may come to a fight"] * bool(choice.encounter) + _trade(play, choice)
    prizes = _prizes(choice) + _prizes(choice.passed) if frame.section == "lessons" else []
    return "; ".join(parts + [f"for {names.listed(list(dict.fromkeys(prizes)))}"] * bool(prizes))


def lock(play: Play, choice: Choice, need: str) -> str:
    """What a locked choice needs, and the check that would still be left, so that nobody pays for a hopeless one."""
    test = scenes.check_of(play, play.player, choice, play.top(frames.SceneFrame)) if choice.check else None
    then = f"; then {odds_of(play, test)}" if test and test.stat not in need else ""
    return arithmetic.needs(play, need) + then


def _attend(play: Play, pace: str) -> str:
    session = lessons.next_due(play)
    if session is None:
        return ""
    later = "" if lessons.due(play.player, play.now) else f", this {names.block_name(play, play.tick + 1)}"
    if isinstance(session, Exam):
        return f"{noun(play, 'course', session.course)} exam{later}"
    test = lessons.lesson_test(play, play.player.courses[session.course])
    each = percent(rolls.chance(play, play.player, test))
    return headed(f"{noun(play, 'course', session.course)}{later}", f"four checks at {each}")


def _person(play: Play, name: str, *_: str) -> str:
    person = play.person(name)
    feeling = person.feelings.get(PLAYER, 0)
    parts = [signed(feeling) if feeling else "", campus_view.doing(play, person)]
    return ", ".join(filter(None, [*parts, "has something to tell you" * talk.next_step(play, person)[0]]))


def _do(play: Play, what: str) -> str:
    kind, _, name = what.partition(":")
    if kind == "pastime":
        return f"{odds_of(play, campus.pastime_test(play, name))}; takes the block"
    scene = play.content.scenes[name]
    return "; ".join([noun(play, "place", place) for place in scene.at[:1]] + ["takes the block"] * scene.takes_block)


def _join(play: Play, what: str) -> str:
    kind, _, name = what.partition(":")
    where = noun(play, "place", play.content.scenes[name].at[0]) if kind == "scene" else "you were invited"
    session = lessons.due(play.player, play.now)
    return f"{where}; you would miss {noun(play, 'course', session.course)}" if session else where


def _train(play: Play, skill: str, levels: str = "") -> str:
    level = play.player.skills[cast(Skill, skill)]
    cost = growth.training_cost(play, play.player, skill, int(levels or 1))
    return f"{level} to {level + int(levels or 1)}, for {counted(cost, 'point')}"


def _invest(play: Play, subject: str, *_: str) -> str:
    points = play.player.study.get(subject, 0)
    goal = min(casts.rank(play.tables, points) + 1, len(RANKS))
    bonus = casts.rank_bonus(play.tables, goal)
    gives = f"{signed(bonus)} on its casts" if bonus else "take time at its craft"
    return f"{points} of {play.tables.rank_points[RANKS[goal - 1]]} toward {names.rank(goal)} ({gives})"


def _cast_on(play: Play, magic: str, *_: str) -> str:
    kind, name = magic.split(":", 1)
    if kind == "spell":
        return power_summary(play, play.spell(name))
    way = exploring.sure_means(play, name)
    return (
        f"with {noun(play, 'means', way)}" if way else f"improvised, {odds_of(play, exploring.probe_test(play, name))}"
    )


def _sell(play: Play, item: str) -> str:
    return names.pennies(max(packing.resale(play, held) for held in play.player.bag if held.item == item))


def _spend(play: Play, amount: str) -> str:
    roll = play.top(frames.Attempt).roll
    assert roll is not None
    passes, result = attempts.result_with(play, roll, int(amount))
    verdict = "" if roll.success else "passes" if passes else "still fails"
    return ": ".join(filter(None, [verdict, _HARMS.get(result, result)]))


def _borrow(play: Play, name: str) -> str:
    helper, own = play.person(name), play.player.essence
    amount = attempts.loan(play, play.top(frames.Attempt), helper)
    spent = f"your {own} essence and {amount} of theirs" if own else f"{amount} of their essence"
    willing = "unlikely to agree" if attempts.reluctance(play, helper) else "willing"
    return f"{spent}; {_spend(play, str(own + amount))}; {willing}"


def _attempt_chance(play: Play, take_time: bool = False) -> str:
    return percent(rolls.chance(play, play.player, play.top(frames.Attempt).test, take_time))


def _take_time(play: Play) -> str:
    """Where half the die cannot pass by itself, says how much essence would have to make up."""
    test, player = play.top(frames.Attempt).test, play.player
    short = test.target - rolls.sides(player, test) // 2 - rolls.bonus(play, player, test)
    if short > 0 and not test.magic:
        return f"half the die: {short} short, for essence or help to make up"
    return f"half the die: {_attempt_chance(play, take_time=True)}"


def _accept(play: Play) -> str:
    frame = play.top(frames.Attempt)
    earns = frame.roll and rolls.earns_essence(play, play.player, frame.test, frame.roll)
    return f"+{play.tables.essence_per_failure} essence for failing" if earns else ""


def _hit(play: Play, name: str, power: int, element: Element, at: int | None = None) -> str:
    fight, fighter, _ = field.acting(play)
    target = field.named(fight, name)
    damage = blows.damage_to(play, fight, target, power, element)
    return f"{percent(blows.hit_chance(play, fight, fighter, target, at))} for {damage}"


def _underfoot(play: Play, route: actions.Route) -> str:
    cells = field.board(play, play.top(frames.Fight)).cells
    trodden = [cells[square] for stride, _ in route for square in stride.squares]
    return "; through water" * (WATER in trodden) + "; over a hazard" * (HAZARD in trodden)


def _attack(play: Play, name: str) -> str:
    route, cost = actions.attack_route(play, name) or [], actions.cost_of(play, "attack")
    fight, fighter, person = field.acting(play)
    at = route[-1][0].squares[-1] if route else fighter.at
    melee = field.board(play, fight).distance(at, field.named(fight, name).at) == 1
    price = f"{field.fare(route)} + {cost} AP" if route else f"{cost} AP"
    hit = _hit(play, name, blows.attack_power(play, person, melee), blows.attack_element(play, person), at)
    return f"{price}; {hit}{_underfoot(play, route)}"


def _throw(play: Play, name: str) -> str:
    power = blows.attack_power(play, play.player, melee=False, thrown=True)
    element = blows.attack_element(play, play.player, thrown=True)
    return f"{actions.cost_of(play, 'throw')} AP; {_hit(play, name, power, element)}"


def _dodge(play: Play) -> str:
    chance = blows.dodge_chance(play, play.player, play.tables.dodge_level)
    return f"{actions.cost_of(play, 'dodge')} AP; {percent(chance)} to avoid the next hit"


def _aimed(verb: str, play: Play, name: str, target: str = "") -> str:
    held, power = actions.in_hand(play, name) if verb == "use" else (None, play.spell(name))
    price = f"{actions.item_cost(play, name)} AP" if held else arithmetic.spell_cost(play.spell(name))
    route = [] if held else actions.casting_route(play, power, target)
    price, at = (f"{field.fare(route)} + {price}", route[-1][0].squares[-1]) if route else (price, None)
    if not (power.damage and target and target != PLAYER) or blows.dodge_level(power):
        return f"{price}; {power_summary(play, power, held)}"
    extras = "".join(f", {names.stat(status)}" for status in power.status) + ", area" * bool(power.area)
    extras += f", gives {noun(play, 'trait', power.trait)}" if power.trait else ""
    hit = _hit(play, target, tag_solutions.strength(play.player, power, "damage", held), power.element, at)
    return f"{price}; {hit}{extras}{_underfoot(play, route)}"


def _move(play: Play, destination: str) -> str:
    route, ap = actions.move_route(play, destination) or [], field.acting(play)[1].ap
    return f"{field.fare(route)} AP" + ", part of the way now" * (field.fare(route) > ap) + _underfoot(play, route)


def _gait(gait: Gait) -> Note:
    return lambda play, *_: f"{field.prices(play, play.player).get(gait, 0)} AP"


def _contest(play: Play, move: str, spell: str = "") -> str:
    frame = play.top(frames.Confrontation)
    move = "escape" if move == "flee" and frame.state != "start" else move
    test, chance = (
        confrontation.tests_for(play, frame, move, spell)[PLAYER],
        confrontation.chance(play, frame, move, spell),
    )
    aim = {"stand": "to act first", "attack": "to land it"}.get(move, "to get away")
    die = f"{names.stat(test.stat)} d{rolls.sides(play.player, test)}{' + magic' * bool(spell)}"
    return f"{die}: {percent(chance if frame.turn == PLAYER else 1 - chance)} {aim}"


def _component(play: Play, name: str) -> str:
    component, spell = play.content.components[name], designer.draft(play, name)
    does = power_summary(play, component) or names.fill(play, component.text)
    return f"{does}; makes it {spell.ap} AP, rating {spell.rating}"


_NOTES: dict[type[frames.Frame], dict[str, Note]] = {
    frames.BlockFrame: {
        "attend": _attend,
        "join": _join,
        "do": _do,
        "go": lambda play, place: campus_view.uses(play, place),
        "talk": _person,
        "visit": _person,
        "challenge": _person,
        "confront": lambda play, name: "a scuffle, which may earn a demerit",
        "train": _train,
        "invest": _invest,
        "raise": lambda play, name: f"now {stats.attribute(play, play.player, name)}: {student.meaning(play, name)}",
        "practise": lambda play, spell: odds_of(play, rolls.learn_test(play, spell)),
        "study": lambda play, *_: f"{signed(play.tables.studied_bonus)} on its next lesson",
        "craft": lambda play, name: student.recipe_summary(play, name),
        "develop": lambda play, name: (
            f"{odds_of(play, crafting.develop_test(play, play.player, name))}; {student.recipe_summary(play, name)}"
        ),
        "break curse": lambda play, name="": odds_of(play, curses.break_test(play, name)),
        "forage": lambda play, place: odds_of(play, chores.forage_test(play)),
        "treat": lambda play, herb: (
            f"{odds_of(play, chores.treat_test(play))}; makes {noun(play, 'item', play.content.items[herb].treated)}"
        ),
        "tend": lambda play: odds_of(play, chores.tend_test(play)),
        "care": lambda play: odds_of(play, chores.care_test(play)),
        "heal": lambda play, name: odds_of(play, chores.heal_test(play, play.person(name))),
        "curse": lambda play, name, curse="": odds_of(play, chores.curse_test(play, curse)) if curse else "",
        "infuse": lambda play, spell, *_: odds_of(play, chores.infuse_test(play, spell)),
        "summon": lambda play, item: odds_of(play, chores.fetch_test(play, item)),
        "search": lambda play, thing: odds_of(play, exploring.search_test(play, thing)),
        "cast": _cast_on,
        "use": lambda play, item, *_: power_summary(play, play.content.items[item]),
        "improvise": lambda play, tag: names.fill(play, play.content.tags[tag].text),
        "persuade": lambda play, name, *_: odds_of(play, persuading.persuade_test(play, name)),
        "mediate": lambda play, *_: odds_of(play, quarrels.mediate_test(play)),
        "buy": lambda play, item, *_: (
            f"{play.content.items[item].price}p  {power_summary(play, play.content.items[item])}"
        ),
        "sell": _sell,
        "skip": lambda play, span: {"": "this block", "day": "the rest of today", "week": "the rest of the week"}[span],
        "rest": lambda play: f"{play.tables.rest_percent}% of your HP back, and your mana",
    },
    frames.SceneFrame: {"choose": _choice},
    frames.LessonFrame: {"try": lambda play: odds_of(play, lessons.current_test(play, play.top(frames.LessonFrame)))},
    frames.Attempt: {
        "reroll": lambda play: f"{_attempt_chance(play)}, then {signed(play.tables.exhaustion)} on your next roll",
        "roll": _attempt_chance,
        "take time": _take_time,
        "spend": _spend,
        "borrow": _borrow,
        "accept": _accept,
    },
    frames.Crafting: {
        "begin": lambda play: odds_of(play, crafting.test_for(play, play.player, crafting.recipe_of(play))),
        "workshop": lambda play: noun(play, "place", play.campaign.place_for(crafting.recipe_of(play).craft)),
        "stock up": lambda play: names.pennies(
            crafting.bill(play, crafting.shopping(play, play.player, crafting.recipe_of(play)))
        ),
    },
    frames.Improvising: {
        "cast": lambda play: odds_of(play, improvising.test_for(play, play.top(frames.Improvising))),
        "choose": lambda play, word: odds_of(play, improvising.test_for(play, play.top(frames.Improvising), word)),
    },
    frames.Designing: {"add": _component},
    frames.Fight: {
        "attack": _attack,
        "throw": _throw,
        "cast": partial(_aimed, "cast"),
        "use": partial(_aimed, "use"),
        "move": _move,
        "flee": lambda play: _move(play, "word:exit"),
        "dodge": _dodge,
        "step": _gait("step"),
        "run": _gait("run"),
        "jump": _gait("jump"),
    },
    frames.Confrontation: {
        "stand": lambda play: _contest(play, "stand"),
        "attack": lambda play: _contest(play, "attack"),
        "flee": lambda play: _contest(play, "flee"),
        "cast": lambda play, spell: _contest(play, "attack", spell),
    },
}


def note(play: Play, action: Action) -> str:
    """The odds and cost of an action, or of as much of one as has been chosen."""
    write = _NOTES.get(type(play.state.stack[-1]), {}).get(action[0])
    return write(play, *action[1:]) if write else ""
