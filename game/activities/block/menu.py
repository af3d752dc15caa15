"""The free-time menu: the few things most worth doing now."""

from game.activities.lesson import lessons
from game.activities.projects import projects
from game.activities.social import talk
from game.content.grammar import capital
from game.mechanics import relationships, theories
from game.mechanics.prompts import MenuBuilder
from game.mechanics.walking import is_at
from game.text import names
from game.text.menu import MORE, Menu, MenuLine
from game.text.page import title
from game.world import values
from game.world.frames import BlockFrame

_SHOWN_TO_DO = 2
_TOOLBAR = tuple(MenuLine(capital(verb), "", (verb,)) for verb in ("talk", "examine", "go", "skip", *MORE))


def _timely(build: MenuBuilder, class_due: bool) -> list[MenuLine]:
    """What this block in particular offers."""
    play = build.play
    meal_or_bed = {"night": ["sleep"], "short": ["eat"], "main": []}[play.now.block.kind]
    if class_due:
        lines = build.lines("attend", "join", "harvest", *meal_or_bed)
    else:
        lines, doable = build.lines("join", "harvest", *meal_or_bed, "attend"), build.options("do")
        lines += [build.line(action) for action in doable[:_SHOWN_TO_DO]]
        if len(doable) > _SHOWN_TO_DO:
            lines.append(MenuLine("Do…", f"these and {len(doable) - _SHOWN_TO_DO} more", ("do",)))
    talks = [("talk", person.id) for person in play.students if talk.next_step(play, person)[0]]
    return lines + [build.line(action) for action in talks if build.allows(action)][:1]


def _everyday(build: MenuBuilder, at_leisure: bool) -> list[MenuLine]:
    player, here = build.play.player, relationships.present(build.play)
    company = names.listed([person.called for person in here]) if len(here) < 4 else f"{len(here)} people are here"
    work = [("practise", "Practise…", ""), ("study", "Study…", ""), ("craft", "Craft…", "")] if at_leisure else []
    for project in projects.under_way(build.play)[:1]:
        note = f"it stands at {values.count(build.play, project.counter)}; `projects` has the rest"
        work.append(("contribute", f"Work on {names.fill(build.play, project.name)}…", note))
        work += [("supply", f"Make something for {names.fill(build.play, project.name)}…", "")] * at_leisure
        work += [("rally", "Rally a classmate…", "")] * (build.play.now.block.kind == "short")
    shopping = [("buy", "Buy…", ""), ("sell", "Sell…", "")]
    lines = build.groups(
        [
            *(shopping if is_at(build.play, "shop") else []),
            *work,
            ("raise", "Raise an attribute…", names.counted(player.attribute_points, "point")),
            ("invest", "Invest in a subject…", names.counted(player.study_points, "study point")),
            ("train", "Train a skill…", names.counted(player.points, "skill point")),
        ]
    )
    lines += [build.line(action, "Early night") for action in build.options("sleep") if at_leisure]
    if theories.open_questions(build.play):
        clues = names.counted(len(theories.held_clues(build.play)), "clue")
        lines.append(MenuLine("Casebook…", clues, ("more", "casebook")))
    talking = build.groups([("talk", "Talk…", company)])
    if not talking and any(build.allows(("talk", person.id)) for person in build.play.students):
        talking = [MenuLine("Talk…", "go and find someone", ("talk",))]
    return lines + talking + build.groups([("examine", "Examine…", ""), ("go", "Go…", "")])


def menu(build: MenuBuilder, frame: BlockFrame) -> Menu:
    play, now = build.play, build.play.now
    class_due = lessons.due(play.player, now) is not None
    lines = _timely(build, class_due) + _everyday(build, now.block.kind == "main" and not class_due)
    if not class_due:
        lines.append(MenuLine("Skip…", "let your routine play on", ("skip",)))
    warning = ""
    if now.curfew and now.block.kind != "night":
        warning = "It is after curfew: being out of bed risks a demerit."
    elif class_due and now.week == 1:
        warning = "Anything else that takes the block misses the class."
    where = names.noun(play, "place", play.player.place)
    heading = title(f"Week {now.week}, {names.day_and_block(play, play.tick)} · {where}")
    return Menu([heading], [*lines, MenuLine("More…", "", MORE)], below=warning, toolbar=_TOOLBAR)
