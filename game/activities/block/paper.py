"""The weekly school paper."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from game.content.schema.school import Headline
from game.mechanics import relationships
from game.text import names
from game.text.page import Page, Para, title
from game.world.person import Person
from game.world.play import Play
from game.world.records import Cooldown
from game.world.state import News

_PRINTED = Cooldown("printed")
_WEEKS_REMEMBERED = 12
_EVERY_WEEK = ("top", "climber")
_STORIES = ("feud", "peace", "duel", "friends", "deed")


def _most(people: Iterable[Person], about: str, field: str) -> list[News]:
    def amount(person: Person) -> int:
        value = getattr(person, field)
        return value if isinstance(value, int) else len(value)

    best = max(people, key=amount)
    return [News(about, best.id, number=amount(best))] if amount(best) > 1 else []


def _subject(news: News) -> str:
    """What makes two stories the same one: their kind, their people in either order, and any deed."""
    return ".".join([news.about, *sorted((news.actor, news.target)), news.memory.deed if news.memory else ""])


def _headline(play: Play, news: News) -> Headline | None:
    """A wording that has not been used lately. The editor's own come first, and then those with a condition."""
    editor = play.campaign.setting.editor
    is_own = bool(editor) and editor in (news.actor, news.target)
    kind = [
        each for each in play.content.headlines.values() if each.about == news.about and (is_own or not each.editor)
    ]
    fresh = [each for each in kind if _PRINTED.ready(play, play.player, each.id) and play.holds(each.when)]
    fresh = [each for each in fresh if each.editor] or fresh
    timely = [each for each in fresh if each.when] or fresh
    return timely[(play.state.seed + play.now.week) % len(timely)] if timely else None


def _print(play: Play, stories: Iterable[News]) -> list[News]:
    """The first of some stories that is news and has a fresh wording, if any is."""
    for news in stories:
        if _PRINTED.ready(play, play.player, _subject(news)) and (headline := _headline(play, news)):
            for key in _subject(news), headline.id:
                _PRINTED.start(play, play.player, key, days=_WEEKS_REMEMBERED * len(play.campaign.setting.days))
            return [replace(news, headline=headline.id)]
    return []


def _is_still_true(play: Play, news: News) -> bool:
    """A feud may have ended, or a peace been broken, since it became news."""
    if news.about not in ("feud", "peace", "friends"):
        return True
    return relationships.feuding(play, news.actor, news.target) == (news.about == "feud")


def go_to_press(play: Play, order: list[Person]) -> None:
    """The week's true stories, with the player's first where there is a choice. No story or wording runs twice."""
    state = play.state
    before = {name: place for place, name in enumerate(state.ranking)}
    paper = _print(play, [News("top", order[0].id, number=1)] if order[0].courses else [])
    gain, place = max((before.get(person.id, 0) - place, place) for place, person in enumerate(order))
    if gain > 1:
        paper += _print(play, [News("climber", order[place].id, number=place + 1)])
    for about in _STORIES:
        found = [news for news in reversed(state.news) if news.about == about and _is_still_true(play, news)]
        found.sort(key=lambda news: (play.player.id in (news.actor, news.target), news.number), reverse=True)
        paper += _print(play, found)
    record = _most(order, "spells", "spells") if play.now.week % 2 else _most(order, "truant", "absences")
    state.paper, state.news = paper + _print(play, record), []


def _story(play: Play, news: News) -> str:
    headline = play.content.headlines.get(news.headline) or _headline(play, news)
    if not headline:
        return ""
    text, editor = headline.text, play.campaign.setting.editor
    people = {"actor": news.actor, "target": news.target}
    if headline.editor and news.target == editor and not news.memory and news.about != "duel":
        people = {"actor": news.target, "target": news.actor}
    given = {role: names.called(play, name) for role, name in people.items() if name} | {"number": str(news.number)}
    if news.memory:
        given["deed"] = names.deed(play, news.memory, to_player=False)
    banner, stop, rest = (*re.split(r"([.?!] )", text, maxsplit=1), "", "")[:3]
    banner = names.fill(play, banner, "", "", **given)
    shouted = sum(map(str.isupper, banner)) > len(banner) // 3
    return (banner.upper() if shouted else banner) + stop + names.fill(play, rest, "", "", **given)


def lead(play: Play) -> str:
    """The week's best story, if there is one."""
    ordered = sorted(play.state.paper, key=lambda news: news.about in _EVERY_WEEK)
    return next((story for news in ordered if (story := _story(play, news))), "")


def paper(play: Play) -> Page:
    name = play.campaign.setting.paper
    if not play.state.paper and play.now.week == 1:
        return [Para(f"{name} comes out at the end of each week.")]
    editor = play.state.people.get(play.campaign.setting.editor)
    masthead = [title(name), *([Para(f"Edited by {editor.name}", "dim")] if editor else [])]
    return [*masthead, *(Para(_story(play, news)) for news in (*play.state.paper, News("filler", "")))]
