"""Playing scenes, and any other passage with choices.

The steps of a choice take whoever is choosing and their `SceneFrame`. The player's machine calls them one at a time.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from game.activities.scene import casting, events
from game.content.index import Script, is_question
from game.content.phrases import plain_words
from game.content.schema.scripts import Choice, Outcome, Scene, Step
from game.content.timing import in_block, in_week, on_day
from game.mechanics import consequences, effects, inventory, relationships, rolls, tag_solutions, tallies
from game.mechanics.effects import Setting
from game.rules.tables import row
from game.world import luck
from game.world.events import Roll
from game.world.frames import SceneFrame, Test
from game.world.person import Person
from game.world.play import Play


def companions(play: Play, scene: Scene) -> list[Person]:
    """Those who could be the scene's `who`."""
    if scene.who == "anyone":
        return relationships.classmates_here(play)
    if scene.who in ("friend", "rival"):
        people = relationships.closest(play, friendly=scene.who == "friend")
    else:
        people = [play.others[scene.who]] if scene.who in play.others else []
    return [person for person in people if relationships.awake(play, person)]


def unplayed(play: Play, scene: Scene) -> bool:
    """Never played, or put back on offer since."""
    if scene.id not in play.state.played:
        return True
    return 0 < tallies.AGAIN.until(play.player, scene.id) <= play.tick


def back_tomorrow(play: Play, scene: Scene) -> bool:
    return not tallies.AGAIN.ready(play, play.player, scene.id)


def fits(play: Play, scene: Scene, roles: Mapping[str, str] = {}, who: str = "") -> bool:
    """Whether its day, condition and people allow it, which is all that a scene called by another needs.

    `roles` and `who` are the people handed on to it.
    """
    if not on_day(scene, play.now.day):
        return False
    if scene.when and not play.holds(scene.when):
        return False
    for name in scene.cast:
        if name not in play.others or not relationships.awake(play, play.others[name]):
            return False
    return bool(companions(play, scene)) if scene.who else casting.can_cast(play, scene, roles, who)


def is_ready(play: Play, scene: Scene) -> bool:
    """Whether a scene could start now, given the right occasion for its kind."""
    now = play.now
    return unplayed(play, scene) and in_week(scene, now.week) and in_block(scene, now.block) and fits(play, scene)


def is_here(play: Play, scene: Scene) -> bool:
    return not scene.at or play.is_at(play.player, scene.at)


def start(play: Play, scene: Scene, who: str = "", handed_on: Mapping[str, str] = {}, sought: bool = False) -> None:
    """Open a scene with its people. One that is handed no `who` has the first of its roles for it."""
    state, player = play.state, play.player
    play.free.sought = sought
    if not is_here(play, scene):
        player.place = play.open_place(scene.at[0])
    if scene.who in state.people:
        who = scene.who
    elif scene.who and not who:
        others = [person for person in play.students if relationships.awake(play, person)]
        who = relationships.neighbour(play, companions(play, scene) or others)
    roles = casting.regardless(play, scene, handed_on, who)
    who = who or next(iter(roles.values()), "")
    for role in roles.keys() - handed_on.keys():
        relationships.count(state.people[roles[role]], tallies.CAST)
    for name in filter(None, (*scene.cast, who, *roles.values())):
        relationships.bring(play, state.people[name])
    state.played[scene.id] = state.last_scene = play.tick
    state.tension = state.tension + 3 if scene.tense else max(0, state.tension - 1)
    tallies.AGAIN.clear(player, scene.id)
    play.emit(events.Scene(id=scene.id, who=who, place=player.place, roles=roles))
    play.open(SceneFrame(section="scenes", id=scene.id, who=who, roles=roles))


def script(play: Play, frame: SceneFrame) -> Script:
    return play.campaign.script(frame.section, frame.id)


def step_of(play: Play, frame: SceneFrame) -> Step:
    return play.campaign.script(frame.section, frame.id).steps[frame.step]


def shown(play: Play, person: Person, frame: SceneFrame) -> dict[str, Choice]:
    """The choices that someone can see, by the words of their labels."""
    labelled = () if frame.silent and is_question(frame.step) else script(play, frame).labelled[frame.step]
    return {key: choice for key, choice in labelled if not choice.when or play.holds(choice.when, person)}


def choices(play: Play) -> dict[str, Choice]:
    """The choices on show to the player. Those of a puzzle are shuffled by the seed."""
    frame = play.top(SceneFrame)
    found = shown(play, play.player, frame)
    if not is_puzzle(play, frame):
        return found
    return dict(sorted(found.items(), key=lambda each: luck.fraction(f"{play.state.seed} {frame.id} {each[0]}")))


def is_puzzle(play: Play, frame: SceneFrame) -> bool:
    """Whether the present step has a right answer."""
    return frame.step in script(play, frame).puzzles


def chosen(play: Play, frame: SceneFrame) -> Choice:
    return next(choice for key, choice in script(play, frame).labelled[frame.step] if key == frame.choice)


def lock(play: Play, person: Person, choice: Choice, frame: SceneFrame | None = None) -> str:
    """What a choice needs that this person lacks, written as a condition."""
    if choice.needs and not play.holds(choice.needs, person):
        return choice.needs
    if choice.magic and person.drained:
        return "mana"
    if person.money < -choice.money:
        return f"money >= {-choice.money}"
    if person.essence < -choice.essence:
        return f"essence >= {-choice.essence}"
    for item in choice.take:
        if inventory.count(person.bag, item) < choice.take.count(item):
            return f"has.{item} >= {choice.take.count(item)}"
    stuck = (
        choice.tag and not _may_improvise(play, person, choice, frame) and not first_way(play, person, choice, frame)
    )
    return f"can.{choice.tag}" if stuck else ""


def open_to(play: Play, person: Person, frame: SceneFrame) -> list[tuple[str, Choice]]:
    """The choices that someone could take now, with the words of their labels."""
    return [each for each in shown(play, person, frame).items() if not lock(play, person, each[1], frame)]


def unlocked(play: Play) -> list[tuple[str, Choice]]:
    """The choices that the player could take now."""
    return open_to(play, play.player, play.top(SceneFrame))


def _may_improvise(play: Play, person: Person, choice: Choice, frame: SceneFrame | None) -> bool:
    """It takes mana, and a passage (by default the one in play) that comes round to a choice gives no second try."""
    current = frame or play.state.stack[-1]
    return not (person.drained or (type(current) is SceneFrame and was_taken(current, choice, tag_solutions.IMPROVISE)))


def was_taken(frame: SceneFrame, choice: Choice, way: str = "") -> bool:
    return f"{frame.step} {plain_words(choice.label)}{way and f':{way}'}" in frame.taken if frame.taken else False


def demand(play: Play, choice: Choice, week: int = 0) -> tag_solutions.Demand:
    """What a tag choice asks of its means, now or in another week. One that names no potency has the week's."""
    weekly = 0 if choice.fixed else row(play.tables.weekly_potency, week or play.now.week)
    return tag_solutions.Demand(choice.potency or weekly, choice.target)


def _ways(play: Play, person: Person, choice: Choice, frame: SceneFrame | None = None) -> Iterator[str]:
    yield from tag_solutions.at_hand(play, person, choice.tag, choice.least, demand(play, choice))
    if _may_improvise(play, person, choice, frame):
        yield tag_solutions.IMPROVISE


def ways(play: Play, person: Person, choice: Choice) -> list[str]:
    """The means to a tag choice, with improvising last."""
    return list(_ways(play, person, choice))


def first_way(play: Play, person: Person, choice: Choice, frame: SceneFrame | None = None) -> str:
    """The cheapest means to a choice, if it wants one and there is one."""
    return next(_ways(play, person, choice, frame), "") if choice.tag else ""


def check_in_week(play: Play, choice: Choice, week: int) -> Test:
    """A choice's check, raised to the lowest target that the house rules allow in that week."""
    tables, test = play.tables, rolls.written(play, choice.check, "choice", choice.subjects)
    if not choice.fixed:
        floors = {"skill": tables.weekly_skill_target, "attribute": tables.weekly_attribute_target}
        test.target = max(test.target, row(floors.get(test.rule, tables.weekly_cast_target), week))
    return test


def check_of(play: Play, person: Person, choice: Choice, frame: SceneFrame | None = None) -> Test:
    test = check_in_week(play, choice, play.now.week)
    test.rushed, test.tag, test.bands = choice.rushed, choice.tag, tuple(choice.bands)
    test.magic = choice.magic or (bool(choice.tag) and not person.drained)
    if frame:
        test.fears, test.stakes = script(play, frame).embodies, not was_taken(frame, choice)
        rolls.count_answer(play, test, frame.answered)
    return test


def improvisation(play: Play, person: Person, choice: Choice, frame: SceneFrame | None = None) -> Test:
    test = tag_solutions.improvised_test(play, person, choice.tag, choice.least)
    test.subjects += choice.subjects
    test.target += demand(play, choice).potency * play.tables.potency_difficulty_percent // 100
    test.rushed, test.bands = choice.rushed or play.tables.obstacles_are_rushed, tuple(choice.bands)
    if frame:
        test.fears = script(play, frame).embodies
        rolls.count_answer(play, test, frame.answered)
    return test


def chance(play: Play, person: Person, choice: Choice, way: str, frame: SceneFrame | None = None) -> float:
    """The chance that a choice passes, before any reroll or essence."""
    odds, exhausted = 1.0, person.exhausted
    if way == tag_solutions.IMPROVISE:
        odds = rolls.best_chance(play, person, improvisation(play, person, choice, frame))
        person.exhausted = False
    elif way and (test := tag_solutions.opposed_test(play, way)):
        odds, person.exhausted = rolls.chance(play, person, test), False
    if choice.check:
        odds *= rolls.best_chance(play, person, check_of(play, person, choice, frame))
    person.exhausted = exhausted
    return odds


def enter_step(play: Play, setting: Setting, frame: SceneFrame) -> Step:
    """Arrive at the passage's present step, and undergo what it says."""
    step = step_of(play, frame)
    if setting.person is play.player:
        play.emit(events.Step(section=frame.section, id=frame.id, step=frame.step))
    effects.undergo(play, setting, step)
    return step


def pass_over(play: Play, person: Person, frame: SceneFrame, step: Step) -> str:
    """Leave a step that has nothing to choose, and return the next. Being locked out of every choice is a failure."""
    if step.choices and not step.goto:
        frame.failed = True
        play.emit_for(person, events.DeadEnd(section=frame.section, id=frame.id, step=frame.step))
    return step.goto


def take_choice(play: Play, setting: Setting, frame: SceneFrame, key: str, choice: Choice, way: str) -> Test | None:
    """Use the means to a choice and undergo its own effects. Returns the roll that the means takes, if any."""
    person = setting.person
    frame.choice = key
    if person is play.player:
        play.emit(
            events.Choice(
                section=frame.section,
                id=frame.id,
                step=frame.step,
                choice=key,
                way=way,
                who=frame.who,
                roles=frame.roles,
            ),
        )
    if way and way != tag_solutions.IMPROVISE:
        tag_solutions.employ(play, person, way, choice.tag, demand(play, choice))
    effects.undergo(play, setting, choice)
    if way != tag_solutions.IMPROVISE:
        return tag_solutions.opposed_test(play, way) if way else None
    frame.taken.append(f"{frame.step} {key}:{way}")
    return improvisation(play, person, choice, frame)


def note_means(play: Play, person: Person, choice: Choice, roll: Roll) -> None:
    """Record how the roll for a choice's means went, if it was improvised."""
    if roll.reason == "improvise":
        tag_solutions.note_improvised(play, person, choice.tag, choice.least, roll.success)


def resolve_choice(play: Play, setting: Setting, frame: SceneFrame, choice: Choice, passed: bool, band: str) -> str:
    """Undergo the branch for how a choice went, and return the step that follows, if any."""
    bands: Mapping[Any, Outcome] = choice.bands
    written = bands.get(band)
    branch: Outcome | None = written or (choice.passed if passed else choice.failed)
    if is_question(frame.step):
        frame.answered = passed = choice.right
        if frame.section == "exams":
            setting.person.courses[play.content.exams[frame.id].course].right += passed
        if setting.person is play.player:
            right = next(each.label for each in step_of(play, frame).choices if each.right)
            play.emit(events.Answered(id=frame.id, success=passed, right=right))
    frame.failed = not passed
    if not was_taken(frame, choice):
        frame.taken.append(f"{frame.step} {frame.choice}")
    if setting.person is play.player and (choice.check or choice.tag or choice.encounter):
        result = band if written else "pass" if passed else "fail"
        play.emit(
            events.Outcome(
                section=frame.section, id=frame.id, step=frame.step, choice=frame.choice, result=result, success=passed
            ),
        )
        if not passed and frame.section == "scenes":
            tallies.FAILED.add(play, frame.id)
    consequences.follow(play, setting, branch, "" if written else band)
    return (branch.goto if branch else "") or choice.goto
