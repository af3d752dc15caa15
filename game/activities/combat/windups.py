"""Wind-ups: heavy blows that are aimed at squares a turn before they land, on whoever is there by then."""

from game.activities.combat import events, field
from game.content.schema.tactics import Windup
from game.mechanics import stats
from game.world.frames import Fight, Fighter
from game.world.play import Play

UNLEASH = "unleash"


def of(play: Play, fight: Fight, fighter: Fighter) -> Windup | None:
    """The wind-up that the encounter gives a foe."""
    known = play.content.encounters[fight.encounter].windups if fighter.side else ()
    return next((each for each in known if field.is_a(play, fighter, each.by)), None)


def pending(play: Play, fight: Fight, fighter: Fighter) -> Windup | None:
    """The wind-up that a foe has begun, and that has neither landed nor been spoiled."""
    intent = fighter.intent
    begun = intent and intent.action[0] == UNLEASH and not intent.settled and not fighter.out
    return of(play, fight, fighter) if begun else None


def squares(play: Play, fight: Fight, fighter: Fighter, at: int | None = None) -> frozenset[int]:
    """Where a foe's wind-up will land. It is aimed from where they stand, so it moves when they are pushed."""
    windup = pending(play, fight, fighter)
    if windup is None or fighter.intent is None:
        return frozenset()
    board, origin = field.board(play, fight), fighter.at if at is None else at
    if windup.shape == "line":
        return frozenset(board.ray(origin, fighter.intent.offset, windup.range))
    if windup.shape == "ring":
        return board.within(origin, windup.range)
    centre = board.shifted(origin, *fighter.intent.offset)
    return frozenset() if centre is None else (board.within(centre, windup.area) | {centre}) - {origin}


def danger(play: Play, fight: Fight) -> frozenset[int]:
    """Every square on which a wind-up is about to land."""
    if not play.content.encounters[fight.encounter].windups:
        return frozenset()
    return frozenset().union(*(squares(play, fight, each) for each in fight.fighters if each.intent))


def batter(play: Play, fight: Fight, fighter: Fighter, damage: int) -> None:
    """Count damage against a wind-up that can be broken, and end it once there has been enough."""
    windup = pending(play, fight, fighter)
    if windup and windup.broken_by and fighter.intent:
        fighter.intent.damage_taken += damage
        if fighter.intent.damage_taken >= windup.broken_by:
            fighter.intent.settled = True
            play.emit(events.Broken(who=fighter.id, name=windup.name))


def would_stall(play: Play, fight: Fight, fighter: Fighter, slow: int) -> bool:
    """Whether losing some AP is sure to leave a foe too few for their wind-up, even if they surge."""
    windup, person = pending(play, fight, fighter), play.person(fighter.id)
    surge = play.tables.surge_ap if person.role == "student" else 0
    return windup is not None and max(0, fighter.ap + stats.ap_per_turn(play, person) - slow) + surge < windup.ap


def stall(play: Play, fight: Fight, fighter: Fighter) -> None:
    """End a wind-up that its maker has been slowed too much to pay for."""
    windup = pending(play, fight, fighter)
    if windup and fighter.intent and would_stall(play, fight, fighter, fighter.slowed):
        fighter.intent.settled = True
        play.emit(events.Stalled(who=fighter.id, name=windup.name))


def would_break(play: Play, fight: Fight, fighter: Fighter, damage: int) -> bool:
    """Whether a blow, less what a shield would stop, is enough to end a foe's wind-up."""
    windup = pending(play, fight, fighter)
    if not (windup and windup.broken_by and fighter.intent):
        return False
    return fighter.intent.damage_taken + damage - fighter.shield >= windup.broken_by


def spoil(play: Play, fight: Fight, fighter: Fighter, status: str) -> None:
    """End a wind-up that cannot stand a status which its maker has just been given."""
    windup = pending(play, fight, fighter)
    if windup and fighter.intent and status in windup.spoiled_by:
        fighter.intent.settled = True
        play.emit(events.Spoiled(who=fighter.id, name=windup.name, status=status))
