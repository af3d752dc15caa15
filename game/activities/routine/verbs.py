"""Planning a week, giving standing answers, and letting time run."""

from dataclasses import replace

from game.activities.crafting import crafting
from game.activities.lesson import lessons
from game.activities.routine import events
from game.activities.routine.routines import ANSWERS, COSTS, FOR_CLASS, PLANS, in_play, replies
from game.mechanics import calling
from game.mechanics.verbs import Slot, Verbs, unlisted
from game.text import names
from game.world.frames import LessonFrame
from game.world.play import Play
from game.world.refs import Ref, ref

FREE_TIME = Verbs()
_SPANS = {
    "": "this block",
    "day": "the rest of today; classes earn nothing for their questions",
    "week": "the rest of the week, likewise",
    "term": "until something needs you",
    "calling": "until your calling needs you; scenes, events and exams are decided for you",
}


def _not_an_answer(play: Play, question: str, reply: str) -> str | None:
    if question in ("usual", "none"):
        return None
    if reply not in replies(play, question):
        return f"The answers for {question} are: {', '.join(replies(play, question)).replace('_', ' ')}."
    return None


@FREE_TIME.add(
    "standing",
    Slot("word", lambda play: [*in_play(play, ANSWERS), "usual", "none"]),
    Slot("word", lambda play: dict.fromkeys(r for each in ANSWERS for r in replies(play, each)), optional=True),
    refuse=_not_an_answer,
    offers=lambda play: [] if play.state.answers else [("usual", "")],
    heading="time",
    view="defaults",
)
def standing(play: Play, question: str, reply: str) -> None:
    """Answer a question once and for all: `standing extra always`. `standing usual` sets those for classes."""
    answers, given = play.state.answers, {"none": {}, "usual": FOR_CLASS}.get(question, {question: reply})
    if question == "none":
        answers.clear()
    answers |= given
    if lesson := play.within(LessonFrame):
        lesson.at_once = lesson.nonstop or lessons.sits_at_once(play)
    play.free.sought &= question != "scenes"
    play.emit(
        events.Standing([COSTS[each, given[each]] for each in in_play(play, given) if (each, given[each]) in COSTS])
    )


def with_standing(verbs: Verbs) -> Verbs:
    """Some verbs and, unlisted, `standing`, so that a question can be answered for good while it is being asked."""
    return Verbs({**verbs, "standing": replace(FREE_TIME["standing"], offers=unlisted)})


def _times(play: Play) -> list[str]:
    setting = play.campaign.setting
    blocks = [block.id for block in setting.blocks]
    days = ("weekday", *["weekend"] * bool(play.campaign.weekend), *setting.days)
    return blocks + [f"{day} {block}" for day in days for block in blocks]


def _plans(play: Play) -> list[str]:
    return [
        *(ref("word", plan) for plan in in_play(play, PLANS) if plan != "contribute" or play.content.projects),
        *(ref("course", course) for course in play.player.courses),
        *(ref("person", person.id) for person in play.students),
        *(ref("recipe", recipe) for recipe in crafting.known(play, play.player)),
        *(ref("pastime", pastime) for pastime in play.content.pastimes),
    ]


@FREE_TIME.add("plan", Slot("time", _times), Slot("any", _plans), offers=unlisted, heading="time", view="routine")
def plan(play: Play, time: str, what: str) -> None:
    """Say what a block is for when you `skip` it: `plan evening study`, `plan saturday morning craft`."""
    *days, block = time.split()
    campaign = play.campaign
    for day in campaign.setting.days:
        if not days or days[0] in (day, "weekend" if day in campaign.weekend else "weekday"):
            if what == ref("word", "nothing"):
                play.state.routine.pop(f"{day} {block}", None)
            else:
                play.state.routine[f"{day} {block}"] = tuple(Ref.parse(what))
    play.emit(events.Planned(time=time, means=what))
    if days and days[0] in campaign.setting.days and what != ref("word", "nothing"):
        _warn_of_class(play, days[0], block, Ref.parse(what).id_if("person"))


def _warn_of_class(play: Play, day: str, block: str, friend: str | None) -> None:
    """Say so if the player, or the friend in a plan, has a class when its block next comes."""
    campaign = play.campaign
    ahead = map(campaign.moment, range(play.tick, min(play.tick + campaign.per_week, campaign.ticks)))
    moment = next((each for each in ahead if (each.day, each.block.id) == (day, block)), None)
    for name in filter(None, (play.player.id, friend)):
        if moment and (session := lessons.due(play.person(name), moment)):
            play.emit(events.PlanClashes(who=name, course=session.course))
            return


def _skip_ends(play: Play) -> dict[str, int]:
    """The tick at which each way of skipping would stop."""
    campaign, tick = play.campaign, play.tick
    spans = {"": 1, "day": campaign.per_day, "week": campaign.per_week, "term": campaign.ticks}
    ends = {span: (tick // length + 1) * length for span, length in spans.items()}
    ends["calling"] = (calling.next_week_due(play) - 1) * campaign.per_week
    for later in range(tick + 1, min(tick + campaign.per_week + 1, campaign.ticks)):
        moment = campaign.moment(later)
        ends.setdefault(f"to {moment.block.id}", later)
        ends.setdefault(f"to {moment.day} {moment.block.id}", later)
        if later % campaign.per_day == 0:
            ends.setdefault(f"to {moment.day}", later)
    return ends | {f"to week {week + 1}": week * campaign.per_week for week in range(campaign.setting.weeks)}


def _cannot_skip(play: Play, span: str) -> str | None:
    if span == "calling" and not play.state.calling:
        return "You have no calling. `skip term` runs on until something needs you."
    if span == f"to {play.now.day} {play.now.block.id}":
        return f"It is {names.day_and_block(play, play.tick)} already. `skip` passes this block."
    gone_by = span not in _SPANS and _skip_ends(play)[span] <= play.tick
    return f"It is week {play.now.week} already." if gone_by else None


@FREE_TIME.add(
    "skip",
    Slot("word", lambda play: [span for span in _skip_ends(play) if span], optional=True, usual=lambda play: _SPANS),
    refuse=_cannot_skip,
    offers=lambda play: [(span,) for span in _SPANS],
    heading="time",
    note=lambda play, span: _SPANS.get(span, ""),
    deliberate=True,
)
def skip(play: Play, span: str) -> None:
    """Let your routine play this block, the `day`, `week` or `term`; or `skip calling`, or `skip to friday`."""
    play.state.skip_until = _skip_ends(play)[span]
    play.state.hands_off = span == "calling"
    play.free.noticed = True
    play.emit(events.Skipping())
