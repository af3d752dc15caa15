"""A greedy fighter and the combat mind, in each encounter that has an aim, as students are in its week."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from statistics import mean

from benchmarks.measuring import Effort, Row, by_routine
from game.activities.combat import field
from game.activities.combat.events import Casts
from game.activities.encounter.events import EncounterOver
from game.content.cache import load
from game.content.index import Campaign
from game.fsm.game import Game
from game.mechanics import sheets
from game.minds import tactician
from game.minds.arsenal import Planner, resources
from game.minds.fighting import PASS, legal
from game.world.events import Action
from game.world.frames import EncounterFrame, Fight
from game.world.person import PLAYER
from game.world.play import Play

GREEDY_AT_MOST, THOUGHTFUL_AT_LEAST, TWO_SPELLS_AT_MOST = 40, 75, 35
POOR_WILL = 6
FIRST_SEED = 1000
"""The encounters are tuned on seeds below this one."""
Mind = Callable[[Play, Fight], Action]


def greedy(play: Play, fight: Fight) -> Action:
    """Use the best blow on the nearest foe for as long as it can be paid for, and otherwise bank AP."""
    _, me, person = field.acting(play)
    foes, distance = field.enemies(fight, me), field.board(play, fight).distance
    if not foes:
        return PASS
    nearest = min(foes, key=lambda foe: distance(me.at, foe.at))
    best = Planner(play, fight, me, nearest, resources(play, fight, me, person, lavish=True), fussy=False).best()
    if best and best.ap <= me.ap and not legal(play, best.blow.action):
        return best.route[0][0].gait, best.route[0][0].direction
    return best.blow.action if best and best.ap <= me.ap else PASS


def encounters_by_week(campaign: Campaign) -> dict[int, list[str]]:
    """Each encounter with an aim, under the first week in which a scene can start it."""
    content, first = campaign.content, dict[str, int]()
    for scene in content.scenes.values():
        choices = (choice for step in (scene, *scene.steps.values()) for choice in step.choices)
        after = re.search(r"week >= (\d+)", scene.when)
        week = min(scene.weeks) if scene.weeks else int(after[1]) if after else 1
        for name in (choice.encounter for choice in choices if choice.encounter):
            first[name] = min(week, first.get(name, week))
    weeks = defaultdict(list)
    for name, week in sorted(first.items(), key=lambda each: each[1]):
        if content.encounters[name].aim:
            weeks[week].append(name)
    return weeks


def bout(school: Game, student: str, encounter: str, mind: Mind, seed: int, casts: Counter[str]) -> bool:
    """Whether a mind wins in the shoes of one of a school's students. Their casts are added to the count."""
    game = Game.restore(school.campaign, school.snapshot(), quiet=True)
    play, state = game.play, game.state
    sheet = sheets.export(play, play.person(student))
    state.people[PLAYER] = sheets.create(play, sheet, PLAYER, "player", list(play.player.courses))
    game = Game.restore(school.campaign, game.snapshot(), quiet=True)
    game.state.seed, game.state.answers, game.state.steps = seed, {}, {}
    game.play.open(EncounterFrame(encounter=encounter))
    events = game.settle()
    while True:
        for event in events:
            if isinstance(event, Casts) and event.who == PLAYER:
                casts[event.spell] += 1
            elif isinstance(event, EncounterOver):
                return event.result == "win"
        fight = game.play.within(Fight)
        events = game.apply(mind(game.play, fight) if fight else ("choose", "fight", ""))


def measure(effort: Effort, first_seed: int = FIRST_SEED) -> Iterator[Row]:
    campaign, casts, slow = load(), Counter[str](), list[bool]()
    hasty: dict[str, list[bool]] = defaultdict(list)
    careful: dict[str, list[bool]] = defaultdict(list)
    for year in range(first_seed, first_seed + effort.times(6)):
        school = by_routine(campaign, year, weeks=1)
        for week, encounters in encounters_by_week(campaign).items():
            while school.play.now.week < week:
                school.apply(("skip", "week"))
            for name, (number, person) in product(encounters, enumerate([school.play.player, *school.play.students])):
                label, seed = f"{campaign.content.encounters[name].title}, week {week}", year * 100 + number
                won = bout(school, person.id, name, tactician.choose, seed, casts)
                careful[label].append(won)
                hasty[label].append(bout(school, person.id, name, greedy, seed, Counter()))
                if person.attributes["will"] < POOR_WILL:
                    slow.append(won)
    for label, wins in careful.items():
        yield Row(
            f"{label}: greedy and thoughtful wins",
            f"at most {GREEDY_AT_MOST}%; at least {THOUGHTFUL_AT_LEAST}%",
            f"{mean(hasty[label]):.0%}; {mean(wins):.0%} of {len(wins)}",
            100 * mean(hasty[label]) <= GREEDY_AT_MOST and 100 * mean(wins) >= THOUGHTFUL_AT_LEAST,
        )
    if slow:
        yield Row(
            f"Of those, thoughtful wins with Will under {POOR_WILL}", "none", f"{mean(slow):.0%} of {len(slow)}", True
        )
    favourites = casts.most_common(2)
    share = 100 * sum(count for _, count in favourites) / casts.total()
    yield Row(
        "The two most used spells, as a share of thoughtful casts",
        f"at most {TWO_SPELLS_AT_MOST}%",
        f"{share:.0f}% of {casts.total():,} ({', '.join(name for name, _ in favourites)})",
        share <= TWO_SPELLS_AT_MOST,
    )
