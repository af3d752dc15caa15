"""Talking, visiting and giving, and the steps of a friendship."""

from collections.abc import Iterator

from game.activities.lesson import lessons
from game.activities.scene import scenes
from game.activities.social import conversation, events, small_talk
from game.content.schema.scripts import Scene
from game.content.timing import first_date, in_week
from game.mechanics import inventory, relationships, speech, stats
from game.mechanics.events import Change
from game.mechanics.slots import CARRIED, CLASSMATE, PERSON, classmates_here, people_here
from game.mechanics.tallies import BOND_STEP, CHAT, COMPANY, GIFT, TOGETHER
from game.mechanics.verbs import Verbs
from game.mechanics.walking import out_of_reach, seek
from game.text import names
from game.world.person import PLAYER, Person
from game.world.play import Play
from game.world.records import Cooldown
from game.world.refs import ref

FREE_TIME = Verbs()
_WARMED = Cooldown("warmed")
_DOINGS = {
    "attend": "in class", "study": "studying", "practise": "practising", "craft": "crafting", "forage": "foraging",
    "seek": "with {}", "quarrel": "quarrelling with {}", "duel": "duelling {}", "rest": "resting", "eat": "eating",
    "sleep": "asleep", "recover": "in the infirmary", "detention": "in detention", "company": "with {}",
    "event": "here for the occasion", "wait": "waiting for {}", "volunteer": "lending a hand",
}  # fmt: skip


def doing(play: Play, person: Person) -> str:
    about = names.who(play, person.about) if person.about in play.state.people else ""
    return _DOINGS.get(person.doing, "").format(about)


def blocks_owed(play: Play, person: Person) -> int:
    """How many more full blocks must be spent with someone before their friendship's next step."""
    step, wanted = play.state.steps.get(person.id, 0), play.minds.bond_blocks
    return max(0, wanted[step] - TOGETHER.of(play, person.id)) if step < len(wanted) else 0


def has_had_enough(play: Play, person: Person) -> bool:
    """Whether visits have warmed someone as much as they can this week."""
    return _is_rationed(play, person) and not _WARMED.ready(play, person)


def step_note(play: Play, person: Person) -> str:
    """What a friendship's next step is waiting for, if it has one."""
    step, steps = play.state.steps.get(person.id, 0), play.minds.bond_steps
    if step >= len(steps):
        return ""
    needs = [f"+{steps[step]}"] if person.feelings.get(PLAYER, 0) < steps[step] else []
    if owed := blocks_owed(play, person):
        needs.append(f"{names.counted(owed, 'more full block')} together (`visit`)")
    opens = _opening_note(play, person)
    if needs:
        waiting = has_had_enough(play, person)
        again = f" Visits will not warm them {names.until(play, _WARMED.until(person))}." if waiting else ""
        return f"The next needs {names.listed(needs)}.{opens}{again}"
    if next_step(play, person)[0]:
        return "`talk` starts the next."
    if scene := _long_step(play, person):
        blocks = names.listed([names.spaced(block) for block in scene.blocks], "or") or "block"
        return f"The next step takes a whole {blocks} in which neither of you has a class: `talk` starts it then."
    return f"You are close enough for the next.{opens or ' It waits on their story (`journal`).'}"


def _step_scenes(play: Play, person: Person) -> list[Scene]:
    """The scenes for a friendship's next step: their own or, if they have none, those that serve anybody."""
    step = play.state.steps.get(person.id, 0) + 1
    written = [scene for scene in play.campaign.scenes_by_kind["bond"] if scene.step == step]
    own = [scene for scene in written if scene.who == person.id]
    return own or [scene for scene in written if scene.who not in play.state.people]


def _opening_note(play: Play, person: Person) -> str:
    """The day before which the next step cannot come, if that is still ahead."""
    days = len(play.campaign.setting.days)
    rested = BOND_STEP.until(person) // play.campaign.per_day
    written = min(
        (first_date(scene, days) for scene in _step_scenes(play, person) if scene.who == person.id), default=0
    )
    date = max(rested, written)
    if date <= play.now.date:
        return ""
    return f" It opens on {names.stat(play.campaign.setting.days[date % days])} of week {date // days + 1}."


def _has_earned_step(play: Play, person: Person) -> bool:
    step, thresholds = play.state.steps.get(person.id, 0), play.minds.bond_steps
    warm = step < len(thresholds) and person.feelings.get(PLAYER, 0) >= thresholds[step]
    return person.role == "student" and warm and BOND_STEP.ready(play, person) and not blocks_owed(play, person)


def _are_both_free(play: Play, person: Person) -> bool:
    """Whether this is a full block in which neither they nor the player has a class."""
    has_class = lessons.due(play.player, play.now) or lessons.due(person, play.now)
    return play.now.block.kind == "main" and not has_class and not play.free.spent


def _long_step(play: Play, person: Person) -> Scene | None:
    """The next step, if it takes the block and lacks nothing else."""
    long = (
        (scene for scene in _step_scenes(play, person) if scene.takes_block) if _has_earned_step(play, person) else ()
    )
    return next((scene for scene in long if in_week(scene, play.now.week) and scenes.fits(play, scene)), None)


def next_step(play: Play, person: Person) -> tuple[bool, Scene | None]:
    """Whether a friendship's next step could start now, and the scene for it."""
    if not _has_earned_step(play, person):
        return False, None
    written = _step_scenes(play, person)
    for scene in written:
        if scenes.is_ready(play, scene) and (not scene.takes_block or _are_both_free(play, person)):
            return True, scene
    return not any(scene.who == person.id for scene in written), None


def _starts_long_step(play: Play, name: str) -> bool:
    _, scene = next_step(play, play.person(name))
    return bool(scene and scene.takes_block)


def person_note(play: Play, name: str) -> str:
    """How someone feels about the player, what they are doing, and whether a friendship's next step is ready."""
    person = play.person(name)
    feeling = person.feelings.get(PLAYER, 0)
    liking = f"{'likes' if feeling > 0 else 'dislikes'} you {names.signed(feeling)}" if feeling else ""
    if next_step(play, person)[0]:
        news = "has something to tell you" + ("; takes the block" if _starts_long_step(play, name) else "")
    else:
        news = "wants you for a free block" if _long_step(play, person) else ""
    return ", ".join(filter(None, [liking, doing(play, person), news]))


def _keep_company(play: Play, person: Person) -> None:
    play.spend_block("company")
    person.doing, person.about = "company", PLAYER
    COMPANY.start(play, person, days=len(play.campaign.setting.days))


def _take_step(play: Play, person: Person, scene: Scene | None) -> None:
    play.state.steps[person.id] = play.state.steps.get(person.id, 0) + 1
    BOND_STEP.start(play, person, days=play.minds.bond_rest_days)
    TOGETHER.set(play, person.id, 0)
    play.free.stepped = person.id
    if scene and scene.takes_block:
        _keep_company(play, person)
    if scene:
        scenes.start(play, scene, person.id, sought=play.state.skip_until <= play.tick)
    else:
        speech.say(play, person, "warm")


def grant_perk(play: Play, person: Person) -> None:
    """Close a step of friendship, once its scene is over."""
    step = play.state.steps.get(person.id, 0)
    character = play.content.characters.get(person.sheet)
    play.emit(events.BondStep(who=person.id, number=step))
    if step == play.minds.perk_step:
        if character and character.perk:
            stats.gain_trait(play, play.player, character.perk)
        elif play.books.teens_on_mana:
            play.player.study_points += 1
            play.emit(Change(what="study_points", amount=1))
        else:
            play.player.points += 1
            play.emit(Change(what="points", amount=1))
    if step == len(play.minds.bond_steps) and play.books.bamomaki:
        play.player.attribute_points += 1
        play.emit(Change(what="attribute_points", amount=1))


@FREE_TIME.add(
    "talk",
    PERSON.after("to"),
    assumes=True,
    lasts=_starts_long_step,
    refuse=out_of_reach,
    offers=people_here,
    heading="people",
    note=person_note,
)
def talk(play: Play, name: str) -> None:
    """Hear what is on someone's mind, and choose what to say. It also starts a friendship's next step, if ready."""
    person = play.person(name)
    seek(play, name)
    feeling = person.feelings.get(PLAYER, 0)
    first_today = CHAT.ready(play, person)
    CHAT.start(play, person, days=1)
    ready, scene = next_step(play, person)
    if ready:
        _take_step(play, person, scene)
        return
    if _long_step(play, person):
        play.emit(events.StepWaits(who=name, name=step_note(play, person)))
    willing = first_today and feeling > play.minds.grudge
    conversation.begin(play, person, small_talk.on_their_mind(play, person) if willing else None, first_today)
    if first_today and 0 <= feeling < play.minds.acquainted:
        relationships.bond(play, play.player, person, play.minds.chat)


def unavailable(play: Play, name: str) -> str | None:
    person = play.person(name)
    return out_of_reach(play, name) or (f"{person.called} has a class now." if person.doing == "attend" else None)


@FREE_TIME.add(
    "visit", CLASSMATE, time="short", refuse=unavailable, offers=classmates_here, heading="people", note=person_note
)
def visit(play: Play, name: str) -> None:
    """Spend the block with a classmate. A full block does more than a short one."""
    person = play.person(name)
    seek(play, name)
    if why := relationships.objection(play, person, "talk"):
        relationships.refuse(play, person, "talk", why)
        return
    if _starts_long_step(play, name):
        _take_step(play, person, next_step(play, person)[1])
        return
    play.emit(events.Company(who=name))
    pass_time(play, person, _warmth_of_visit(play))


def _warmth_of_visit(play: Play) -> int:
    minds = play.minds
    if play.now.block.kind != "main":
        return minds.company - 1
    if not (minds.charisma_per_warmth and play.books.bamomaki):
        return minds.company + 1
    charisma = stats.attribute(play, play.player, "charisma") - play.tables.attribute_max // 2
    return max(1, minds.company + 1 + int(charisma / minds.charisma_per_warmth))


def _is_rationed(play: Play, person: Person) -> bool:
    return bool(play.minds.warmth_rest_days) and person.feelings.get(PLAYER, 0) >= play.minds.close


def _takes_warmth(play: Play, person: Person) -> bool:
    """Whether this block together brings someone closer. If it is rationed, this uses the ration."""
    if not _is_rationed(play, person):
        return True
    if play.now.block.kind != "main" or has_had_enough(play, person):
        return False
    _WARMED.start(play, person, days=play.minds.warmth_rest_days)
    return True


def _visit_scene(play: Play, person: Person) -> Scene | None:
    """A `visit` scene that is ready: one of their own before one that serves anybody and is new to the player."""
    written = [scene for scene in play.campaign.scenes_by_kind["visit"] if scene.who or scene.id not in play.state.met]
    usable = (scene for who in (person.id, "") for scene in written if scene.who == who)
    return next((scene for scene in usable if scenes.is_ready(play, scene)), None)


def pass_time(play: Play, person: Person, warmth: int) -> None:
    """Spend the block together and grow closer. One that counts toward a step may be a scene, or lead to the step."""
    _keep_company(play, person)
    counts = play.now.block.kind == "main" and blocks_owed(play, person)
    outing = _visit_scene(play, person) if counts else None
    if not outing:
        small_talk.share_moment(play, person)
        small_talk.recall(play, person)
        small_talk.chat(play, person)
    if _takes_warmth(play, person):
        relationships.bond(play, play.player, person, warmth)
    if counts:
        TOGETHER.add(play, person.id)
    ready, scene = next_step(play, person)
    if outing:
        scenes.start(play, outing, person.id, sought=play.state.skip_until <= play.tick)
    elif ready:
        _take_step(play, person, scene)


def _cannot_give(play: Play, item: str, name: str) -> str | None:
    known = play.content.items[item]
    return "You had better keep that." if known.role or known.kind == "thing" else out_of_reach(play, name)


def _gifts(play: Play) -> Iterator[tuple[str, str]]:
    wanted = [(promise.item, promise.who) for promise in play.state.promises if promise.item]
    for item in inventory.names(play.player.bag):
        yield from (pair for pair in wanted if pair[0] == item)
        if play.content.items[item].kind in ("gift", "meal"):
            yield from ((item, name) for (name,) in classmates_here(play) if (item, name) not in wanted)


@FREE_TIME.add("give", CARRIED, PERSON.after("to"), refuse=_cannot_give, offers=_gifts, heading="people")
def give(play: Play, item: str, name: str) -> None:
    """Give something away. A present counts once a week, and most if it is just their sort of thing."""
    person, player = play.person(name), play.player
    seek(play, name)
    held = inventory.find(player.bag, item)
    assert held is not None
    gift = inventory.split(player, held)
    inventory.add(person, gift)
    play.emit(events.Gave(item=item, who=name))
    character = play.content.characters.get(person.sheet)
    if loved := character and item in character.likes:
        speech.say(play, person, "keen", subject=ref("item", item))
    speech.say(play, person, "thanks")
    if promise := next((each for each in play.state.promises if each.who == name and each.item == item), None):
        play.state.promises.remove(promise)
        relationships.be_seen(play, "doing_favour", player, person)
        stats.change_essence(play, player, 1)
    elif play.content.items[item].kind in ("gift", "meal", "potion") and not gift.expires and GIFT.ready(play, person):
        GIFT.start(play, person, days=len(play.campaign.setting.days))
        relationships.bond(play, player, person, play.minds.loved_gift if loved else play.minds.gift)
        relationships.be_seen(play, "giving", player, person)
