"""Lost sleep. A night up moves a student along the campaign's `sleepless` traits, and a night in bed back."""

from game.mechanics import stats
from game.text.traits import trait_with_summary
from game.world.person import Person
from game.world.play import Play

_NOT_BY_CHOICE = ("attend", "event", "held", "detention")


def _nights_owed(play: Play, person: Person) -> int:
    ladder = play.campaign.setting.sleepless
    return max((nights for nights, trait in enumerate(ladder, 1) if trait in person.traits), default=0)


def _trait_for(play: Play, nights: int) -> str:
    ladder = play.campaign.setting.sleepless
    return ladder[min(nights, len(ladder)) - 1] if ladder and nights > 0 else ""


def warning(play: Play) -> str:
    """What staying up tonight would bring."""
    trait = _trait_for(play, _nights_owed(play, play.player) + 1)
    return f"without it you will be {trait_with_summary(play, trait)}" if trait else ""


def end_night(play: Play, person: Person) -> None:
    """A night that the school has claimed counts neither way."""
    if person.doing in _NOT_BY_CHOICE:
        return
    owed = _nights_owed(play, person)
    before, after = _trait_for(play, owed), _trait_for(play, owed + (-1 if person.doing in ("sleep", "recover") else 1))
    if before != after:
        stats.lose_trait(play, person, before)
        if after:
            stats.gain_trait(play, person, after)
