"""Creatures made for a fight, and the reinforcements that join it."""

from game.activities.combat import aims, events, field
from game.content.schema.tactics import Wave
from game.mechanics import inventory, sheets, stats
from game.world.frames import Fight, Fighter
from game.world.person import Person
from game.world.play import Play

MOST_FOES = 8
"""Reinforcements stay away while this many foes are standing."""


def number_of(person: Person) -> int:
    """The number in a creature's name, or 0."""
    last = person.called.rpartition(" ")[2]
    return int(last) if person.role == "creature" and last.isdecimal() else 0


def create(play: Play, name: str, several: bool, after: int = 0) -> Person:
    """A fresh creature. One of several takes a number that is above `after`, and that no other in the fight has."""
    guests = play.state.guests.values()
    several = several or any(guest.sheet == name for guest in guests)
    number = max(after, sum(guest.sheet == name for guest in guests), *map(number_of, guests)) + 1 if several else 1
    person = sheets.create(play, play.content.creatures[name], f"{name} {number}", "creature", [])
    person.called += f" {number}" if several else ""
    play.state.guests[person.id] = person
    return person


def set_form(play: Play, fight: Fight) -> None:
    """Give the foes the traits, wounds and advantages that the encounter says. A wound leaves 1 HP."""
    for form in play.content.encounters[fight.encounter].form:
        for foe in fight.fighters if not form.when or play.holds(form.when) else ():
            if foe.side and field.is_a(play, foe, form.who):
                person = play.person(foe.id)
                stats.change_hp(play, person, -min(form.hp_lost, person.hp - 1))
                foe.shield += form.shield
                foe.watchful = form.watchful or foe.watchful
                fight.rival_score += form.head_start
                for trait in form.trait:
                    stats.give_trait(play, person, trait)


def _waves(play: Play, fight: Fight) -> list[Wave]:
    waves = play.content.encounters[fight.encounter].reinforcements
    return [wave for wave in waves if not wave.when or play.holds(wave.when)]


def due(play: Play, fight: Fight, round_: int) -> list[str]:
    """The creatures that arrive as a round begins."""
    return [name for wave in _waves(play, fight) if round_ in wave.rounds for name in wave.foes]


def next_round(play: Play, fight: Fight) -> int:
    """The next round in which any arrive, or 0."""
    waves, aim = _waves(play, fight), aims.of(play, fight)
    last = aim.rounds if aim else play.tables.last_round
    return min((each for wave in waves for each in wave.rounds if fight.round < each <= last), default=0)


def arrive(play: Play, fight: Fight) -> None:
    """They take the foes' starting squares in turn, or the nearest that are free, and act last in the round."""
    board = field.board(play, fight)
    for name in due(play, fight, fight.round):
        standing, starts = field.standing(fight), board.marked("e")
        free = sorted(set(board.floor) - {each.at for each in standing})
        if not free or sum(each.side for each in standing) >= MOST_FOES:
            return
        foes = sum(each.side for each in fight.fighters)
        start, person = starts[foes % len(starts)], create(play, name, several=True, after=foes)
        inventory.deal(play, person, play.dice)
        square = min((board.distance(start, each), each) for each in free)[1]
        fight.fighters.append(Fighter(id=person.id, side=1, at=square))
        play.emit(events.Arrives(who=person.id))
