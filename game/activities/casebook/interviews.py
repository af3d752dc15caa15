"""Putting the case to people: showing a clue, facing a suspect, and making an accusation."""

from collections.abc import Callable, Iterator

from game.activities.casebook import events
from game.activities.casebook.theory import closed, theory
from game.activities.social import asking
from game.activities.social.events import ShownItem
from game.content.deduction import suspect_question
from game.content.schema.casebook import ANY_CLUE, ANYONE, Reply
from game.mechanics import effects, inventory, relationships, theories
from game.mechanics.slots import PERSON
from game.mechanics.speech import Speech
from game.mechanics.verbs import Slot, Verbs
from game.mechanics.walking import out_of_reach, seek
from game.text.names import called, noun
from game.world.play import Play
from game.world.records import Tally
from game.world.refs import Ref, ref

FREE_TIME = Verbs()
REPLIED = Tally("replied")


def _reply(play: Play, wanted: Callable[[Reply], object]) -> Reply | None:
    """Of the wanted replies that hold, the first of the highest priority. A person's own comes before anyone's."""
    fitting = (each for each in play.content.replies.values() if wanted(each) and play.holds(each.when))
    return max(fitting, key=lambda each: (each.priority, each.who != ANYONE), default=None)


def _to_show(play: Play) -> list[str]:
    """The clues in the casebook, and whatever is carried that has not the name of one."""
    clues = list(theories.held_clues(play))
    taken = {noun(play, "clue", clue).casefold() for clue in clues}
    carried = inventory.names(play.player.bag)
    return clues + [ref("item", item) for item in carried if noun(play, "item", item).casefold() not in taken]


def _showings(play: Play) -> Iterator[tuple[str, str]]:
    concerned = {reply.who for reply in play.content.replies.values() if reply.shown}
    here = [person.id for person in relationships.present(play) if person.id in concerned]
    return ((clue, name) for name in here for clue in theories.held_clues(play))


@FREE_TIME.add(
    "show",
    Slot("clue", _to_show),
    PERSON.after("to"),
    barred=lambda play: None if _to_show(play) else "You have nothing to show.",
    refuse=lambda play, _, name: out_of_reach(play, name),
    offers=_showings,
    heading="casebook",
)
def show(play: Play, clue: str, name: str) -> None:
    """Show someone an item or a clue. A clue that does not square with their story may get you a better story."""
    seek(play, name)
    if clue not in play.content.clues:
        play.emit(ShownItem(item=Ref.parse(clue).id, who=name))
        asking.give_view(play, play.person(name), clue)
        return
    play.emit(events.Shown(who=name, clue=clue))
    particular = _reply(play, lambda each: each.who in (name, ANYONE) and clue in each.shown)
    reply = particular or _reply(play, lambda each: each.who in (name, ANYONE) and ANY_CLUE in each.shown)
    if reply is None:
        play.emit(Speech(who=name, mood="shrug"))
    elif REPLIED.of(play, reply.id):
        play.say(reply.text, reply.asides, name)
    else:
        REPLIED.add(play, reply.id)
        effects.apply(play, reply, name)


def suspects(play: Play) -> list[str]:
    question = suspect_question(play.content)
    if question is None or not play.holds(question.when):
        return []
    return [each.id for each in theories.on_offer(play, question) if each.id in play.state.people]


def named_suspect(play: Play) -> str:
    """Whom the theory names, if anybody."""
    question = suspect_question(play.content)
    name = play.state.theory.get(question.id, "") if question else ""
    return name if name and name in suspects(play) else ""


def _the_named(play: Play) -> list[tuple[str]]:
    return [(name,)] if (name := named_suspect(play)) else []


def _confrontation(play: Play, name: str) -> Reply | None:
    return _reply(play, lambda each: each.confronted and each.who in (name, ANYONE))


def _cannot_face(play: Play, name: str) -> str | None:
    question = suspect_question(play.content)
    if question and name != named_suspect(play):
        asked = noun(play, "question", question.id)
        return f"First name them, with `theory {asked} {called(play, name)}`, and `attach` your evidence."
    return out_of_reach(play, name) if _confrontation(play, name) else "You have nothing more to say to them."


@FREE_TIME.add(
    "face",
    Slot("person", suspects),
    barred=closed,
    refuse=_cannot_face,
    offers=_the_named,
    also=("confront",),
    heading="casebook",
)
def face(play: Play, name: str) -> None:
    """Put your theory to the suspect that it names, in private. `confront` is the same."""
    seek(play, name)
    effects.apply(play, _confrontation(play, name), name)


def _cannot_accuse(play: Play, name: str) -> str | None:
    reply = _reply(play, lambda each: each.accused)
    return out_of_reach(play, reply.who) if reply else "Nobody will hear an accusation just now."


@FREE_TIME.add(
    "accuse",
    Slot("person", suspects),
    barred=closed,
    refuse=_cannot_accuse,
    offers=_the_named,
    assumes=True,
    heading="casebook",
)
def accuse(play: Play, name: str) -> None:
    """Take your theory, with this name in it, to whoever hears accusations."""
    question = suspect_question(play.content)
    if question and name != named_suspect(play):
        theory(play, question.id, f"{question.id}.{name}")
    if reply := _reply(play, lambda each: each.accused):
        seek(play, reply.who)
        effects.apply(play, reply, reply.who)
