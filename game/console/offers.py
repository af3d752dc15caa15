"""Which of the things to do, or the events to come, a line typed in free time describes."""

from itertools import pairwise

from game.activities.campus import campus
from game.console import unanswered
from game.console.gist import Gist, root
from game.console.lexicon import bare
from game.console.readings import Answer, Puzzled, Reading, Which, is_action
from game.console.wordings import Wordings
from game.content.grammar import stopped
from game.content.phrases import folded
from game.text import names
from game.text.page import item, title
from game.world.play import Play
from game.world.refs import Ref, ref

CLEAR = 2
"""This many words in common outbid a stock answer."""


def public(play: Play) -> list[str]:
    """What is posted, pending or on offer here."""
    posted = [ref("scene", name) for name in unanswered.announced(play)]
    return [*posted, *(what for (what,) in campus.worth_doing(play))]


def notice(play: Play, what: str) -> Answer:
    """What something is, when and where, and how to take it up."""
    (kind, name), called = Ref.parse(what), names.noun(play, "any", what)
    if kind == "pastime":
        text, how = play.content.pastimes[name].text, f"`do {called}` spends the block on it."
    else:
        scene, tick = play.content.scenes[name], unanswered.announced(play).get(name)
        when = [names.day_and_block(play, tick)] if tick is not None else []
        where = ", ".join([*when, *(names.noun(play, "place", place) for place in scene.at[:1])])
        advice = "When it is time, `join` takes you there." if when else f"`do {called}` takes it up."
        text, how = scene.notice, f"{stopped(names.capital(where))} {advice}" if where else advice
    return Answer([title(called), item(names.fill(play, text)), item(how, "dim")])


def _shared(play: Play, gist: Gist, what: str, waiting: bool) -> tuple[set[str], bool]:
    """The roots that a line has in common with an offer, and whether one would be enough."""
    (kind, name), said = Ref.parse(what), set(map(root, gist.content))
    own = gist.roots_of(names.noun(play, "any", what))
    if kind == "pastime":
        return said & (own | gist.roots_of(" ".join(play.content.pastimes[name].about))), True
    scene = play.content.scenes[name]
    pairs = set(pairwise(map(root, folded(scene.notice).split()))) & set(pairwise(map(root, gist.content)))
    own |= gist.roots_of(scene.notice) if waiting else {word for pair in pairs for word in pair}
    return said & (own | gist.roots_of(" ".join(scene.also))), waiting or (
        play.player.place in scene.at and not scene.notice
    )


def described(wordings: Wordings, gist: Gist, least: int) -> Reading | None:
    """The offer with most of a line's words. A single word must not be a common verb, or name something in sight."""
    play, waiting = wordings.play, not {"skip", "wait"}.isdisjoint(gist.words)
    light, best, most = set(map(root, gist.lists.of_kind["light"])), "", 0
    people = any(each.startswith("person:") for each in gist.named)
    for what in public(play):
        shared, near = _shared(play, gist, what, waiting)
        words = [word for word in gist.content if root(word) in shared - light]
        telling = waiting or any(word == gist.content[0] or not wordings.sights.find((word,)) for word in words)
        called = bare(names.noun(play, "any", what))
        whole = bool(called[1:]) and f" {' '.join(called)} " in f" {' '.join(gist.words)} "
        count = len(shared) * bool(words) + CLEAR * whole
        if count > most and (count >= CLEAR or (least < CLEAR and near and telling and not people)):
            best, most = what, count
    if not best or gist.denies:
        return None
    tick = unanswered.announced(play).get(Ref.parse(best).id_if("scene") or "")
    if tick is not None and tick > play.tick:
        moment = play.campaign.moment(tick)
        skip = wordings.parser.parse(("skip", "to", moment.day, moment.block.id)) if waiting else None
        return Which([skip], doubted=True) if is_action(skip) else notice(play, best)
    action = ("do" if tick is None else "join", best)
    reason = wordings.game.refusal(action)
    return Puzzled(f"{stopped(names.noun(play, 'any', best))} {reason}") if reason else Which([action], doubted=True)
