"""Who is about, and the way to everywhere."""

from collections import defaultdict

from game.activities.campus.places import uses
from game.activities.combat import field
from game.activities.combat.battlefield import sized_up
from game.activities.lesson import lessons
from game.activities.social import talk
from game.content.grammar import stopped, without_article
from game.mechanics import relationships, speech
from game.text import names
from game.text.names import capital, noun
from game.text.page import Page, Para, Table, item, prose, title
from game.world.frames import AtLiberty, Confrontation, Fight
from game.world.person import PLAYER, Person
from game.world.play import Play


def campus_map(play: Play) -> Page:
    """Places by how far a walk they are, each under the one it is reached through."""
    exits, start = play.campaign.exits, play.player.place
    free = isinstance(play.state.stack[-1], AtLiberty)
    children: dict[str, list[str]] = defaultdict(list)
    reached = [start]
    for here in reached:
        for other in exits[here]:
            if other not in reached:
                reached.append(other)
                children[here].append(other)
    rows, spoken, taps = [], [], []
    way_to = {child: parent for parent, found in children.items() for child in found}
    pending = [(name, 0) for name in reversed([start, *(name for name in exits if name not in reached)])]
    while pending:
        name, depth = pending.pop()
        note = ", ".join(filter(None, ["you are here" * (name == start), uses(play, name)]))
        rows.append(("  " * min(depth, 5) + without_article(noun(play, "place", name)), note))
        taps.append(f"go to {noun(play, 'place', name)}" if free and name != start else "")
        link = f"reached from {noun(play, 'place', way_to[name])}" if name in way_to else ""
        spoken.append((rows[-1][0].lstrip(), "; ".join(filter(None, [link, note]))))
        pending += [(child, depth + 1) for child in reversed(children[name])]
    return [
        title("The campus"),
        Table(rows, ("", "dim"), spoken=spoken, taps=taps),
        Para("`go PLACE` takes you anywhere, and takes no time.", "dim"),
    ]


def next_class(play: Play, course: str = "") -> str:
    for tick in range(play.tick, play.campaign.ticks):
        session = lessons.due(play.player, play.campaign.moment(tick))
        if session and course in ("", session.course):
            room = noun(play, "place", play.open_place(play.content.courses[session.course].place))
            when = "now" if tick == play.tick else names.when(play, tick)
            return stopped(f"You have {noun(play, 'course', session.course)} {when}, in {room}")
    return ""


def _regard(play: Play, person: Person) -> str:
    feeling, step = person.feelings.get(PLAYER, 0), play.state.steps.get(person.id, 0)
    return (names.signed(feeling) if feeling else "") + (f", step {step}" if step else "")


def _whereabouts(play: Play, person: Person) -> str:
    where = relationships.whereabouts(play, person)
    return ", ".join(filter(None, [noun(play, "place", where) if where else "gone home", talk.doing(play, person)]))


def who(play: Play, which: str = "") -> Page:
    people = play.staff if which == "staff" else sorted(play.students, key=lambda each: -each.feelings.get(PLAYER, 0))
    if not people:
        return [Para("There is nobody of that sort here.")]
    rows = [(person.called, _regard(play, person), _whereabouts(play, person)) for person in people]
    feuds = [f"{names.who(play, one)} and {names.who(play, other)}" for one, other in play.state.feuds]
    return [
        title("The staff" if which == "staff" else "Your year, and how they feel about you"),
        Table(rows, ("", "roll", "dim")),
        Para(stopped(f"Feuding: {'; '.join(feuds)}") if feuds else ""),
        Para("`who NAME` describes someone, and `who staff` finds the staff.", "dim"),
    ]


def foes(play: Play) -> Page:
    if fight := play.within(Fight):
        return [item(sized_up(play, fight, foe.id)) for foe in field.enemies(fight, field.named(fight, PLAYER))]
    if contest := play.within(Confrontation):
        return portrait(play, play.person(contest.foe))
    return [
        Para("Nobody is fighting you. `challenge` a classmate, or see whether your `journal` has any trouble in it.")
    ]


def portrait(play: Play, person: Person) -> Page:
    written = play.content.characters.get(person.sheet) or play.content.creatures.get(person.sheet)
    page: Page = [
        title(capital(person.name)),
        *prose(names.fill(play, written.text if written else person.look, person.id)),
    ]
    if (fight := play.within(Fight)) and (state := sized_up(play, fight, person.id)):
        return [*page, item(state)]
    if person.role == "creature":
        weakness = names.weaknesses(play, person.element)
        return [*page, item(f"{capital(person.tactics)}. {f'Weak to {weakness}.' if weakness else ''}")]
    feeling, step = person.feelings.get(PLAYER, 0), play.state.steps.get(person.id, 0)
    page += [item(stopped(f"Just now: {_whereabouts(play, person)}"))] if person.id in play.state.people else []
    page += [item(speech.goal_of(play, person.id))]
    page += [item(f"{capital(person.called)} {speech.feeling(feeling)} you ({names.signed(feeling)}).")]
    if person.role == "student":
        steps = play.minds.bond_steps
        page += [item(f"Friendship: step {step} of {len(steps)}. {talk.step_note(play, person)}")]
        ties = {"Closest to": person.friend, "At odds with": person.rival}
        page += [item(f"{label} {stopped(names.who(play, name))}") for label, name in ties.items() if name]
        element = "No" if person.element == "none" else names.noun(play, "element", person.element)
        attuned = f"{element} element. " if play.books.bamomaki else ""
        page += [item(f"{attuned}Knows {names.counted(len(person.spells), 'spell')}.")]
    return page
