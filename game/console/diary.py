"""Skipped days as a diary: a line for each day's doings, and one for each scene with how it turned out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from game.activities.lesson.events import Lesson, lesson_phrase
from game.activities.scene.events import Choice, Outcome, Scene, SceneOver
from game.content.grammar import capital, first_sentence, headed, listed, stopped, the
from game.content.walk import within
from game.mechanics.events import Bond, Deed, ItemGained, SpellLearned
from game.text import names
from game.text.notices import Told
from game.text.page import Table
from game.text.placeholders import of_roles
from game.world.events import Event, Prose
from game.world.play import Play

HABIT = 3
"""What is done on this many days is told once, at the end."""
_SHORTEST_OPENING, _LONGEST_WHOLE = 60, 270


def _sentences(phrases: Sequence[str]) -> str:
    """What was done twice is said once."""
    again = {1: "", 2: ", twice"}
    return " ".join(stopped(capital(each + again.get(n, f", {n} times"))) for each, n in Counter(phrases).items())


def _phrases(play: Play, events: Sequence[Event]) -> list[str]:
    return [phrase for event in events if isinstance(event, Told) and (phrase := event.summary(play))]


def _passage(play: Play, event: Prose) -> str:
    return " ".join(names.fill(play, event.text, event.who, event.course, **of_roles(play, event.roles)).split())


def _opening(play: Play, event: Prose) -> str:
    """A short passage whole. Of any other, the first sentence or two, with any speech closed."""
    text = _passage(play, event)
    opening = text if len(text) <= _LONGEST_WHOLE else first_sentence(text)
    if len(opening) < _SHORTEST_OPENING:
        opening = f"{opening} {first_sentence(text[len(opening) :].lstrip())}".rstrip()
    return opening + '"' * (opening.count('"') % 2)


def _feelings(play: Play, events: Sequence[Event]) -> list[str]:
    change: Counter[str] = Counter()
    for event in events:
        if isinstance(event, Bond | Deed) and event.amount:
            change[event.who if isinstance(event, Bond) else event.target] += event.amount
    pleased, vexed = ([names.who(play, name) for name in change if change[name] * sign > 0] for sign in (1, -1))
    return [f"{verb} {listed(people)}" for verb, people in (("pleased", pleased), ("vexed", vexed)) if people]


def _is_remembered(play: Play, choice: Choice) -> bool:
    """Whether a choice can leave something for a later scene, talk or epilogue to bring up."""
    return any(each.set or each.set_word or each.later for _, each in within((), choice.written(play)))


def _choices(play: Play, events: Sequence[Event]) -> str:
    """The first choice and any that the story may bring up, each with whether it worked."""
    chosen: list[str] = []
    told = False
    for event in events:
        if isinstance(event, Choice):
            label = event.label(play)
            if told := bool(label) and (not chosen or _is_remembered(play, event)):
                chosen.append(label)
        elif isinstance(event, Outcome) and told:
            chosen[-1] = headed(chosen[-1], "it worked" if event.success else "it went wrong")
    return f"({' Then: '.join(map(stopped, chosen))})" if chosen else ""


def _gist(play: Play, scene: Scene, events: Sequence[Event]) -> str:
    """What a scene was about, in its author's words or else by how it began."""
    if gist := play.content.scenes[scene.id].gist:
        return _passage(play, Prose(text=gist, who=scene.who, course="", roles=scene.roles))
    return next((_opening(play, event) for event in events if isinstance(event, Prose)), "")


def _scene(play: Play, scene: Scene, events: Sequence[Event]) -> str:
    """What a scene was about, what was chosen and what came of it."""
    got = {event.item: the(names.noun(play, "item", event.item)) for event in events if isinstance(event, ItemGained)}
    results = [*_phrases(play, events), *[f"got {listed([*got.values()])}"] * bool(got), *_feelings(play, events)]
    told = " ".join(filter(None, (_gist(play, scene, events), _choices(play, events), _sentences(results))))
    title = names.scene_title(play, scene.id, scene.who, scene.roles)
    return headed(title, told) if told else stopped(title)


def _schoolwork(play: Play, events: Sequence[Event]) -> list[str]:
    """A day's lessons and new spells, in one sentence."""
    lessons = [event for event in events if isinstance(event, Lesson)]
    alike = groupby(lessons, lambda lesson: lesson.practised or str(lesson.successes))
    went = listed([lesson_phrase(play, list(group)) for _, group in alike], "and then")
    spells = listed([names.noun(play, "spell", event.spell) for event in events if isinstance(event, SpellLearned)])
    sentence = ", and ".join(filter(None, (went, spells and f"learned {spells}")))
    return [sentence] if sentence else []


class Day:
    """The events of one day, with those of its scenes set apart."""

    def __init__(self, play: Play, date: int, events: Sequence[Event]) -> None:
        scenes: list[tuple[Scene, list[Event]]] = []
        rest: list[Event] = []
        current = rest
        for event in events:
            if isinstance(event, Scene):
                scenes.append((event, current := []))
            elif isinstance(event, SceneOver):
                current = rest
            else:
                current.append(event)
        self.name = names.stat(play.campaign.moment(date * play.campaign.per_day).day)
        self.schoolwork = _schoolwork(play, rest)
        self.doings = _phrases(play, [event for event in rest if not isinstance(event, SpellLearned)])
        self.scenes = [_scene(play, scene, inside) for scene, inside in scenes]

    def rows(self, habits: Sequence[str]) -> Iterator[tuple[str, str]]:
        doings = _sentences([*self.schoolwork, *(each for each in self.doings if each not in habits)])
        for number, line in enumerate(filter(None, (doings, *self.scenes))):
            yield "" if number else self.name, line


def diary(play: Play, days: dict[int, list[Event]]) -> Table:
    """The entries for some days of one week, given the events of each date."""
    entries = [Day(play, date, events) for date, events in days.items()]
    often = Counter(phrase for day in entries for phrase in dict.fromkeys(day.doings))
    habits = [phrase for phrase, number in often.items() if number >= HABIT]
    rows = [row for day in entries for row in day.rows(habits)]
    habitual = _sentences([phrase for day in entries for phrase in day.doings if phrase in habits])
    return Table(rows + [("Often", habitual)] * bool(habits), ("dim", ""))
