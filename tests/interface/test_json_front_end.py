"""`play --json`, as another program would drive it."""

import json
import os
import random
import subprocess
import sys

import pytest

from game.text.page import as_text


class Client:
    def __init__(self, saves, *flags, hash_seed="0"):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "game", "play", "--json", "--saves", str(saves), *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
        )
        self.last = json.loads(self.process.stdout.readline())

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)
        self.last = json.loads(self.process.stdout.readline())
        return self.last

    def close(self):
        assert self.process.communicate()[0] == ""
        assert self.process.returncode == 0


@pytest.mark.parametrize("flags", [["--seed", "11"], ["--seed", "12", "--attributes", "1,1,1,1,1,1,1,1"]])
def test_picking_options_at_random_reaches_the_report_card(tmp_path, flags):
    client, chance = Client(tmp_path, "--new", "--quick", *flags), random.Random(flags[1])
    for _ in range(50_000):
        if client.last["over"]:
            break
        options = client.last["options"]
        verb = chance.choice(sorted({each.split()[0] for each in options}))  # or free actions would swamp the rest
        line = chance.choice([each for each in options if each.split()[0] == verb])
        assert client.send(line)["ok"], line
    assert (client.last["over"], client.last["options"], client.last["state"]) == (True, [], "over")
    assert "report card" in client.last["text"]
    client.close()


def test_the_same_commands_give_the_same_game_whatever_comes_between(tmp_path):
    plain, chance = Client(tmp_path / "a", "--new", "--quick", "--seed", "5", hash_seed="1"), random.Random(5)
    fussy = Client(tmp_path / "b", "--new", "--quick", "--seed", "5", hash_seed="2")
    for turn in range(120):
        line = chance.choice(plain.last["options"][:4])
        if turn % 3 == 0:
            fussy.send("look"), fussy.send("sheet"), fussy.send(line), fussy.send("undo")
        if turn % 50 == 25:
            fussy.close()
            fussy = Client(tmp_path / "b", hash_seed=str(turn))
        assert fussy.send(line) == plain.send(line)
    plain.close(), fussy.close()


def test_a_class_reports_its_rolls_in_the_documented_shape(tmp_path):
    client = Client(tmp_path, "--new", "--quick", "--seed", "2", "--attributes", "9,9,9,9,15,9,9,9")
    events = client.send("attend at once")["events"]
    checks = [event for event in events if event.get("reason") == "lesson" and not event["reroll"]]
    assert len(checks) == 4
    for roll in checks:
        assert (roll["type"], roll["rule"], roll["actor"], roll["value"]) == ("roll", "attribute", "player", 15)
        assert roll["total"] == roll["value"] + sum(roll["dice"]) + sum(roll["modifiers"].values())
    assert [event["successes"] for event in events if event["type"] == "lesson"] == [4]
    assert client.last["clock"]["day"] == "monday"
    assert not client.send("xyzzy")["ok"]
    client.close()


@pytest.mark.parametrize("seed", [1, 2])
def test_every_option_and_number_means_what_it_says(player_of, shipped, seed):
    """Verbs are picked evenly, so that the rare ones get their turn."""
    player, chance = player_of(shipped, seed=seed, quick=False), random.Random(seed)
    for _ in range(500):
        if player.game.over:
            break
        options = [line for line in player.console.prompt.options if line not in ("skip week", "skip day")]
        verb = chance.choice(list(dict.fromkeys(line.split()[0] for line in options)))
        line = chance.choice([each for each in options if each.split()[0] == verb])
        player(line)
        assert player.console.history.commands[-1] == line, as_text(player.reply.page)
        player(str(chance.randint(1, len(player.console.menu.entries))))
        assert player.reply.ok, as_text(player.reply.page)
        player("options")
