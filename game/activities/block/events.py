"""What the passing of time reports."""

from game.content.grammar import headed, stopped
from game.text import names
from game.text.names import capital, counted, noun
from game.text.notices import Told
from game.text.page import Page, Para, Table, item, title
from game.world.events import Notice
from game.world.play import Play


class Block(Notice):
    """A block has begun."""

    tick: int


class Dawn(Told):
    tick: int
    weather: str

    def page(self, play: Play) -> Page:
        weather = play.content.weathers.get(self.weather)
        day = names.stat(play.campaign.moment(self.tick).day)
        first_week = self.tick < play.campaign.per_week
        sky = (weather.text if first_week and weather.text else stopped(weather.name)) if weather else ""
        return [Para(f"{day}. {capital(names.fill(play, sky))}", "dim")]


class Week(Told):
    says = "Week {number}"
    style = "title"
    in_summary = "page"
    number: int


class Upheaval(Told):
    in_summary = "page"
    id: str

    def page(self, play: Play) -> Page:
        return [title(capital(names.fill(play, play.content.upheavals[self.id].name, play.who)))]


class Notices(Told):
    """The week's events have gone up on the notice board."""

    in_summary = "page"
    ids: list[str]

    def page(self, play: Play) -> Page:
        rows = [
            (f"{names.stat(scene.days[0])} {names.spaced(scene.blocks[0])}", noun(play, "scene", scene.id))
            for scene in (play.content.scenes[name] for name in self.ids)
        ]
        return [title("On the notice board (`journal` has the details)"), Table(rows, ("dim", ""))]


class WeekOver(Told):
    in_summary = "page"
    number: int
    standing: int
    total: int
    average: int
    attribute_points: int
    headline: str = ""
    drop: str = ""
    """Why the player has fallen in the rankings, if they have."""

    def page(self, play: Play) -> Page:
        tables, setting = play.tables, play.campaign.setting
        gains = [f"+{counted(tables.weekly_study_points, 'study point')}"] if play.books.teens_on_mana else []
        gains.append(f"+{names.pennies(tables.pocket_money)}")
        if self.attribute_points:
            gains.append(f"+{counted(self.attribute_points, 'attribute point')} (`raise`)")
        place = f"You stand {names.ordinal(self.standing)} of {self.total}, with an average of {self.average}."
        place = f"{place} {self.drop}".strip()
        earned = [item(" · ".join(gains), "good")] if self.number < setting.weeks else []
        headline = [Para(headed(setting.paper, f"{self.headline} (`paper`)"), "speech")] if self.headline else []
        return [title(f"The end of week {self.number}"), item(place if play.player.courses else ""), *earned, *headline]


class Ending(Told):
    id: str

    def page(self, play: Play) -> Page:
        return [title(capital(names.fill(play, play.content.endings[self.id].name, play.who)))]


class Unexplored(Told):
    """A hint, at the end of term, of something that the player never found."""

    text: str

    def page(self, play: Play) -> Page:
        return [Para(names.fill(play, self.text), "dim")]


class Tip(Told):
    text: str

    def page(self, play: Play) -> Page:
        return [Para(f"Tip: {names.fill(play, self.text)}", "tip")]


class Deadline(Told):
    says = "Time is running out: {name}. See `journal`."
    style = "tip"
    name: str


class Missed(Told):
    says = "You missed {scene}."
    style = "dim"
    id: str

    def summary(self, play: Play) -> str:
        """With what came of staying away, if that changed a counter or a friendship."""
        missed, said = play.content.scenes[self.id].missed, f'missed "{names.scene_title(play, self.id)}"'
        if not (missed and missed.text and (missed.add_counter or missed.bond)):
            return said
        return f"{said}. {' '.join(names.fill(play, missed.text).split()).removesuffix('.')}"


class StoodUp(Told):
    says = "{who} waited for you, and has given up."
    style = "dim"
    brief = "left {who} waiting all {name}"
    who: str
    name: str


class RequestLapsed(Told):
    says = "{who} has stopped hoping that you will bring anything."
    style = "dim"
    brief = "never ran the errand for {who}"
    who: str


class KnockedOut(Told):
    style = "bad"
    brief = "woke up in the infirmary"

    def phrase(self, play: Play) -> str:
        how = "Your bracelet takes" if play.books.bamomaki else "Somebody carries"
        return f"Everything goes sideways. {how} you to the infirmary."


class Recovering(Told):
    says = "You spend the block in the infirmary being put right."
    amount: int


class Detention(Told):
    says = "Your demerits have come due. You spend the block in detention."
    style = "bad"
    brief = "served a detention"


class Curfew(Told):
    says = "It is after curfew, and somebody is doing the rounds."


class Caught(Told):
    says = "You are caught out of bounds, and given a demerit."
    style = "bad"
    in_summary = "sentence"


class Report(Notice):
    """How the term went, for programs."""

    average: int
    place: int
    passed: bool
    friends: int
    ending: str
    ambitions: list[str]
    drawn: dict[str, str]
