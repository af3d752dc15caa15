"""Asking somebody about a subject, and telling them about one."""

from collections.abc import Iterator

from game.activities.social import conversation, events, lore, remarks, small_talk
from game.content.grammar import first_sentence, plural
from game.content.phrases import folded, plain_words
from game.content.schema.scripts import Outcome
from game.mechanics import effects, grades, inventory, relationships, speech
from game.mechanics.slots import PERSON
from game.mechanics.speech import Goal, Grievance, Opinion, Quoted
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


def _always_answer(play: Play, topic: str) -> list[str]:
    """Who has an answer whatever has happened, so that naming them gives nothing away."""
    return [answer.who for answer in play.content.topics[topic].answers if not answer.when]


def better_subjects(play: Play, name: str) -> str:
    """Some subjects on which somebody is sure to have something to say."""
    theirs = [topic for topic in topics(play) if name in _always_answer(play, Ref.parse(topic).id)]
    known = [*(names.noun(play, "any", topic) for topic in theirs[:2]), *lore.subjects(play, play.person(name))]
    others = names.listed([*known, "a person", "a place"], "or")
    return f"You might get further by asking about {others}."


def has_answer(play: Play, name: str, topic: str) -> bool:
    return any(answer.who == name and play.holds(answer.when) for answer in play.content.topics[topic].answers)


_LISTENER = Slot("person", PERSON.domain, usual=lambda play: [person.id for person in relationships.present(play)])
_SUBJECT = Slot(
    "any",
    _subjects,
    "about",
    usual=lambda play: [*topics(play), ref("person", PLAYER)],
    unknown=better_subjects,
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
    words = folded(names.noun(play, kind, about)).split()
    if kind == "topic" and has_answer(play, name, about):
        _answer(play, person, about)
    elif kind == "place" and (talk := small_talk.on_their_mind(play, person, about)):
        give_view(play, person, subject)
        conversation.begin(play, person, talk, first_today=False)
    elif about not in (name, PLAYER) and (saying := lore.saying(play, person, words, whole=True)):
        play.emit(Quoted(who=name, line=saying.text))
    elif kind == "person":
        _opinion(play, person, about)
    elif kind == "topic":
        _pass_on(play, person, about, words)
    else:
        give_view(play, person, subject)
        entry = play.spell(about) if kind == "spell" else getattr(play.content, plural(kind))[about]
        play.emit(events.Said(who=name, text=first_sentence(entry.text), target=""))


def _pass_on(play: Play, person: Person, topic: str, words: list[str]) -> None:
    """With no answer of their own, they say what everybody knows, and who may know more."""
    if fact := lore.fact(play, words, whole=True):
        play.emit(events.Said(who=person.id, text=f"{lore.telling(play, person)} {fact.text}", target=""))
    else:
        speech.say(play, person, "shrug")
    if other := next((each for each in _always_answer(play, topic) if each in play.state.people), ""):
        play.emit(events.Referred(who=person.id, target=other))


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
    number, answer = next((n, a) for n, a in enumerate(answers) if a.who == name and play.holds(a.when))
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
        elif person.role == "staff":
            play.emit(events.Said(who=about, text=play.content.characters[person.sheet].text, target=""))
        play.emit(Goal(who=about))
        return
    if about != PLAYER:
        if abs(feeling) > 2:
            speech.say(play, person, "likes" if feeling > 0 else "dislikes", target=about)
        else:
            play.emit(events.NoView(who=person.id, target=about))
    play.emit(Opinion(who=person.id, target=about, amount=feeling))
    if grievance and feeling < play.minds.friend:
        play.emit(Grievance(who=person.id, memory=grievance.memory, source=grievance.source))
