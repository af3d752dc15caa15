"""What a condition may ask about somebody's place in a fight, and about their opponent."""

from game.content.conditions import Reader
from game.mechanics import stats
from game.rules.combat import grid_distance
from game.rules.names import NO_ELEMENT, Terrain
from game.world.frames import Confrontation, Fight, Fighter
from game.world.person import Person
from game.world.play import Play

_TERRAINS: dict[str, Terrain] = {"~": "water", "^": "hazard", ">": "exit"}


def terrain_at(fight: Fight, square: int) -> Terrain:
    return _TERRAINS.get(fight.grid.replace("\n", "")[square], "floor")


def _placed(play: Play, name: str) -> tuple[Fight, Fighter] | None:
    fight = play.state.stack[-1]
    if type(fight) is Fight:
        for fighter in fight.fighters:
            if fighter.id == name:
                return fight, fighter
    return None


def _apart(fight: Fight, one: Fighter, other: Fighter) -> int:
    return grid_distance(len(fight.grid.partition("\n")[0]), one.at, other.at)


def _beside(play: Play, name: str, allied: bool, ignoring: str = "") -> int:
    """How many of somebody's allies, or foes, stand next to them."""
    if not (placed := _placed(play, name)):
        return 0
    fight, own = placed
    others = (each for each in fight.fighters if not each.out and each.id != ignoring)
    return sum((each.side == own.side) == allied and _apart(fight, own, each) == 1 for each in others)


def _distance(play: Play, person: Person, key: str) -> int:
    own, other = _placed(play, person.id), _placed(play, play.target)
    return _apart(*own, other[1]) if own and other else 0


def _terrain(play: Play, person: Person, key: str) -> str:
    placed = _placed(play, person.id)
    return terrain_at(placed[0], placed[1].at) if placed else "floor"


def _round(play: Play, person: Person, key: str) -> int:
    """In a confrontation, a round is a contest each."""
    if placed := _placed(play, person.id):
        return placed[0].round
    contest = play.within(Confrontation)
    return contest.contests // 2 + 1 if contest and person.id in (contest.hero, contest.foe) else 0


def hp_percent(play: Play, person: Person) -> int:
    """Rounded up, so that `<= 50` means half or less."""
    return -(-100 * person.hp // stats.max_hp(play, person))


def _of_target(read: Reader[Play, Person], otherwise: int | str) -> Reader[Play, Person]:
    return lambda play, person, key: read(play, play.person(play.target), key) if play.target else otherwise


READERS: dict[str, Reader[Play, Person]] = {
    "round": _round,
    "terrain": _terrain,
    "distance": _distance,
    "hp_percent": lambda play, person, key: hp_percent(play, person),
    "allies_adjacent": lambda play, person, key: _beside(play, person.id, allied=True),
    "foes_adjacent": lambda play, person, key: _beside(play, person.id, allied=False),
    "flanking": lambda play, person, key: _beside(play, play.target, allied=False, ignoring=person.id),
    "target_status": _of_target(lambda play, target, key: target.statuses.get(key, 0), 0),
    "target_element": _of_target(lambda play, target, key: target.element, NO_ELEMENT),
    "target_hp_percent": _of_target(lambda play, target, key: hp_percent(play, target), 0),
}
