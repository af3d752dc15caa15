"""Quick conflicts without a grid: an engagement roll, then contests in turn.

The steps take a `Confrontation`, which names both sides. The player's machine calls them one at a time,
and sparring classmates call the same ones.
"""

from collections.abc import Sequence

from game.activities.attempt import attempts
from game.activities.combat.events import Fled, Yielded
from game.activities.confrontation import events
from game.content.index import Campaign
from game.content.schema.school import Flourish
from game.mechanics import inventory, relationships, rolls, stats, statuses, tag_solutions
from game.mechanics.tag_solutions import is_harmful
from game.rules import casts, odds
from game.rules.names import Die, Harm
from game.world.events import Roll
from game.world.frames import Confrontation, Test
from game.world.person import PLAYER, Person
from game.world.play import Play

_ATTACKER_TELLS = {"inconvenienced": "hit", "moderate": "hit", "significant": "hit", "grave": "grave"}
_DEFENDER_TELLS = {
    "riposte": "riposte", "unaffected": "miss", "inconvenienced": "graze", "moderate": "hurt", "significant": "hurt",
}  # fmt: skip
"""The kind of flourish with which each side narrates a result. They share the middle ones."""


def _defending_subjects(campaign: Campaign) -> tuple[str, ...]:
    return tuple(name for name, subject in campaign.content.subjects.items() if subject.defends)


def defences(play: Play) -> tuple[str, ...]:
    """The subjects whose ranks count against hostile magic."""
    return play.campaign.derived(_defending_subjects)


def can_run(play: Play, person: Person) -> bool:
    return inventory.burden(play, person) == "free"


def best_defence(play: Play, person: Person) -> Die:
    """The better of Grit and Flight, but nobody can dodge under a burden."""
    return "flight" if person.dice["flight"] > person.dice["grit"] and can_run(play, person) else "grit"


def wound(play: Play, attacker: Person, defender: Person, margin: int, warded: bool = False) -> tuple[Harm, int]:
    """Apply a contest's result, and return it with the damage done."""
    result = casts.harm(play.tables, margin)
    victim = attacker if result == "riposte" else defender
    damage = casts.harm_damage(play.tables, result, stats.max_hp(play, victim))
    return result, -stats.change_hp(play, victim, damage // -play.tables.ward_divisor if warded else -damage)


def begin(play: Play, encounter: str, foe: Person, ambushed: bool) -> None:
    play.emit(events.Confrontation(id=encounter, who=foe.id, ambushed=ambushed))
    play.open(Confrontation(encounter=encounter, foe=foe.id, turn=foe.id if ambushed else PLAYER))


def sides(play: Play, frame: Confrontation) -> tuple[Person, Person]:
    """Whoever's move it is, and the other."""
    hero, foe = play.person(frame.hero), play.person(frame.foe)
    return (hero, foe) if frame.turn == frame.hero else (foe, hero)


def move_for(frame: Confrontation, verb: str) -> str:
    """The kind of contest that a verb starts."""
    return {"cast": "attack", "flee": "escape" if frame.engaged else "flee"}.get(verb, verb)


def _contest_test(play: Play, frame: Confrontation, person: Person, other: Person, die: Die) -> Test:
    test = Test(rule="contest", stat=die, target=0, rushed=True, reason="contest", foe=other.id)
    if person.id == frame.hero:
        test.fears = play.campaign.script("encounters", frame.encounter).embodies
    if person.id in frame.shaken:
        test.extra["inconvenienced"] = play.tables.inconvenience
    return test


def _movers_test(play: Play, frame: Confrontation, mover: Person, other: Person, move: str, name: str) -> Test:
    """A spell attacks with its tag's die, if it has a tag, and the magic die."""
    test = _contest_test(play, frame, mover, other, "flight" if move == "escape" else "tussle")
    if name:
        spell = play.spell(name)
        test.magic, test.element = True, spell.element
        if spell.tags:
            tag = play.content.tags[spell.tags[0]]
            test.stat, test.subjects, test.tag = tag.die, tag.subjects, tag.id
    return test


def _others_test(play: Play, frame: Confrontation, mover: Person, other: Person, move: str, magical: bool) -> Test:
    die: Die = best_defence(play, other) if move == "attack" else "grit" if move == "stand" else "flight"
    test = _contest_test(play, frame, other, mover, die)
    if magical:
        test.subjects = defences(play)
    return test


def tests_for(play: Play, frame: Confrontation, move: str, spell: str = "") -> dict[str, Test]:
    """Each side's roll in an engagement (`stand`, `flee`), an `attack` or an `escape`."""
    mover, other = sides(play, frame)
    return {
        mover.id: _movers_test(play, frame, mover, other, move, spell),
        other.id: _others_test(play, frame, mover, other, move, bool(spell)),
    }


def chances(play: Play, frame: Confrontation, move: str, spells: Sequence[str]) -> list[float]:
    """The chance that the mover comes out ahead with each of some spells, or with "" for none."""
    (mover, other), found = sides(play, frame), []
    nerve = rolls.nerve_chance(play, mover, violent=move == "attack") if frame.engaged and mover.statuses else 1
    answers = {magical: _others_test(play, frame, mover, other, move, magical) for magical in {*map(bool, spells)}}
    against = {magical: (rolls.sides(other, test), rolls.bonus(play, other, test)) for magical, test in answers.items()}
    for spell in spells:
        test, acts = _movers_test(play, frame, mover, other, move, spell), nerve
        if spell and (steadying := tag_solutions.steadying_test(play, spell)):
            steadying.reason = rolls.AUTOMATIC
            acts *= rolls.chance(play, mover, steadying)
        die, bonus = against[test.magic]
        edge = rolls.bonus(play, mover, test) - bonus
        found.append(acts * odds.contest_chance(play.tables, rolls.sides(mover, test), die, edge, test.magic))
    return found


def chance(play: Play, frame: Confrontation, move: str, spell: str = "") -> float:
    """The chance that the mover comes out ahead."""
    return chances(play, frame, move, [spell])[0]


def _harmful_spells(campaign: Campaign) -> set[str]:
    return {name for name, spell in campaign.content.spells.items() if is_harmful(campaign, spell)}


def spells_left(play: Play, frame: Confrontation) -> list[str]:
    """What the mover could attack with. Each harmful spell serves once; with Teens on Mana alone, any spell does."""
    mover = sides(play, frame)[0]
    known = [] if mover.drained else stats.known_spells(play, mover)
    if play.books.bamomaki:
        harmful, designs = play.campaign.derived(_harmful_spells), play.state.designs
        known = [
            name for name in known if (is_harmful(play.campaign, designs[name]) if name in designs else name in harmful)
        ]
    return [name for name in known if f"{mover.id} {name}" not in frame.spent] if frame.spent else known


def falters(play: Play, frame: Confrontation, verb: str, spell: str = "") -> bool:
    """Whether a status or a spell's opposing elements cost the mover their go. If so, the turn passes."""
    (mover, other), luck = sides(play, frame), play.chance_for(play.person(frame.hero))
    lost = frame.engaged and statuses.falters(play, mover, verb != "flee", luck)
    if lost or (spell and tag_solutions.fizzles(play, mover, play.spell(spell), luck)):
        frame.turn, frame.contests = other.id, frame.contests + 1
        return True
    return False


def open_contest(play: Play, frame: Confrontation, verb: str, spell: str = "") -> Test:
    """Stand, attack, cast or flee. The foe rolls first, so that the hero's roll, which is returned, has a target."""
    hero, heros_turn = play.person(frame.hero), frame.turn == frame.hero
    move = move_for(frame, verb)
    if spell:
        frame.spent.append(f"{frame.turn} {spell}")
        if heros_turn and (tags := play.spell(spell).tags):
            tag_solutions.witness_mind_magic(play, hero, tags[0])
    tests = tests_for(play, frame, move, spell)
    play.emit_for(hero, events.Contest(who=frame.turn, move=move, spell=spell, target=sides(play, frame)[1].id))
    theirs = rolls.throw(play, play.person(frame.foe), tests[frame.foe], play.chance_for(hero))
    rolls.report(play, hero, theirs)
    tests[hero.id].target = theirs.total + heros_turn
    frame.move, frame.shaken = move, []
    return tests[hero.id]


def _settle_attack(play: Play, frame: Confrontation, attacker: Person, defender: Person, margin: int) -> None:
    hero = play.person(frame.hero)
    result, damage = wound(play, attacker, defender, margin, play.content.encounters[frame.encounter].warded)
    victim = attacker if result == "riposte" else defender
    play.emit_for(hero, events.HARMS[result](who=attacker.id, target=defender.id, amount=damage, number=victim.hp))
    if result == "inconvenienced":
        frame.shaken.append(defender.id)
    if hero is play.player:
        frame.narration = (_ATTACKER_TELLS if attacker is hero else _DEFENDER_TELLS).get(result, "") if hero.hp else ""
    if not victim.hp:
        frame.outcome = "loss" if victim is hero else "win"


def settle_contest(play: Play, frame: Confrontation, roll: Roll) -> None:
    """Apply the contest that the hero's roll has just decided, and pass the turn."""
    mover, other = sides(play, frame)
    margin = attempts.contest_margin(frame, roll.total - roll.target)
    frame.turn = other.id
    if frame.move in ("stand", "flee"):
        frame.turn = mover.id if margin > 0 else other.id
        escaper = other if frame.move == "flee" and margin <= 0 else None
    else:
        frame.contests += 1
        escaper = mover if frame.move == "escape" and margin > 0 else None
        if frame.move == "attack":
            _settle_attack(play, frame, mover, other, margin)
    if escaper:
        play.emit_for(play.person(frame.hero), Fled(who=escaper.id))
        frame.outcome = "flight" if escaper.id == frame.hero else "win"


def concede(play: Play, frame: Confrontation) -> None:
    """The mover gives up."""
    play.emit_for(play.person(frame.hero), Yielded(who=frame.turn))
    frame.outcome = "loss" if frame.turn == frame.hero else "win"


def ending(play: Play, frame: Confrontation) -> str:
    """The hero's `win`, `loss`, `flight` or `draw`, or nothing while it goes on."""
    if frame.outcome or not play.person(frame.hero).hp:
        return frame.outcome or "loss"
    return "draw" if frame.contests >= play.tables.last_contest else ""


def flourishes(play: Play) -> dict[str, Flourish]:
    """The ways to tell the last result that this confrontation has not yet seen."""
    frame = play.top(Confrontation)
    told = play.content.flourishes.items()
    return {name: each for name, each in told if each.result == frame.narration and name not in frame.spent}


def narrate(play: Play, frame: Confrontation, name: str) -> None:
    flourish = play.content.flourishes[name]
    frame.spent.append(name)
    play.say(flourish.text, who=frame.foe)
    if flourish.deed:
        relationships.deed(play, flourish.deed, play.player, play.state.people.get(frame.foe))
    frame.narration = ""


def decider(play: Play, frame: Confrontation) -> str:
    """The player narrates, whoever is set upon answers the engagement, and then it goes by turns."""
    if frame.narration:
        return PLAYER
    return frame.turn if frame.engaged else sides(play, frame)[1].id


def faltered(play: Play, frame: Confrontation) -> bool:
    return frame.roll is None


def settle(play: Play, frame: Confrontation) -> None:
    assert frame.roll is not None
    settle_contest(play, frame, frame.roll)


def has_a_choice_of_flourish(play: Play, frame: Confrontation) -> bool:
    return len(flourishes(play)) > 1


def use_last_flourish(play: Play, frame: Confrontation) -> None:
    """Tell the result in the one way left, unless that would commit the player to a deed."""
    for name, only in flourishes(play).items():
        if not only.deed:
            narrate(play, frame, name)
    frame.narration = ""


def is_over(play: Play, frame: Confrontation) -> bool:
    return bool(ending(play, frame))


def finish(play: Play, frame: Confrontation) -> None:
    play.close(ending(play, frame))
