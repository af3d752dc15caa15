"""The prompts of enrolment. Each previews what its choice would mean."""

from game.activities.enrolment import enrolment, sheet_page, verbs
from game.content.grammar import first_sentence, noted, stopped
from game.content.schema.people import Sheet
from game.mechanics.prompts import MenuBuilder
from game.rules.names import NO_ELEMENT
from game.text import names
from game.text.menu import Menu, MenuLine
from game.text.names import capital, noun, stat
from game.text.page import Page, Table, item
from game.text.traits import trait_summary
from game.world.events import Action
from game.world.frames import Enrolment
from game.world.play import Play
from game.world.refs import Ref

_BELOW = {
    "student": "Choose one. `help` works at any time.",
    "name": "Type your name.",
    "pronouns": "Or type three forms, such as xe/xem/xyr, or a mixture, such as she/they: the story uses its first.",
    "attributes": "`swap luck with will` rearranges. Typing eight numbers, in this order, brings a tabletop character.",
    "skills": "A skill is added to its rolls, and makes its spells stronger. "
    "`train healing by 3` spends an exact number.",
    "dice": "Dice are for magic and quick thinking in a tight spot. The bigger the better. "
    "`swap smart with flight` rearranges.",
    "electives": "Choose a course again to drop it.",
    "calling": "You will be reminded of its dates. `ambitions` shows where you stand with all of them.",
    "sign": "`name TEXT` and `pronouns TEXT` change those.",
}


def _strengths(sheet: Sheet) -> str:
    """The two best attributes and the worst or, on a sheet with none, dice."""
    ranked = sorted((sheet.attributes or sheet.dice).items(), key=lambda pair: -pair[1])
    die = "" if sheet.attributes else "d"
    return ", ".join(f"{stat(name)} {die}{value}" for name, value in dict.fromkeys(ranked[:2] + ranked[-1:]))


def _preview(play: Play, frame: Enrolment, pick: str) -> str:
    content, (kind, name) = play.content, Ref.parse(pick)
    if kind == "student":
        strengths = _strengths(enrolment.with_given(content.students[name], frame.given))
        return noted(names.fill(play, content.students[name].text), stopped(strengths))
    if kind == "ambition":
        return names.fill(play, content.ambitions[name].text).strip()
    if kind == "trait":
        return noted(names.fill(play, content.traits[name].text), trait_summary(play, name))
    if kind == "element":
        weak, text = names.weaknesses(play, name), content.elements[name].text if name in content.elements else ""
        risk = (
            f"{weak} {'hurt' if len(play.campaign.weaknesses[name]) > 1 else 'hurts'} you double"
            if weak
            else "no weakness"
        )
        return (
            noted(names.fill(play, text), risk)
            if text
            else risk + ", and nothing answers to you" * (name == NO_ELEMENT)
        )
    if kind == "animal":
        familiar = content.familiars[name]
        return noted(names.fill(play, familiar.text), stopped(f"Knack: {noun(play, 'tag', familiar.knack)}"))
    if kind == "course":
        course = content.courses[name]
        taking = "TAKING. " * (name in frame.sheet.electives)
        gist = first_sentence(names.fill(play, course.text, course=name))
        return f"{taking}{stopped(capital(', '.join(course.meets)))} {stopped(gist)}"
    scores = verbs.scores(play).get(name) if kind == "word" else None
    if scores:
        return ", ".join(map(str, sorted(scores, reverse=True)))
    return (
        names.fill(play, content.fears[name].text)
        if kind == "fear"
        else "some quick questions" * (pick == enrolment.BUILD)
    )


def _default(play: Play, frame: Enrolment) -> str:
    player, sheet = play.player, frame.sheet
    kept = {
        "name": player.name, "pronouns": player.pronouns, "ancestry": noun(play, "trait", sheet.ancestry),
        "element": noun(play, "element", sheet.element), "fear": noun(play, "fear", sheet.fear),
        "familiar": noun(play, "animal", sheet.familiar),
    }  # fmt: skip
    left = {
        "skills": player.points, "ranks": player.study_points,
        "electives": play.campaign.setting.electives - len(sheet.electives),
    }  # fmt: skip
    if frame.state == "calling":
        return "Wait and see"
    if frame.state in kept:
        return f"Keep: {kept[frame.state] or 'none'}"
    return (
        "Sign the register"
        if frame.state == "sign"
        else "Choose the rest for me"
        if left.get(frame.state)
        else "Accept"
    )


def _above(play: Play, frame: Enrolment) -> Page:
    player = play.player
    if frame.state == "attributes":
        return [sheet_page.attributes(play)]
    if frame.state == "skills":
        return [item(f"{capital(sheet_page.skills(play))}. {names.counted(player.points, 'point')} left.", "roll")]
    if frame.state == "dice":
        return [
            Table(
                [(stat(die), f"d{sides}", sheet_page.DICE_USES[die]) for die, sides in player.dice.items()],
                ("", "roll", "dim"),
            )
        ]
    if frame.state == "ranks":
        rule = "A rank adds to casts in its field, and lets you take your time at its craft."
        return [
            item(f"{sheet_page.ranks(play) or rule} ({names.counted(player.study_points, 'study point')} left)", "roll")
        ]
    return sheet_page.first_look(play) if frame.state == "sign" else []


def _line(menu: MenuBuilder, frame: Enrolment, action: Action) -> MenuLine:
    play = menu.play
    match action:
        case ("accept",):
            return MenuLine(_default(play, frame), "", action)
        case ("choose", pick):
            return MenuLine(capital(noun(play, "any", pick)), _preview(play, frame, pick), action)
        case ("train", skill, _):
            return MenuLine(
                f"{noun(play, 'skill', skill)} +{enrolment.TRAINING_STEP}",
                names.fill(play, play.content.skills[skill].text),
                action,
            )
        case ("invest", subject):
            return MenuLine(
                noun(play, "subject", subject), names.fill(play, play.content.subjects[subject].text), action
            )
    return menu.line(action)


def step(menu: MenuBuilder, frame: Enrolment) -> Menu:
    entries = [_line(menu, frame, action) for action in menu.options() if action[0] != "swap"]
    if "swap" in menu.verbs:
        entries.insert(-1, MenuLine("Swap two…", "", ("swap",)))
    below = _BELOW.get(frame.state, "")
    if "call" in menu.verbs and menu.play.player.familiar:
        below += " `call NAME` names your familiar."
    return Menu(_above(menu.play, frame), entries, below=below, enter_picks_first=menu.allows(("accept",)))
