"""Playing scenes, and any other passage with choices."""

from collections.abc import Iterator

from game.content.index import FIGHT, Script
from game.content.phrases import plain_words
from game.content.schema.scripts import Choice, Outcome, Scene, Step
from game.school import attempts, belongings, effects, means, rolls, society
from game.school.play import Play
from game.school.verbs import Activity, Slot
from game.world.frames import Meeting, Passage, Test
from game.world.person import PLAYER, Person

PASSAGE = Activity()


def companions(play: Play, scene: Scene) -> list[Person]:
    """Those who could be the scene's `who`."""
    if scene.who == "anyone":
        return society.classmates_here(play)
    if scene.who in ("friend", "rival"):
        people = society.closest(play, friendly=scene.who == "friend")
    else:
        people = [play.state.people[scene.who]]
    return [person for person in people if society.awake(play, person)]


def unplayed(play: Play, scene: Scene) -> bool:
    """Never played, or put back on offer since."""
    if scene.id not in play.state.played:
        return True
    return 0 < play.player.waits.get(f"again.{scene.id}", 0) <= play.tick


def back_tomorrow(play: Play, scene: Scene) -> bool:
    return not play.ready(play.player, f"again.{scene.id}")


def fits(play: Play, scene: Scene) -> bool:
    """Whether its day, condition and people allow it. The index has seen to its week and block."""
    if scene.days and play.now.day not in scene.days:
        return False
    if scene.when and not play.holds(scene.when):
        return False
    for name in scene.cast:
        if not society.awake(play, play.state.people[name]):
            return False
    return not scene.who or bool(companions(play, scene))


def is_here(play: Play, scene: Scene) -> bool:
    return not scene.at or play.is_at(play.player, scene.at)


def start(play: Play, scene: Scene, who: str = "") -> None:
    state, player = play.state, play.player
    if not is_here(play, scene):
        player.place = play.open_place(scene.at[0])
    if scene.who in state.people:
        who = scene.who
    elif scene.who and not who:
        others = [person for person in play.students if society.awake(play, person)]
        who = society.neighbour(play, companions(play, scene) or others)
    for name in (*scene.cast, who) if who else scene.cast:
        society.bring(play, state.people[name])
    state.played[scene.id] = state.last_scene = play.tick
    state.tension = state.tension + 3 if scene.tense else max(0, state.tension - 1)
    player.waits.pop(f"again.{scene.id}", None)
    play.tell("scene", id=scene.id, who=who, place=player.place)
    play.open(Passage(section="scenes", id=scene.id, who=who), "scene")


def script(play: Play, frame: Passage) -> Script:
    return play.campaign.script(frame.section, frame.id)


def step_of(play: Play, frame: Passage) -> Step:
    return script(play, frame).steps[frame.step]


def choices(play: Play) -> dict[str, Choice]:
    """The choices on show, by the words of their labels."""
    frame, shown = play.top(Passage), {}
    for key, choice in play.campaign.script(frame.section, frame.id).labelled[frame.step]:
        if not choice.when or play.holds(choice.when):
            shown[key] = choice
    return shown


def _chosen(play: Play, frame: Passage) -> Choice:
    return next(choice for key, choice in script(play, frame).labelled[frame.step] if key == frame.choice)


def lock(play: Play, person: Person, choice: Choice) -> str:
    """What a choice needs that this person lacks, written as a condition."""
    if choice.needs and not play.holds(choice.needs, person):
        return choice.needs
    if person.money < -choice.money:
        return f"money >= {-choice.money}"
    if person.essence < -choice.essence:
        return f"essence >= {-choice.essence}"
    for item in choice.take:
        if belongings.count(person.bag, item) < choice.take.count(item):
            return f"has.{item} >= {choice.take.count(item)}"
    stuck = choice.tag and not _may_improvise(play, person, choice) and not first_way(play, person, choice)
    return f"can.{choice.tag}" if stuck else ""


def unlocked(play: Play) -> Iterator[tuple[str, Choice]]:
    """The choices that the player could take now, with the words of their labels."""
    return ((key, choice) for key, choice in choices(play).items() if not lock(play, play.player, choice))


def is_free(choice: Choice) -> bool:
    """Whether a choice is on show and unlocked for anybody, at any time."""
    return not (choice.when or choice.needs or choice.take or choice.tag or choice.money < 0 or choice.essence < 0)


def _may_improvise(play: Play, person: Person, choice: Choice) -> bool:
    """It takes mana, and a scene that comes round to a choice again gives no second try."""
    frame = play.state.stack[-1]
    tried = person is play.player and isinstance(frame, Passage) and _retried(frame, choice, means.IMPROVISE)
    return not (person.drained or tried)


def _retried(frame: Passage, choice: Choice, way: str = "") -> bool:
    return bool(frame.taken) and f"{frame.step} {plain_words(choice.label)}{way and f':{way}'}" in frame.taken


def _ways(play: Play, person: Person, choice: Choice) -> Iterator[str]:
    yield from means.at_hand(play, person, choice.tag, choice.least, choice.potency)
    if _may_improvise(play, person, choice):
        yield means.IMPROVISE


def ways(play: Play, person: Person, choice: Choice) -> list[str]:
    """The means to a tag choice, with improvising last."""
    return list(_ways(play, person, choice))


def first_way(play: Play, person: Person, choice: Choice) -> str:
    """The cheapest means to a choice, if it wants one and there is one."""
    return next(_ways(play, person, choice), "") if choice.tag else ""


def check_of(play: Play, choice: Choice, frame: Passage | None = None) -> Test:
    test = rolls.written(play, choice.check, "choice", choice.subjects)
    test.rushed, test.magic, test.tag = choice.rushed, choice.magic, choice.tag
    if frame:
        test.fears, test.stakes = script(play, frame).embodies, not _retried(frame, choice)
        test.magic &= not play.player.drained
    return test


def improvisation(play: Play, person: Person, choice: Choice, frame: Passage | None = None) -> Test:
    test = means.improvised_test(play, person, choice.tag, choice.least)
    test.subjects += choice.subjects
    if frame:
        test.fears = script(play, frame).embodies
    return test


def chance(play: Play, person: Person, choice: Choice, way: str, frame: Passage | None = None) -> float:
    """The chance that a choice passes, before any reroll or essence."""
    odds, exhausted = 1.0, person.exhausted
    if way == means.IMPROVISE:
        odds = rolls.chance(play, person, improvisation(play, person, choice, frame))
        person.exhausted = False
    if choice.check:
        odds *= rolls.best_chance(play, person, check_of(play, choice, frame))
    person.exhausted = exhausted
    return odds


def _refuse(play: Play, key: str, way: str) -> str | None:
    choice = choices(play)[key]
    if lock(play, play.player, choice):
        return "That choice is locked."
    if way and (not choice.tag or way not in _ways(play, play.player, choice)):
        return "That will not do for this choice."
    return None


def _offers(play: Play) -> Iterator[tuple[str, str]]:
    for key, choice in choices(play).items():
        for way in (ways(play, play.player, choice) or [""]) if choice.tag else [""]:
            yield key, way


def _all_ways(play: Play) -> list[str]:
    return list(dict.fromkeys(way for _, way in _offers(play) if way))


@PASSAGE.verb("choose", Slot("choice", choices), Slot("means", _all_ways, "with", True), refuse=_refuse, offers=_offers)
def choose(play: Play, key: str, way: str) -> None:
    """Take one of a scene's choices."""
    frame, choice, player = play.top(Passage), choices(play)[key], play.player
    frame.choice, frame.phase, frame.result, frame.roll = key, "check", "pass", None
    way = way or first_way(play, player, choice)
    play.tell("choice", section=frame.section, id=frame.id, step=frame.step, choice=key, way=way, who=frame.who)
    if way and way != means.IMPROVISE:
        means.employ(play, player, way, choice.tag)
    effects.apply(play, choice)
    if way == means.IMPROVISE:
        frame.phase = "improvised"
        frame.taken.append(f"{frame.step} {key}:{way}")
        attempts.begin(play, improvisation(play, player, choice, frame))


def _go(play: Play, frame: Passage, step: str) -> None:
    if step:
        frame.step, frame.phase, frame.choice = step, "start", ""
        return
    if frame.section == "scenes":
        play.mark(f"seen.{frame.id}")
    play.close("fail" if frame.failed else "pass")


def _resolve(play: Play, frame: Passage, choice: Choice) -> None:
    passed = frame.result == "pass" and choice is not FIGHT
    band = frame.roll.band if frame.roll else ""
    written = next((outcome for name, outcome in choice.bands.items() if name == band), None)
    branch: Outcome | None = written or (choice.passed if passed else choice.failed)
    frame.failed = not passed
    if not _retried(frame, choice):
        frame.taken.append(f"{frame.step} {frame.choice}")
    if choice.check or choice.tag or choice.encounter:
        result = band if written else "pass" if passed else "fail"
        play.tell(
            "outcome", section=frame.section, id=frame.id, step=frame.step, choice=frame.choice, result=result,
            success=passed,
        )  # fmt: skip
        if not passed and frame.section == "scenes":
            play.mark(f"failed.{frame.id}")
    effects.apply(play, branch)
    if band and not written:
        effects.twist(play, band)
    _go(play, frame, (branch.goto if branch else "") or choice.goto)


@PASSAGE.steps
def proceed(play: Play, frame: Passage) -> str | None:
    if frame.phase == "choose":
        return PLAYER
    if frame.phase == "start":
        step = step_of(play, frame)
        play.tell("step", section=frame.section, id=frame.id, step=frame.step)
        effects.apply(play, step)
        if any(unlocked(play)):
            frame.phase = "choose"
            return PLAYER
        if step.choices and not step.goto:
            play.tell("dead_end", section=frame.section, id=frame.id, step=frame.step)
        _go(play, frame, step.goto)
        return None
    choice = _chosen(play, frame)
    if frame.phase == "improvised":
        means.note_improvised(play, choice.tag, choice.least, frame.result == "pass")
        frame.phase = "check" if frame.result == "pass" else "resolve"
    elif frame.phase == "check":
        frame.phase = "resolve"
        if choice.check:
            attempts.begin(play, check_of(play, choice, frame))
        elif choice.encounter:
            play.open(Meeting(encounter=choice.encounter, who=frame.who), "encounter")
    else:
        _resolve(play, frame, choice)
    return None
