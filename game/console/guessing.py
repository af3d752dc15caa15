"""Making the best of a line that fits no wording. Whatever is not harmless is put to the player as a question."""

from functools import cached_property

from game.console import answers, attempts, cues, hearing, meaning, offers, responses, tactics, typos, unanswered
from game.console.cues import Cues
from game.console.gist import Gist
from game.console.hearing import Hearing
from game.console.likeness import Grade, Likeness, yes_and_no
from game.console.parser import EVERY_VERB
from game.console.patterns import Words, key
from game.console.readings import Answer, Meant, Puzzled, Reading, Run, Several, Which, is_action, is_sure
from game.console.wordings import Tried, Wordings
from game.content.schema.words import StockVerb
from game.text.menu import Menu
from game.text.page import Para
from game.world import frames
from game.world.events import Action

_FAULTS = ("", "moment", "object", "noun", "verb")
"""From the complaint that shows most understanding to that which shows least."""
_LOOKING = ("x", "examine", "odds", "rules")
CHORES = ("making", "growth", "time")
"""The headings of the verbs in which nobody else has a part."""
_NO_DEED = frozenset((*meaning.ARTICLES, "im", "its", "thats", "no"))
"""What follows one of these is not a command, though it may look like one."""
_OF_ONESELF = ("i", "im", "ive", "my")
_PASSAGE = 8
"""How many of the latest paragraphs may lend their nouns to a line."""


class Guess:
    def __init__(self, wordings: Wordings, tried: Tried) -> None:
        self.wordings, self.tried, self.typed = wordings, tried, next(iter(tried))
        self.game, self.play, self.sights = wordings.game, wordings.play, wordings.sights
        self.gist = Gist(wordings.lexicon, self.typed)
        self.talking = isinstance(self.game.frame, frames.Talking)
        self.entries = [] if wordings.free and not self.talking else wordings.prompt.menu.entries

    @cached_property
    def cues(self) -> Cues:
        return Cues(self.wordings, self.gist, yes_and_no(self.gist, self.entries))

    @cached_property
    def likeness(self) -> Likeness:
        """A fight lists only a few of its commands, and a keyword may be anything, so those are left to the cues."""
        listed = self.entries and not isinstance(self.game.frame, frames.Fight | frames.Keyword)
        menu = self.wordings.prompt.menu if listed else Menu([], [])
        return Likeness(self.gist, menu, self.wordings.attention.paragraphs[:_PASSAGE])

    @cached_property
    def _verb_at(self) -> int | None:
        """Where the command begins, if only empty words come before a verb."""
        empty = self.gist.lists.empty
        first = next((n for n, word in enumerate(self.gist.words) if word not in empty), None)
        word = self.gist.words[first] if first is not None else ""
        return first if word in self.wordings.starters or word in self.gist.lists.of_kind["doing"] else None

    @cached_property
    def _stock_verbs(self) -> list[StockVerb]:
        """The stock verb of each wording that has one."""
        return [verb for words in self.tried if (verb := responses.verb_of(self.sights, words))]

    @cached_property
    def _wants_to_know(self) -> bool:
        """Whether it is a question, and not a polite command that some phrase has seen through."""
        polite = self._verb_at is not None and self.typed[self._verb_at :] in self.tried
        return self.gist.is_question and not (polite and self._verb_at)

    def best(self) -> Reading:
        """The likeliest reading. In a scene, a command of free time is not taken for an option that it resembles."""
        found = self._likeliest()
        if isinstance(found, Which) and self.wordings.in_scene and self._is_stray_command(found):
            return Puzzled(f"{self._echo()} Choose one of these first.", "moment")
        return found

    def _is_stray_command(self, found: Which) -> bool:
        """Whether the line is plainly a chore, such as `train alchemy` or `eat`, that none of some options does."""
        word, like = self.gist.words[0], self.likeness
        verb = None if word in self.game.verbs else EVERY_VERB.get(word)
        labels = [each.label for each in self.entries if any(each.action[:2] == one[:2] for one in found.candidates)]
        if not (verb and verb.heading in CHORES and labels) or any(word in map(key, each.split()) for each in labels):
            return False
        if self.typed[1:]:
            plain_english = verb.heading == "time" or "the" in self.gist.words  # `wait for him`, `study the map`
            return not (plain_english or attempts.is_stock_verb(self.game.campaign, word))
        return not (like.has_verb and like.best[0].verb and like.best[0].verb.place == 0)

    def _likeliest(self) -> Reading:
        """The first that there is, from the surest sign of what was meant to the faintest."""
        if option := self._option(Grade.WHOLE):
            return option if isinstance(option, Meant) else self._answer_to_prompt() or option
        plain, as_typed = self._plain, self.tried[self.typed]
        if _is_refusal(as_typed) and self.gist.words[0] in self.game.verbs and not self._doubt():
            return self._written() or (self._option() if self.wordings.in_scene else None) or as_typed
        listener = hearing.named_listener(self.wordings, self.tried)
        hails = self.typed[0].endswith(",") or self.gist.words[0] not in self.wordings.starters
        return (
            unanswered.not_on_offer(self.sights, self.typed)
            or unanswered.not_carried(self.sights, self.typed)
            or self._answer_to_prompt()
            or (self._heard(listener) if hearing.is_asking(self._doubt()) or (self.wordings.free and hails) else None)
            or self._doubt()
            or (hearing.own_answer(self.wordings, self.tried) if self.wordings.in_scene else None)
            or self._option(Grade.FAINT if self.wordings.in_scene and self.likeness.has_noun else Grade.LIKELY)
            or (self._move() if self.game.activity == "combat" and not self._is_refused else None)
            or self._heard(listener)
            or self._reply()
            or self._heard(hearing.hailed(self.wordings, self.gist))
            or self._heard(hearing.aloud(self.wordings, self.gist, plainly=True), sure=not self.wordings.free)
            or hearing.to_a_thing(self.wordings, self.typed)
            or self._offer(offers.CLEAR)
            or (self.cues.enough() if self.wordings.free else None)
            or (self._lore() if self._wants_to_know else None)
            or self._written()
            or self.cues.strong()
            or (self._answer() if self._wants_to_know else None)
            or self._option()
            or self._by_outcome()
            or (self._in_full(plain) if self._is_apt(plain) else None)
            or self._offer(1)
            or (
                self._corrected() if isinstance(plain, Puzzled) and not (self.talking and self._wants_to_know) else None
            )
            or self._gathered()
            or hearing.afterthought(self.wordings, self.gist)
            or self.cues.weak()
            or (self._answer() if self.gist.is_question and isinstance(plain, Puzzled) else None)
            or (self._fruitless() if isinstance(plain, Answer) and self._only_mentioned(plain) else None)
            or (plain if not isinstance(plain, Puzzled) or plain.fault == "object" else None)
            or self._rearranged()
            or (self._heard(hearing.aloud(self.wordings, self.gist, plainly=False)) if self._is_chat() else None)
            or (self.likeness.sole_question() if self.gist.is_question and self.wordings.in_scene else None)
            or (self.cues.last() if self.game.activity == "combat" else None)
            or self._untimely()
            or self._fruitless()
            or self.cues.last()
            or self._last_resort()
            or (
                self.cues.nudge()
                if isinstance(plain, Puzzled)
                and plain.fault == "verb"
                and self.gist.words[0] not in self.wordings.commands
                else None
            )
            or plain
        )

    # Speech

    def _heard(self, address: hearing.Address | None, sure: bool = False) -> Reading | None:
        if not address:
            return None
        heard = Hearing(self.wordings, address)
        if option := self._option_said(heard.gist):
            return option
        just_told = self.wordings.in_scene and heard.gist.is_question and answers.recalled(self.wordings, heard.gist)
        asking = self.likeness.sole_question(on_any_subject=True) if just_told else None
        return heard.expected() or asking or (None if sure else heard.reply())

    def _option_said(self, remark: Gist) -> Which | None:
        """The option of a scene that a remark is like, once its hearer's name is left out."""
        if not self.wordings.in_scene or remark.is_question:
            return None
        like = Likeness(remark, self.likeness.menu, self.likeness.passage)
        found = like.reading(Grade.FAINT if like.has_verb else Grade.LIKELY)
        return Which([found.action], True) if isinstance(found, Meant) else found if isinstance(found, Which) else None

    def _is_chat(self) -> bool:
        with_somebody = self.wordings.in_scene and self.game.activity == "scene" and self.gist.words[0] in _OF_ONESELF
        remark = bool(self.typed[1:] or self.gist.is_question) and self._verb_at != 0
        return (self.talking and remark) or (with_somebody and self._verb_at is None)

    def _reply(self) -> Reading | None:
        """In a conversation, a reply on offer or a remark that the other person would expect."""
        if not self.talking:
            return None
        replies = [entry for entry in self.entries if entry.action[0] == "reply"]
        if not (address := hearing.aloud(self.wordings, self.gist, plainly=False)):
            return None
        names = yes_and_no(self.gist, replies)
        heard = Hearing(self.wordings, address)
        heard.cues.names |= names
        commanding = self._verb_at == 0 and self.gist.words[0] in self.game.verbs
        return heard.cues.strong() if commanding or self._is_apt(self._plain) else heard.expected()

    def as_speech(self, found: Reading) -> Reading | None:
        """What a line comes to as a remark, if a phrase has read it without regard to who is listening."""
        for_anybody = isinstance(found, Answer | Which) or (isinstance(found, Run) and self.typed[1:])
        about_something = isinstance(found, Answer) and found.about
        address = hearing.aloud(self.wordings, self.gist, plainly=not self.talking)
        if not (for_anybody and address and self.wordings.free) or about_something:
            return None
        heard = Hearing(self.wordings, address)
        heard.cues.names |= yes_and_no(self.gist, self.entries)
        return heard.cues.strong() or (None if isinstance(found, Run) else heard.cues.weak())

    def instead_of_text(self, action: Action) -> Reading:
        """A whole sentence is seldom meant as a name or a keyword."""
        if self.gist.is_question:
            return self.cues.strong() or self._answer() or self.cues.last() or Which([action], doubted=True)
        chatty = len(self.gist.content) < len(self.typed) - isinstance(self.game.frame, frames.Enrolment)
        return (self.cues.strong() or Which([action], doubted=True)) if chatty else action

    # Options and questions

    def _doubt(self) -> Which | None:
        """What the parser thought that some wording might be."""
        stock = responses.verb_of(self.sights, self.typed)
        if self.wordings.free and stock and stock.alone and not meaning.stems(self.gist.words[1:]):
            return None
        if self.gist.denies or self._wants_to_know:
            return next((each for each in [self.tried[self.typed]] if isinstance(each, Which)), None)
        stock_alone = self.play.content.verbs if self.wordings.free and self.typed[1:] else ()
        doubts = (each for words, each in self.tried.items() if " ".join(words) not in stock_alone)
        if self.wordings.free and self._is_apt(self._plain):  # `climb down the wall` is not just `the wall`
            doubts = (each for words, each in self.tried.items() if words == self.typed or words[0] in self.game.verbs)
        return next((each for each in doubts if isinstance(each, Which)), None)

    def _option(self, least: Grade = Grade.FAINT) -> Reading | None:
        """The options that are most like the line. Doing something else to an option's noun is not choosing it."""
        like = self.likeness
        if like.grade < least or like.grade == Grade.SURE or like.has_verb:
            return like.reading(least)
        verbs = self._stock_verbs
        senses = self._senses and not isinstance(self._plain, Puzzled)
        handles = verbs and like.grade < Grade.WHOLE and self.gist.words[:2] != ("offer", "to")
        if senses or (self.talking and (like.grade == Grade.FAINT or handles)):
            return None
        astray = verbs and like.grade == Grade.FAINT and like.best and self.wordings.in_scene
        return like.reading(least, self._cannot() if astray else "")

    def _by_outcome(self) -> Reading | None:
        return None if self._senses else self.likeness.by_outcome(self._cannot())

    @cached_property
    def _senses(self) -> bool:
        """Whether the line looks at something, or listens to it, or the like."""
        return any(verb.sense for verb in self._stock_verbs)

    def _cannot(self) -> str:
        """What to say before offering an option that is only somewhat like the deed that was typed."""
        telling = self._deed and self._deed.split()[0] not in self.gist.lists.of_kind["light"]
        return f"You cannot {self._deed}, exactly." if telling else ""

    @cached_property
    def _deed(self) -> str:
        """What the line asks to do, if its words would read rightly after `to`."""
        if (start := self._verb_at) is None:
            return ""
        verb, before = self.gist.words[start], self.gist.words[:start]
        kinds = self.gist.lists.of_kind
        known = verb in (*EVERY_VERB, *kinds["doing"], *kinds["light"]) or attempts.is_stock_verb(
            self.game.campaign, verb
        )
        is_deed = (
            known
            and verb not in kinds["hailing"]
            and _NO_DEED.isdisjoint(before)
            and "i" not in self.gist.words[start:]
        )
        deed = attempts.in_own_words(self.typed[start:]) if is_deed else ""
        return "" if "," in deed else deed

    @property
    def _is_refused(self) -> bool:
        return any(map(_is_refusal, self.tried.values()))

    def _answer_to_prompt(self) -> Reading | None:
        """What the prompt's own cues make of the line. Where the options are commands, a cue beats a faint likeness."""
        if self.wordings.free or self._is_refused:
            return None
        commands = not self.wordings.in_scene and self.game.activity != "combat"
        unsure = self.likeness.grade < Grade.LIKELY or self.gist.is_question or self.gist.denies
        return self.cues.enough() or (self.cues.timely() if commands and unsure else self._tie_break())

    def _tie_break(self) -> Which | None:
        """The one that a cue picks, of options that are equally like the line: `take the first page`."""
        tied = [each.option.action for each in self.likeness.best]
        found = self.cues.timely() if tied[1:] and not self.gist.is_question else None
        return found if isinstance(found, Which) and found.candidates[0] in tied else None

    def instead(self, found: Reading) -> Reading | None:
        """The option that a line puts in other words, where it also spells a command: `save the jug`."""
        like, word = self.likeness, self.gist.words[0]
        if is_action(found) and (not self.talking or found in (each.action for each in self.entries)):
            return None
        looking = word in _LOOKING or (self.gist.words[:2] == ("look", "at") and isinstance(found, Answer))
        numbered = isinstance(found, Run) and not found.name
        if numbered or looking or (word in self.wordings.commands and not self.typed[1:]):
            return None
        if isinstance(found, Several) and like.has_verb and self.wordings.in_scene:
            return like.reading(Grade.LIKELY)
        if isinstance(found, Several) and self.talking and like.grade >= Grade.WHOLE:
            return like.reading()
        if isinstance(found, Several) and self.game.activity == "combat" and self.gist.words[1:3] == ("up", "and"):
            return self._move()  # `run up and hit him` is one move, and has nothing to do with north.
        if isinstance(found, Several) and (speech := self._as_one_remark(found)):
            return speech
        remark = isinstance(found, Answer) and not (found.about and found.about.text)
        if like.grade < Grade.SURE and not self.wordings.free and (meant := self.cues.enough()):
            return meant
        vague = remark or found == Run("options") or (isinstance(found, Which) and word not in self.game.verbs)
        vague = vague or (isinstance(found, Answer) and not self._senses)
        if isinstance(self.game.frame, frames.Fight | frames.Attempt) and vague:
            asks = self.gist.is_question and not self.gist.is_request
            return None if asks or word in self.wordings.commands else self._move()
        in_passing = remark or (isinstance(found, Answer) and self.wordings.in_scene and not self.gist.is_question)
        if like.has_verb:
            return like.reading(Grade.LIKELY if in_passing else Grade.WHOLE)
        return like.reading(Grade.WHOLE if in_passing else Grade.SURE)

    def foremost(self) -> Reading | None:
        """What a `first` cue makes of a line that is no command as it stands, nor an option, nor said to anybody."""
        as_typed = self.tried[self.typed]
        if is_sure(as_typed):
            return None
        if found := hearing.between(self.wordings, self.gist) or hearing.on_their_subject(self.wordings, self.gist):
            return None if self.likeness.grade >= Grade.LIKELY else found
        if _is_refusal(as_typed):
            return None
        if not (found := self.cues.foremost() or answers.meaning_of(self.wordings, self.gist)):
            return None
        if answers.in_sight(self.wordings, self.gist, least=2):
            return None
        spoken = hearing.named_listener(self.wordings, self.tried) or hearing.aloud(self.wordings, self.gist, True)
        spoken_to = spoken and (self.talking or self.wordings.in_scene or spoken.words != self.typed)
        return None if spoken_to or (self.likeness.grade >= Grade.WHOLE and not self._wonders) else found

    def unless_wondered(self, found: Reading) -> Reading:
        """An option that is only asked about is not taken without a yes."""
        return Which([found.action], doubted=True) if isinstance(found, Meant) and self._wonders else found

    @property
    def _wonders(self) -> bool:
        """Whether it asks about the likeliest option, which is itself no question: `should I reroll`."""
        labels = [self.entries[each.option.number].label for each in self.likeness.best[:1]]
        asks = self.gist.is_question and (not self.gist.proposes or self.gist.words[0] == "should")
        return asks and not any("?" in label or key(label.split()[0]) == "ask" for label in labels)

    def _as_one_remark(self, several: Several) -> Reading | None:
        """The answer to a line whose parts are all speech: `hi Pim, I'm new`, `I must go, sorry`."""
        firsts = [key(line[0]) for line in several.lines[1:]]
        if not all(word in ("im", "my", "how", "hows", "sorry", "thanks", "nod") for word in firsts):
            return None
        address = hearing.hailed(self.wordings, self.gist) if self.gist.opens_with("hailing") else None
        if not address and self.talking and self.gist.words[0] not in self.game.verbs:
            address = hearing.aloud(self.wordings, self.gist, plainly=False)
        return self._heard(address)

    def _move(self) -> Reading | None:
        """In a fight or at a roll, what the line asks to have done."""
        return tactics.by_effect(self.wordings, self.gist) or self.cues.timely()

    def _lore(self) -> Reading | None:
        wordings, gist = self.wordings, self.gist
        return (
            hearing.about_somebody(wordings, gist)
            or answers.fact(wordings, gist, least=2)
            or (answers.in_sight(wordings, gist, least=2) if wordings.free and not gist.is_request else None)
        )

    def _answer(self) -> Reading | None:
        wordings, gist = self.wordings, self.gist
        guessing = self.game.activity in ("class", "exam") and wordings.in_scene and not gist.words[0].startswith("wh")
        return (
            (self._option() if guessing else None)
            or answers.by_name(wordings, gist)
            or self.cues.weak()
            or answers.by_word(wordings, gist)
            or self._as_a_wish()
            or answers.by_pronoun(wordings, gist)
            or (
                answers.recalled(wordings, gist, vaguely=True)
                if "why" in gist.words or self.game.activity == "scene"
                else None
            )
        )

    def _as_a_wish(self) -> Reading | None:
        """`how do I make a potion` is answered, failing all else, as `make a potion` would be."""
        wishes = Cues(self.wordings, self.gist, any_words=True)
        return (wishes.strong() or wishes.weak()) if self.wordings.free and "i" in self.gist.words else None

    def _offer(self, least: int) -> Reading | None:
        looks = any(verb.describes for verb in self._stock_verbs)
        if not self.wordings.free or self._wants_to_know or (looks and least < offers.CLEAR):
            return None
        return offers.described(self.wordings, self.gist, least)

    # What the wordings came to

    def _written(self) -> Reading | None:
        """A phrase's own text, or the game's refusal of a command that it understood."""
        found = (
            each
            for words, each in self.tried.items()
            if isinstance(each, Answer) or (_is_refusal(each) and not self._is_beside_the_point(words))
        )
        return next(found, None) if self.wordings.free or not (self._option() or self._by_outcome()) else None

    def _is_beside_the_point(self, words: Words) -> bool:
        """Whether a wording only goes or looks somewhere, where the line itself has a stock answer: `ride a cow`."""
        verb, plain = self.game.verbs.get(key(words[0])), self._plain
        about = plain.about if isinstance(plain, Answer) else None
        return bool(verb and verb.harmless and words != self.typed and about and about.kind != "here")

    @cached_property
    def _plain(self) -> Reading:
        """A stock answer, or the most telling complaint."""
        complaints: list[Puzzled] = []
        for words, found in sorted(self.tried.items(), key=lambda each: len(each[0])):
            real, default = self.game.verbs.get(key(words[0])), responses.default(self.sights, words)
            if isinstance(default, Answer) and self._meddles(words, default):
                return Puzzled(self._echo() or "", "moment")
            if isinstance(default, Answer) and not (real and default.about and default.about.kind == "person"):
                return default
            own = [found] if isinstance(found, Puzzled) and self._is_telling(found, words) else []
            stock_complaint = [default] if isinstance(default, Puzzled) and (default.fault or not real) else []
            both = (
                own + stock_complaint
                if real and any(not slot.optional for slot in real.slots[1:])
                else stock_complaint + own
            )
            complaints = both + complaints if words == self.typed else complaints + both
        return min(complaints, key=lambda each: _FAULTS.index(each.fault)) if complaints else self.tried[self.typed]

    def _is_apt(self, plain: Reading) -> bool:
        """Whether a stock answer is about something that is really here, or the verb was all that was typed."""
        if not isinstance(plain, Answer):
            return _is_refusal(plain)
        if plain.about is None:
            return not self.typed[1:]
        return plain.about.kind != "mention" and not plain.about.ref.startswith("familiar:")

    def _only_mentioned(self, plain: Answer) -> bool:
        """Whether a stock answer handles a word from the text, which need not even be a noun."""
        return bool(plain.about and plain.about.kind == "mention") and not self._senses

    def _in_full(self, plain: Reading) -> Reading:
        """The description of a thing, where spare words left only a stock glance: `check the lock for scratches`."""
        verb = next(iter(self._stock_verbs), None)
        if not (verb and verb.describes and isinstance(plain, Answer) and plain.about):
            return plain
        found = self.wordings.as_typed((verb.id, *plain.about.name.split()))
        return found if is_sure(found) else plain

    def _meddles(self, words: Words, default: Answer) -> bool:
        """Whether a stock answer would handle a prop of a scene, or anything in a fight, of which it knows nothing."""
        verb = responses.verb_of(self.sights, words)
        prop = default.about.kind in ("mention", "scenery") if default.about else bool(meaning.stems(words[1:]))
        fighting = isinstance(self.game.frame, frames.Fight) and default.about is not None
        waiting = self.wordings.in_scene or isinstance(self.game.frame, frames.Attempt)
        return ((waiting and prop) or fighting) and not (verb and verb.sense)

    def _is_telling(self, complaint: Puzzled, words: Words) -> bool:
        """Whether a complaint about one wording of a line would make sense to whoever typed it."""
        stock, free = responses.verb_of(self.sights, words), self.wordings.free
        if complaint.fault == "moment" and stock and (stock.sense or (free and stock.id not in self.game.verbs)):
            return False
        if complaint.fault == "moment" and free and key(words[0]) not in self.game.verbs and words[1:]:
            return False
        if words == self.typed or key(words[0]) in self.game.verbs:
            return words == self.typed or complaint.fault != "verb"
        return complaint.fault != "verb" and not free

    # Fainter signs

    def _corrected(self) -> Reading | None:
        """The line with its typos mended."""
        wordings = self.wordings
        for line in typos.corrections(wordings, self.gist):
            tried: Tried = {}
            found = wordings.understood(line, tried)
            guess = Guess(wordings, tried)
            found = found or guess._doubt() or guess._option() or guess._written()
            found = found or (guess._answer() if guess.gist.is_question else None) or guess._plain
            if isinstance(found, Answer):
                return found._replace(page=[Para(f"({' '.join(line)})", "dim"), *found.page])
            if not isinstance(found, Puzzled) or not found.fault:
                return found if isinstance(found, Puzzled) else wordings.confirmed([found])
        return None

    def _gathered(self) -> Reading | None:
        """One of the game's verbs with what the line names, whatever other words there are."""
        for words in self.tried if not (self.gist.denies or self.wordings.in_scene) else ():
            if words[-1] and (verb := self.game.verbs.get(key(words[0]))) and not verb.describes:
                found = cues.completed(self.wordings, verb, Gist(self.wordings.lexicon, words), 1)
                if found:
                    return Which([found], doubted=True) if is_action(found) else found
        return None

    def _rearranged(self) -> Reading | None:
        line = attempts.rearranged(self.sights, self.gist) if self.wordings.free and not self.gist.denies else ()
        if not line or line in self.tried or self._wants_to_know:
            return None
        exact = self.wordings.as_typed(line)
        found = exact if is_sure(exact) else responses.default(self.sights, line)
        return None if not found or isinstance(found, Puzzled) else self.wordings.confirmed([found])

    def _fruitless(self) -> Reading | None:
        """What comes of a deed for which there is no stock answer, or only one that misses most of its words."""
        plain, gist = self._plain, self.gist
        if not self.wordings.free or self._wants_to_know or gist.denies or _is_refusal(plain):
            return None
        start = attempts.verb_at(gist, self.wordings.starters, self.likeness.thesaurus)
        if start is None or attempts.is_simple(self.sights, gist, start, (*self.game.verbs, *self.wordings.commands)):
            return None
        return attempts.fruitless(self.sights, gist, start)

    def _echo(self) -> str:
        """That what was asked for cannot be done at this prompt, in the player's own words."""
        return f"This is not the moment {f'to {self._deed}' if self._deed else 'for that'}."

    def _untimely(self) -> Puzzled | None:
        """A real command, typed while something else has to be settled."""
        verb = self.gist.words[self._verb_at] if self._verb_at is not None else ""
        plain = self._plain
        if self.gist.is_question and not self.gist.is_request:
            return None
        if self.wordings.free or not verb or verb in self.game.verbs or not isinstance(plain, Puzzled):
            return None
        if self.gist.denies or self.gist.words[0] in _NO_DEED or (self.wordings.in_scene and not self._deed):
            return None
        if plain.fault == "moment" or (plain.fault == "verb" and (verb in EVERY_VERB or self.wordings.in_scene)):
            other_words = self.wordings.in_scene and verb not in EVERY_VERB
            advice = "Which of these comes closest?" if other_words else "Choose one of these first."
            return Puzzled(f"{self._echo()} {advice}", "moment")
        return None

    def _last_resort(self) -> Reading | None:
        """The start of a command that only looks, a noun by itself, or an unknown verb with a known noun."""
        wordings, typed, word = self.wordings, self.typed, self.gist.words[0]
        if word in wordings.starters and word not in meaning.LITTLE:
            return None
        starting = [] if word in self.gist.lists.empty else wordings.parser.starting(word)
        if len(starting) == 1 and starting[0] in wordings.commands and wordings.commands[starting[0]].looks:
            return wordings.command((starting[0], *typed[1:]))
        describing = responses.describing_verb(self.sights)
        if wordings.free and describing and self.sights.find(typed) and (not starting or len(word) > 3):
            return wordings.as_typed((describing, *typed))
        if wordings.free and starting and not typed[1:]:
            return Which([(name,) for name in starting], doubted=len(starting) == 1)
        if word in self.gist.lists.empty or not typed[1:] or wordings.in_scene:
            return None
        return responses.unknown_verb(self.sights, typed)


def _is_refusal(reading: Reading) -> bool:
    return isinstance(reading, Puzzled) and not reading.fault
