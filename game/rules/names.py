"""The fixed vocabulary of the two rulebooks."""

from typing import Literal, get_args

Attribute = Literal["charisma", "dexterity", "diplomacy", "endurance", "intellect", "luck", "strength", "will"]
Die = Literal["smart", "charm", "grit", "vigor", "tussle", "flight"]
Band = Literal["flawless", "impressive", "adequate", "barely", "inconsequential", "bad", "severe", "catastrophic"]
Level = Literal["easy", "medium", "hard", "very_hard"]
ComponentKind = Literal["very_easy", "easy", "medium", "hard", "very_hard"]
Rank = Literal["beginner", "trained", "studied", "master"]
Harm = Literal["riposte", "unaffected", "inconvenienced", "moderate", "significant", "grave"]
Effect = Literal["subtle", "plain", "startling", "impossible"]
Reach = Literal["self", "target", "room", "building"]
Duration = Literal["moment", "block", "day", "lasting"]
Familiarity = Literal["done", "seen", "new"]
Aim = Literal["plain", "fine", "superb"]
Need = Literal["key_ingredient", "key_tool", "recipe", "ingredients", "place"]
Move = Literal["step", "run", "jump", "dodge", "attack", "throw", "card", "item"]
Nearness = Literal["distant", "nearby", "present"]
Terrain = Literal["floor", "water", "hazard", "exit"]
Use = Literal["foraging", "treating", "gardening", "caring", "healing", "cursing", "infusing", "summoning"]
"""The everyday work that a skill may serve."""

NO_ELEMENT = "none"
OTHER_ROLLS = ("lesson", "learn", "cast", "attack", "defence", "initiative", "damage", "melee", "all")
"""What a bonus may be added to, besides an attribute, a skill, a skill die or a tag."""
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
DICE: tuple[Die, ...] = get_args(Die)
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
USES: tuple[Use, ...] = get_args(Use)
BANDS: tuple[Band, ...] = get_args(Band)
LEVELS: tuple[Level, ...] = get_args(Level)
RANKS: tuple[Rank, ...] = get_args(Rank)
HARMS: tuple[Harm, ...] = get_args(Harm)
EFFECTS: tuple[Effect, ...] = get_args(Effect)
REACHES: tuple[Reach, ...] = get_args(Reach)
DURATIONS: tuple[Duration, ...] = get_args(Duration)
AIMS: tuple[Aim, ...] = get_args(Aim)
