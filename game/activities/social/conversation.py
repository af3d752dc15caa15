"""One exchange with somebody: they say what is on their mind, the player replies, and may have a last word."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import wraps

from game.activities.social import events, moves, remarks, small_talk
from game.content.schema.people import Mood, Tone
from game.content.schema.talk import Remark, Talk
from game.mechanics import relationships, speech
from game.mechanics.prompts import MenuBuilder
from game.mechanics.verbs import Slot, Verbs
from game.text import names
from game.text.menu import Menu, MenuLine
from game.world.events import Action
from game.world.frames import Talking
from game.world.person import PLAYER, Person
from game.world.play import Play
from game.world.records import Cooldown
from game.world.refs import ref

VERBS = Verbs()
MOST_LINES = 5
NOTICED = Cooldown("taste")
"""For each tone: the player has been told how they take it."""


def begin(play: Play, person: Person, talk: Talk | None, first_today: bool) -> None:
    play.open(Talking(who=person.id, talk=talk.id if talk else "", first_today=first_today))


def has_subject(play: Play, frame: Talking) -> bool:
    return bool(frame.talk)


def is_classmate(play: Play, frame: Talking) -> bool:
    return play.person(frame.who).role == "student"


def _narrate(play: Play, frame: Talking, text: str) -> None:
    target = play.person(frame.who).mentioned(play.content.talks[frame.talk].mentions)
    play.emit(events.Said(who=frame.who, text=text, target=target))


def raise_subject(play: Play, frame: Talking) -> None:
    person, talk = play.person(frame.who), play.content.talks[frame.talk]
    if frame.first_today:
        small_talk.recall(play, person)
    small_talk.note_heard(play, person, talk)
    _narrate(play, frame, talk.text)


def greet(play: Play, frame: Talking) -> None:
    person = play.person(frame.who)
    feeling = person.feelings.get(PLAYER, 0)
    mood: Mood = "warm" if feeling >= play.minds.friend else "cold" if feeling <= play.minds.grudge else "greet"
    speech.say(play, person, mood)
    if frame.first_today:
        small_talk.recall(play, person)


def swap_news(play: Play, frame: Talking) -> None:
    if frame.first_today:
        small_talk.chat(play, play.person(frame.who))


def _replies(play: Play) -> dict[Tone, Remark]:
    return play.content.talks[play.top(Talking).talk].replies


@VERBS.add("reply", Slot("remark", lambda play: list(_replies(play))), implied="title")
def reply(play: Play, tone: Tone) -> None:
    """Say one of the things on offer. How it goes down depends on what they need today, and on their temperament."""
    frame, remark = play.top(Talking), _replies(play)[tone]
    person = play.person(frame.who)
    _narrate(play, frame, remark.text)
    taste = moves.taste(play, person, tone)
    if (taste < 0) != (remark.bond < 0):  # A liking cannot rescue a blunder, and only a blunder brings out a dislike.
        taste = 0
    if taste and NOTICED.ready(play, person, tone):
        NOTICED.set(person, play.campaign.ticks, tone)
        play.emit(events.Taste(who=person.id, tone=tone, amount=taste))
    moves.move_with_words(play, play.player, person, remark.bond + taste)


@VERBS.add("bye", also=("goodbye",), label="Say goodbye", harmless=True)
def bye(play: Play) -> None:
    """End the conversation. Doing anything else ends it too."""


def _after_leaving(run: Callable[..., None]) -> Callable[..., None]:
    @wraps(run)
    def leave_and_run(play: Play, *args: str) -> None:
        play.close()
        run(play, *args)

    return leave_and_run


def interrupting(free_time: Verbs) -> Verbs:
    """The verbs of free time, each of which first ends the conversation. Nobody is ever stuck in one."""
    return Verbs({name: replace(verb, run=_after_leaving(verb.run)) for name, verb in free_time.items()})


def _pressing(play: Play, name: str) -> Iterator[tuple[Action, str]]:
    """What lies between the two of them."""
    if remarks.can(play, moves.APOLOGISE, name):
        yield ("apologise", name), "Apologise"
    if remarks.can(play, moves.THANK, name):
        yield ("thank", name), "Say thank you"


def _last_words(play: Play, name: str) -> list[tuple[Action, str]]:
    """The other moves that make sense with this person, starting from a different one each day."""
    person = play.person(name)
    called, feeling = person.called, person.feelings.get(PLAYER, 0)
    news = relationships.news_for(play, play.player, person)
    wanted: list[tuple[object, Action, str]] = [
        (news, ("tell", name, ""), f"Mention that {names.deed(play, news, PLAYER)}" if news else ""),
        (speech.has_more(play, person, "life"), ("ask", name, ref("person", name)), f"Ask about {called}'s own life"),
        (True, ("side", name), f"Take {called}'s side"),
        (feeling >= play.minds.acquainted, ("invite", name), "Suggest doing something together"),
        (moves.TEASED.ready(play, play.player, name), ("tease", name), f"Tease {called}"),
        (remarks.can(play, moves.CONSULT, name), ("consult", name), "Ask for help with your work"),
        (feeling > play.minds.grudge, ("promise", name), f"Promise to get whatever {called} needs"),
    ]
    first = play.now.date % len(wanted)
    return [(action, label) for sensible, action, label in wanted[first:] + wanted[:first] if sensible]


def opening_menu(menu: MenuBuilder, frame: Talking) -> Menu:
    said = [MenuLine(names.noun(menu.play, "remark", action[1]), "", action) for action in menu.options("reply")]
    return Menu([], [*said, *(menu.line(*each) for each in _pressing(menu.play, frame.who)), *menu.lines("bye")])


def closing_menu(menu: MenuBuilder, frame: Talking) -> Menu:
    wanted = [*_pressing(menu.play, frame.who), *_last_words(menu.play, frame.who)]
    lines = [menu.line(action, label) for action, label in wanted if menu.allows(action)]
    return Menu([], [*lines[:MOST_LINES], *menu.lines("bye")], below="Or just type what you do next.")
