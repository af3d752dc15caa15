"""What somebody brings up: what has passed between you, the news, and whatever is on their mind today."""

import zlib
from collections.abc import Callable
from typing import TypeVar

from game.content.index import Campaign
from game.content.schema.people import Mood
from game.content.schema.talk import Moment, Talk
from game.mechanics import relationships, speech, voices
from game.mechanics.voices import Owner
from game.world.person import PLAYER, Person
from game.world.play import Play
from game.world.records import Cooldown, Tally

MENTIONED = Cooldown("mentioned")
"""Holds the tick of the player's latest deed that they have brought up."""
HEARD = Tally("talked")
"""For each talk, from anybody."""
SHARED = Tally("shared")
"""For each moment, with anybody."""
GOSSIP_USES = 2
"""How often one speaker may use one wording of the news."""
E = TypeVar("E", Talk, Moment)


def recall(play: Play, person: Person) -> None:
    """Bring up what the player did to them on an earlier day or, failing that, was lately seen to do."""
    done = person.last_done
    if done and done.tick < play.now.date * play.campaign.per_day:
        person.last_done, deed = None, play.content.deeds.get(done.deed)
        mood: Mood = "sore" if deed and deed.felt < 0 else "fond"
        if deed and speech.has_more(play, person, mood):
            speech.say(play, person, mood, memory=done)
            return
    fresh = max(play.tick - relationships.GOSSIP_DAYS * play.campaign.per_day, person.waits.get(MENTIONED.key(), -1))
    for memory in reversed(person.memories):
        verdict = play.content.deeds[memory.deed].opinion
        if memory.actor == PLAYER and memory.target != person.id and verdict and memory.tick > fresh:
            MENTIONED.set(person, memory.tick)
            if speech.has_more(play, person, mood := "praise" if verdict > 0 else "blame"):
                speech.say(play, person, mood, memory=memory)
            return


def share_news(play: Play, person: Person) -> bool:
    """Pass the player a piece of gossip, if there is any."""
    willing = person.feelings.get(PLAYER, 0) > play.minds.grudge
    if not (willing and speech.has_more(play, person, "gossip", GOSSIP_USES)):
        return False
    if news := relationships.gossip(play, person, play.player):
        speech.say(play, person, "gossip", memory=news)
    return news is not None


def chat(play: Play, person: Person) -> None:
    """The news or, if there is none, their latest spell."""
    if share_news(play, person) or person.feelings.get(PLAYER, 0) <= play.minds.grudge:
        return
    spell = next(reversed(person.spells), "") if person.role == "student" else ""
    if spell and f"boasted.{spell}" not in person.marks and speech.has_more(play, person, "boast"):
        relationships.count(person, f"boasted.{spell}")
        speech.say(play, person, "boast", spell=spell)


def _talks(campaign: Campaign) -> dict[Owner, list[Talk]]:
    return voices.by_owner(campaign.content.talks.values())


def _moments(campaign: Campaign) -> dict[Owner, list[Moment]]:
    return voices.by_owner(campaign.content.moments.values())


def _first_that_holds(play: Play, person: Person, entries: list[E], rank: Callable[[E], object]) -> E | None:
    """Entries of one rank come in an order that depends on the seed."""
    salt = zlib.crc32(f"{play.state.seed} {person.id}".encode())
    ordered = sorted(entries, key=lambda each: (rank(each), zlib.crc32(each.id.encode(), salt) * salt % 1009))
    before, play.considering = play.considering, person.id
    found = next((each for each in ordered if play.holds(each.when)), None)
    play.considering = before
    return found


def on_their_mind(play: Play, person: Person, about: str = "") -> Talk | None:
    """A talk that they have not had with the player, and if possible that nobody has.

    What is happening around them comes first every other time. Otherwise their own come before those that they share.
    """
    talks, usable = play.campaign.derived(_talks), voices.owners(person)
    nearness = {talk.id: place for place, owner in enumerate(usable) for talk in talks.get(owner, ())}
    unsaid = [
        talk
        for talk in map(play.content.talks.__getitem__, nearness)
        if HEARD.key(talk.id) not in person.marks
        and (not about or about in talk.about)
        and (not talk.mentions or person.mentioned(talk.mentions) not in ("", PLAYER))
    ]
    topical = person.marks.get(HEARD.key(), 0) % 2

    def rank(talk: Talk) -> tuple[int, bool, int]:
        return HEARD.of(play, talk.id), bool(topical and not (talk.when or talk.mentions)), nearness[talk.id]

    return _first_that_holds(play, person, unsaid, rank)


def note_heard(play: Play, person: Person, talk: Talk) -> None:
    HEARD.add(play, talk.id)
    relationships.count(person, HEARD.key(talk.id))
    relationships.count(person, HEARD.key())


def share_moment(play: Play, person: Person) -> None:
    """Tell how the time goes, in whichever fitting way has been told least."""
    moments = play.campaign.derived(_moments)
    usable = [moment for owner in voices.owners(person) for moment in moments.get(owner, ())]
    if moment := _first_that_holds(play, person, usable, lambda each: (SHARED.of(play, each.id), not each.who)):
        SHARED.add(play, moment.id)
        play.say(moment.text, who=person.id)
