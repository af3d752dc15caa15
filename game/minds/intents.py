"""Foes settle on their next move a turn ahead, where the player can see it, and then keep to it."""

from game.activities.combat import actions, aims, events, field, windups
from game.activities.combat.verbs import MARK
from game.activities.combat.windups import UNLEASH
from game.mechanics import stats
from game.minds import fighting
from game.minds.arsenal import Planner, resources
from game.minds.fighting import PASS, legal
from game.world.events import Action
from game.world.frames import Fight, Fighter, Intent
from game.world.person import PLAYER
from game.world.play import Play


def _wind_up(play: Play, fight: Fight, foe: Fighter, target: Fighter) -> Intent | None:
    """None is begun unless the player will have a turn before it lands, nor under a status that spoils it."""
    windup, board = windups.of(play, fight, foe), field.board(play, fight)
    unseen = fight.round == 1 and not foe.has_acted and fight.turn < fight.fighters.index(field.named(fight, PLAYER))
    if not windup or foe.resting or unseen or not board.reaches(foe.at, target.at, windup.range):
        return None
    if any(status in play.person(foe.id).statuses for status in windup.spoiled_by):
        return None
    (x, y), (u, v) = board.points[foe.at], board.points[target.at]
    return Intent((UNLEASH,), offset=(u - x, v - y))


def _settle_on(play: Play, fight: Fight, foe: Fighter) -> Intent:
    """A rival is moved to where they will be once they have gone for a mark. The caller puts them back."""
    person = play.person(foe.id)
    if fighting.loses_nerve(play, fight, foe, person):
        return Intent(("flee",), due=False)
    if foe.casting:
        return Intent(("cast", foe.casting.spell, foe.casting.target), due=False)
    target = fighting.quarry(play, fight, foe, person)
    racing = aims.is_racing(play, fight, foe)
    if racing and (route := actions.affordable(actions.move_route(play, MARK) or [], foe.ap)):
        foe.at, foe.ap = route[-1][0].squares[-1], foe.ap - field.fare(route)
    elif intent := _wind_up(play, fight, foe, target):
        return intent
    powers = resources(play, fight, foe, person)
    best = Planner(play, fight, foe, target, powers, rooted=racing).best()
    if not (best and fighting.would_fell(foe, best, play.person(target.id).hp + target.shield)) and (
        aid := fighting.first_aid(play, fight, foe, person, powers)
    ):
        return Intent(aid)
    return Intent(best.blow.action, due=best.ap <= foe.ap) if best else Intent(PASS, due=False)


def declare(play: Play, fight: Fight) -> None:
    """Give an intent to each foe who has none, reckoned as though their next turn had begun."""
    now = fight.turn
    for turn, foe in enumerate(fight.fighters):
        if foe.side and not (foe.out or foe.intent) and field.enemies(fight, foe):
            banked, stood, fight.turn = foe.ap, foe.at, turn
            foe.ap += stats.ap_per_turn(play, play.person(foe.id)) - foe.slowed
            foe.intent = _settle_on(play, fight, foe)
            foe.ap, foe.at, fight.turn = banked, stood, now
            marked = [list(field.board(play, fight).points[each]) for each in sorted(windups.squares(play, fight, foe))]
            play.emit(events.Intends(who=foe.id, action=list(foe.intent.action), squares=marked))


def follow(play: Play, fight: Fight) -> Action:
    """A foe's next action: what they showed, as often as their AP allow, and no other harm."""
    _, foe, person = field.acting(play)
    if not foe.surged:
        return ("surge",)
    intent = foe.intent or Intent(PASS)
    if intent.action[0] == "flee" or fighting.loses_nerve(play, fight, foe, person):
        return fighting.run_away(play)
    racing = aims.is_racing(play, fight, foe)
    if racing and legal(play, ("move", MARK)):
        return ("move", MARK)
    if len(intent.action) == 1 or (target := field.named(fight, intent.action[-1])).out:
        return fighting.bide(play, fight, foe, person)
    if target.side == foe.side and not intent.settled and legal(play, intent.action):
        return intent.action
    if target.side == foe.side:
        return PASS
    return fighting.assail(play, fight, foe, target, only=intent.action, rooted=racing)
