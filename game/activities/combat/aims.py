"""What an encounter asks for besides felling everyone: its marks, its progress and its deadline."""

from game.activities.combat import events, field
from game.activities.combat.board import MARK
from game.content.schema.tactics import Aim
from game.world.frames import Fight, Fighter
from game.world.person import PLAYER
from game.world.play import Play


def of(play: Play, fight: Fight) -> Aim | None:
    """The fight's aim, unless an edit to the pack has left this fight without what the aim needs."""
    aim = play.content.encounters[fight.encounter].aim
    if aim is None:
        return None
    return aim if (charge(play, fight, aim) if aim.kind == "protect" else MARK in fight.grid) else None


def charge(play: Play, fight: Fight, aim: Aim | None) -> Fighter | None:
    """Whoever must be kept standing."""
    if aim is None or aim.kind != "protect":
        return None
    return next((each for each in fight.fighters if not each.side and field.is_a(play, each, aim.who)), None)


def rival(play: Play, fight: Fight) -> Fighter | None:
    """The foe whom the aim is a match against."""
    aim = of(play, fight)
    if aim is None or not aim.rival:
        return None
    return next((each for each in fight.fighters if each.side and field.is_a(play, each, aim.rival)), None)


def is_racing(play: Play, fight: Fight, fighter: Fighter) -> bool:
    """Whether a fighter is a rival who goes for the marks."""
    aim = play.content.encounters[fight.encounter].aim
    return bool(aim and aim.rival_count) and fighter is rival(play, fight)


def scoring_squares(play: Play, fight: Fight, aim: Aim) -> dict[int, int]:
    """Each square from which the rival could score, with the mark that they would score."""
    if aim.kind == "hold":
        return {mark: mark for mark in marks(play, fight)}
    return {square: mark for mark in marks(play, fight) for square in sorted(beside(play, fight, mark))}


def left_in_match(fight: Fight, aim: Aim) -> bool:
    """Whether things are still wanted. In a match, those beyond its `count` are not."""
    return not aim.rival or len(fight.held) < aim.count


def left_to_work(play: Play, fight: Fight, aim: Aim) -> int:
    """How many more things the player's side must work or pick up."""
    return aim.count - len(fight.held) if aim.rival else len(things(play, fight))


def has_scored(fight: Fight, aim: Aim) -> bool:
    """Whether the player's side has had this round's one thing, in a match."""
    return bool(aim.rival) and fight.round in fight.held


def marks(play: Play, fight: Fight) -> list[int]:
    """The marked squares that still matter."""
    aim = of(play, fight)
    if aim is None or aim.kind == "protect":
        return []
    return [square for square in field.board(play, fight).marked(MARK) if square not in fight.worked]


def things(play: Play, fight: Fight) -> dict[str, int]:
    """The square of each thing that is still to be worked or picked up."""
    aim = of(play, fight)
    named = zip(
        aim.things if aim and left_in_match(fight, aim) else (), field.board(play, fight).marked(MARK), strict=False
    )
    return {name: square for name, square in named if square not in fight.worked}


def guards(play: Play, fight: Fight, square: int) -> list[Fighter]:
    """The foes on or beside a square, who stop it from being held or worked."""
    distance = field.board(play, fight).distance
    return [each for each in field.standing(fight) if each.side and distance(each.at, square) <= 1]


def beside(play: Play, fight: Fight, square: int) -> frozenset[int]:
    """The squares from which a thing can be worked."""
    return field.board(play, fight).within(square, 1) | {square}


def is_carrying(play: Play, fight: Fight) -> bool:
    """Whether the player has everything that was to be fetched, and has only to leave."""
    aim = of(play, fight)
    return aim is not None and aim.kind == "fetch" and not things(play, fight)


def destinations(play: Play, fight: Fight, fighter: Fighter) -> list[int]:
    """The squares that the aim would have one of the player's side head for, unless they are at one already."""
    squares = sorted(field.exits(play, fight)) if is_carrying(play, fight) else marks(play, fight)
    distance = field.board(play, fight).distance
    return [] if fighter.side or any(distance(fighter.at, square) <= 1 for square in squares) else squares


def work(play: Play, fight: Fight, aim: Aim, fighter: Fighter, thing: str) -> None:
    fight.worked.append(things(play, fight)[thing])
    fight.held.append(fight.round)
    left = left_to_work(play, fight, aim)
    play.emit((events.Fetches if aim.kind == "fetch" else events.Works)(who=fighter.id, name=thing, number=left))
    if aim.kind == "work" and not left:
        fight.verdict = "win"


def count_hold(play: Play, fight: Fight, fighter: Fighter) -> None:
    """Once a round, a turn that one of the player's side ends on an unguarded mark counts as holding it."""
    aim = of(play, fight)
    if not aim or aim.kind != "hold" or fighter.side or fight.round in fight.held:
        return
    if fighter.at in marks(play, fight) and not guards(play, fight, fighter.at):
        fight.held.append(fight.round)
        play.emit(events.Holds(who=fighter.id, number=len(fight.held), amount=aim.count))
        if len(fight.held) >= aim.count:
            fight.verdict = "win"


def count_rival(play: Play, fight: Fight, fighter: Fighter) -> None:
    """A rival who ends a turn at a mark scores, unless they have been hit since their last. A thing goes with it.

    Nothing is scored before the player has had a turn.
    """
    aim = of(play, fight)
    if aim is None or not is_racing(play, fight, fighter):
        return
    mark, was_hit = scoring_squares(play, fight, aim).get(fighter.at), fight.rival_hit
    fight.rival_hit = False
    if mark is None or not field.named(fight, PLAYER).has_acted:
        return
    if was_hit:
        play.emit(events.RivalStopped(who=fighter.id))
        return
    names = dict(zip(field.board(play, fight).marked(MARK), aim.things, strict=False))
    fight.rival_score += 1
    if aim.kind != "hold":
        fight.worked.append(mark)
    score = fight.rival_score
    play.emit(events.RivalScores(who=fighter.id, name=names.get(mark, "mark"), number=score, amount=aim.rival_count))
    if score >= aim.rival_count:
        fight.verdict = "loss"


def note_exit(play: Play, fight: Fight, fighter: Fighter) -> None:
    """The fight is lost with whoever was to be protected, and won when the rival is out of it."""
    if fighter is rival(play, fight):
        fight.verdict = "win"
    if fighter is charge(play, fight, of(play, fight)):
        fight.verdict = "loss"


def call_time(play: Play, fight: Fight) -> None:
    """As a round begins, settle an aim whose time is up, or that too few rounds are left for."""
    aim = of(play, fight)
    if aim is None or fight.verdict:
        return
    needed = aim.count - len(fight.held) if aim.kind == "hold" else 1
    if rounds_left(fight, aim) < needed:
        fight.verdict = "win" if aim.kind == "protect" else "loss"
        play.emit(events.TimeUp())


def rounds_left(fight: Fight, aim: Aim) -> int:
    """Counting the present one."""
    return aim.rounds - fight.round + 1
