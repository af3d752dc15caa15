"""Events as a page of text."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from game.activities.block import paper
from game.console import notices
from game.console.views import campus
from game.content.grammar import headed, noted, stopped, the, times
from game.content.phrases import plain_words
from game.mechanics import arithmetic, speech
from game.text import names
from game.text.names import capital, counted, noun, signed, who
from game.text.notices import Gain, Told, sentence
from game.text.page import Page, Para, Table, item, prose, title
from game.world.events import Event, Legacy, Notice, Roll
from game.world.person import PLAYER
from game.world.play import Play

Data = dict[str, Any]
_AMOUNTS = {
    "points": ("skill point", ""), "study_points": ("study point", ""), "attribute_points": ("attribute point", ""),
    "money": ("penny", "pennies"), "demerits": ("demerit", ""), "marks": ("mark", ""), "hp": ("HP", "HP"),
    "essence": ("essence", "essence"), "focus": ("on this lesson's remaining checks",) * 2,
}  # fmt: skip
_PERKS = {
    1: "will lend you essence", 2: "will come to your side in a fight", 3: "has rubbed off on you",
    4: "will answer the register for you once a week", 5: "has changed you for good",
}  # fmt: skip
_RESULTS = {"win": "You have won.", "loss": "You have lost.", "flight": "You are clear.", "draw": "It is a draw."}
_MOVES = {"stand": "squares up to", "flee": "goes after", "attack": "goes for", "escape": "breaks from"}
_NO_AMOUNT = {"rested": "You lie down for a while.", "healed": "{who} [are|is] unhurt already."}


def _class(play: Play, data: Data) -> Page:
    session = play.content.lessons.get(data["id"]) or play.content.exams[data["id"]]
    heading = names.fill(play, session.title, course=data["course"])
    return [title(f"{capital(noun(play, 'course', data['course']))} with {who(play, data['who'])}: {heading}")]


def _class_spell(play: Play, data: Data) -> Page:
    spell = play.spell(data["spell"])
    summary = arithmetic.power_summary(play, spell).replace("[", "good for: ").replace("]", "")
    does = noted(names.fill(play, spell.text), stopped(capital(summary)))
    return [Para(f"Today's spell is {stopped(spell.name)} {does}", "dim")]


def _choice(play: Play, data: Data) -> Page:
    """The label, since a number or a standing answer may have chosen it."""
    step = play.campaign.script(data["section"], data["id"]).steps[data["step"]]
    label = next(choice.label for choice in step.choices if plain_words(choice.label) == data["choice"])
    return [Para(f"({names.fill(play, label, data.get('who', ''), data.get('course', play.course))})", "dim")]


def _keyword(play: Play, data: Data) -> Page:
    name = noun(play, "spell", data["spell"])
    return [] if data["word"] == name else [Para(f"{name} now answers to: {data['word']}", "dim")]


def _lesson(play: Play, data: Data) -> Page:
    if data.get("practised"):
        return [Para(f"{noun(play, 'course', data['course'])}: spent practising, with no checks made.")]
    earned = f", +{counted(data['points'], 'skill point')}" if data["points"] else ""
    text = headed(capital(noun(play, "course", data["course"])), f"{data['successes']} of 4 passed{earned}.")
    return [Para(text, "good" if data["points"] else "")]


def _exam(play: Play, data: Data) -> Page:
    verdict = f"{data['successes']} of {counted(data['total'], 'task')}, {'a pass' if data['success'] else 'a fail'}"
    return [
        Para(f"{capital(noun(play, 'course', data['course']))} exam: {verdict}.", "good" if data["success"] else "bad")
    ]


def _absent(play: Play, data: Data) -> Page:
    cost = f" (+{counted(data['amount'], 'demerit')})" if data["amount"] else ""
    missed = noun(play, "course", data["course"])
    missed = f"{the(missed)} exam, and score nothing for it" if data["exam"] else missed
    cover = f", but {who(play, data['who'])} answered the register for you" if data["who"] else ""
    return [Para(stopped(f"You missed {missed}{cover}{cost}"), "bad")]


def _ate(play: Play, data: Data) -> Page:
    company = sentence(play, "You eat next to {who}.", data) if data["who"] else "You eat by yourself."
    return [Para(company + (f" (+{data['amount']} HP)" if data["amount"] else ""), "dim")]


def _means(play: Play, data: Data) -> Page:
    kind, _, name = data["means"].partition(":")
    if kind == "spell":
        keyword, spell = play.player.spells.get(name, ""), play.spell(name).name
        said = f'"{stopped(keyword, ",")}" you say, and' if keyword not in ("", spell) else "You"
        return [Para(f"{said} cast {stopped(spell)}", "dim")]
    helper = noun(play, "means", data["means"])
    return [Para(f"{helper} sees to it." if kind == "familiar" else f"You use: {stopped(helper)}", "dim")]


def _hurt(play: Play, data: Data) -> Page:
    why = {"crit": "A critical hit! ", "weak": "A weak spot! ", "poison": "Poison: "}.get(data["cause"], "")
    shield = f" ({data['absorbed']} more stopped by a shield)" if data["absorbed"] else ""
    text = sentence(play, "{who} [take|takes] {amount} damage", data)
    return [item(f"{why}{capital(text)}{shield}: {data['number']} HP left.", "bad" if data["who"] == PLAYER else "")]


def _miss(play: Play, data: Data) -> Page:
    parried = data["target"] == PLAYER
    return [item("You turn it aside." if parried else f"It misses: {who(play, data['target'])} rolled higher.", "dim")]


def _moves(play: Play, data: Data) -> Page:
    if data["who"] != PLAYER:
        return [item(f"{capital(who(play, data['who']))} moves.", "dim")]
    return [item(f"You {', '.join(data['strides'])} ({data['amount']} AP).")]


def _gathers(play: Play, data: Data) -> Page:
    waits = [f"{data['amount']} AP to pay"] * bool(data["amount"]) + [counted(data["number"], "turn")] * bool(
        data["number"]
    )
    return [item(capital(sentence(play, "{who} [are|is] gathering {spell}", data)) + f": {', then '.join(waits)}.")]


def _contest(play: Play, data: Data) -> Page:
    verb, rest = _MOVES[data["move"]].split(" ", 1)
    verb = verb.removesuffix("es" if verb == "goes" else "s") if data["who"] == PLAYER else verb
    spell = f" with {noun(play, 'spell', data['spell'])}" if data["spell"] else ""
    return [Para(stopped(f"{capital(who(play, data['who']))} {verb} {rest} {who(play, data['target'])}{spell}"))]


def _cursed(play: Play, data: Data) -> Page:
    victim, curse = who(play, data["who"]), noun(play, "trait", data["trait"])
    result = f"{capital(victim)} now has {curse}" if data["success"] else f"The curse slides off {victim}"
    return [Para(f"{result}, and {'nobody saw a thing' if data['hidden'] else 'you were seen'}.")]


def _week_over(play: Play, data: Data) -> Page:
    tables = play.tables
    gains = [f"+{counted(tables.weekly_study_points, 'study point')}", f"+{names.pennies(tables.pocket_money)}"]
    gains += [f"+{counted(data['attribute_points'], 'attribute point')} (`raise`)"] * bool(data["attribute_points"])
    place = f"You stand {names.ordinal(data['standing'])} of {data['total']}, with an average of {data['average']}."
    earned = [item(" · ".join(gains), "good")] if data["number"] < play.campaign.setting.weeks else []
    headline = [Para(headed(play.campaign.setting.paper, f"{line} (`paper`)"), "speech") for line in paper.lead(play)]
    return [title(f"The end of week {data['number']}"), item(place * bool(play.player.courses)), *earned, *headline]


def _notices(play: Play, data: Data) -> Page:
    events = [play.content.scenes[name] for name in data["ids"]]
    rows = [
        (f"{names.stat(scene.days[0])} {names.spaced(scene.blocks[0])}", noun(play, "scene", scene.id))
        for scene in events
    ]
    return [title("On the notice board (`journal` has the details)"), Table(rows, ("dim", ""))]


def _dawn(play: Play, data: Data) -> Page:
    weather = play.content.weathers.get(data["weather"])
    day = names.stat(play.campaign.moment(data["tick"]).day)
    fresh = weather and data["tick"] < play.campaign.per_week
    sky = (weather.text if fresh and weather.text else stopped(weather.name)) if weather else ""
    return [Para(f"{day}. {capital(names.fill(play, sky))}", "dim")]


def _clue(play: Play, data: Data) -> Page:
    text = names.fill(play, play.content.clues[data["clue"]].text)
    return [Para(f"{sentence(play, 'Clue: {clue}.', data)} {text}", "tip")]


def _arrived(play: Play, data: Data) -> Page:
    return campus.place(play, data["place"])


def _craft_failure(ingredients: str) -> Callable[[Play, Data], Page]:
    """What became of the ingredients is told only if there were any."""
    return lambda play, data: [
        Para(sentence(play, f"It has not worked{ingredients if data.get('items') else ''}.", data), "bad")
    ]


def _either(passed: str, failed: str) -> Callable[[Play, Data], Page]:
    return lambda play, data: [Para(capital(sentence(play, passed if data["success"] else failed, data)))]


def _heading(section: str, field: str) -> Callable[[Play, Data], Page]:
    def write(play: Play, data: Data) -> Page:
        heading = getattr(getattr(play.content, section)[data["id"]], field)
        return [title(capital(names.fill(play, heading, data.get("who") or play.who)))]

    return write


def _scene(play: Play, data: Data) -> Page:
    return [title(f"{names.scene_title(play, data['id'], data['who'])} · {noun(play, 'place', data['place'])}")]


_WRITERS: dict[str, Callable[[Play, Data], Page]] = {
    "prose": lambda play, data: prose(names.fill(play, data["text"], data["who"], data["course"])),
    "tip": lambda play, data: [Para(f"Tip: {names.fill(play, data['text'])}", "tip")],
    "unexplored": lambda play, data: [Para(names.fill(play, data["text"]), "dim")],
    "scene": _scene,
    "encounter": _heading("encounters", "title"),
    "upheaval": _heading("upheavals", "name"),
    "ending": _heading("endings", "name"),
    "speech": speech.speech,
    "refusal": speech.refusal,
    "grievance": speech.grievance,
    "opinion": speech.opinion,
    "goal": speech.goal,
    "class": _class,
    "class_spell": _class_spell,
    "choice": _choice,
    "keyword": _keyword,
    "lesson": _lesson,
    "exam": _exam,
    "absent": _absent,
    "ate": _ate,
    "means": _means,
    "hurt": _hurt,
    "moves": _moves,
    "gathers": _gathers,
    "contest": _contest,
    "cursed": _cursed,
    "week_over": _week_over,
    "notices": _notices,
    "dawn": _dawn,
    "arrived": _arrived,
    "dealt": lambda play, data: [Para(sentence(play, "Your deck deals {items}.", data), "dim")],
    "clue": _clue,
    "spell_learned": lambda play, data: [Para(sentence(play, "You have learned {spell}.", data), "good")],
    "bond_step": lambda play, data: [
        Para(
            f"Friendship, step {data['number']}: {who(play, data['who'])} {_PERKS.get(data['number'], 'is closer')}.",
            "good",
        )
    ],
    "searched": _either(
        "You are thorough, and there is nothing hidden.", "You find nothing, but you were not thorough."
    ),
    "foraged": _either("You come back from {place} with full pockets.", "You come back from {place} with wet knees."),
    "tended": _either("The plot is watered, weeded and looking pleased.", "The plot is watered, at any rate."),
    "cursed_by": _either("{who} mutters something at you, and it sticks.", "{who} tries a curse, which slides off."),
    "fight": lambda play, data: [Para("The ward weakens every blow, cure and shield." * data["warded"], "dim")],
    "order": lambda play, data: [
        item(stopped(f"Order: {', '.join(who(play, name) for name in data['people'])}"), "dim")
    ],
    "trait_given": lambda play, data: [
        item(capital(sentence(play, "{who} [gain|gains] ", data)) + stopped(gain(play, "trait_gained", data)))
    ],
    "craft_failed": _craft_failure(", but you still have your {items}"),
    "spoiled": _craft_failure(", and you lose your {items}"),
    "miss": _miss,
    "confrontation": lambda play, data: [],
    "encounter_over": lambda play, data: [Para(_RESULTS.get(data["result"], ""), "title")],
}


def gain(play: Play, kind: str, data: Data) -> str:
    if kind == "change":
        return ("+" if data["amount"] > 0 else "−") + counted(abs(data["amount"]), *_AMOUNTS[data["what"]])
    if kind == "trait_gained":
        return arithmetic.trait_with_summary(play, data["trait"])
    if kind == "deed":
        return f"seen by {names.listed([who(play, name) for name in data['people']])}" if data["people"] else ""
    return sentence(play, notices.GAINS[kind], data)


def is_told(kind: str) -> bool:
    """Whether a type of notice has its text, or needs none."""
    tables = _WRITERS, notices.PARAGRAPHS, notices.LINES, notices.GAINS, notices.SILENT, (*_OTHER_GAINS, "turn")
    return any(kind in table for table in tables)


_OTHER_GAINS = ("change", "trait_gained", "deed", "bond")


def narrate(play: Play, events: Sequence[Event]) -> Page:
    page: Page = []
    gains: Counter[str] = Counter()
    warmth: Counter[str] = Counter()
    round_ = 0

    def flush() -> None:
        parts = [f"{capital(who(play, name))} {signed(amount)}" for name, amount in warmth.items() if amount]
        if parts := parts + [times(text, number) for text, number in gains.items() if text]:
            page.append(item(" · ".join(parts), "roll"))
        gains.clear()
        warmth.clear()

    for event in events:
        if isinstance(event, Roll):
            flush()
            if event.reason != "surge" or event.success:
                page.append(arithmetic.roll_line(play, event))
        elif isinstance(event, Gain) or event.type in notices.GAINS or event.type in _OTHER_GAINS:
            if event.type in ("bond", "deed") and event.data["amount"]:
                warmth[event.data.get("who") or event.data["target"]] += event.data["amount"]
            if event.type != "bond":
                gains[event.phrase(play) if isinstance(event, Gain) else gain(play, event.type, event.data)] += 1
        elif event.type == "turn":
            flush()
            if event.data["number"] != round_ and round_:
                page.append(Para(f"Round {event.data['number']}", "dim"))
            round_ = event.data["number"]
        elif isinstance(event, Told) or (isinstance(event, Legacy) and event.type not in notices.SILENT):
            flush()
            page += [block for block in told(play, event) if event.type != "moves" or [block] != page[-1:]]
    flush()
    return page


def told(play: Play, notice: Notice) -> Page:
    if isinstance(notice, Told):
        return notice.page(play)
    if notice.type in _WRITERS:
        return _WRITERS[notice.type](play, notice.data)
    brief = notice.type in notices.LINES
    style, template = (notices.LINES if brief else notices.PARAGRAPHS)[notice.type]
    template = template if notice.data.get("amount") else _NO_AMOUNT.get(notice.type, template)
    text = sentence(play, template, notice.data)
    text = text if template.startswith("{spell}") else capital(text)
    return [item(text, style) if brief else Para(text, style)]
