"""Making a fact stand at a value, for author mode. Each takes the fact's id and the value, and may raise Refused."""

from typing import cast

from game.content.problems import Refused
from game.content.schema.values import TIE
from game.mechanics import effects, inventory, relationships, sheets, stats, tallies, theories
from game.rules.names import RANKS, Attribute, Die
from game.world import values
from game.world.person import PLAYER, Held
from game.world.play import Play


def count(table: dict[str, int], key: str, value: int) -> None:
    """A count of 0 is kept as no entry."""
    table[key] = value
    if not value:
        del table[key]


def knows(play: Play, spell: str, value: int) -> None:
    if value:
        effects.learn(play, play.player, spell)
    else:
        play.player.spells.pop(spell, None)


def trait(play: Play, name: str, value: int) -> None:
    (stats.gain_trait if value else stats.lose_trait)(play, play.player, name)


def cared(play: Play, key: str, value: int) -> None:
    if value:
        tallies.CARED.start(play, play.player, days=1)
    else:
        tallies.CARED.clear(play.player)


def seen(play: Play, scene: str, value: int) -> None:
    """A scene that is not seen may be played again."""
    tallies.SEEN.set(play, scene, value)
    play.state.played.pop(scene, None)
    if value:
        play.state.played[scene] = play.tick


def attribute(play: Play, key: str, value: int) -> None:
    """Conditions read an attribute with its traits counted, so that is what is set, as nearly as can be."""
    player, name = play.player, cast(Attribute, key)

    def distance(base: int) -> tuple[int, int]:
        player.attributes[name] = base
        return abs(stats.attribute(play, player, name) - value), abs(base - value)

    player.attributes[name] = min(range(1, play.tables.attribute_max + 1), key=distance)
    stats.change_hp(play, player, 0)


def die(play: Play, key: str, sides: int) -> None:
    if sides not in play.tables.skill_dice:
        raise Refused(f"A skill die is one of {', '.join(map(str, play.tables.skill_dice))}. Choose one of those.")
    play.player.dice[cast(Die, key)] = sides


def rank(play: Play, subject: str, level: int) -> None:
    count(play.player.study, subject, play.tables.rank_points[RANKS[level - 1]] if level else 0)


def has(play: Play, item: str, number: int) -> None:
    player = play.player
    more = number - inventory.count(player.bag, item)
    if more > 0:
        inventory.add(player, Held(item, more))
    for _ in range(-more):
        inventory.take(play, player, item)


def recipe(play: Play, recipe: str, known: int) -> None:
    play.player.recipes = [each for each in play.player.recipes if each != recipe] + [recipe] * known


def takes(play: Play, course: str, value: int) -> None:
    if value:
        _take(play, course)
    elif course == play.course:
        raise Refused("You are in that class. Finish it first.")
    else:
        play.player.courses.pop(course, None)


def _take(play: Play, course: str) -> None:
    if play.course and course not in play.player.courses:
        raise Refused("You are in a class. Finish it before changing your timetable.")
    sheets.enrol(play, course)


def studied(play: Play, course: str, value: int) -> None:
    _take(play, course)
    play.player.courses[course].studied = bool(value)


def grade(play: Play, course: str, mark: int) -> None:
    _take(play, course)
    record = play.player.courses[course]
    record.passed = record.attended = record.solved = mark
    record.credit = mark * play.tables.credit_span
    record.checks = record.meetings = record.tasks = 100
    record.right = record.asked = 0


def bond(play: Play, name: str, value: int) -> None:
    person = play.person(name)
    relationships.feel(play, person, PLAYER, value - person.feelings.get(PLAYER, 0))


def here(play: Play, name: str, value: int) -> None:
    person = play.person(name)
    relationships.bring(play, person)
    if value:
        person.down_until = 0
    else:
        person.place = next((place for place in play.campaign.places if place != person.place), person.place)


def standing(play: Play, key: str, place: int) -> None:
    others = [name for name in play.state.ranking or (person.id for person in play.students) if name != PLAYER]
    play.state.ranking = [*others[: place - 1], PLAYER, *others[place - 1 :]]


def place(play: Play, key: str, place: str) -> None:
    if play.open_place(place) != place:
        raise Refused(f"This week {place} is shut. Its business has moved to {play.open_place(place)}.")
    play.player.place = place


def familiar(play: Play, key: str, kind: str) -> None:
    play.player.familiar, play.player.familiar_name = kind, play.content.familiars[kind].pet_name


def ancestry(play: Play, key: str, trait: str) -> None:
    if play.content.traits[trait].kind != "ancestry":
        raise Refused(f"'{trait}' is not an ancestry. Try `set trait.{trait}`.")
    stats.lose_trait(play, play.player, play.player.ancestry)
    stats.gain_trait(play, play.player, trait)
    play.player.ancestry = trait


def counter(play: Play, name: str, value: int) -> None:
    least, most = play.content.counters[name].limits
    if not least <= value <= most:
        raise Refused(f"Set counter.{name} to a whole number from {least} to {most}.")
    play.state.counters[name] = value


def leader(play: Play, group: str, name: str) -> None:
    """Raise one counter past the rest of its group or, for a tie, all of them to the highest."""
    if values.leader(play, group) != name:
        best = values.count(play, values.leaders(play, group)[0].id)
        raised = {each.id: best for each in values.in_group(play, group)} if name == TIE else {name: best + 1}
        if any(value > play.content.counters[each].limits[1] for each, value in raised.items()):
            raise Refused(f"That would pass a counter's `max`. Lower the others in '{group}' with `set counter.ID`.")
        play.state.counters |= raised


def claimed(play: Play, question: str, answer: str) -> None:
    play.state.theory[question] = answer


def right(play: Play, name: str, value: int) -> None:
    """The theory gives the right answer, or none."""
    if value and (truth := theories.truth(play, play.content.questions[name])):
        claimed(play, name, truth.id)
    else:
        play.state.theory.pop(name, None)


def proved(play: Play, name: str, value: int) -> None:
    """The right answer, with clues that prove it found and attached. Or else nothing is attached."""
    proof = theories.best_proof(play, play.content.questions[name]) if value else ()
    if value:
        right(play, name, 1)
    for clue in proof:
        tallies.CLUE.set(play, clue.id, 1)
    play.state.evidence[name] = [clue.id for clue in proof]


def solved(play: Play, key: str, value: int) -> None:
    for name in play.content.questions:
        proved(play, name, value)
