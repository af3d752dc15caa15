"""How a step's choices are listed, with the odds, costs and prizes of each."""

from game.activities.projects import projects
from game.activities.scene import scenes
from game.content.effects import dice_for
from game.content.grammar import tallied
from game.content.index import FIGHT
from game.content.schema.scripts import Choice, Outcome
from game.mechanics import arithmetic, counters, tag_solutions
from game.mechanics.arithmetic import odds_of
from game.mechanics.prompts import MenuBuilder
from game.text import names
from game.text.menu import Menu, numbered
from game.text.names import counted, noun, signed
from game.text.page import Para
from game.world.frames import SceneFrame
from game.world.play import Play
from game.world.refs import Ref

_PRICES = (
    ("money", -1, "penny", "pennies"), ("essence", -1, "essence", "essence"), ("hp", -1, "HP", "HP"),
    ("demerits", 1, "demerit", "demerits"),
)  # fmt: skip
"""The amounts that can be costs, each with the sign that makes it one, and its unit."""


def _costs(play: Play, outcome: Outcome) -> list[str]:
    """What a choice costs for certain."""
    parts = []
    for key, sign, one, many in _PRICES:
        if dice := dice_for(outcome, key):
            parts += [f"{dice.unsigned} {many}"] if dice.sign == sign else []
        elif (amount := getattr(outcome, key) * sign) > 0:
            parts.append(counted(amount, one, many))
    parts += [counted(outcome.hurt, "step") + " of health"] if outcome.hurt else []
    parts += tallied(noun(play, "item", item) for item in outcome.take)
    parts += ["the block"] * outcome.takes_block
    costs = [f"costs {names.listed(parts)}"] if parts else []
    return costs + [f"{signed(outcome.focus)} on checks"] * bool(outcome.focus)


def _prizes(outcome: Outcome | None) -> list[str]:
    """What a choice in class is played for."""
    if outcome is None:
        return []
    won = {
        "points": outcome.points > 0, "essence": outcome.essence > 0, "marks": outcome.marks > 0,
        "money": outcome.money > 0, "goodwill": any(amount > 0 for amount in outcome.bond.values()),
        "an item": outcome.give, "a recipe": outcome.recipe, "a head start": outcome.studied,
        "magic": outcome.teach or outcome.learn or outcome.component,
    }  # fmt: skip
    return [prize for prize, offered in won.items() if offered]


def _marks(play: Play, choice: Choice) -> list[str]:
    """The marks that ride on a choice, for the player and for any classmate, apart from those for an exam's task."""
    notes = []
    for outcome, when in (choice, ""), (choice.passed, " if it works"), (choice.failed, " if it fails"):
        if outcome:
            theirs = {
                f" for {names.called(play, name)}": each.marks
                for name, each in outcome.others.items()
                if name in play.others
            }
            stakes = [
                f"{'+' if marks > 0 else '−'}{counted(abs(marks), 'mark')}{whose}"
                for whose, marks in {" for you" if any(theirs.values()) else "": outcome.marks, **theirs}.items()
                if marks
            ]
            notes += [names.listed(stakes) + when] if stakes else []
    return notes


def _repairs(play: Play, choice: Choice) -> list[str]:
    """What a choice, or passing it, would really add to a project or to one of its shelters."""
    notes = []
    for project in projects.under_way(play):
        for name in projects.counters(project):
            called = project.name if name == project.counter else play.content.counters[name].name
            for outcome, when in (choice, ""), (choice.passed, " if it works"):
                if outcome and (amount := counters.room(play, name, outcome.add_counter.get(name, 0))):
                    notes.append(f"{called} {signed(amount)}{when}")
    return notes


def _shortfall(play: Play, choice: Choice) -> list[str]:
    """Why the player's best spell with a choice's tag will not do."""
    player, demand = play.player, scenes.demand(play, choice)
    known = [play.spell(name) for name in tag_solutions.spells_for(play, player, choice.tag)]
    if not (known and play.books.bamomaki):
        return []
    suited = {
        tag_solutions.potency(play, player, spell, choice.tag): spell
        for spell in known
        if tag_solutions.suits(spell, demand.target)
    }
    if not suited:
        return [f"{known[0].name} does not work on {demand.target}"]
    best = max(suited)
    skill = tag_solutions.skill_of_tag(suited[best], choice.tag)
    grows = f" and grows with {noun(play, 'skill', skill)}" if skill else ""
    return [f"{suited[best].name} has {best}{grows}"] if best < demand.potency else []


def _asked(play: Play, choice: Choice) -> str:
    """A choice's tag, with any potency that it asks for."""
    potency = scenes.demand(play, choice).potency
    return noun(play, "tag", choice.tag) + (f" at potency {potency}" if potency else "")


def choice_note(play: Play, key: str, way: str = "") -> str:
    frame, player = play.top(SceneFrame), play.player
    choice = scenes.choices(play)[key]
    if choice is FIGHT:
        return "on the map" if play.content.encounters[frame.id].map else "a quick confrontation"
    parts = [names.spaced(choice.manner)] if choice.manner and frame.section == "lessons" else []
    tag = _asked(play, choice)
    if choice.tag and way == tag_solutions.IMPROVISE:
        odds = odds_of(play, scenes.improvisation(play, player, choice, frame))
        parts += [f"{tag_solutions.unaided(play)} {tag}, {odds}", *_shortfall(play, choice)]
    elif choice.tag and way:
        parts += [f"{tag} with {noun(play, 'means', way)}" + (", used up" if tag_solutions.is_spent(play, way) else "")]
        test = tag_solutions.opposed_test(play, way)
        parts += [odds_of(play, test)] if test else [] if choice.check else ["sure"]
    parts += [odds_of(play, scenes.check_of(play, play.player, choice, frame))] if choice.check else []
    if scenes.is_puzzle(play, frame):  # The penalty for a wrong answer would give it away.
        return "; ".join(parts + _costs(play, Outcome(money=choice.money, essence=choice.essence, take=choice.take)))
    parts += ["may come to a fight"] * bool(choice.encounter) + _costs(play, choice) + _repairs(play, choice)
    if choice.passed and choice.passed.demerits > 0:
        parts.append(f"{counted(choice.passed.demerits, 'demerit')} if it works")
    parts += _marks(play, choice) if frame.section != "lessons" else []
    parts += ["cannot be undone"] if choice.binding else []
    prizes = _prizes(choice) + _prizes(choice.passed) if frame.section == "lessons" else []
    return "; ".join(parts + [f"for {names.listed(list(dict.fromkeys(prizes)))}"] * bool(prizes))


def _lock_note(play: Play, choice: Choice, need: str) -> str:
    """What a locked choice needs, and the check that would still be left, so that nobody pays for a hopeless one."""
    test = scenes.check_of(play, play.player, choice, play.top(SceneFrame)) if choice.check else None
    then = f"; then {odds_of(play, test)}" if test and test.stat not in need else ""
    if need == f"can.{choice.tag}" and play.holds(need):
        return "; ".join([f"needs {_asked(play, choice)}", *_shortfall(play, choice)]) + then
    if choice.locked and need == choice.needs:
        return " ".join(names.fill(play, choice.locked, play.who, play.course).split()) + then
    return arithmetic.needs(play, need) + then


def choices(menu: MenuBuilder, frame: SceneFrame) -> Menu:
    """A choice is listed with its cheapest means and, if that is an item, with its last as well."""
    play, entries, locked = menu.play, [], []
    options = menu.options()
    for key, choice in scenes.choices(play).items():
        label = names.fill(play, choice.label, frame.who, play.course)
        if need := scenes.lock(play, play.player, choice):
            locked.append((label, _lock_note(play, choice, need)))
            continue
        cheapest, *others = (option for option in options if option[1] == key)
        entries.append(menu.line(cheapest, label))
        if others and Ref.parse(cheapest[2]).kind == "item":
            entries.append(menu.line(others[-1], label))
    return Menu([Para("An extra task is on offer.", "dim")] if frame.step == "extra" else [], numbered(entries), locked)
