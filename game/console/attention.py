"""What the player has lately seen and named, which gives a meaning to `it`, `back` and the nouns of a scene."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.activities.campus import directions
from game.activities.combat import field
from game.activities.lesson import lessons
from game.activities.scene.events import Scene
from game.console.patterns import Words
from game.content.phrases import pronoun_forms
from game.content.schema.scripts import Scenery
from game.mechanics import relationships
from game.text import names
from game.text.page import Page, Para
from game.world import frames
from game.world.events import Event
from game.world.person import PLAYER, Person
from game.world.play import Play

_PARAGRAPHS_KEPT = 40
_PEOPLE_KEPT = 6


class Attention(NamedTuple):
    place: str = ""
    came_from: str = ""
    scene: str = ""
    """The last scene to be played in this place."""
    paragraphs: tuple[str, ...] = ()
    """The prose shown since the player came here, newest first."""
    thing: str = ""
    """The name of the last thing to be named."""
    people: tuple[str, ...] = ()
    """The ids of the last people to be named, newest first."""
    lesson: str = ""
    """The last lesson to be given in this place."""

    def reading(self, page: Page) -> "Attention":
        prose = [each.text for each in page if isinstance(each, Para) and each.style in ("", "speech") and each.text]
        return self._replace(paragraphs=tuple(dict.fromkeys((*prose, *self.paragraphs)))[:_PARAGRAPHS_KEPT])

    def after(self, play: Play, events: Sequence[Event], page: Page) -> "Attention":
        """The attention once something has happened."""
        now = self
        if play.player.place != self.place:
            now = self._replace(place=play.player.place, came_from=self.place, scene="", lesson="", paragraphs=())
        scenes = [event for event in events if isinstance(event, Scene)]
        if scenes and (scenes[-1].place == now.place or play.within(frames.SceneFrame)):
            now = now._replace(scene=scenes[-1].id).naming(play, [("person", scenes[-1].who)] if scenes[-1].who else [])
        if lesson := play.within(frames.LessonFrame):
            now = now._replace(lesson=lesson.lesson)
        return now.reading(page)

    def naming(self, play: Play, named: Iterable[tuple[str, str]]) -> "Attention":
        """The attention once some (kind, value) have been named. The first is what a pronoun will mean."""
        now = self
        for kind, value in reversed(list(named)):
            if ":" in value and kind in ("any", "person", "item"):
                kind, _, value = value.partition(":")
            if kind == "person" and value != PLAYER:
                now = now._replace(people=tuple(dict.fromkeys((value, *now.people)))[:_PEOPLE_KEPT])
            elif kind in ("thing", "item", "spell", "recipe", "place", "course", "familiar", "text"):
                now = now._replace(thing=names.noun(play, kind, value))
        return now

    def scenery(self, play: Play) -> dict[str, Scenery]:
        """That of the scene or lesson being played, and of the last of each in this place."""
        frame, lesson = play.within(frames.SceneFrame), play.within(frames.LessonFrame)
        scene = play.content.scenes.get(frame.id if frame and frame.section == "scenes" else self.scene)
        taught = play.content.lessons.get(lesson.lesson if lesson else self.lesson)
        played, given = scene.scenery if scene else {}, taught.scenery if taught else {}
        return played | given if lesson else given | played

    def names(self, play: Play) -> dict[str, Words]:
        """The values of the capitalised words in a phrase's `means`."""
        places = {"here": play.player.place, "back": self.came_from, "home": play.campaign.home}
        if play.within(frames.SceneFrame) and not play.within(frames.Fight):
            places["scene"] = play.player.place
        places |= directions.ways(play.campaign, play.player.place)
        found = {word: names.noun(play, "place", place) for word, place in places.items() if place}
        known, foes = play.state.people | play.state.guests, _foes(play)
        others = [getattr(frame, "who", "") for frame in play.state.stack]
        here = [person.id for person in relationships.present(play)]
        due = lessons.due(play.player, play.now)
        course = play.course or (due.course if due else "")
        teacher = play.content.courses[course].teacher if course else ""
        staff = [name for name in here if known[name].role == "staff"]
        sole = {"teacher": [teacher] if teacher else staff, "staff": staff, "foe": foes, "nearest": foes[:1]}
        sole |= _ranked(play, foes, self.people)
        sole["anyone"] = [*(name for name in self.people[:1] if name in here), *staff, *here][:1]
        for pronoun in "him", "her", "them":
            fits = [name for name in known if pronoun_forms(known[name].pronouns)[1] == pronoun]
            named = [name for name in (*others[-1:], *self.people, *others) if name in fits]
            near = [name for name in foes or here if name in fits]
            last = [name for name in self.people if name in foes and (name in fits or not near)][:1]
            sole[pronoun] = foes if len(foes) == 1 else last or near if foes else named[:1] or near
        found |= {word: _unmistakable(known, ids[0]) for word, ids in sole.items() if len(ids) == 1 and ids[0] in known}
        found |= {
            "it": found.get("foe") or (found.get("him") if foes else "") or self.thing,
            "familiar": play.player.familiar_name,
        }
        found["due"] = names.noun(play, "course", coming.course) if (coming := lessons.next_due(play)) else ""
        later = (play.campaign.moment(tick) for tick in range(play.tick + 1, play.campaign.ticks))
        session = next(filter(None, (lessons.due(play.player, moment) for moment in later)), None)
        found["coming"] = names.noun(play, "course", session.course) if session else ""
        found.setdefault("them", found["it"])
        return {word.upper(): tuple(name.split()) for word, name in found.items() if name}


def _unmistakable(people: Mapping[str, Person], name: str) -> str:
    person = people[name]
    return person.name if sum(other.called == person.called for other in people.values()) > 1 else person.called


def _ranked(play: Play, foes: list[str], named: Sequence[str]) -> dict[str, list[str]]:
    """The `weakest` and the `strongest` foe, and those `other` than the last to be named."""
    by_health = sorted(foes, key=lambda name: play.person(name).hp) if play.within(frames.Fight) else []
    last = next((name for name in (*named, *foes) if name in foes), "")
    return {"weakest": by_health[:1], "strongest": by_health[-1:], "other": [name for name in foes if name != last]}


def _foes(play: Play) -> list[str]:
    """Nearest first."""
    if fight := play.within(frames.Fight):
        own, board = next((each for each in fight.fighters if each.id == PLAYER), None), field.board(play, fight)
        foes = sorted(field.enemies(fight, own), key=lambda foe: board.distance(own.at, foe.at)) if own else []
        return [each.id for each in foes]
    contest = play.within(frames.Confrontation)
    return [contest.foe] if contest else []
