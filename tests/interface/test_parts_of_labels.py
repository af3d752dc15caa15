"""Every shipped label typed in part, and every command's first word typed alone."""

import re
from itertools import islice

import pytest

from game.activities.scene import scenes
from game.console import patterns
from game.console.gist import Gist
from game.console.lexicon import Lexicon
from game.console.likeness import Likeness
from game.console.meaning import stems
from game.console.parser import Parser
from game.console.readings import Meant, Puzzled, Which
from game.content.phrases import folded
from game.fsm.registry import FLOWS
from game.text.menu import Menu, MenuLine
from game.world.frames import SceneFrame

NEGATION = re.compile(r"\b(not|no|never|nothing|nobody|without|instead|refuse|decline|deny|pretend|stop)\b|n't")
SLIGHT = {"a", "an", "the", "some", "my", "it"}
SAMPLED = 15
"""One prompt in so many is tried with paraphrases, which are slower. Set it to 1 after changing how they match."""
VERBS = {name for flow in FLOWS.values() for name in flow.every_verb}


def parts(label):
    """The first word, the last, each half, and the label without each one of its words."""
    words = label.split()
    half = len(words) // 2
    cuts = [words[:1], words[-1:], words[:half], words[half:], *(words[:n] + words[n + 1 :] for n in range(len(words)))]
    return [list(cut) for cut in dict.fromkeys(map(tuple, cuts)) if cut]


def essentials(text):
    return [word for word in folded(text).split() if word not in SLIGHT]


def prompts(game):
    """Stand at every step that has choices, with all of them on show and unlocked."""
    for section in ("scenes", "lessons", "exams", "encounters"):
        for name in getattr(game.campaign.content, section):
            for step, labelled in game.campaign.script(section, name).labelled.items():
                if labelled:
                    game.state.stack[1:] = [SceneFrame(section=section, id=name, step=step, state="choose", who="pim")]
                    yield Parser(Lexicon(game))


def test_no_part_of_a_shipped_choice_takes_another_choice_or_drops_its_negation(player_of, shipped, monkeypatch):
    game = player_of(shipped).game
    monkeypatch.setattr(game.play, "holds", lambda *condition: True)
    monkeypatch.setattr(scenes, "lock", lambda *choice: "")
    taken = asked = 0
    for parser in prompts(game):
        labels = parser.lexicon.spelled(game.verbs["choose"].slots[0])
        for key, label in labels.items():
            assert parser.parse(["choose", *label.split()])[1] == key, label
            for typed in parts(label):
                said, parsed = " ".join(typed), parser.parse(typed)
                if isinstance(parsed, Which | Puzzled):
                    asked += 1
                    continue
                taken += 1
                picked = labels[parsed[1]]
                if essentials(said) in map(essentials, [picked, *parser.lexicon.other_words(parsed)]):
                    continue
                assert parsed[1] == key, (said, label, picked)
                assert NEGATION.findall(said.lower()) == NEGATION.findall(picked.lower()), (said, picked)
                assert folded(said) not in VERBS, (said, picked)
    assert taken > 4000 and asked > 4000


def is_other_word(lexicon, action, said):
    return stems(folded(said).split()) in [stems(folded(each).split()) for each in lexicon.other_words(action)]


def taken_as_a_paraphrase(lexicon, labels, typed):
    menu = Menu([], [MenuLine(label, "", ("choose", key, "")) for key, label in labels.items()])
    reading = Likeness(Gist(lexicon, tuple(typed)), menu).reading()
    return reading.action if isinstance(reading, Meant) else None


def test_no_part_or_denial_of_a_shipped_choice_passes_for_a_paraphrase_of_something_else(
    player_of, shipped, monkeypatch
):
    game = player_of(shipped).game
    monkeypatch.setattr(game.play, "holds", lambda *condition: True)
    monkeypatch.setattr(scenes, "lock", lambda *choice: "")
    taken = 0
    for parser in islice(prompts(game), 0, None, SAMPLED):
        lexicon = parser.lexicon
        labels = lexicon.spelled(game.verbs["choose"].slots[0])
        for key, label in labels.items():
            for denial in "don't", "refuse to", "pretend to":
                action = taken_as_a_paraphrase(lexicon, labels, f"{denial} {label}".split())
                assert not action or action[1] != key or is_other_word(lexicon, action, f"{denial} {label}"), label
            for typed in parts(label):
                if not (action := taken_as_a_paraphrase(lexicon, labels, typed)):
                    continue
                taken += 1
                said, picked = " ".join(typed), labels[action[1]]
                if is_other_word(lexicon, action, said):
                    continue
                if essentials(said) != essentials(picked):
                    assert action[1] == key, (said, label, picked)
                    assert NEGATION.findall(said.lower()) == NEGATION.findall(picked.lower()), (said, picked)
                    assert folded(said) not in VERBS, (said, picked)
    assert taken > 10000 / SAMPLED


@pytest.fixture
def idle(player_of, shipped):
    """In a full block, when anything could be started."""
    player = player_of(shipped)
    player("wait", "go yard")
    assert len(player.game.state.stack) == 1
    return player


def spends_time(player, line):
    """Type a line at the main list, and take back whatever it did."""
    tick = player.game.play.tick
    player("options", line)
    play = player.game.play
    spent = play.tick != tick or play.free.spent
    if player.reply.changed:
        player("undo")
    return spent


def test_no_part_of_a_shipped_title_spends_time(idle, shipped):
    titles = [each.name for each in shipped.content.pastimes.values()]
    titles += [scene.title for scene in shipped.scenes_by_kind["action"]]
    lines = {
        " ".join(typed)
        for title in titles
        for typed in parts(title)
        if essentials(" ".join(typed)) != essentials(title)
    }
    assert len(lines) > 150
    for line in filter(lambda line: spends_time(idle, line), sorted(lines)):
        assert folded(line) in ("wait", "do the mending"), "only a whole command may"


def test_only_a_verb_that_is_whole_by_itself_spends_time_alone(idle):
    words = {name.split()[0] for name in (*VERBS, *idle.console.commands)} - {"undo", "again"}
    words |= {word[:length] for word in words for length in (1, 2, 3)} - {"g"}
    words |= patterns.first_words(idle.game.campaign) - {"g", "undo"}
    spending = {word for word in sorted(words) if spends_time(idle, word)}
    whole = {name for name, verb in idle.game.verbs.items() if all(slot.optional for slot in verb.slots)}
    assert {"wait", "sleep", "care", "skip"} <= spending <= whole | {"z"}
