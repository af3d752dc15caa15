"""Obstacles that nobody can get past: checks, tags, maps and places."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from game.authoring.check.faults import Fault, Faults
from game.content.loops import flood
from game.content.party import sheet_faults
from game.content.phrases import parse_check
from game.content.schema.pack import Content
from game.content.schema.school import Map, Secret
from game.content.schema.scripts import Choice
from game.content.walk import Route, outcomes, powers
from game.rules import checks, spells

_D20 = 20
_Square = tuple[int, int]


def faults(content: Content, lost: set[str]) -> Faults:
    yield from _checks(content)
    yield from _tags(content, lost)
    yield from _maps(content)
    yield from _places(content, lost)
    yield from _sheets(content)


def _written_checks(content: Content) -> Iterator[tuple[Route, str]]:
    for route, outcome in outcomes(content):
        if isinstance(outcome, Choice) and outcome.check:
            yield (*route, "check"), outcome.check
        elif isinstance(outcome, Secret) and outcome.search:
            yield (*route, "search"), outcome.search
    yield from ((("pastimes", name, "check"), each.check) for name, each in content.pastimes.items())
    for name, recipe in content.recipes.items():
        if craft := content.crafts.get(recipe.craft):
            stat = recipe.die if craft.subject else craft.skill
            yield ("recipes", name, "difficulty"), f"{stat} {min(recipe.difficulty, 999)}"


def _checks(content: Content) -> Faults:
    """A cast's dice have no ceiling, so one counts as impossible when it needs the biggest die's maximum twice."""
    rules = content.rules
    values = range(1, rules.attribute_max + 1)
    cast_bonus = rules.magic_die + max(rules.rank_bonus.values()) + rules.essence_max * rules.essence_bonus
    ceilings = {
        "attribute": _D20 + max(value + checks.attribute_modifier(rules, value) for value in values),
        "skill": _D20 + rules.skill_max,
        "cast": 2 * max(rules.skill_dice) + cast_bonus,
    }
    boons: dict[str, int] = defaultdict(int)
    traits = content.traits.values()
    for source in (*traits, *(part for trait in traits for part in trait.parts)):
        for stat, bonus in source.rolls.items():
            boons[stat] = max(boons[stat], bonus)
    statuses = [status.under(rules).rolls for status in content.statuses.values()]
    for route, text in _written_checks(content):
        check = parse_check(text)
        lift = sum(max(0, rolls.get("all", 0) + rolls.get(check.stat, 0)) for rolls in statuses) + boons["all"]
        best, target = ceilings[check.rule] + lift + boons[check.stat], check.target(rules)
        if target > best:
            who = "Next to nobody" if check.rule == "cast" else "Nobody"
            message = f"{who} can pass '{text}': it needs {target}, and the best student reaches {best}. Lower it."
            yield Fault(route, message, also=(("rules", f"{check.rule}_targets"),) if check.level else ())


def _tags(content: Content, lost: set[str]) -> Faults:
    rules = content.rules
    knack = spells.obstacle_potency(rules, rules.knack_potency, rules.skill_max)
    strongest = {familiar.knack: knack for familiar in content.familiars.values()}
    for power in powers(content):
        base = max(power.damage, power.heal, power.shield, 1)
        potency = spells.potency(base, power.share, rules.skill_max if power.skill else 0)
        if power.potency:
            potency = spells.obstacle_potency(rules, power.potency, rules.skill_max)
        for tag in power.tags:
            strongest[tag] = max(strongest.get(tag, 0), potency)
    fix = "Add it to the `tags` of a spell or an item."
    asked = set()
    for route, outcome in outcomes(content):
        if isinstance(outcome, Choice | Secret) and (tag := outcome.tag) in content.tags and tag not in lost:
            asked.add(tag)
            if tag not in strongest:
                yield Fault((*route, "tag"), f"Nothing carries the tag '{tag}', so it can only be improvised. {fix}")
            elif isinstance(outcome, Choice) and outcome.potency > strongest[tag]:
                message = f"Nothing with the tag '{tag}' has a potency above {strongest[tag]}. Lower `potency`."
                yield Fault((*route, "potency"), message)
    for tag in content.tags:
        if tag not in strongest and tag not in asked and tag not in lost:
            yield Fault(("tags", tag), f"Nothing carries the tag '{tag}'. {fix}")


def _cut_off(board: Map, jump: int) -> list[_Square]:
    """The foes' squares that cannot be walked or jumped to."""
    squares = {(y, x): symbol for y, row in enumerate(board.grid.split()) for x, symbol in enumerate(row)}

    def onward(square: _Square) -> Iterator[_Square]:
        for dy, dx in product((-1, 0, 1), repeat=2):
            for distance in range(1, min(jump, len(squares)) + 1):
                target = square[0] + dy * distance, square[1] + dx * distance
                if squares.get(target, "#") == "#" or target == square:
                    break
                if distance in (1, jump) and squares[target] not in "o_":
                    yield target

    reached = flood((square for square, symbol in squares.items() if symbol == "@"), onward)
    return [square for square, symbol in squares.items() if symbol == "e" and square not in reached]


def _maps(content: Content) -> Faults:
    for name, board in content.maps.items():
        for row, column in _cut_off(board, content.rules.jump_length)[:1]:
            message = f"The foe at row {row + 1}, column {column + 1} cannot be reached from any @. Open a way to it."
            yield Fault(("maps", name, "grid"), message, "error")
    for name, encounter in content.encounters.items():
        grid = content.maps[encounter.map].grid if encounter.map in content.maps else ""
        for key, symbol, needed in ("foes", "e", len(encounter.foes)), ("allies", "@", len(encounter.allies) + 1):
            if grid and grid.count(symbol) < needed:
                message = f"This needs {needed} start squares, and the map '{encounter.map}' has {grid.count(symbol)}."
                fix = f"Add more `{symbol}` to the map, or list fewer {key}."
                yield Fault(("encounters", name, key), f"{message} {fix}", also=(("maps", encounter.map, "grid"),))
        if not encounter.map and len(encounter.foes) > 1:
            message = "With no `map`, only the first foe is faced. Add a `map`, or list one foe."
            yield Fault(("encounters", name, "foes"), message)


def _places(content: Content, lost: set[str]) -> Faults:
    """A school that gives no exits at all has no plan to check."""
    exits: dict[str, list[str]] = defaultdict(list)
    for name, place in content.places.items():
        for other in place.exits:
            exits[name].append(other)
            exits[other].append(name)
    start = content.campaign.start
    if exits and start in content.places:
        reached = flood([start], exits.__getitem__)
        for name in content.places:
            mistyped = name in lost or any(other not in content.places for other in exits[name])
            if name not in reached and not mistyped:
                yield Fault(("places", name), f"No exits lead from '{start}' to '{name}'. Add one to its `exits`.")


def _sheets(content: Content) -> Faults:
    rules = content.rules
    for name, sheet in content.students.items():
        yield from (Fault(("students", name, *route), text) for route, text in sheet_faults(sheet, content))
    for key, value, limit in (
        ("attribute_array", max(rules.attribute_array), "attribute_max"),
        ("skill_start", rules.skill_start, "skill_max"),
        ("starting_essence", rules.starting_essence, "essence_max"),
    ):
        if value > getattr(rules, limit):
            message = f"`{key}` gives {value}, but `{limit}` is {getattr(rules, limit)}. Change one to fit the other."

            yield Fault(("rules", limit), message, also=(("rules", key),))
