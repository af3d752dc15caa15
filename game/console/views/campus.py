"""Where you are, who is about, and the way to everywhere else."""

from collections import defaultdict

from game.activities.campus import campus
from game.activities.exploring import exploring
from game.activities.social import talk
from game.content.grammar import stopped, without_article
from game.mechanics import relationships, speech
from game.text import names
from game.text.names import capital, listed, noun
from game.text.page import Page, Para, Table, item, prose, title
from game.world.person import PLAYER, Person
from game.world.play import Play

CROWD = 8
_DOINGS = {
    "attend": "in class", "study": "studying", "practise": "practising", "craft": "crafting", "forage": "foraging",
    "seek": "with {}", "quarrel": "quarrelling with {}", "duel": "duelling {}", "rest": "resting", "eat": "eating",
    "sleep": "asleep", "recover": "in the infirmary", "detention": "in detention", "company": "with {}",
    "event": "here for the occasion", "wait": "waiting for {}",
}  # fmt: skip
_FACILITIES = {
    "sleep": "bed and trunk", "eat": "meals", "study": "study", "shop": "shop", "garden": "your plot",
    "infirmary": "infirmary", "duel": "duels", "attune": "change element",
}  # fmt: skip


def doing(play: Play, person: Person) -> str:
    about = names.who(play, person.about) if person.about in play.state.people else ""
    return _DOINGS.get(person.doing, "").format(about)


def _company(play: Play) -> str:
    people = relationships.present(play)
    if len(people) > CROWD:
        people.sort(key=lambda person: (person.role != "staff", -abs(person.feelings.get(PLAYER, 0))))
        return listed([*(person.called for person in people[: CROWD - 1]), f"{len(people) - CROWD + 1} others"])
    return listed([person.called + (f" ({what})" if (what := doing(play, person)) else "") for person in people])


def place(play: Play, name: str) -> Page:
    here = play.content.places[name]
    texts = [here.text, *(aside.text for aside in here.asides if play.holds(aside.when))]
    page: Page = [title(capital(noun(play, "place", name)))]
    page += prose(names.fill(play, "\n".join(texts)))
    if name != play.player.place:
        return page
    facts = {
        "To examine": listed([noun(play, "thing", thing) for thing in exploring.things_here(play)]),
        "To do": "; ".join(noun(play, "any", what) for (what,) in campus.doable_here(play)),
        "Here": _company(play),
        "Next door": listed([noun(play, "place", other) for other in play.campaign.exits[name]]),
    }
    return [*page, Table([(label, text) for label, text in facts.items() if text], ("dim", ""))]


def uses(play: Play, name: str) -> str:
    """What a place is for."""
    if name in play.now.moved:
        return f"shut: go to {noun(play, 'place', play.now.moved[name])}"
    here, content = play.content.places[name], play.content
    found = [noun(play, "course", course) for course in play.player.courses if content.courses[course].place == name]
    found += [_FACILITIES[facility] for facility in here.offers]
    found += [f"{noun(play, 'craft', craft)} workshop" for craft in here.workshop] + ["foraging"] * bool(here.forage)
    return ", ".join(found)


def campus_map(play: Play) -> Page:
    """Places by how far a walk they are, each under the one it is reached through."""
    exits, start = play.campaign.exits, play.player.place
    children: dict[str, list[str]] = defaultdict(list)
    reached = [start]
    for here in reached:
        for other in exits[here]:
            if other not in reached:
                reached.append(other)
                children[here].append(other)
    rows = []
    pending = [(name, 0) for name in reversed([start, *(name for name in exits if name not in reached)])]
    while pending:
        name, depth = pending.pop()
        note = ", ".join(filter(None, ["you are here" * (name == start), uses(play, name)]))
        rows.append(("  " * min(depth, 5) + without_article(noun(play, "place", name)), note))
        pending += [(child, depth + 1) for child in reversed(children[name])]
    return [
        title("The campus"),
        Table(rows, ("", "dim")),
        Para("`go PLACE` takes you anywhere, and takes no time.", "dim"),
    ]


def _regard(play: Play, person: Person) -> str:
    feeling, step = person.feelings.get(PLAYER, 0), play.state.steps.get(person.id, 0)
    return (names.signed(feeling) if feeling else "") + (f", step {step}" if step else "")


def who(play: Play, which: str = "") -> Page:
    people = play.staff if which == "staff" else sorted(play.students, key=lambda each: -each.feelings.get(PLAYER, 0))
    if not people:
        return [Para("There is nobody of that sort here.")]
    rows = []
    for person in people:
        where = relationships.whereabouts(play, person)
        whereabouts = ", ".join(
            filter(None, [noun(play, "place", where) if where else "gone home", doing(play, person)])
        )
        rows.append((person.called, _regard(play, person), whereabouts))
    feuds = [f"{names.who(play, one)} and {names.who(play, other)}" for one, other in play.state.feuds]
    return [
        title("The staff" if which == "staff" else "Your year, and how they feel about you"),
        Table(rows, ("", "roll", "dim")),
        Para(stopped(f"Feuding: {'; '.join(feuds)}") if feuds else ""),
        Para("`who NAME` describes someone, and `who staff` finds the staff.", "dim"),
    ]


def _next_step(play: Play, person: Person) -> str:
    step, steps = play.state.steps.get(person.id, 0), play.minds.bond_steps
    if step >= len(steps):
        return ""
    if person.feelings.get(PLAYER, 0) < steps[step]:
        return f"The next needs +{steps[step]}."
    return (
        "`talk` starts the next."
        if talk.next_step(play, person)[0]
        else "You are close enough for the next, but it needs time."
    )


def portrait(play: Play, person: Person) -> Page:
    written = play.content.characters.get(person.sheet) or play.content.creatures.get(person.sheet)
    page: Page = [
        title(capital(person.name)),
        *prose(names.fill(play, written.text if written else person.look, person.id)),
    ]
    if person.role == "creature":
        weakness = play.tables.weaknesses.get(person.element)
        return [*page, item(f"{capital(person.tactics)}. {f'Weak to {names.stat(weakness)}.' if weakness else ''}")]
    feeling, step = person.feelings.get(PLAYER, 0), play.state.steps.get(person.id, 0)
    page += [item(speech.goal_of(play, person.id))]
    page += [item(f"{capital(person.called)} {speech.feeling(feeling)} you ({names.signed(feeling)}).")]
    if person.role == "student":
        steps = play.minds.bond_steps
        page += [item(f"Friendship: step {step} of {len(steps)}. {_next_step(play, person)}")]
        ties = {"Closest to": person.friend, "At odds with": person.rival}
        page += [item(f"{label} {stopped(names.who(play, name))}") for label, name in ties.items() if name]
        element = "No" if person.element == "none" else names.stat(person.element)
        page += [item(f"{element} element. Knows {names.counted(len(person.spells), 'spell')}.")]
    return page
