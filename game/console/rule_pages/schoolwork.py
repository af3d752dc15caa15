"""Bamomaki at school: attributes, skills, time, classes and learned spells."""

from game.console.rule_pages.wording import by_week, check, columns, entries, listed, named, school_roll, steps
from game.rules.checks import CLASS_CHECKS, skill_cost
from game.rules.names import Use
from game.rules.tables import Tables
from game.text.names import counted, noun
from game.text.page import Page, Para
from game.world.play import Play


def attributes(t: Tables) -> Page:
    uses = {
        "Charisma": "Persuades. Even on a pass, nobody crosses a line of their own.",
        "Dexterity": "Dodges, and does fine work.",
        "Diplomacy": "Settles things without a fight.",
        "Endurance": f"Resists. Each point gives {t.hp_per_endurance} HP and carries {t.kg_per_endurance} kg.",
        "Intellect": "Gets you through classes and puzzles.",
        "Luck": "Searches and explores.",
        "Strength": f"Forces things. Each point gives {t.attack_per_strength} attack power.",
        "Will": f"Drives hard magic. Each point gives {t.ap_per_will} AP a turn.",
    }
    return [
        columns(uses.items()),
        Para(
            f"At enrolment you roll a d20 for each and arrange them as you like, or take {listed(t.attribute_array)}. "
            f"Each exam week earns {counted(t.attribute_points_per_exam_week, 'point')} to `raise` one, "
            f"as far as {t.attribute_max}."
        ),
    ]


def checks(t: Tables) -> Page:
    return [
        Para(
            "An attribute check is a d20, plus the attribute, plus its modifier. Meeting the target passes, and no "
            f"face of the die is special. The targets are {entries(t.attribute_targets)}."
        ),
        columns((f"Attribute {span}", f"{bonus:+}") for span, bonus in steps(t.attribute_modifiers, t.attribute_max)),
        *by_week(t.weekly_attribute_target, "An attribute check that you choose in a scene needs at least"),
        Para("`odds attribute VALUE TARGET` works one out. See also `rules skills` and `rules rerolls`.", "tip"),
    ]


def skills(play: Play) -> Page:
    t, known = play.tables, [noun(play, "skill", name) for name in play.content.skills]
    return [
        Para(f"A skill check is a d20 plus the skill. Unless a number is given, it needs {entries(t.skill_targets)}."),
        Para(
            f"Skills start at {t.skill_start} and stop at {t.skill_max}. You enrol with "
            f"{counted(t.starting_skill_points, 'point')} to spend. Classes earn more, and each skill's first success "
            f"of the day earns {t.points_per_first_use}. `train` spends them, at the price of the level you are buying:"
        ),
        columns((f"Level {span}", counted(max(1, cost), "point")) for span, cost in steps(t.skill_prices, t.skill_max)),
        Para(f"Taking one skill all the way costs {skill_cost(t, t.skill_start, t.skill_max)}."),
        *by_week(t.weekly_skill_target, "A skill check that you choose in a scene needs at least"),
        Para(f"The skills are: {', '.join(known) or 'none'}."),
        Para("`rules chores` lists the everyday work that uses them.", "tip"),
    ]


def chores(play: Play) -> Page:
    t, served = play.tables, play.campaign.skill_for
    easy = t.skill_targets["easy"]
    work: list[tuple[str, Use, object, str]] = [
        ("forage", "foraging", t.forage_target, f"finds {counted(t.least_crop, 'thing')}"),
        ("treat", "treating", t.treat_target, f"turns one herb into {t.least_crop} remedies"),
        ("tend", "gardening", easy, f"adds one to each bed's crop of {t.least_crop}"),
        ("care", "caring", easy, f"contents your familiar for {counted(t.care_days, 'day')}"),
        ("heal", "healing", t.heal_target, f"restores {t.heal_percent}% of the total as HP"),
        ("infuse", "infusing", f"{t.infuse_target} + rating", "stores a spell in an object or a person"),
        ("curse", "cursing", "as the curse sets", "afflicts a classmate, or whoever carries an object"),
        ("summon", "summoning", f"{t.summon_target} + kilos", "calls a thing from your trunk"),
    ]
    return [
        Para("Each of these is a skill check. All but `summon` take a block, and can earn the day's skill point."),
        columns(
            (verb, f"{noun(play, 'skill', served[use])} {target}", does)
            for verb, use, target, does in work
            if use in served
        ),
        Para(
            f"Foraging, treating, tending and care each yield one more for every {t.margin_per_extra} over the target."
        ),
    ]


def rerolls(play: Play) -> Page:
    t, books = play.tables, play.books
    unaided = "improvise" if books.teens_on_mana else f"force it with {check(t, t.forcing_level, 'Will')}"
    return [
        Para(
            "You may `reroll` a failed attribute or skill check once, and the new result stands. You are then "
            f"exhausted: {t.exhaustion:+} on your next roll. That roll clears it, as does a rest or the block's end."
        ),
        Para(
            "Rolls that the game makes for you, such as initiative, defence and shaking off a status, cannot be "
            "rerolled and ignore exhaustion." + " Casts use essence instead of rerolls." * books.teens_on_mana
        ),
        Para(
            "An obstacle takes several checks. Where one asks for a tag, such as light or lift, any spell, item or "
            f"familiar with that tag will do, or you can {unaided}."
        ),
    ]


def time(play: Play) -> Page:
    t, books = play.tables, play.books
    full = "at full HP" if books.bamomaki else "unhurt"
    return [
        Para(
            "A day is a run of blocks, which `timetable` shows. You do one thing in each, and in a short block it "
            "must be brief. Walking, talking, shopping and spending points take no time."
        ),
        Para(
            f"You wake from `sleep` {full}, and get {t.rest_percent}% back from a `rest` by day."
            + " Either way mana returns, but essence does not." * books.teens_on_mana
            + f" Both end exhaustion. A meal restores {t.meal_hp} HP." * books.bamomaki
        ),
        Para(
            "Staying up all night restores nothing. If you are out after curfew, it takes "
            f"{school_roll(play, t.curfew_level, 'luck')} to avoid a demerit."
        ),
    ]


def _classes_of_casts(t: Tables) -> Page:
    return [
        Para(
            f"`attend` takes you to the class that is due. It has {CLASS_CHECKS} casts at "
            f"{t.cast_levels[t.class_level]}, with the course's die and your rank in its subject. You are reacting. "
            f"If you `study` the course beforehand, they all get {t.studied_bonus:+}. A right answer to the teacher "
            f"gives that cast {t.answer_bonus:+}, and a wrong one {-t.answer_bonus:+}."
        ),
        Para("Passing them all earns a study point. If the lesson has a spell, being there teaches it."),
    ]


def classes(play: Play) -> Page:
    t = play.tables
    if not play.books.bamomaki:
        return _classes_of_casts(t)
    rewards = steps(t.class_points, CLASS_CHECKS)
    practice = "You make no checks." if t.practice_takes_class else "The checks count only for your grade."
    return [
        Para(
            f"`attend` takes you to the class that is due. It has {CLASS_CHECKS} checks, each "
            f"{check(t, t.class_level, 'Intellect')}. If you `study` the course beforehand, they all get "
            f"{t.studied_bonus:+}. A right answer to the teacher gives that check {t.answer_bonus:+}, a wrong one "
            f"{-t.answer_bonus:+}, and a class played at once neither. "
            "Unless the lesson has rewards of its own, you earn:"
        ),
        columns((f"{span} passed", counted(max(0, points), "skill point")) for span, points in rewards),
        Para(
            "A lesson that teaches a spell opens with a roll to learn it. If that fails you practise through the "
            f"class and still learn it, but earn no points and miss the extra task. {practice}"
        ),
    ]


def grades(play: Play) -> Page:
    t, books = play.tables, play.books
    work = "each cast's margin: nothing for a bad failure, and full marks for an impressive success"
    if books.bamomaki:
        full = t.credit_floor + t.credit_span
        work = f"each check's total: nothing at {t.credit_floor} or less, and full marks at {full}"
    weights = {"Class work": t.grade_checks, "Attendance": t.grade_attendance, "Exam tasks": t.grade_exams}
    weights |= {"Right answers, in class and in exams": t.grade_answers} if t.grade_answers else {}
    return [
        Para(f"Each course is marked as a percentage, and {t.pass_mark}% passes. The mark is made of:"),
        columns((part, f"{counted(weight, 'part')} in {sum(weights.values())}") for part, weight in weights.items()),
        Para(f"Class work counts {work}. A mark from a teacher is worth one check at full marks."),
        Para(f"An exam is passed with {t.exam_pass_percent}% of its tasks."),
        Para(
            "Until your first exam, exams are left out. A missed class counts its checks as failed and, unless you "
            f"are excused, costs {counted(t.demerits_per_absence, 'demerit')}. You get a detention for every "
            f"{counted(t.demerits_per_detention, 'demerit')}."
        ),
    ]


def learning(t: Tables) -> Page:
    return [
        Para(
            f"`practise` takes a block and gives you {counted(t.learn_tries, 'try', 'tries')} with a pair of d20s. "
            "You learn the spell when both dice of a pair are above its rating; equal is not enough. Only a status "
            "and exhaustion affect the roll, and they apply to each die."
        ),
        Para(
            "You then choose a keyword, which casts it. Each spell you know can clear one obstacle a block, and you "
            "roll only if that obstacle calls for a check. Some spells work only on certain things."
        ),
        Para(
            "An obstacle may ask for a potency. A spell's is the number after its tag, and rises by 1 for every "
            f"{t.skill_per_potency} levels of its skill. A spell that falls short is no help there."
        ),
        Para(f"A familiar's knack has potency {t.knack_potency}, and grows with the skill of caring for it."),
        *by_week(t.weekly_potency, "Most obstacles ask for a potency of"),
        Para("`odds learn RATING` gives your chance.", "tip"),
    ]


def design(play: Play) -> Page:
    t, books = play.tables, play.books
    ranked = ", less your rank bonus in Magic Basics," * books.teens_on_mana
    return [
        Para("`design` builds a spell from components you have met, none repeated. Each costs:"),
        columns(
            (named(kind), f"{ap} AP", counted(t.component_turns[kind], "turn")) for kind, ap in t.component_ap.items()
        ),
        Para(
            "You pay their total AP, and wait as long as the longest of them. `quicken` cuts a turn for "
            f"{t.haste_percent}% more of the base AP. `slow` adds a turn, once, for {t.patience_percent}% less. "
            f"The price rounds up, and is never under {t.least_design_ap} AP."
        ),
        Para(
            f"The rating is {t.design_rating_base} plus the base AP{ranked} and may not "
            f"pass {t.design_rating_max}. A spell with opposing elements needs {check(t, t.opposed_level, 'Will')} "
            "each time it is cast. Damage, healing and shields each grow with their own components' skills."
        ),
        Para(
            "A spell has one element, for all of its damage: the first that you add, unless `element NAME` chooses "
            f"another. A design must be practised, and {t.most_unlearned} at most can be waiting."
        ),
    ]
