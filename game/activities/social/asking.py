"""Asking somebody about a subject, and telling them about one."""

from collections.abc import Iterator

from game.activities.social import conversation, events, remarks, small_talk
from game.content.phrases import plain_words
from game.content.schema.people import Mood
from game.content.schema.scripts import Outcome
from game.mechanics import effects, grades, inventory, relationships, speech
from game.mechanics.slots import PERSON
from game.mechanics.speech import Goal, Grievance, Opinion
from game.mechanics.verbs import Among, Slot, Verbs, unlisted
from game.mechanics.walking import out_of_reach, seek
from game.text import names
from game.world.person import PLAYER, Person
from game.world.play import Play
from game.world.records import Tally
from game.world.refs import Ref, ref

FREE_TIME = Verbs()
ANSWERED = Tally("answered")


def topics(play: Play) -> list[str]:
    return [ref("topic", topic.id) for topic in play.content.topics.values() if play.holds(topic.when)]


def _subjects(play: Play) -> Among:
    """The open topics, everybody, and whatever the whole school knows of that no topic is named after."""
    content = play.content
    taken: set[str] = set()

    def is_free(name: str) -> bool:
        if not taken:
            known = (topic for topic in content.topics.values() if play.holds(topic.when))
            taken.update(["", *(_bare(word) for topic in known for word in (topic.name, *topic.also))])
        return _bare(name) not in taken

    return Among(
        topic=(content.topics, lambda topic: play.holds(topic.when)),
        person=(play.state.people, None),
        place=(content.places, lambda place: is_free(place.name)),
        course=(content.courses, lambda course: is_free(course.name)),
        spell=(content.spells, lambda spell: spell.id in play.player.spells and is_free(spell.name)),
        item=(content.items, lambda item: inventory.find(play.player.bag, item.id) and is_free(item.name)),
    )


def _bare(name: str) -> str:
    return plain_words(name).removeprefix("the ")


def _questions(play: Play) -> Iterator[tuple[str, str]]:
    asked = [*topics(play), ref("person", PLAYER)]
    return ((person.id, subject) for person in relationships.present(play) for subject in asked)


def better_subjects(play: Play) -> str:
    known = [names.noun(play, "any", topic) for topic in topics(play)]
    others = names.listed([*known, "a person", "a place", "a course"], "or")
    return f"You might get further by asking about {others}."


_LISTENER = Slot("person", PERSON.domain, usual=lambda play: [person.id for person in relationships.present(play)])
_SUBJECT = Slot(
    "any",
    _subjects,
    "about",
    usual=lambda play: [*topics(play), ref("person", PLAYER)],
    unknown=lambda play, _: better_subjects(play),
)


@FREE_TIME.add(
    "ask",
    _LISTENER,
    _SUBJECT,
    refuse=lambda play, name, _: out_of_reach(play, name),
    offers=_questions,
    heading="people",
)
def ask(play: Play, name: str, subject: str) -> None:
    """Ask someone about a topic, a person, a place, a course or themselves. `ask NAME about me` explains a grudge."""
    person, (kind, about) = play.person(name), Ref.parse(subject)
    seek(play, name)
    if kind == "person":
        _opinion(play, person, about)
    elif kind == "topic":
        _answer(play, person, about)
    elif kind == "place" and (talk := small_talk.on_their_mind(play, person, about)):
        conversation.begin(play, person, talk, first_today=False)
    else:
        give_view(play, person, subject)


@FREE_TIME.add(
    "tell",
    _LISTENER,
    _SUBJECT.after("about", optional=True),
    refuse=lambda play, name, _: out_of_reach(play, name),
    offers=unlisted,
    heading="people",
)
def tell(play: Play, name: str, subject: str) -> None:
    """Pass on what you have seen or heard of someone. It changes what the listener thinks of them."""
    person, about = play.person(name), Ref.parse(subject) if subject else None
    if about and (about.kind != "person" or about.id in (PLAYER, name)):
        ask(play, name, subject)
        return
    seek(play, name)
    if not remarks.tell_news(play, person, about.id if about else ""):
        play.emit(events.NoNews(who=name))


def _is_keen(play: Play, person: Person, subject: str) -> bool:
    (kind, name), character = Ref.parse(subject), play.content.characters.get(person.sheet)
    if kind == "course":
        record = person.courses.get(name)
        teaches = play.content.courses[name].teacher == person.id
        return teaches or (record is not None and grades.grade(play, record) >= grades.average(play, person))
    if kind == "spell":
        return name in person.spells
    if kind == "place":
        return name in (character.haunts if character else (person.place,))
    return name in character.likes if character else play.content.items[name].kind == "gift"


def give_view(play: Play, person: Person, subject: str) -> None:
    """They are keen on their best courses, their own spells, their haunts and the presents that they like."""
    speech.say(play, person, "keen" if _is_keen(play, person, subject) else "lukewarm", subject=subject)


def _answer(play: Play, person: Person, about: str) -> None:
    name, answers = person.id, play.content.topics[about].answers
    number, answer = next(((n, a) for n, a in enumerate(answers) if a.who == name and play.holds(a.when)), (0, None))
    if answer is None:
        speech.say(play, person, "shrug")
        return
    key = f"{about}.{name}.{sum(a.who == name for a in answers[:number])}"
    if ANSWERED.of(play, key):
        effects.apply(play, Outcome(text=answer.text, asides=answer.asides, clue=answer.clue), name)
    else:
        ANSWERED.add(play, key)
        play.emit(events.Answer(topic=about, who=name))
        effects.apply(play, answer, name)


def _opinion(play: Play, person: Person, about: str) -> None:
    feeling, grievance = person.feelings.get(about, 0), person.grievances.get(about)
    if about == person.id:
        if speech.has_more(play, person, "life") and person.role == "student":
            speech.say(play, person, "life")
        play.emit(Goal(who=about))
        return
    if about != PLAYER:
        mood: Mood = "likes" if feeling > 2 else "dislikes" if feeling < -2 else "shrug"
        speech.say(play, person, mood, target=about)
    play.emit(Opinion(who=person.id, target=about, amount=feeling))
    if grievance and feeling < play.minds.friend:
        play.emit(Grievance(who=person.id, memory=grievance.memory, source=grievance.source))
