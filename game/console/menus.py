"""The numbered options at each kind of prompt, and whatever must be shown above them."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from game.activities.combat import actions, battlefield, field
from game.activities.combat.blows import dodge_chance
from game.activities.confrontation import confrontation
from game.activities.crafting import crafting
from game.activities.design import designer
from game.activities.exploring.exploring import is_harmful
from game.activities.lesson import lessons
from game.activities.scene import scenes
from game.activities.social import talk
from game.console import labels
from game.console.lexicon import Lexicon
from game.console.views import term
from game.content.grammar import tallied
from game.fsm.registry import FLOWS
from game.mechanics import arithmetic, relationships, rolls
from game.mechanics.prompts import MenuBuilder
from game.rules.names import DURATIONS, EFFECTS, REACHES, Need
from game.text import names
from game.text.menu import MORE, Menu, MenuLine, numbered
from game.text.names import capital, noun
from game.text.page import Page, Para, Table, item, title
from game.world import frames
from game.world.events import Action
from game.world.play import Play

HEADINGS = {
    "information": (
        "look", "sheet", "journal", "timetable", "who", "map", "inventory", "spells", "recipes", "shop", "grades",
        "rankings", "paper", "hint",
    ),
    "growth": ("attend", "study", "practise", "train", "invest", "design", "raise", "attune", "keyword"),
    "people": (
        "talk", "visit", "ask", "give", "persuade", "challenge", "mediate", "confront", "find", "heal", "curse",
        "break curse",
    ),
    "exploring": ("go", "do", "examine", "search", "use", "cast", "improvise", "join", "recall"),
    "making": (
        "craft", "develop", "forage", "buy", "plant", "care", "infuse", "tend", "harvest", "sell", "stow", "take",
        "summon", "treat", "enchant",
    ),
    "time": ("skip", "plan", "standing", "eat", "rest", "sleep", "wait"),
    "game": ("help", "rules", "odds", "undo", "save", "load", "quit", "again", "export"),
}  # fmt: skip
"""Every command of free time, grouped as `help` and `more` show them."""
_SHOWN_BLOWS = 4
_SCOPES = {"Effect": EFFECTS, "Reach": REACHES, "Duration": DURATIONS}
_NEEDS: dict[Need, str] = {
    "key_ingredient": "Key ingredient", "key_tool": "Tool", "recipe": "Recipe", "ingredients": "Ingredients",
    "place": "Workshop",
}  # fmt: skip


def builder(lexicon: Lexicon) -> MenuBuilder:
    return MenuBuilder(lexicon.play, lexicon.game.verbs, lexicon.command, labels.note)


def entry(lexicon: Lexicon, action: Action, label: str = "") -> MenuLine:
    return builder(lexicon).line(action, label)


def _all(lexicon: Lexicon, wording: dict[str, str] | None = None, *verbs: str) -> list[MenuLine]:
    options = [action for verb in verbs for action in lexicon.game.options(verb)] if verbs else lexicon.game.options()
    return [entry(lexicon, action, (wording or {}).get(action[0], "")) for action in options]


def _usable(lexicon: Lexicon, verb: str) -> bool:
    return next(lexicon.game.verbs[verb].options(lexicon.play), None) is not None


def groups(lexicon: Lexicon, wanted: Iterable[tuple[str, str, str]]) -> list[MenuLine]:
    """A line for each verb that has anything to offer: (verb, label, note)."""
    return [MenuLine(label, note, (verb,)) for verb, label, note in wanted if _usable(lexicon, verb)]


def _gist(summary: str) -> str:
    return re.split(r"[.:;] ", summary)[0].rstrip(".")


def everything(lexicon: Lexicon, heading: str, others: dict[str, str]) -> Menu:
    """Every verb that could be used now. In free time there are so many that they come under headings."""
    verbs, free = lexicon.game.verbs, isinstance(lexicon.game.frame, frames.BlockFrame)
    if free and heading not in HEADINGS:
        return Menu(
            [],
            [MenuLine(capital(name) + "…", ", ".join(words[:6]), ("more", name)) for name, words in HEADINGS.items()],
        )
    entries = []
    for name in HEADINGS[heading] if free else verbs:
        if name in verbs and verbs[name].bar(lexicon.play) is None:
            entries.append(
                MenuLine(
                    capital(name) + "…" * bool(verbs[name].slots),
                    _gist(verbs[name].run.__doc__ or "") + "; takes the block" * bool(verbs[name].time),
                    (name,),
                )
            )
        elif name in others and name not in verbs:
            entries.append(MenuLine(capital(name), _gist(others[name]), (name,)))
    barred = [
        (capital(name), verbs[name].bar(lexicon.play) or "") for name in HEADINGS.get(heading, ()) if name in verbs
    ]
    return Menu([], entries, [each for each in barred if each[1]], below="`back` returns to the main list.")


def _free(lexicon: Lexicon, frame: frames.BlockFrame) -> Menu:
    play, game = lexicon.play, lexicon.game
    player, kind, due = play.player, play.now.block.kind, lessons.due(play.player, play.now)
    first = _all(lexicon, None, "attend") if due else []
    first += _all(lexicon, None, "join", "harvest")
    first += _all(lexicon, None, {"night": "sleep", "short": "eat"}[kind]) if kind != "main" else []
    first += [] if due else _all(lexicon, None, "attend")
    doable = game.options("do")
    first += [] if due else [entry(lexicon, action) for action in doable[:2]]
    first += [MenuLine("Do…", f"{len(doable) - 2} more", ("do",))] if len(doable) > 2 and not due else []
    keen = [
        person for person in play.students if talk.next_step(play, person)[0] and not game.refusal(("talk", person.id))
    ]
    first += [entry(lexicon, ("talk", person.id)) for person in keen[:1]]
    here = relationships.present(play)
    company = names.listed([person.called for person in here]) if len(here) < 4 else f"{len(here)} people are here"
    wanted = [("talk", "Talk…", company), ("examine", "Examine…", ""), ("go", "Go…", "")]
    if not due and kind == "main":
        wanted[:0] = [("practise", "Practise…", ""), ("study", "Study…", ""), ("craft", "Craft…", "")]
    spend = [
        ("raise", "Raise an attribute…", names.counted(player.attribute_points, "point")),
        ("invest", "Invest in a subject…", names.counted(player.study_points, "study point")),
        ("train", "Train a skill…", names.counted(player.points, "skill point")),
    ]
    entries = first + groups(lexicon, wanted + spend)
    if kind == "main" and not due:
        entries += _all(lexicon, {"sleep": "Early night"}, "sleep")
    if not due:
        entries.append(MenuLine("Skip…", "let your routine play on", ("skip",)))
    heading = f"Week {play.now.week}, {names.day_and_block(play, play.tick)} · {noun(play, 'place', player.place)}"
    warning = "Anything else that takes the block misses the class." if due and play.now.week == 1 else ""
    warning = (
        "It is after curfew: being out of bed risks a demerit." if play.now.curfew and kind != "night" else warning
    )
    return Menu(
        [title(heading)], [*entries, MenuLine("More…", "", MORE)], below=warning * bool(first or play.now.curfew)
    )


def _passage(lexicon: Lexicon, frame: frames.SceneFrame) -> Menu:
    play, entries, locked = lexicon.play, [], []
    options = lexicon.game.options()
    for key, choice in scenes.choices(play).items():
        label = names.fill(play, choice.label, frame.who, play.course)
        if need := scenes.lock(play, play.player, choice):
            locked.append((label, labels.lock(play, choice, need)))
            continue
        ways = [option for option in options if option[1] == key]
        costly = ways[0][2].startswith("item:")
        entries += [
            entry(lexicon, way, label) for way in ([ways[0], ways[-1]] if costly and len(ways) > 1 else ways[:1])
        ]
    return Menu([Para("An extra task is on offer.", "dim")] if frame.step == "extra" else [], numbered(entries), locked)


def _attempt(lexicon: Lexicon, frame: frames.Attempt) -> Menu:
    above: Page = []
    if frame.state == "essence" and frame.roll:
        above = [arithmetic.roll_line(lexicon.play, frame.roll)]
    elif frame.state == "pace":
        test = frame.test
        above = [
            item(f"{names.stat(test.stat)} d{rolls.sides(lexicon.play.player, test)} against {test.target}.", "roll")
        ]
    entries = _all(lexicon)
    return Menu(
        above, [each._replace(label=f"{each.label} essence") if each.action[0] == "spend" else each for each in entries]
    )


def _keyword(lexicon: Lexicon, frame: frames.Keyword) -> Menu:
    name = noun(lexicon.play, "spell", frame.spell)
    question = Para(f"What word will you cast {name} with? Type one of your own, or keep its name.")
    return Menu([question], _all(lexicon, {"keyword": f"Keep '{name}'"}), enter_picks_first=True)


def _class(lexicon: Lexicon, frame: frames.LessonFrame) -> Menu:
    return Menu([], _all(lexicon, {"try": "Try it", "finish": "Play the rest at once"}), enter_picks_first=True)


def _additions(play: Play) -> list[tuple[str, str, str]]:
    recipe = crafting.recipe_of(play)
    unmet = crafting.unmet(play, play.player, recipe)
    missing = crafting.missing_ingredients(play.player, recipe)
    workshop = play.campaign.place_for(recipe.craft)
    what: dict[Need, str] = {
        "key_ingredient": noun(play, "item", recipe.key_ingredient),
        "key_tool": noun(play, "item", recipe.tool),
        "recipe": noun(play, "recipe", recipe.id),
        "ingredients": names.listed(tallied(noun(play, "item", each) for each in missing or recipe.ingredients)),
        "place": noun(play, "place", workshop),
    }
    return [
        (
            label,
            f"+{play.tables.craft_additions[need] * (need in unmet)}",
            f"{'lacking' if need in unmet else 'have'}: {what[need]}" if what[need] else "none needed",
        )
        for need, label in _NEEDS.items()
    ]


def _crafting(lexicon: Lexicon, frame: frames.Crafting) -> Menu:
    play = lexicon.play
    recipe = crafting.recipe_of(play)
    test = crafting.test_for(play, play.player, recipe)
    costs = [names.counted(recipe.blocks, "block")] + ["all your mana"] * recipe.mana
    rushed = "; with no rank in the craft you cannot take your time" if test.rushed else ""
    rows = [
        ("Base", str(recipe.difficulty), ""),
        *_additions(play),
        ("Difficulty", str(test.target), f"costs {names.listed(costs)}{rushed}"),
    ]
    wording = {"workshop": "Go to the workshop", "stock up": "Buy what is missing"}
    return Menu(
        [
            title(capital(noun(play, "recipe", recipe.id))),
            item(names.fill(play, recipe.text)),
            Table(rows, ("", "roll", "dim")),
        ],
        _all(lexicon, wording),
    )


def _improvising(lexicon: Lexicon, frame: frames.Improvising) -> Menu:
    effect, reach, duration = frame.scope.split()
    above = [
        title(f"Improvising {noun(lexicon.play, 'tag', frame.tag)}"),
        item(f"Effect: {effect}. Reach: {reach}. Duration: {duration}."),
    ]
    parts: dict[str, str] = {word: part for part, words in _SCOPES.items() for word in words}
    entries = [
        each._replace(label=f"{parts[each.action[1]]}: {each.action[1]}") if each.action[0] == "choose" else each
        for each in _all(lexicon)
    ]
    return Menu(
        list(above),
        entries,
        below="Fill a room to uncover its secrets, or make it last to save it for an obstacle. "
        "To aim at one thing, cancel and `cast TAG on THING`.",
    )


def _designing(lexicon: Lexicon, frame: frames.Designing) -> Menu:
    play = lexicon.play
    spell = designer.draft(play)
    above: Page = [title(f"Designing {spell.name}" if frame.components else "Designing a spell")]
    if frame.components:
        learning = frames.Test(rule="learn", stat="learn", target=spell.rating)
        above += [
            item(" + ".join(noun(play, "component", name) for name in frame.components)),
            item(f"{arithmetic.spell_cost(spell)}; {arithmetic.power_summary(play, spell)}", "roll"),
            item(f"To learn: {arithmetic.odds_of(play, learning)} a block", "roll"),
        ]
    wording = {"quicken": "Quicken: a turn less, more AP", "slow": "Slow: a turn more, fewer AP"}
    entries = _all(lexicon, wording, "finish", "add", "remove", "quicken", "slow", "cancel")
    return Menu(above, entries, below="`name TEXT` names it.")


def _fight(lexicon: Lexicon, fight: frames.Fight) -> Menu:
    play, game = lexicon.play, lexicon.game
    board, own = field.board(play, fight), field.acting(play)[1]

    def distance(action: Action) -> int:
        return board.distance(own.at, field.named(fight, action[-1]).at)

    nimble = dodge_chance(play, play.player, play.tables.dodge_level) >= 0.25
    powers = actions.kit(play) | actions.spellbook(play)
    blows = [
        action for verb in ("attack", "cast", "use", "throw") for action in sorted(game.options(verb), key=distance)
    ]
    hostile = [action for action in blows if len(action) == 2 or is_harmful(powers[action[1]])]
    nearest = {action[:-1]: action for action in reversed(hostile)}
    entries = [entry(lexicon, action) for action in hostile if action in nearest.values()][:_SHOWN_BLOWS]
    if not game.options("attack") and field.clearance(play, fight, own, own.at) > 1:
        foes = sorted(field.enemies(fight, own), key=lambda foe: board.distance(own.at, foe.at))
        moves = [("move", f"person:{foe.id}") for foe in foes]
        entries += [entry(lexicon, move) for move in moves if game.refusal(move) is None][:1]
    entries += _all(lexicon, None, "surge", *["dodge"] * nimble) + [
        MenuLine("Pass", "end your turn, keeping spare AP", ("pass",))
    ]
    entries += [MenuLine("Auto", "this turn; `auto fight` plays it all", ("auto", "turn"))]
    entries += [MenuLine("More…", "cast, use, move, dodge, flee", MORE)]
    tip = "Add `x3` to a number or a command to do it three times." * (fight.round == 1 and bool(hostile))
    return Menu(battlefield.battlefield(play, fight), entries, below=tip)


def _confrontation(lexicon: Lexicon, frame: frames.Confrontation) -> Menu:
    play = lexicon.play
    if frame.state == "narrate":
        return Menu([Para("How does it go?", "dim")], _all(lexicon), enter_picks_first=True)
    foe = play.person(frame.foe)
    spells = sorted(
        confrontation.attack_spells(play),
        key=lambda name: -confrontation.chance(play, frame, "attack", name),
    )
    casts = [entry(lexicon, ("cast", spell)) for spell in spells[:3] if frame.state == "turn"]
    entries = (
        _all(lexicon, None, "stand", "attack") + casts + groups(lexicon, [("cast", "Cast…", "")] * (len(spells) > 3))
    )
    entries += _all(lexicon, None, "flee", "yield")
    return Menu([item(f"You: {play.player.hp} HP. {capital(foe.called)}: {foe.hp} HP.", "dim")], entries)


def _report(lexicon: Lexicon, frame: frames.Report) -> Menu:
    return Menu(term.report_card(lexicon.play), [], below="The term is over. `spellterm play --new` starts another.")


def _enrolment(lexicon: Lexicon, frame: frames.Enrolment) -> Menu:
    from game.activities.enrolment import arrival

    return arrival.menu(lexicon, frame)


_MENUS: dict[type[frames.Frame], Callable[[Lexicon, Any], Menu]] = {
    frames.BlockFrame: _free, frames.SceneFrame: _passage, frames.Attempt: _attempt, frames.Keyword: _keyword,
    frames.LessonFrame: _class, frames.Crafting: _crafting, frames.Improvising: _improvising,
    frames.Designing: _designing,
    frames.Fight: _fight, frames.Confrontation: _confrontation, frames.Report: _report, frames.Enrolment: _enrolment,
}  # fmt: skip


def menu(lexicon: Lexicon) -> Menu:
    frame = lexicon.game.frame
    if prompt := FLOWS[type(frame)].prompts.get(frame.state):
        return prompt.menu(builder(lexicon), frame)
    return _MENUS[type(frame)](lexicon, frame)
