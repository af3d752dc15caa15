"""Answering a question from what the game can already show: a description, a notice, a rule or a line of its text."""

from game.activities.social import lore
from game.console import offers, responses
from game.console.gist import Gist, root
from game.console.likeness import Likeness
from game.console.meaning import Fit
from game.console.parser import EVERY_VERB
from game.console.patterns import Words, key, without_possessive
from game.console.readings import Answer, Reading, Run
from game.console.sights import sentences
from game.console.views import goods, lookup
from game.console.wordings import Wordings
from game.content.grammar import headed, stopped
from game.mechanics.verbs import Slot, section
from game.text import names
from game.text.page import Para, item, prose, title
from game.world import frames
from game.world.play import Play

_PUBLIC = Slot("any", offers.public)
_INGREDIENT = Slot("item", goods.wild)
_PRONOUNS = {"it": "IT", "its": "IT", "he": "HIM", "his": "HIM", "she": "HER", "her": "HER"}
_TAG = section("tag", "tags")
_SKILL = section("skill", "skills")


def _skill(play: Play, name: str) -> Answer:
    level = f"Yours stands at {play.player.skills.get(name, 0)}. `train` raises it, and `rules skills` has the rest."
    return Answer([title(names.noun(play, "skill", name)), item(play.content.skills[name].text), item(level, "dim")])


def _option(wordings: Wordings, gist: Gist) -> Answer | None:
    """What the list says of the option that is asked about."""
    if wordings.game.activity != "enrolment":
        return None
    menu = wordings.prompt.menu
    noted = menu._replace(entries=[each for each in menu.entries if each.note])
    asked = Gist(wordings.lexicon, tuple(gist.content) or gist.typed)
    best, choosing = Likeness(asked, noted).best, not {"which", "who", "whos"}.isdisjoint(gist.words)
    found = [noted.entries[each.option.number] for each in best if choosing or each.coverage]
    return Answer([Para(stopped(headed(each.label, each.note))) for each in found]) if found else None


def _described(wordings: Wordings, words: tuple[str, ...]) -> Reading | None:
    describing = responses.describing_verb(wordings.sights)
    sight = wordings.sights.find(words)
    if sight and sight.ref.startswith("thing:") and not wordings.free:
        return responses.written(wordings.sights, (describing, *words))
    return wordings.understood((describing, *words), {}, keep_verb=True) if describing else None


def fact(wordings: Wordings, gist: Gist, least: int = 1) -> Answer | None:
    """What everybody knows of a subject whose name has at least so many words."""
    found = lore.fact(wordings.play, (key(without_possessive(word)) for word in gist.typed))
    return Answer(prose(names.fill(wordings.play, found.text))) if found and found.length >= least else None


def in_sight(wordings: Wordings, gist: Gist, least: int = 1) -> Answer | None:
    """The written description of something that a question names in at least so many words, or where it is."""
    for _, _, words in gist.spans():
        sight = wordings.sights.find(words) if len(gist.roots_of(" ".join(words))) >= least else None
        if (
            sight
            and sight.text
            and sight.kind != "mention"
            and gist.roots_of(" ".join(words)) >= gist.roots_of(sight.name)
        ):
            return Answer(prose(names.fill(wordings.play, sight.text)), sight)
    return None


def meaning_of(wordings: Wordings, gist: Gist) -> Reading | None:
    """The help for a command, in `what does pass do`."""
    words = [word for word in gist.words if word not in ("the", "option", "command")]
    asks = len(words) == 4 and words[:2] == ["what", "does"] and words[3] in ("do", "mean")
    return Run("help", words[2]) if asks and words[2] in (*wordings.game.verbs, *wordings.commands) else None


def by_name(wordings: Wordings, gist: Gist) -> Reading | None:
    """The description of whatever a question names, and of any others of that kind."""
    play = wordings.play
    if option := _option(wordings, gist):
        return option
    if gist.content and "WARE" not in gist.grams and wordings.sights.at_hand(tuple(gist.content))[0] <= Fit.ALIAS:
        return _described(wordings, tuple(gist.content))
    public = gist.find(_PUBLIC, loosest=Fit.ALIAS)
    if public or not gist.named:
        return offers.notice(play, public[0].values[0]) if public else None
    about = wordings.sights.find(tuple(names.noun(play, "any", gist.named[0]).split()))
    compared = [each for each in gist.named if each.partition(":")[0] == gist.named[0].partition(":")[0]]
    return Answer([part for each in compared for part in lookup.page_of(play, each)], about)


def by_word(wordings: Wordings, gist: Gist) -> Reading | None:
    """A page of the rules or of help, something in sight, or a sentence lately shown, that has a question's words."""
    from game.console import rulebook

    play, spans = wordings.play, [words for _, _, words in gist.spans()]
    subject = wordings.sights.at_hand(tuple(gist.content[-1:]))[0] if gist.content[1:] else Fit.NONE
    if subject <= Fit.ALIAS and not lore.fact(play, gist.content[-1:]):
        return _described(wordings, tuple(gist.content[-1:]))
    if known := fact(wordings, gist):
        return known
    for words in spans:
        if wordings.sights.at_hand(words)[0] <= Fit.ALIAS:
            return _described(wordings, words)
    verbs = {*gist.lists.of_kind["light"], *EVERY_VERB} if gist.content[1:] else set()
    topic = rulebook.topic_named(play, (name for name in map(" ".join, spans) if name not in verbs))
    if skills := gist.find(_SKILL, loosest=Fit.ALIAS) if play.books.bamomaki and topic in ("", "skills") else []:
        return _skill(play, skills[0].values[0])
    if found := gist.find(_INGREDIENT, loosest=Fit.ALIAS):
        return Answer(lookup.page_of(play, f"item:{found[0].values[0]}"))
    if not (topic or gist.content[1:]) and (found := gist.find(_TAG, loosest=Fit.ALIAS)):
        tag = play.content.tags[found[0].values[0]]
        return Answer([title(tag.name), item(tag.text), item("It is a sort of job that magic can be good for.", "dim")])
    if topic:
        return Run("rules", topic)
    commands = {*wordings.game.verbs, *wordings.commands}.difference(gist.lists.of_kind["light"])
    if command := next((word for word in gist.content if word in commands), ""):
        return (
            Run(command) if command in wordings.commands and wordings.commands[command].looks else Run("help", command)
        )
    public = gist.find(_PUBLIC, loosest=Fit.PREFIXES)
    if public:
        return offers.notice(play, public[0].values[0])
    return recalled(wordings, gist) or in_sight(wordings, gist) or _mentioned(wordings, gist)


def _mentioned(wordings: Wordings, gist: Gist) -> Answer | None:
    """The sentence that a closer look at this place would show, with every word of a question that matters."""
    sight = wordings.sights.find(tuple(gist.content)) if wordings.free else None
    return Answer(prose(sight.text), sight) if sight and sight.kind == "mention" else None


def _antecedent(wordings: Wordings, gist: Gist) -> tuple[int, Words]:
    """Where a short question in free time has a pronoun, and the name that it stands for. Failing that, no name."""
    free = isinstance(wordings.game.frame, frames.BlockFrame)
    short = free and gist.is_question and not gist.content[2:] and not gist.named
    found = ((n, wordings.names.get(_PRONOUNS.get(word, ""), ())) for n, word in enumerate(gist.words))
    return next((each for each in found if short and each[1]), (0, ()))


def spelled_out(wordings: Wordings, gist: Gist) -> Words:
    """A question with the name of a person or an item in place of its pronoun, or nothing."""
    place, name = _antecedent(wordings, gist)
    sight = wordings.sights.find(name) if name else None
    if not (sight and sight.ref.startswith(("person:", "item:"))):
        return ()
    owns = gist.words[place] in ("his", "her") and place + 1 < len(gist.words)
    return (*gist.typed[:place], *name[:-1], name[-1] + "'s" * owns, *gist.typed[place + 1 :])


def by_pronoun(wordings: Wordings, gist: Gist) -> Reading | None:
    """The description of whatever a question's pronoun stands for."""
    name = _antecedent(wordings, gist)[1] if gist.words[1:2] != ("it",) else ()  # not `is it spring`
    return _described(wordings, name) if name else None


def recalled(wordings: Wordings, gist: Gist, vaguely: bool = False) -> Answer | None:
    """The latest sentence with more than half of the words that matter, or `vaguely` half, and the one after it.

    Failing that, the latest paragraph that has them all.
    """
    wanted, best, most = set(map(root, gist.content)), "", 0
    for paragraph in wordings.sights.paragraphs:
        if len(wanted & gist.roots_of(paragraph)) > most:
            told = list(sentences(paragraph))
            for place, sentence in enumerate(told):
                if (shared := len(wanted & gist.roots_of(sentence))) > most:
                    best, most = " ".join(told[place : place + 2]), shared
    if not (most and 2 * most + vaguely > len(wanted)):
        best = next((each for each in wordings.sights.paragraphs if wanted and wanted <= gist.roots_of(each)), "")
    return Answer([Para("You have only this to go on.", "dim"), *prose(best)]) if best else None
