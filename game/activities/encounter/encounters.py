"""An encounter from first sight to aftermath: the ways round it, who joins in, and what follows."""

from game.activities.combat import arrivals, turns
from game.activities.confrontation import confrontation
from game.activities.encounter import events
from game.content.schema.scripts import Encounter
from game.mechanics import effects, relationships, stats, tallies
from game.world.frames import EncounterFrame, SceneFrame
from game.world.person import PLAYER, Person
from game.world.play import Play

_TALLIES = {"win": tallies.WON, "loss": tallies.LOST, "peace": tallies.SPARED}


def _muster(play: Play, frame: EncounterFrame, names: tuple[str, ...]) -> list[Person]:
    """Characters come as they are; creatures are made fresh, and numbered when there are several of a kind."""
    people: list[Person] = []
    for name in names:
        if name in play.content.creatures:
            person = arrivals.create(play, name, several=names.count(name) > 1)
        else:
            person = play.state.people[frame.who if name == "who" else name]
        if person.id not in frame.fighters and relationships.awake(play, person):
            frame.fighters.append(person.id)
            relationships.bring(play, person)
            people.append(person)
    return people


def _volunteer(play: Play, frame: EncounterFrame, encounter: Encounter) -> tuple[str, ...]:
    """One friend who is here, or a close one from anywhere, wades in, unless it is a fair fight."""
    if encounter.warded or encounter.allies or "who" in encounter.foes or play.state.party:
        return ()
    for person in sorted(play.students, key=lambda each: -each.feelings.get(PLAYER, 0)):
        near = person.place == play.player.place and person.feelings.get(PLAYER, 0) >= play.minds.friend
        willing = near or play.state.steps.get(person.id, 0) >= play.minds.ally_step
        if willing and person.id not in frame.fighters and relationships.awake(play, person):
            if why := relationships.objection(play, person, "fight"):
                if near:
                    relationships.refuse(play, person, "fight", why)
                continue
            play.emit(events.Joins(who=person.id))
            return (person.id,)
    return ()


def fight(play: Play, frame: EncounterFrame) -> None:
    """Begin a fight if there is a map, and otherwise a confrontation. With no foe awake, the player has won."""
    encounter, frame.fighters = play.content.encounters[frame.encounter], [PLAYER]
    play.state.guests.clear()
    foes = _muster(play, frame, encounter.foes if encounter.map else encounter.foes[:1])
    if not foes:
        frame.result = "win"
    elif encounter.map:
        allies = _muster(play, frame, (*play.state.party, *encounter.allies, *_volunteer(play, frame, encounter)))
        turns.begin(play, encounter, play.content.maps[encounter.map], ([play.player, *allies], foes))
    else:
        if frame.picked and foes[0].role != "creature":
            relationships.be_seen(play, "scuffling", play.player, foes[0])
        confrontation.begin(
            play, encounter.id, foes[0], ambushed=not frame.picked and (encounter.ambush or frame.ambush)
        )


def _conclude(play: Play, frame: EncounterFrame, result: str) -> None:
    encounter = play.content.encounters[frame.encounter]
    fallen = [name for name in frame.fighters if name in play.state.people and not play.person(name).hp]
    play.emit(events.EncounterOver(id=encounter.id, result=result, fallen=fallen))
    for person in map(play.person, frame.fighters):
        stats.suffer_at_once(play, person)
        if person.id in fallen and person is not play.player:
            stats.knock_out(play, person)
    if result in _TALLIES:
        _TALLIES[result].add(play, encounter.id)
    effects.apply(play, getattr(encounter, result, None) if result != "peace" else None)
    play.close("pass" if result in ("win", "peace") else "fail")


def aftermath(play: Play, frame: EncounterFrame) -> None:
    _conclude(play, frame, frame.result)


def end_in_peace(play: Play, frame: EncounterFrame) -> None:
    _conclude(play, frame, "peace")


def _needs_a_classmate(play: Play, frame: EncounterFrame) -> bool:
    encounter = play.content.encounters[frame.encounter]
    return not frame.who and "who" in (*encounter.foes, *encounter.allies)


def _awake(play: Play) -> list[Person]:
    return [person for person in play.students if relationships.awake(play, person)]


def nobody_to_meet(play: Play, frame: EncounterFrame) -> bool:
    return _needs_a_classmate(play, frame) and not _awake(play)


def call_off(play: Play, frame: EncounterFrame) -> None:
    play.close("pass")


def sight(play: Play, frame: EncounterFrame) -> None:
    encounter = play.content.encounters[frame.encounter]
    if _needs_a_classmate(play, frame):
        frame.who = relationships.neighbour(play, _awake(play))
    play.emit(events.Encounter(id=encounter.id))
    play.say(encounter.text, encounter.asides)


def truce_holds(play: Play, frame: EncounterFrame) -> bool:
    creatures, foes = play.content.creatures, play.content.encounters[frame.encounter].foes
    return play.state.calm_until > play.tick and all(foe in creatures and creatures[foe].beast for foe in foes)


def pass_by(play: Play, frame: EncounterFrame) -> None:
    play.emit(events.Becalmed())
    end_in_peace(play, frame)


def has_ways_round(play: Play, frame: EncounterFrame) -> bool:
    """A warded bout with none on offer begins unasked."""
    encounter = play.content.encounters[frame.encounter]
    return not encounter.warded or any(not each.when or play.holds(each.when) for each in encounter.peace)


def offer_ways_round(play: Play, frame: EncounterFrame) -> None:
    play.open(SceneFrame(section="encounters", id=frame.encounter, step="peace"))


def found_a_way_round(play: Play, frame: EncounterFrame) -> bool:
    return frame.result == "pass"
