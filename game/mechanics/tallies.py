"""The tallies that conditions read, and the tallies and cooldowns that several activities share."""

from game.world.records import Cooldown, Tally

# For each scene
SEEN = Tally("seen")
FAILED = Tally("failed")
MISSED = Tally("missed")
POSTED = Tally("posted")
"""It is on the notice board."""

# For each encounter
WON = Tally("won")
LOST = Tally("lost")
SPARED = Tally("spared")
FELLED = Tally("felled")

ATTENDED = Tally("attended")
"""For each lesson and exam."""
MADE = Tally("made")
"""For each recipe."""
CLUE = Tally("clue")
FOUND = Tally("found")
"""For each secret."""
DID = Tally("did")
"""For each deed."""

ACHIEVED = Tally("achieved")
"""For each ambition."""
TOGETHER = Tally("together")
"""For each classmate: the full blocks spent with them since their friendship's last step."""

CAST = "cast"
"""In a classmate's `marks`: how many roles they have had."""

AGAIN = Cooldown("again")
"""For each scene that has been put back. It is kept after it runs out, to show that the scene may be played again."""
CARED = Cooldown("cared")
"""The familiar is content while this runs."""
SPELL = Cooldown("")
"""For each `spell:id`: it has been cast outside a fight in this block."""
MALINGERING = Cooldown("malingering")
"""While this runs, the infirmary is no excuse for missing a class."""
DECK = Cooldown("deck")
QUARREL = Cooldown("quarrel")
BOND_STEP = Cooldown("step")
COMPANY = Cooldown("company")
"""While this runs, a classmate has lately had some of the player's time."""
CHAT = Cooldown("chat")
GIFT = Cooldown("gift")
