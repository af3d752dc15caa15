"""Random edits to a campaign that leave it whole. To a save, an id that is renamed has also been removed."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

import game
from game.content.index import Campaign
from game.content.schema.pack import SECTIONS, Content
from game.content.schema.school import Block

WORD = re.compile(r"(?<![\w\\])[a-z]\w+")


@cache
def engine_words():
    """Keys, values and names in conditions, which an id may happen to spell."""
    source = "".join(path.read_text(encoding="utf-8") for path in Path(game.__file__).parent.glob("[crs]*/**/*.py"))
    minds = "".join(path.read_text(encoding="utf-8") for path in Path(game.__file__).parent.glob("minds/*.py"))
    return set(re.findall(r'"(\w+)"', source + minds)) | set(re.findall(r"^    (\w+): ", source, re.MULTILINE))


def edited(campaign, luck, share):
    content, data = campaign.content, msgspec.to_builtins(campaign.content)
    data["campaign"] = msgspec.structs.asdict(content.campaign)
    text = msgspec.json.encode(data).decode()
    ids = [name for section in SECTIONS for name in getattr(content, section)]
    ids += [step for scene in content.scenes.values() for step in scene.steps]
    renamed = {name for name in ids if luck.random() < share and name not in engine_words()}
    renamed |= {luck.choice(content.campaign.days[:5]), luck.choice(["preparation", "lunch", "evening"])}
    text = WORD.sub(lambda word: word[0] + "x" * (word[0] in renamed), text)
    content, uses = msgspec.json.decode(text, type=Content), Counter(WORD.findall(text))
    for section in SECTIONS:
        kept = [pair for pair in getattr(content, section).items() if uses[pair[0]] > 2 or luck.random() > share]
        luck.shuffle(kept)
        setattr(content, section, dict(kept))
    setting = content.campaign
    setting.blocks = (
        *setting.blocks[:2],
        *[Block(id="elevenses", kind="short")] * luck.randint(0, 1),
        *setting.blocks[2:],
    )
    setting.days, setting.weeks = (*setting.days, *["eighthday"] * luck.randint(0, 1)), luck.choice([8, 12, 14])
    content.rules = replace(content.rules, hp_per_endurance=luck.randint(1, 4), essence_max=luck.randint(1, 9))
    return Campaign(content)
