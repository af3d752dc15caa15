"""The words for what each foe will do next, and for what is left of the aim."""

from game.activities.combat import aims, arrivals, blows, field, watching, windups
from game.content.grammar import counted, tallied
from game.rules import combat
from game.text import names
from game.world.frames import Fight, Fighter
from game.world.person import PLAYER
from game.world.play import Play

_DEEDS = {"attack": "attack", "throw": "throw at", "cast": "cast {} on", "use": "use {} on"}


def threat(play: Play, fight: Fight, foe: Fighter) -> str:
    """A foe's wind-up in full: whom it would catch, what it does and what spoils it."""
    windup = windups.pending(play, fight, foe)
    if windup is None or foe.intent is None:
        return ""
    caught = [names.who(play, each.id) for each in blows.beneath(play, fight, foe)]
    harm = [f"{combat.damage(play.tables, windup.damage, warded=fight.warded)} damage"] * bool(windup.damage)
    harm += [names.noun(play, "element", windup.element)] * (windup.element != "none")
    harm += [names.noun(play, "status", each) for each in windup.status] + [f"push {windup.push}"] * bool(windup.push)
    spoilers = [names.noun(play, "status", each) for each in windup.spoiled_by]
    ways = [f"given {names.listed(spoilers, 'or')}"] if spoilers else []
    ways += [f"dealt {windup.broken_by - foe.intent.damage_taken} damage first"] * bool(windup.broken_by)
    text = f"will land {windup.name} on {names.listed(caught) if caught else 'empty ground'} ({', '.join(harm)})"
    return f"{text}, unless {', or '.join(ways)}" if ways else text


def watch(play: Play, fight: Fight, foe: Fighter) -> str:
    """What a watchful foe would send back, and what would have them watch another place."""
    if not foe.watchful:
        return ""
    later = f"after {foe.watchful - foe.unheeded} more damage"
    if not foe.watching:
        return f"will watch the place that you strike from {later}, and send back spells cast from there"
    if field.named(fight, PLAYER).at in watching.squares(play, fight, foe):
        return "is watching where you stand, and will send back what you cast or use from here. `move to safety` first"
    return f"will send back spells cast from a watched square (x), and will watch yours {later}"


def intention(play: Play, fight: Fight, foe: Fighter) -> str:
    """What a foe will do on their next turn, as in "will attack you"."""
    if foe.intent is None:
        return ""
    verb, *args = foe.intent.action
    if verb == windups.UNLEASH:
        return "is winding up" if windups.pending(play, fight, foe) else "will lose a turn"
    racing = aims.is_racing(play, fight, foe)
    walking = racing and (aim := aims.of(play, fight)) and foe.at not in aims.scoring_squares(play, fight, aim)
    if walking and not (verb in _DEEDS and foe.intent.due):
        return "will go for a mark"
    if verb not in _DEEDS:
        return "will give up the fight" if verb == "flee" else "will wait"
    means = names.noun(play, "spell" if verb == "cast" else "item", args[0]) if len(args) > 1 else ""
    deed = f"{_DEEDS[verb].format(means)} {names.who(play, args[-1])}"
    if walking:
        return f"will go for a mark and {deed}"
    return f"will {deed}" if foe.intent.due else f"coming for {names.who(play, args[-1])}"


def _left_to_do(play: Play, fight: Fight) -> str:
    aim = aims.of(play, fight)
    if aim is None:
        return ""
    if ward := aims.charge(play, fight, aim):
        task = f"Keep {names.who(play, ward.id)} standing"
    elif aim.kind == "hold":
        task = f"End {counted(aim.count - len(fight.held), 'more turn')} on a mark (*) with no foe beside you"
    elif aims.is_carrying(play, fight):
        task = "Now `flee` by an exit"
    else:
        then = ", then `flee`" if aim.kind == "fetch" else ""
        wanted = counted(aims.left_to_work(play, fight, aim), "more mark")
        which = f"{wanted} (*), one a round," if aim.rival else "each mark (*)"
        task = f"`work` {which} for {aim.ap} AP while no foe is beside it{then}"
    left = aims.rounds_left(fight, aim)
    clock = "This is the last round" if left == 1 else f"{left} rounds left"
    return f"Aim: {names.fill(play, aim.text).strip()} {task}. {clock}."


def _race(play: Play, fight: Fight) -> str:
    """The rival's score, and what would stop their next."""
    aim, rival = aims.of(play, fight), aims.rival(play, fight)
    if not (aim and rival and aim.rival_count and aims.marks(play, fight)):
        return ""
    score = f"{names.capital(names.who(play, rival.id))} has {fight.rival_score} of {aim.rival_count}"
    if fight.rival_hit:
        return f"{score}, and has been hit: no score next turn."
    return f"{score}, and scores each turn at a mark unless hit first."


def situation(play: Play, fight: Fight) -> str:
    """The aim, and who is on the way."""
    parts = [_left_to_do(play, fight), _race(play, fight)]
    if round_ := arrivals.next_round(play, fight):
        coming = tallied(play.content.creatures[name].name for name in arrivals.due(play, fight, round_))
        parts.append(f"Arriving in round {round_}: {names.listed(coming)}.")
    return " ".join(filter(None, parts))


def ordered(play: Play, fight: Fight, ally: Fighter) -> str:
    """An ally's orders, as in "told to guard"."""
    if any(each.id == ally.order for each in field.standing(fight)):
        return f"told to attack {names.who(play, ally.order)}"
    return f"told to {ally.order}" if ally.order in field.ORDERS else ""
