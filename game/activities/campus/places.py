"""A place as the player sees it: who is there, and what it is for."""

from game.activities.campus import campus
from game.activities.exploring import exploring
from game.activities.social import talk
from game.mechanics import relationships
from game.text import names
from game.text.names import capital, listed, noun
from game.text.page import Page, Table, prose, title
from game.world.person import PLAYER
from game.world.play import Play

CROWD = 8
_FACILITIES = {
    "sleep": "bed and trunk", "eat": "meals", "study": "study", "shop": "shop", "garden": "your plot",
    "infirmary": "infirmary", "duel": "duels", "attune": "change element",
}  # fmt: skip


def _company(play: Play) -> str:
    people = relationships.present(play)
    if len(people) > CROWD:
        people.sort(key=lambda person: (person.role != "staff", -abs(person.feelings.get(PLAYER, 0))))
        return listed([*(person.called for person in people[: CROWD - 1]), f"{len(people) - CROWD + 1} others"])
    return listed([person.called + (f" ({what})" if (what := talk.doing(play, person)) else "") for person in people])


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
