"""What a roll's written `pass` or `fail` comes to, given how well or badly a cast went."""

from msgspec.structs import replace

from game.content.effects import moves
from game.content.schema.scripts import Outcome
from game.mechanics import effects, events
from game.mechanics.effects import Setting
from game.world.play import Play


def _without_costs(play: Play, outcome: Outcome) -> Outcome:
    """The same outcome with its story and its gains, but nothing lost.

    The text goes too if a cost is one that it is sure to mention: a fine, a demerit, a thing lost or a lasting hurt.
    """
    key = -id(outcome)
    if key not in play.campaign.compiled:
        traits = play.content.traits
        costs = [move for move in moves(outcome) if move.amount * move.effect.worth < 0]
        waived = {f"{move.key}.{move.about}" if move.about else move.key for move in costs}
        spared = replace(
            outcome,
            **{move.key: 0 for move in costs if not move.about},
            dice={name: dice for name, dice in outcome.dice.items() if name not in waived},
            skills={name: amount for name, amount in outcome.skills.items() if amount >= 0},
            hurt=0,
            take=(),
            feud=None,
            trait=tuple(name for name in outcome.trait if traits[name].kind not in ("hurt", "curse")),
            status=tuple(status for status in outcome.status if play.campaign.statuses[status].kind == "helpful"),
            bond={name: amount for name, amount in outcome.bond.items() if amount >= 0},
        )
        if any(getattr(spared, name) != getattr(outcome, name) for name in ("money", "demerits", "take", "trait")):
            spared = replace(spared, text="", asides=(), deed="")
        play.campaign.compiled[key] = outcome if spared == outcome else spared
    found: Outcome = play.campaign.compiled[key]
    return found


def follow(play: Play, setting: Setting, outcome: Outcome | None, band: str) -> None:
    """Undergo a roll's outcome, and any twist for its band.

    A cast that only just fails costs nothing. The written cost is a bad failure's, and worse ones add to it.
    """
    if outcome and band in ("inconsequential", "bad") and (spared := _without_costs(play, outcome)) is not outcome:
        if band == "bad":
            effects.undergo(play, setting, outcome)
        elif spared.text:
            if setting.person is play.player:
                play.witness(outcome)
            effects.undergo(play, setting, spared)
            play.emit_for(setting.person, events.LetOff())
        else:
            play.emit_for(setting.person, events.NearMiss())
            effects.undergo(play, setting, spared)
        return
    effects.undergo(play, setting, outcome)
    if band:
        effects.twist(play, band, setting=setting)
