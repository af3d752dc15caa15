"""Applying what an outcome says, to the player or to a classmate."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.content.effects import EFFECTS, dice_for, present
from game.content.schema.scripts import FORTUNES, Fortune, Later, Outcome, Rumour
from game.mechanics import counters, events, grades, inventory, relationships, reviews, rumours, stats, tallies
from game.rules import dice
from game.rules.casts import HURT_STEPS
from game.world.events import Notice
from game.world.frames import LessonFrame, SceneFrame
from game.world.person import Memory, Person
from game.world.play import Play
from game.world.records import Cooldown
from game.world.state import Due

_TWIST = Cooldown("twist")


class Setting(Struct, frozen=True, gc=False):
    """Whom an outcome happens to, and in what company."""

    person: Person
    who: str = ""
    course: str = ""
    crowd: Sequence[Person] = ()
    lesson: LessonFrame | None = None
    """Their progress through the lesson that they are in, if any."""


def of_player(play: Play, who: str = "") -> Setting:
    """The player, in whatever is being played."""
    return Setting(play.player, who or play.who, play.course, lesson=play.within(LessonFrame))


Apply = Callable[[Play, Setting, Any], None]


def introduce(play: Play, person: Person, spell: str) -> None:
    """Make a spell available to practise."""
    if spell not in person.spells and spell not in person.unlearned:
        person.unlearned.append(spell)
        play.emit_for(person, events.SpellMet(spell))


def learn(play: Play, person: Person, name: str) -> None:
    if name in person.spells:
        return
    spell = play.spell(name)
    person.spells[name] = spell.name
    if name in person.unlearned:
        person.unlearned.remove(name)
    person.components += [component for component in spell.components if component not in person.components]
    play.emit_for(person, events.SpellLearned(name))


def afflict(play: Play, person: Person, status: str) -> None:
    """A status gained outside a fight."""
    stats.gain_status(play, person, status)
    play.emit_for(person, events.Status(person.id, status))
    stats.suffer_at_once(play, person)


def _counter(name: str) -> Apply:
    def change(play: Play, setting: Setting, amount: int) -> None:
        before = getattr(setting.person, name)
        if amount := max(amount, -before):
            setattr(setting.person, name, before + amount)
            play.emit_for(setting.person, events.Change(name, amount))

    return change


def _each(effect: Callable[[Play, Person, Any], None]) -> Apply:
    def apply_all(play: Play, setting: Setting, names: tuple[str, ...]) -> None:
        for name in names:
            effect(play, setting.person, name)

    return apply_all


def _hp(play: Play, setting: Setting, amount: int) -> None:
    if change := stats.change_hp(play, setting.person, amount):
        play.emit_for(setting.person, events.Change("hp", change))


def _marks(play: Play, setting: Setting, amount: int) -> None:
    """Outside a class, the player is told which courses the marks went to."""
    person = setting.person
    if not setting.course and (shares := grades.share_out(play, person, amount)):
        for course, share in shares.items():
            person.courses[course].credit += share * play.tables.credit_span
        play.emit_for(person, events.MarksIn("marks", amount, list(shares)))
    elif setting.course in person.courses:
        person.courses[setting.course].credit += amount * play.tables.credit_span
        play.emit_for(person, events.Change("marks", amount))


def _remembered(field: str, notice: Callable[[str], Notice]) -> Callable[[Play, Person, str], None]:
    def remember(play: Play, person: Person, name: str) -> None:
        known = getattr(person, field)
        if name not in known:
            known.append(name)
            play.emit_for(person, notice(name))

    return remember


def mark_studied(play: Play, person: Person, course: str) -> None:
    if course in person.courses:
        person.courses[course].studied = True
        play.emit_for(person, events.Studied(course, play.tables.studied_bonus))


def _named(play: Play, setting: Setting, name: str) -> Person | None:
    if name == "teacher":
        name = play.content.courses[setting.course].teacher if setting.course else ""
    return play.state.people.get(setting.who if name == "who" else play.meant_by(name))


def _bond(play: Play, setting: Setting, changes: dict[str, int]) -> None:
    for name, amount in changes.items():
        if other := _named(play, setting, name):
            relationships.bond(play, setting.person, other, amount)


def _deed(play: Play, setting: Setting, kind: str) -> None:
    relationships.deed(play, kind, setting.person, play.state.people.get(setting.who), setting.crowd)


def _between(change: Callable[[Play, Person, Person], None], notice: type[events.Feud]) -> Apply:
    def apply_pair(play: Play, setting: Setting, names: tuple[str, str]) -> None:
        one, other = (_named(play, setting, name) for name in names)
        if one and other and one is not other:
            before = relationships.feuding(play, one.id, other.id)
            change(play, one, other)
            if relationships.feuding(play, one.id, other.id) != before:
                play.emit(notice(one.id, other.id))

    return apply_pair


def _fortune(play: Play, setting: Setting, person: Person, fortune: Fortune) -> None:
    for what in FORTUNES:
        if amount := getattr(fortune, what):
            before = getattr(person, what) if what != "marks" else 0
            APPLY[what](play, Setting(person, course=setting.course), amount)
            if person is not play.player and (change := amount if what == "marks" else getattr(person, what) - before):
                play.emit(events.ChangeFor(what, change, person.id))
    for name, amount in fortune.feels.items():
        if amount and (other := _named(play, setting, name)) and other is not person:
            relationships.feel(play, person, other.id, amount)
            felt = (
                events.Bond(person.id, amount) if other is play.player else events.Feeling(person.id, other.id, amount)
            )
            play.emit(felt)
    if fortune.deed:
        relationships.deed(play, fortune.deed, person, _named(play, setting, fortune.to), in_scene=True)


def _others(play: Play, setting: Setting, fortunes: dict[str, Fortune]) -> None:
    for name, fortune in fortunes.items():
        if person := _named(play, setting, name):
            _fortune(play, setting, person, fortune)


def _rumour(play: Play, setting: Setting, rumour: Rumour) -> None:
    about, target, source = (_named(play, setting, name) for name in (rumour.about, rumour.to, rumour.source))
    if about:
        memory = Memory(rumour.deed, about.id, target.id if target else "", play.tick)
        rumours.start(play, memory, source.id if source else "", rumour.truthful)


def _scotch(play: Play, setting: Setting, names: tuple[str, ...]) -> None:
    for name in names:
        if person := _named(play, setting, name):
            rumours.scotch(play, person)


def _focus(play: Play, setting: Setting, amount: int) -> None:
    if setting.lesson:
        setting.lesson.focus += amount
        play.emit_for(setting.person, events.Change("focus", amount))


def _pairs(effect: Callable[[Play, Person, Any, Any], None]) -> Apply:
    def apply_all(play: Play, setting: Setting, pairs: dict[str, Any]) -> None:
        for name, value in pairs.items():
            effect(play, setting.person, name, value)

    return apply_all


def _skill(play: Play, person: Person, skill: str, amount: int) -> None:
    before = person.skills[skill]
    person.skills[skill] = max(0, min(play.tables.skill_max, before + amount))
    if person.skills[skill] != before:
        play.emit_for(person, events.SkillChanged(skill, person.skills[skill] - before))


def _add(play: Play, person: Person, flag: str, amount: int) -> None:
    play.state.flags[flag] = play.state.flags.get(flag, 0) + amount
    play.state.words.pop(flag, None)


def _give_value(play: Play, person: Person, flag: str, value: int | str) -> None:
    counters.set_flag(play, flag, value)


def _chance(play: Play, person: Person, purpose: str) -> dice.Chance:
    return play.dice_for(purpose) if person is play.player else play.crowd


def _table(play: Play, setting: Setting, name: str) -> None:
    if rows := [row for row in play.content.tables[name].rows if play.holds(row.when, setting.person)]:
        chance = _chance(play, setting.person, f"table {name}")
        undergo(play, setting, dice.weighted(chance, rows, [row.weight for row in rows]))


def _set(play: Play, person: Person, flag: str) -> None:
    play.state.flags[flag] = play.state.flags.get(flag) or 1


def _clear(play: Play, person: Person, flag: str) -> None:
    counters.set_flag(play, flag, 0)


def _clue(play: Play, person: Person, clue: str) -> None:
    if tallies.CLUE.of(play, clue):
        play.emit(events.KnownClue(clue))
    elif play.holds(play.content.clues[clue].when):
        tallies.CLUE.add(play, clue)
        play.emit(events.Clue(clue))


def _weather(play: Play, setting: Setting, weather: str) -> None:
    play.state.weather = weather
    play.emit(events.Weather(weather))


def _growth(play: Play, setting: Setting, days: int) -> None:
    for bed in play.state.garden:
        bed.grown += days
    play.emit(events.Growth(days))


def _calm(play: Play, setting: Setting, days: int) -> None:
    play.state.calm_until = play.tick + days * play.campaign.per_day
    play.emit(events.Calm(days))


def _move(play: Play, setting: Setting, place: str) -> None:
    setting.person.place = play.open_place(place)
    if other := play.state.people.get(setting.who):
        relationships.bring(play, other)


def _again(play: Play, setting: Setting, _: bool) -> None:
    passage = play.within(SceneFrame)
    if passage and passage.section == "scenes":
        tallies.AGAIN.start(play, play.player, passage.id, days=1)
        if play.content.scenes[passage.id].kind == "action":
            play.emit(events.PutBack(passage.id))


def _end_term(play: Play, setting: Setting, _: bool) -> None:
    play.state.closing = True
    play.spend_block()


def _later(play: Play, setting: Setting, later: Later) -> None:
    """Asking twice for the same time is asking once, so that a scene which recalls itself cannot multiply."""
    due = Due(play.tick + later.days * play.campaign.per_day, later.scene, setting.who, play.roles)
    if due not in play.state.due:
        play.state.due.append(due)


APPLY: dict[str, Apply] = {
    "hp": _hp,
    "hurt": lambda play, setting, steps: _hp(play, setting, steps * stats.max_hp(play, setting.person) // -HURT_STEPS),
    "essence": lambda play, setting, amount: stats.change_essence(play, setting.person, amount),
    **{name: _counter(name) for name in ("points", "study_points", "money", "demerits")},
    "marks": _marks,
    "take": _each(inventory.take),
    "give": _each(inventory.give),
    "conjure": _each(inventory.conjure),
    "teach": _each(introduce),
    "learn": _each(learn),
    "recipe": _each(_remembered("recipes", events.RecipeGained)),
    "component": _each(_remembered("components", events.ComponentGained)),
    "studied": _each(mark_studied),
    "trait": _each(stats.gain_trait),
    "lose_trait": _each(stats.lose_trait),
    "status": _each(afflict),
    "bond": _bond,
    "deed": _deed,
    "focus": _focus,
    "feud": _between(relationships.start_feud, events.Feud),
    "reconcile": _between(relationships.end_feud, events.Peace),
    "others": _others,
    "rumour": _rumour,
    "scotch": _scotch,
    "set": _each(_set),
    "clear": _each(_clear),
    "set_number": _pairs(_give_value),
    "set_word": _pairs(_give_value),
    "set_counter": _pairs(counters.set_counter),
    "add": _pairs(_add),
    "add_counter": _pairs(counters.add),
    "add_own": _pairs(counters.add_own),
    "skills": _pairs(_skill),
    "table": _table,
    "clue": _each(_clue),
    "review": _each(lambda play, person, question: reviews.review(play, question)),
    "weather": _weather,
    "growth": _growth,
    "calm": _calm,
    "move": _move,
    "takes_block": lambda play, setting, _: play.spend_block(),
    "again": _again,
    "end_term": _end_term,
    "later": _later,
    "scene": lambda play, setting, scene: play.state.due.insert(0, Due(-1, scene, setting.who, play.roles)),
}
"""What carries out each effect that `Outcome` declares."""

Steps = list[tuple[Apply, Any]]


def _rolling(outcome: Outcome, key: str) -> Apply:
    """An effect that first rolls those of its amounts that are dice. A roll for something unseen is not shown."""

    def amount(play: Play, person: Person, about: str, written: int) -> int:
        if (rolled := dice_for(outcome, key, about)) is None:
            return written
        total = rolled.roll(_chance(play, person, f"{key} {about} {rolled}"))
        counter = play.content.counters.get(about)
        if key not in ("add", "set_number") and not (counter and counter.quiet):
            play.emit_for(person, events.AmountRolled(rolled.unsigned, abs(total)))
        return total

    def fortune(play: Play, person: Person, name: str, written: Fortune) -> Fortune:
        amounts: dict[str, Any] = {
            each: amount(play, person, f"{name}.{each}", getattr(written, each)) for each in FORTUNES
        }
        feels = {other: amount(play, person, f"{name}.feels.{other}", n) for other, n in written.feels.items()}
        return replace(written, feels=feels, **amounts)

    def roll_and_apply(play: Play, setting: Setting, value: int | dict[str, Any]) -> None:
        if key == "others":
            _others(
                play,
                setting,
                {name: fortune(play, setting.person, name, each) for name, each in outcome.others.items()},
            )
        elif isinstance(value, dict):
            APPLY[key](play, setting, {about: amount(play, setting.person, about, n) for about, n in value.items()})
        elif total := amount(play, setting.person, "", value):
            APPLY[key](play, setting, total)

    return roll_and_apply


def _compile(play: Play, outcome: Outcome) -> tuple[Outcome, Steps, Steps]:
    """Find and store an outcome's effects on a classmate and on the player. It is kept so that its id stays its own."""
    rolled = {name.partition(".")[0] for name in outcome.dice}
    steps = {key: (_rolling(outcome, key) if key in rolled else APPLY[key], value) for key, value in present(outcome)}
    personal = [step for key, step in steps.items() if not EFFECTS[key].story]
    found = play.campaign.compiled[id(outcome)] = outcome, personal, list(steps.values())
    return found


def changes_anything(play: Play, outcome: Outcome) -> bool:
    """Whether an outcome is more than words."""
    return bool((play.campaign.compiled.get(id(outcome)) or _compile(play, outcome))[2])


def undergo(play: Play, setting: Setting, outcome: Outcome | None) -> None:
    """Make an outcome happen to someone. Only the player's is narrated, and only theirs moves the story."""
    if outcome is None:
        return
    _, steps, every = play.campaign.compiled.get(id(outcome)) or _compile(play, outcome)
    if setting.person is play.player:
        play.witness(outcome)
        play.say(outcome.text, outcome.asides, setting.who)
        steps = every
    for effect, value in steps:
        effect(play, setting, value)


def apply(play: Play, outcome: Outcome | None, who: str = "") -> None:
    """Make an outcome happen to the player."""
    undergo(play, of_player(play, who), outcome)


def twist(play: Play, band: str, benefits: bool = True, setting: Setting | None = None) -> None:
    """The campaign's benefit or consequence for a cast whose scene wrote none. With no setting, it is the player's."""
    if not benefits and band in ("flawless", "impressive"):
        return
    setting = setting or of_player(play)
    person = setting.person
    fitting = [each for each in play.content.twists.values() if each.band == band and play.holds(each.when, person)]
    if fitting:
        fresh = [each for each in fitting if _TWIST.ready(play, person, each.id)]
        chosen = dice.pick(play.fate if person is play.player else play.crowd, fresh or fitting)
        _TWIST.start(play, person, chosen.id, days=play.minds.scene_rest_days)
        undergo(play, setting, chosen)
