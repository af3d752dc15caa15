"""The weekly school paper."""

import re
from collections.abc import Iterable

from game.text import names
from game.text.page import Page, Para, title
from game.world.person import Person
from game.world.play import Play
from game.world.state import News

_EVERY_WEEK = ("top", "climber")
_STORIES = ("feud", "peace", "duel", "friends", "deed")


def _most(people: Iterable[Person], about: str, field: str) -> list[News]:
    def amount(person: Person) -> int:
        value = getattr(person, field)
        return value if isinstance(value, int) else len(value)

    best = max(people, key=amount)
    return [News(about, best.id, number=amount(best))] if amount(best) > 1 else []


def go_to_press(play: Play, order: list[Person]) -> None:
    """The week's true stories, with the player's first where there is a choice."""
    state = play.state
    before = {name: place for place, name in enumerate(state.ranking)}
    paper = [News("top", order[0].id, number=1)] if order[0].courses else []
    gain, place = max((before.get(person.id, 0) - place, place) for place, person in enumerate(order))
    if gain > 1:
        paper.append(News("climber", order[place].id, number=place + 1))
    for about in _STORIES:
        found = [news for news in reversed(state.news) if news.about == about]
        if found:
            paper.append(max(found, key=lambda news: (play.player.id in (news.actor, news.target), news.number)))
    paper += _most(order, "spells", "spells") if play.now.week % 2 else _most(order, "truant", "absences")
    state.paper, state.news = paper, []


def _story(play: Play, news: News) -> str:
    headlines = [each for each in play.content.headlines.values() if each.about == news.about and play.holds(each.when)]
    editor = play.campaign.setting.editor
    own = [each for each in headlines if each.editor and editor and editor in (news.actor, news.target)]
    headlines = own or [each for each in headlines if not each.editor]
    if not headlines:
        return ""
    timely = [each for each in headlines if each.when] or headlines
    text = timely[(play.state.seed + play.now.week) % len(timely)].text
    people = {"actor": news.actor, "target": news.target}
    if own and news.target == editor and not news.memory and news.about != "duel":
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
    if not play.state.paper:
        return [Para(f"{name} comes out at the end of each week.")]
    editor = play.state.people.get(play.campaign.setting.editor)
    masthead = [title(name), *([Para(f"Edited by {editor.name}", "dim")] if editor else [])]
    return [*masthead, *(Para(_story(play, news)) for news in (*play.state.paper, News("filler", "")))]
