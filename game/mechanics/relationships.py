"""Who is where, how they feel about each other, and what they remember."""

from collections.abc import Sequence
from math import floor

from game.content.facts import BOND_LIMIT
from game.content.index import Campaign
from game.content.schema.fields import Request
from game.content.schema.people import Occasion
from game.mechanics import events, speech, tallies
from game.rules import dice
from game.world.person import PLAYER, Grievance, Memory, Person
from game.world.play import Play
from game.world.records import Cooldown
from game.world.state import News

GOSSIP_DAYS = 7
_TRUCE = Cooldown("feud")


def whereabouts(play: Play, person: Person) -> str:
    """Staff are in class when they teach, and otherwise go round their haunts."""
    if person.role != "staff" or person.placed == play.tick:
        return person.place
    for course in play.now.classes:
        if play.content.courses[course].teacher == person.id:
            return play.open_place(play.content.courses[course].place)
    haunts = play.content.characters[person.sheet].haunts
    if not haunts or play.now.block.kind == "night":
        return ""
    at_post = play.now.block.kind == "main"
    return play.open_place(haunts[0 if at_post else (play.tick + play.now.date) % len(haunts)])


def awake(play: Play, person: Person) -> bool:
    return person.down_until <= play.tick and person.hp > 0


def is_present(play: Play, person: Person) -> bool:
    return person is play.player or (awake(play, person) and whereabouts(play, person) == play.player.place)


def classmates_here(play: Play) -> list[Person]:
    place, tick = play.player.place, play.tick
    return [person for person in play.students if person.place == place and person.down_until <= tick and person.hp]


def present(play: Play) -> list[Person]:
    return classmates_here(play) + [person for person in play.staff if is_present(play, person)]


def bring(play: Play, person: Person) -> None:
    person.place, person.placed = play.player.place, play.tick


def feel(play: Play, person: Person, other: str, amount: int) -> None:
    """Change how one person feels about another, keeping track of their best friend and worst rival."""
    feelings = person.feelings
    before = feelings.get(other, 0)
    after = feelings[other] = before + amount
    if not -BOND_LIMIT <= after <= BOND_LIMIT:
        after = feelings[other] = BOND_LIMIT if after > 0 else -BOND_LIMIT
    if person.role == "staff":
        return
    if amount > 0:
        if other == person.rival:
            _reconsider(play, person)
        elif after > feelings.get(person.friend, 0) and _is_peer(play, other):
            person.friend = other
        if before < play.minds.friend <= after and _is_returned(play, person, other):
            play.state.news.append(News("friends", person.id, other))
    elif other == person.friend:
        _reconsider(play, person)
    elif after < feelings.get(person.rival, 0) and _is_peer(play, other):
        person.rival = other


def _is_peer(play: Play, name: str) -> bool:
    return play.person(name).role != "staff"


def _is_returned(play: Play, person: Person, other: str) -> bool:
    return _is_peer(play, other) and play.person(other).feelings.get(person.id, 0) > 0


def _reconsider(play: Play, person: Person) -> None:
    person.friend = person.rival = ""
    best = worst = 0
    for other, feeling in person.feelings.items():
        if feeling > best and _is_peer(play, other):
            person.friend, best = other, feeling
        elif feeling < worst and _is_peer(play, other):
            person.rival, worst = other, feeling


def fade(play: Play, person: Person) -> None:
    """A week passes. Feelings that nothing feeds die away, but those about the player only slowly."""
    kept, feelings = 100 - play.minds.fade_percent, {}
    for other, feeling in person.feelings.items():
        if other == PLAYER:
            neglected = feeling > play.minds.acquainted and tallies.COMPANY.ready(play, person)
            cooling = play.minds.neglect * (1 if play.state.steps.get(person.id) else 2)
            feelings[other] = feeling - cooling if neglected else feeling + (feeling < 0)
        elif left := abs(feeling) * kept // 100:
            feelings[other] = left if feeling > 0 else -left
        else:
            person.grievances.pop(other, None)
    person.feelings = feelings
    _reconsider(play, person)


def bond(play: Play, person: Person, other: Person, amount: int) -> None:
    """Something passes between two people: `other` feels all of it, and `person` half."""
    if amount and person is not other:
        feel(play, other, person.id, amount)
        if half := int(amount / 2):
            feel(play, person, other.id, half)
        play.emit_for(person, events.Bond(other.id, amount))


def count(person: Person, mark: str) -> None:
    person.marks[mark] = person.marks.get(mark, 0) + 1


def remember(play: Play, person: Person, memory: Memory, source: str = "", heard: bool = False) -> None:
    """Take a deed in, seen or heard, and judge whoever did it."""
    memories = person.memories
    memories.append(memory)
    if len(memories) > play.minds.memories:
        del memories[0]
    deed = play.content.deeds[memory.deed]
    if person.id == memory.target:
        judgement = deed.felt
    else:
        temperament = play.content.temperaments.get(person.temperament)
        judgement = deed.opinion + (temperament.opinions.get(deed.id, 0) if temperament else 0)
        if deed.felt and person.feelings.get(memory.target, 0) >= play.minds.friend:
            judgement += int(deed.felt / 2)
        if memory.actor == PLAYER:  # Goodwill to the player never fades, so repute alone must not make a friend.
            judgement = min(judgement, max(0, play.minds.acquainted - person.feelings.get(PLAYER, 0)))
    if judgement:
        feel(play, person, memory.actor, judgement)
    for rumour in play.state.rumours:
        if rumour.memory == memory:
            rumour.believers[person.id] = rumour.believers.get(person.id, 0) + judgement
            break
    else:
        if memory.actor == PLAYER:
            count(person, f"{'heard' if heard else 'saw'}.{memory.deed}")
    if judgement < 0:
        held = person.grievances.get(memory.actor)
        if held is None or judgement <= held.weight:
            person.grievances[memory.actor] = Grievance(memory, source, judgement)


def deed(
    play: Play,
    kind: str,
    actor: Person,
    target: Person | None = None,
    crowd: Sequence[Person] = (),
    in_scene: bool = False,
) -> None:
    """Do something in front of people. Its target remembers it, and so do the few who are looking.

    What is done `in_scene` is done before the player's company and by the GM's dice, as the player's own deeds are.
    """
    known = play.content.deeds.get(kind)
    if known is None:
        return
    memory = Memory(kind, actor.id, target.id if target else "", play.tick)
    if target and target is not actor and target.role != "creature":
        remember(play, target, memory)
        if actor is play.player:
            target.last_done = memory
    if actor is play.player:
        tallies.DID.add(play, kind)
    else:
        count(actor, tallies.DID.key(kind))
    if in_scene := in_scene or actor is play.player:
        crowd = crowd or classmates_here(play)
    size, seen_by = len(crowd), []
    if size:
        first = floor((play.fate(f"witness of {kind}") if in_scene else play.crowd()) * size)
        for offset in range(min(size, play.minds.witnesses * (2 if actor is play.player else 1))):
            witness = crowd[first - offset]
            if witness is not actor and witness is not target:
                remember(play, witness, memory)
                seen_by.append(witness.id)
    if actor is play.player:
        play.emit(events.Deed(kind, memory.target, seen_by, known.felt if target else 0))
    if abs(known.opinion) > 1:
        play.state.news.append(News("deed", actor.id, memory.target, abs(known.opinion), memory))


def be_seen(
    play: Play, occasion: Occasion, actor: Person, target: Person | None = None, crowd: Sequence[Person] = ()
) -> None:
    """Do the deed that the packs give for an occasion, if they give one."""
    if known := play.campaign.deed_for.get(occasion):
        deed(play, known.id, actor, target, crowd)


def news_for(play: Play, teller: Person, listener: Person, about: str = "") -> Memory | None:
    """The latest thing that the listener has not heard, of one person or of anybody.

    It is put to the player as hearsay, so nobody tells them of a deed that the teller had a part in.
    """
    known = (listener.id, teller.id) if listener.id == PLAYER else (listener.id,)
    stale = play.tick - GOSSIP_DAYS * play.campaign.per_day
    heard = listener.memories
    if len(heard) >= play.minds.memories and heard[0].tick > stale:
        stale = heard[0].tick
    for memory in reversed(teller.memories):
        if memory.tick <= stale or (about and about != memory.actor):
            continue
        if memory.actor not in known and memory.target not in known and memory not in heard:
            return memory
    return None


def gossip(play: Play, teller: Person, listener: Person, about: str = "") -> Memory | None:
    """Pass on the latest news."""
    if memory := news_for(play, teller, listener, about):
        remember(play, listener, memory, teller.id, heard=True)
    return memory


def keep_company(play: Play, one: Person, other: Person, amount: int) -> None:
    """Time together warms two people until they are close, and they swap news."""
    for person, companion in (one, other), (other, one):
        if amount and person.feelings.get(companion.id, 0) < play.minds.close:
            feel(play, person, companion.id, amount)
        gossip(play, companion, person)


def feuding(play: Play, one: str, other: str) -> bool:
    return (min(one, other), max(one, other)) in play.state.feuds


def on_the_brink(play: Play, one: Person, other: Person) -> bool:
    """Whether their dislike is deep and mutual, and neither is in a feud already or just out of one."""
    feelings = one.feelings.get(other.id, 0), other.feelings.get(one.id, 0)
    if max(feelings) > play.minds.grudge or min(feelings) > play.minds.feud:
        return False
    taken = any(one.id in pair or other.id in pair for pair in play.state.feuds)
    return not taken and _TRUCE.ready(play, one) and _TRUCE.ready(play, other)


def clear_the_air(play: Play, one: Person, other: Person) -> None:
    """They have had it out, and half the bad feeling goes."""
    for person, enemy in (one, other), (other, one):
        feel(play, person, enemy.id, max(0, -person.feelings.get(enemy.id, 0) // 2))
        tallies.QUARREL.start(play, person, days=play.minds.truce_days)


def start_feud(play: Play, one: Person, other: Person) -> None:
    if one is not other and not feuding(play, one.id, other.id):
        play.state.feuds.append((min(one.id, other.id), max(one.id, other.id)))
        play.state.news.append(News("feud", one.id, other.id))
        for person, enemy in (one, other), (other, one):
            feel(play, person, enemy.id, min(0, play.minds.feud - person.feelings.get(enemy.id, 0)))


def end_feud(play: Play, one: Person, other: Person) -> None:
    if feuding(play, one.id, other.id):
        play.state.feuds.remove((min(one.id, other.id), max(one.id, other.id)))
        play.state.news.append(News("peace", one.id, other.id))
        for person in one, other:
            _TRUCE.start(play, person, days=play.minds.truce_days)
    for person, enemy in (one, other), (other, one):
        if person is not enemy:
            feel(play, person, enemy.id, max(0, 1 - person.feelings.get(enemy.id, 0)))
            person.grievances.pop(enemy.id, None)


def will_duel(play: Play, person: Person) -> bool:
    line = speech.line_of(play, person)
    return not (line and "duel" in line.refuses)


def objection(play: Play, person: Person, request: Request, least: int | None = None) -> str:
    """Why someone would turn the player down: their `line`, a `grudge`, being a `stranger`, or nothing."""
    line, feeling = speech.line_of(play, person), person.feelings.get(PLAYER, 0)
    if line and request in line.refuses:
        return "line"
    if request != "forgive" and (feeling <= play.minds.grudge or (least is not None and feeling < min(0, least))):
        return "grudge"
    return "stranger" if least is not None and feeling < least else ""


def refuse(play: Play, person: Person, request: Request, why: str) -> None:
    """Say no, and say why."""
    grievance = person.grievances.get(PLAYER) if why == "grudge" else None
    memory, source = (grievance.memory, grievance.source) if grievance else (None, "")
    play.emit(speech.Refusal(who=person.id, request=request, why=why, memory=memory, source=source))


def closest(play: Play, friendly: bool, to: str = PLAYER) -> list[Person]:
    """Somebody's friends, or those with a grudge, strongest feeling first."""
    sign, least = (1, play.minds.friend) if friendly else (-1, -play.minds.grudge)
    found = [person for person in play.students if sign * person.feelings.get(to, 0) >= least]
    return sorted(found, key=lambda person: -sign * person.feelings[to])


def _written_friends(campaign: Campaign) -> set[str]:
    return {scene.who for scene in campaign.scenes_by_kind["bond"]}


def with_stories(play: Play) -> list[Person]:
    """The classmates whose friendships have scenes of their own."""
    written = play.campaign.derived(_written_friends)
    return [person for person in play.students if person.id in written]


def neighbour(play: Play, people: Sequence[Person]) -> str:
    """One of these people, with a leaning toward those who have feelings about the player."""
    strengths = [abs(person.feelings.get(PLAYER, 0)) for person in people]
    weights = [6 + (strength if strength < 12 else 12) for strength in strengths]
    return dice.weighted(lambda: play.fate("neighbour"), people, weights).id if people else ""
