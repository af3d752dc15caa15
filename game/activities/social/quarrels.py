"""Ending other people's quarrels, and starting one's own."""

from game.activities.errand.errands import roll_for
from game.activities.social import events
from game.activities.social.talk import person_note, unavailable
from game.mechanics import relationships, rolls
from game.mechanics.arithmetic import odds_of
from game.mechanics.events import Peace
from game.mechanics.slots import CLASSMATE, PERSON, classmates_here
from game.mechanics.speech import Speech
from game.mechanics.verbs import Verbs
from game.mechanics.walking import out_of_reach, seek, walk_to
from game.world.events import Roll
from game.world.frames import EncounterFrame, Test
from game.world.person import PLAYER, Person
from game.world.play import Play
from game.world.records import Cooldown

FREE_TIME = Verbs()
MEDIATED = Cooldown("mediate")
FOUGHT = Cooldown("duel")


def _feuds(play: Play) -> list[tuple[str, str]]:
    return [pair for pair in play.state.feuds if PLAYER not in pair]


def mediate_test(play: Play) -> Test:
    return rolls.attribute_test(play, "diplomacy", "medium", "mediate")


def _pair(*names: str) -> str:
    return ".".join(sorted(names))


def _no_feud(play: Play, one: str, other: str) -> str | None:
    if not relationships.feuding(play, one, other):
        return "Those two are not feuding. `who` lists the feuds."
    if not MEDIATED.ready(play, play.player, _pair(one, other)):
        return "Give them a few days before you try again."
    return out_of_reach(play, one) or out_of_reach(play, other)


def _mediated(play: Play, roll: Roll, *names: str) -> None:
    pair = [play.person(name) for name in names]
    if not roll.success:
        play.emit(events.MediationFailed(who=names[0], target=names[1]))
        for person in pair:
            relationships.bond(play, play.player, person, -1)
        return
    for person in pair:
        if why := relationships.objection(play, person, "mediate"):
            relationships.refuse(play, person, "mediate", why)
            return
    relationships.end_feud(play, *pair)
    play.emit(Peace(who=names[0], target=names[1]))
    relationships.be_seen(play, "mediating", play.player, pair[0])
    deed = play.campaign.deed_for.get("mediating")
    relationships.bond(play, play.player, pair[1], deed.felt if deed else 0)


@FREE_TIME.add(
    "mediate",
    PERSON,
    PERSON.after("and"),
    time="short",
    refuse=_no_feud,
    offers=_feuds,
    then=_mediated,
    heading="people",
    note=lambda play, *_: odds_of(play, mediate_test(play)),
)
def mediate(play: Play, one: str, other: str) -> None:
    """Try to end a feud."""
    seek(play, one)
    relationships.bring(play, play.person(other))
    play.spend_block("mediate")
    MEDIATED.start(play, play.player, _pair(one, other), days=3)
    roll_for(play, mediate_test(play), "mediate", one, other)


def _unfit(play: Play, name: str) -> str | None:
    person = play.person(name)
    return unavailable(play, name) or (None if FOUGHT.ready(play, person) else f"{person.called} has fought you today.")


def _call_out(play: Play, name: str) -> Person:
    """Go and find someone to fight, which can be done once a day."""
    person = play.person(name)
    seek(play, name)
    FOUGHT.start(play, person, days=1)
    return person


@FREE_TIME.add(
    "challenge",
    CLASSMATE,
    time="main",
    barred=lambda play: None if play.campaign.setting.duel else "This school does not allow duels.",
    refuse=_unfit,
    offers=classmates_here,
    heading="people",
    note=person_note,
)
def challenge(play: Play, name: str) -> None:
    """Fight a classmate in a warded duel."""
    person = _call_out(play, name)
    if relationships.objection(play, person, "duel") == "line":
        relationships.refuse(play, person, "duel", "line")
        return
    play.emit(Speech(who=name, mood="taunt"))
    walk_to(play, "duel")
    relationships.bring(play, person)
    person.doing, person.about = "company", PLAYER
    play.spend_block("duel")
    play.open(EncounterFrame(encounter=play.campaign.setting.duel, who=name))


@FREE_TIME.add(
    "confront",
    CLASSMATE,
    time="short",
    barred=lambda play: None if play.campaign.setting.scuffle else "Nobody scuffles at this school.",
    refuse=_unfit,
    offers=lambda play: [pair for pair in classmates_here(play) if play.person(pair[0]).feelings.get(PLAYER, 0) < 0],
    heading="people",
    note=lambda play, name: "a scuffle, which may earn a demerit",
)
def confront(play: Play, name: str) -> None:
    """Have it out with a classmate, with no ward to soften it."""
    person = _call_out(play, name)
    if person.feelings.get(PLAYER, 0) >= 0:
        relationships.be_seen(play, "quarrelling", play.player, person)
    play.spend_block("scuffle")
    play.open(EncounterFrame(encounter=play.campaign.setting.scuffle, who=name, picked=True))
