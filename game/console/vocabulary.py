"""The other words that people type for verbs, commands and prepositions."""

JOINERS = frozenset(("to", "at", "on", "with", "from", "in", "into", "about", "and", "for", "by", "as", "times", "x"))
ALIKE = {
    "": "at in on into to", "to": "with at in into", "on": "at to", "at": "on to", "in": "at on", "into": "in to on",
    "with": "by", "times": "x", "by": "times x", "and": "with", "about": "on", "as": "to",
}  # fmt: skip
"""For a slot's own joiner, the others that say the same. `train healing to 20` does not say `by 20`."""
SYNONYMS: dict[str, tuple[str, ...]] = {
    "x": ("examine",), "inspect": ("examine",), "read": ("examine",), "look at": ("examine",), "check": ("examine",),
    "walk": ("go", "move"), "go": ("move", "step", "find"), "enter": ("go",), "approach": ("move",),
    "practice": ("practise",), "learn": ("practise",), "revise": ("study",), "class": ("attend",),
    "go to class": ("attend",), "go to bed": ("sleep",), "bed": ("sleep",), "nap": ("rest",),
    "wait": ("pass",), "z": ("pass",), "end": ("pass",), "end turn": ("pass",), "done": ("finish", "pass", "accept"),
    "lunch": ("eat",), "breakfast": ("eat",), "speak": ("talk",), "chat": ("talk",), "greet": ("talk",),
    "hang out": ("visit",), "convince": ("persuade",), "duel": ("challenge",), "fight": ("attack", "challenge"),
    "hit": ("attack",), "strike": ("attack",), "shoot": ("attack",), "punch": ("attack",), "escape": ("flee",),
    "run away": ("flee",), "run": ("flee",), "surrender": ("yield",), "give up": ("yield",), "retreat": ("flee",),
    "brew": ("craft",), "cook": ("craft",), "make": ("craft",), "build": ("craft",), "enchant": ("craft",),
    "drink": ("use",), "play": ("use",), "eat": ("use",), "gather": ("forage",), "water": ("tend",), "sow": ("plant",),
    "feed": ("care", "give"),
    "pet": ("care",), "purchase": ("buy",), "drop": ("stow",), "put": ("stow",), "get": ("take",),
    "offer": ("give",), "pick": ("choose",), "select": ("choose",), "spend": ("train",), "say": ("cast",),
    "next": ("try", "accept"), "continue": ("try", "accept"),
    "roll": ("try", "reroll"), "back": ("cancel",), "sign": ("accept",), "start": ("begin",), "rest": ("sleep",),
    "move": ("step", "go"), "improvise": ("cast",), "open": ("examine",), "touch": ("examine",),
    "insult": ("confront",), "buy": ("stock up",), "question": ("ask",),
}  # fmt: skip
ALIASES = {
    "l": "look", "i": "inventory", "inv": "inventory", "bag": "inventory", "items": "inventory", "cards": "inventory",
    "g": "again", "h": "help", "?": "help", "q": "quit", "me": "sheet", "stats": "sheet",
    "skills": "sheet", "character": "sheet", "schedule": "timetable", "calendar": "timetable",
    "j": "journal", "diary": "journal", "quests": "journal", "news": "paper", "friends": "who", "rule": "rules",
    "menu": "options", "choices": "options", "marks": "grades", "hints": "hint", "stuck": "hint",
}  # fmt: skip
UNCLEAR = {"exit": ("quit", "go", "flee"), "u": ("undo", "use")}
"""Words that could mean any of several commands."""
