import pytest

from game.authoring.check import check
from game.cli import main

SCENE = """scenes:
  - id: a
    title: A
    goto: deeper
    steps:
      deeper:
        choices:
          - label: Go
            check: luck medium
            fail: |
              {}
"""


def found(folder):
    return [(each.file, each.line, each.message) for each in check([folder]).problems]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("Hello, { name }.", "Write {name}."),
        ("Hello, {player name}.", "Write {name}."),
        ("Hello, {$name}.", "Write {name}."),
        ("Hello, {{name}}.", "Write {name}."),
        ("It is {name's} turn.", "Write {name}'s."),
        ("Hello, {name. Sit.", "Write {name}."),
        ("Hello, name}.", "Write {name}."),
        ("It is {hot|cold}.", "use `asides`"),
        ("$name shuts it.", "Write {name}."),
        ("So [who] says.", "Write {who}."),
        ("You trip. -> deeper", "`goto: deeper`"),
        ("You trip. [[Go on|deeper]]", "`goto: deeper`"),
        ("It is <b>dark</b>.", "takes no markup"),
        ("It is **dark**.", "takes no markup"),
        ("One.\\nTwo.", "takes no markup"),
        ("hp -2", "hp: -2"),
        ("You trip. -2 HP", "hp: -2"),
        ("You find it. (money +3)", "money: 3"),
        ("set tripped", "set: tripped"),
        ("goto deeper", "goto: deeper"),
        ("deeper", "goto: deeper"),
        ("None", "leave the key out"),
        ("You see that {who.they} is late.", '"they is"'),
        ("{They} are late.", '"she are"'),
        ("So {they} walks on.", '"they walks"'),
        ("So {they}'re late.", '"she\'re"'),
    ],
)
def test_text_that_would_be_shown_raw_is_reported_with_its_fix(pack, text, advice):
    [(_, line, message)] = found(pack(SCENE.replace("title: A", "title: A\n    who: anyone").format(text)))
    assert line == 11 and advice in message


@pytest.mark.parametrize(
    "text",
    [
        "{name}'s set is {1, 2, 3}, and it costs $5.",
        "You read *Jellies* [sic]. The money: gone.",
        "You give up.",
        "She points 2 fingers at it.",
        "What would {they} have said? So {they} always said.",
    ],
)
def test_ordinary_prose_is_left_alone(pack, text):
    assert found(pack(SCENE.format(text))) == []


def test_a_verb_may_agree_with_somebody_whose_pronouns_are_known(pack):
    scene = (
        "characters: {id: bea, name: Bea, pronouns: she}\nscenes: {id: a, title: A, who: bea, text: '{who.they} %s.'}"
    )
    assert found(pack(scene % "is")) == [] and len(found(pack(scene % "are"))) == 1


def test_a_placeholder_in_a_name_that_is_kept_as_written_is_an_error(pack):
    [(_, _, message)] = found(pack('characters: {id: twin, name: "{name}\'s twin"}'))
    assert "not filled in here" in message


@pytest.mark.parametrize("name", ["b.yaml.txt", "b.YML.txt", "b.ymal", "b.txt", "b"])
def test_a_pack_file_under_the_wrong_name_is_reported(pack, name):
    folder = pack("scenes: {id: a, title: A}")
    (folder / name).write_text("# Mine\n\nscenes: {id: b, title: B}")
    [(file, _, message)] = found(folder)
    assert file == name and "called b.yaml" in message


def test_notes_scripts_and_backups_beside_a_pack_are_left_alone(pack):
    folder = pack("scenes: {id: a, title: A}")
    for name, text in {"notes.txt": "Ideas: many", "test.txt": "pack: .\nlook", "a.yaml.bak": "scenes: []"}.items():
        (folder / name).write_text(text)
    assert found(folder) == []


@pytest.mark.parametrize("text", ["", "# Soon\n", "scenes:\n", "scenes: []", "null"])
def test_an_empty_pack_is_an_error(pack, text):
    [(_, _, message)] = found(pack(text, alone=False))
    assert "The pack is empty" in message


@pytest.mark.parametrize("text", [None, "scenes: {id: a}", "items: {id: salt, price: 2}\nclues: {id: a, name: A}"])
@pytest.mark.parametrize("command", [["check"], ["check", "--json"], ["list", "scenes", "--pack"]])
def test_escape_codes_in_a_folders_name_do_not_reach_the_terminal(tmp_path, capsys, text, command):
    folder = tmp_path / "p\x1b[31m\x9b2J"
    folder.mkdir()
    if text:
        (folder / "a\x1b[0m.yaml").write_text("campaign: {standalone: true}\nplaces: {id: h, name: H}\n" + text)
    main([*command, str(folder)])
    shown = "".join(capsys.readouterr())
    assert shown and "\x1b" not in shown and "\x9b" not in shown
