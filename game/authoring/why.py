"""`why`: every condition on a piece of content, with its present value."""

from collections.abc import Callable, Iterator, Sequence

from game.activities.scene import casting, scenes
from game.activities.social import talk
from game.authoring import occasions, sources, typed_conditions
from game.authoring.analysis.graph import graph_of
from game.content import conditions
from game.content.index import Campaign
from game.content.phrases import as_id
from game.content.problems import Refused, suggestion
from game.content.schema.pack import SECTIONS
from game.content.schema.school import Secret, Thing
from game.content.schema.scripts import Aside, Choice, Exam, Lesson, Scene
from game.content.timing import in_block, in_week, on_day
from game.mechanics import relationships, tallies
from game.minds import director
from game.text import names
from game.text.page import Page, Para, Table, item, title
from game.world.frames import SceneFrame
from game.world.person import PLAYER
from game.world.play import Play

Row = tuple[bool, str, str]
"""Whether something holds, what it is, and how things stand."""
_TIMING = {
    "story": "The stand-in GM may pick it at any quiet moment.",
    "everyday": "The stand-in GM may pick it at any quiet moment.",
    "urgent": "It plays when a block that fits begins.",
    "event": "The player may `join` it.",
    "action": "It is offered to the player, who may `do` it.",
    "bond": "It plays when the player talks to them.",
    "visit": "It may play in a full block that counts toward a friendship's next step.",
    "detention": "It may play in a detention.",
    "curfew": "It may play when the player is caught out of bed.",
    "infirmary": "It may play when the player wakes in the infirmary.",
    "called": "It plays only when an outcome calls for it.",
}


def _table(heading: str, rows: Sequence[Row], verdict: str = "") -> Page:
    unmet = sum(not met for met, _, _ in rows)
    table = Table([("yes" if met else "NO", need, now) for met, need, now in rows], ("", "", "dim"))
    closing = f"Not now: {unmet} of {len(rows)} not met." if unmet else f"Nothing is in the way. {verdict}".strip()
    return [title(heading), table, item(closing, "bad" if unmet else "good")]


def _condition(play: Play, text: str, key: str = "if") -> list[Row]:
    needs = conditions.requirements(conditions.parse(text)) if text else ()
    return [
        (typed_conditions.holds(play, need), f"{key} {need}".strip(), typed_conditions.values(play, need))
        for need in needs
    ]


def _among(key: str, allowed: Sequence[object], name: str, value: object) -> list[Row]:
    return [(value in allowed, f"{key} {', '.join(map(str, allowed))}", f"{name} is {value}")] if allowed else []


def _place(play: Play, key: str, places: Sequence[str]) -> list[Row]:
    return _among(key, list(dict.fromkeys(map(play.open_place, places))), "place", play.player.place)


def _awake(play: Play, key: str, name: str) -> Row:
    awake = relationships.awake(play, play.person(name))
    return awake, f"{key} {name}", "up and about" if awake else "in the infirmary"


def _friendship(play: Play, scene: Scene) -> Iterator[Row]:
    warmest = max(play.students, key=lambda each: each.feelings.get(PLAYER, 0), default=None)
    if person := play.state.people.get(scene.who, warmest):
        step, feeling = play.state.steps.get(person.id, 0), person.feelings.get(PLAYER, 0)
        least = play.minds.bond_steps[min(scene.step, len(play.minds.bond_steps)) - 1]
        yield step + 1 == scene.step, f"step {scene.step} is next", f"step.{person.id} is {step}"
        yield feeling >= least, f"bond.{person.id} >= {least}", f"bond.{person.id} is {feeling}"
        if owed := talk.blocks_owed(play, person):
            yield False, "full blocks spent together", f"{owed} more to go"
        if not tallies.BOND_STEP.ready(play, person):
            yield False, "a rest since the last step", names.until(play, tallies.BOND_STEP.until(person))


def _handed_on(play: Play, scene: Scene) -> dict[str, str]:
    """The cast of a scene that is being played or is on its way."""
    playing = [each for each in play.state.stack if isinstance(each, SceneFrame) and each.id == scene.id]
    coming = [due.roles for due in play.state.due if due.scene == scene.id]
    return playing[-1].roles if playing else coming[0] if coming else {}


def _roles(play: Play, scene: Scene) -> Iterator[Row]:
    """Who would have each role, as far as the first that nobody fits."""
    for role in dict.fromkeys((*play.roles, *scene.roles)):
        need = f"role {role}: {scene.roles.get(role) or 'anyone' if role in scene.roles else 'handed on'}"
        if role not in play.roles:
            yield False, need, "nobody fits it together with those above" if play.roles else "nobody fits it"
            return
        yield True, need, names.called(play, play.roles[role])


def _scene_rows(play: Play, scene: Scene) -> Iterator[Row]:
    now, played = play.now, play.state.played.get(scene.id)
    if scene.kind == "called":
        host, due = occasions.host(play.campaign, scene), any(each.scene == scene.id for each in play.state.due)
        yield due, "called for", "it is on its way" if due else f"{host.id} calls it" if host else "no scene calls it"
    else:
        when = "never played" if played is None else f"played in week {play.campaign.moment(played).week}"
        yield scenes.unplayed(play, scene), "not played yet", when
        if scene.weeks:
            yield in_week(scene, now.week), f"weeks {', '.join(map(str, scene.weeks))}", f"week is {now.week}"
        if scene.blocks or scene.kind in ("story", "everyday"):
            need = f"blocks {', '.join(scene.blocks)}" if scene.blocks else "not at night"
            yield in_block(scene, now.block), need, f"block is {now.block.id}"
    if scene.days:
        yield on_day(scene, now.day), f"days {', '.join(scene.days)}", f"day is {now.day}"
    if scene.at and scene.kind in ("story", "everyday", "action") and not scene.urgent:
        yield from _place(play, "at", scene.at)
    elif scene.at:
        yield True, f"at {', '.join(scene.at)}", "it takes the player there"
    yield from _condition(play, scene.when)
    yield from (_awake(play, "cast", name) for name in scene.cast)
    if scene.who in play.state.people:
        yield _awake(play, "who", scene.who)
    elif scene.who:
        company = scenes.companions(play, scene)
        yield bool(company), f"who {scene.who}", ", ".join(each.called for each in company[:4]) or "there is nobody"
    yield from _roles(play, scene)
    if scene.kind == "bond":
        yield from _friendship(play, scene)
    if scene.kind == "event":
        posted = bool(tallies.POSTED.of(play, scene.id))
        yield posted, "on the notice board", "posted" if posted else "posted when its week starts, if `if` holds"
    if scene.tense and scene.kind in ("story", "everyday") and not scene.urgent:
        need = f"tension below {play.minds.breather_tension}, and a third of full HP"
        yield not director.needs_breather(play), need, f"tension is {play.state.tension}, hp is {play.player.hp}"


def _choice_rows(play: Play, choice: Choice) -> list[Row]:
    rows = _condition(play, choice.when) + _condition(play, choice.needs, "needs")
    lock = scenes.lock(play, play.player, choice)
    return rows + (_condition(play, lock, "costs") if lock != choice.needs else [])


def _listing(heading: str, parts: Sequence[tuple[str, Sequence[Row]]]) -> Page:
    """Parts of something, each with conditions of its own."""
    table: list[tuple[str, ...]] = []
    for name, rows in parts:
        table.append(("yes" if all(met for met, _, _ in rows) else "NO", name))
        table += [("", f"{'yes' if met else 'NO '}  {need}: {now}") for met, need, now in rows]
    return [title(heading), Table(table)] if parts else []


def _step(play: Play, section: str, name: str, step: str) -> Page:
    choices = play.campaign.script(section, name).steps[step].choices
    return _listing(f"Choices at {name}.{step}", [(choice.label, _choice_rows(play, choice)) for choice in choices])


def _gated_steps(play: Play, section: str, name: str) -> Page:
    steps = play.campaign.script(section, name).steps
    gated = [key for key, step in steps.items() if any(_choice_rows(play, choice) for choice in step.choices)]
    return [block for key in gated for block in _step(play, section, name, key)]


def _asides(play: Play, heading: str, asides: Sequence[Aside]) -> Page:
    return _listing(
        heading, [(f"“{' '.join(each.text.split()[:8])}…”", _condition(play, each.when)) for each in asides]
    )


def _scene(play: Play, name: str) -> Page:
    scene = play.content.scenes[name]
    timing = _TIMING["urgent" if scene.urgent and scene.kind == "story" else scene.kind]
    with play.imagining(casting.fullest(play, scene, _handed_on(play, scene))):
        page = _table(f"Scene {name} ({scene.kind})", list(_scene_rows(play, scene)), timing)
        return page + _asides(play, "Asides", scene.asides) + _gated_steps(play, "scenes", name)


def _session(play: Play, session: Lesson | Exam) -> Page:
    campaign, now = play.campaign, play.now
    holder = campaign.sessions[session.course, session.week, session.meeting]
    meeting = campaign.moment(occasions.best_tick(campaign, session, play.player))
    rows = [
        (holder is session, "has its slot", f"the slot is {holder.id}'s"),
        *_condition(play, f"takes.{session.course} and not attended.{session.id}", ""),
        *_among("week", [session.week], "week", now.week),
        *_among("day", [meeting.day], "day", now.day),
        *_among("block", [meeting.block.id], "block", now.block.id),
    ]
    kind = type(session).__name__
    page = _table(f"{kind} {session.id}", rows, "The player may `attend`.") + _asides(play, "Asides", session.asides)
    return page + _gated_steps(play, f"{kind.lower()}s", session.id)


def _encounter(play: Play, name: str) -> Page:
    return sources.explain(graph_of(play.campaign), "encounters", name) + _step(play, "encounters", name, "peace")


def _ending(play: Play, name: str) -> Page:
    first = next((each.id for each in play.content.endings.values() if play.holds(each.when)), name)
    rows, order = _condition(play, play.content.endings[name].when), list(play.content.endings)
    ahead = order.index(first) < order.index(name)
    rows.append((not ahead, "no earlier ending holds", f"{first} holds" if ahead else "none does"))
    return _table(f"Ending {name}", rows, "The term would end this way today.")


def _thread(play: Play, name: str) -> Page:
    thread = play.content.threads[name]
    rows = _condition(play, thread.when)
    if thread.until:
        until = conditions.parse(thread.until)
        rows.append((not play.holds(thread.until), f"not closed by {until}", typed_conditions.values(play, until)))
    hints = (
        _asides(play, "Hints (the first that holds is given)", thread.hints) if director.is_open(play, thread) else []
    )
    return _table(f"Thread {name}", rows, "It is open.") + hints


def _topic(play: Play, name: str) -> Page:
    topic = play.content.topics[name]
    answers = [(answer.who, _condition(play, answer.when)) for answer in topic.answers]
    page = _table(f"Topic {name}", _condition(play, topic.when), "The player may `ask` about it.")
    return page + _listing("Answers (each person gives their first that holds)", answers)


def _thing_rows(play: Play, thing: Thing) -> list[Row]:
    return _among("place", [thing.place], "place", play.player.place) + _condition(play, thing.when)


def _secret_rows(play: Play, secret: Secret) -> list[Row]:
    carried = f" and has.{secret.item}" if secret.item else ""
    return _condition(play, f"not found.{secret.id}{carried}", "") + _condition(play, secret.when)


def _thing(play: Play, name: str) -> Page:
    thing = play.content.things[name]
    secrets = _listing("Secrets", [(secret.id, _secret_rows(play, secret)) for secret in thing.secrets])
    return _table(f"Thing {name}", _thing_rows(play, thing), "The player may `examine` it.") + secrets


def _secret(play: Play, name: str) -> Page:
    thing, secret = next((t, s) for t in play.content.things.values() for s in t.secrets if s.id == name)
    ways = {f"a search ({secret.search})": secret.search, f"{secret.tag} magic": secret.tag, "using it": secret.item}
    way = next((text for text, given in ways.items() if given), "examining")
    rows = _thing_rows(play, thing) + _secret_rows(play, secret)
    return _table(f"Secret {name}, in {thing.id}", rows, f"It is found by {way}.")


def _plain(section: str) -> Callable[[Play, str], Page]:
    return lambda play, name: _table(
        f"{name}, among the {section}", _condition(play, getattr(play.content, section)[name].when)
    )


def _origin(section: str) -> Callable[[Play, str], Page]:
    return lambda play, name: sources.explain(graph_of(play.campaign), section, name)


_EXPLAINERS: dict[str, Callable[[Play, str], Page]] = {
    "scenes": _scene,
    "lessons": lambda play, name: _session(play, play.content.lessons[name]),
    "exams": lambda play, name: _session(play, play.content.exams[name]),
    "encounters": _encounter,
    "endings": _ending,
    "threads": _thread,
    "topics": _topic,
    "things": _thing,
    "secrets": _secret,
    **{section: _plain(section) for section in ("pastimes", "epilogues", "missed", "tips")},
    **{section: _origin(section) for section in sources.SECTIONS if section != "encounters"},
}


def _steps(campaign: Campaign) -> Iterator[tuple[str, str, str]]:
    for section in "scenes", "lessons", "exams", "encounters":
        for name in getattr(campaign.content, section):
            steps = campaign.script(section, name).steps
            yield from ((section, name, key) for key, step in steps.items() if step.choices)


def explain(play: Play, words: str) -> Page:
    """For an id, `ID.STEP` or a condition; with no words, for the choices on show."""
    name, passage = as_id(words), play.within(SceneFrame)
    if not name:
        if not passage:
            raise Refused("Say what to explain: `why ID`, `why ID.STEP` or `why CONDITION`.")
        return _step(play, passage.section, passage.id, passage.step)
    ids = {section: typed_conditions.ids(play, section) for section in _EXPLAINERS}
    if page := [block for section, how in _EXPLAINERS.items() if name in ids[section] for block in how(play, name)]:
        return page
    steps = [each for each in _steps(play.campaign) if name in (each[2], f"{each[1]}.{each[2]}")]
    steps = [each for each in steps if passage and each[1] == passage.id] or steps
    if len(steps) > 1:
        raise Refused(f"{len(steps)} steps are called '{name}'. Say whose, as in `why {steps[0][1]}.{name}`.")
    if steps:
        return _step(play, *steps[0])
    bare = conditions.named(name)
    if name in conditions.WORDS or bare.words == name:
        if bare.key:
            typed_conditions.known(play, conditions.KEYED[bare.fact], bare.key)
        return [Para(typed_conditions.values(play, bare))]
    if name.isidentifier() and words.split()[0].casefold() not in (*conditions.PLAIN, *conditions.WORDS, "not"):
        if section := next((each for each in SECTIONS if name in getattr(play.content, each)), ""):
            raise Refused(f"'{name}' is among the {section}, which `why` does not explain. Try a scene or a condition.")
        hint = suggestion(name, (each for listed in ids.values() for each in listed), "Give an id or a condition.")
        raise Refused(f"Nothing with conditions has the id '{name}'. {hint}")
    typed_conditions.parse(play, words)
    return _table(words, _condition(play, words, ""))
