import pytest

from game.authoring.check import check
from game.content.folders import CAMPAIGN, CORE, STARTER
from game.content.yaml_slips import slips
from tests.packs.conftest import EXAMPLE

HEAD = "scenes:\n  - id: a\n    title: A\n"
SLIPS = """scenes:
  - id: a
    title: Lesson 1: Lamps
    text: {teacher} hands out jumpers.
    choices:
      - label: Ask
         check: luck easy
        pass: "Gerald," you say.
       fail: >
          "Who?" she says: twice.
         She means it.
   - id: b
    title: "Fine: quoted"
"""


def found(pack, text):
    return [(each.line, each.message) for each in check([pack(text)]).problems]


def test_every_common_slip_in_a_file_is_quoted_with_its_own_fix(pack):
    wanted = {
        3: '`title: "Lesson 1: Lamps"`',
        4: '`text: "{teacher} hands out jumpers."`',
        7: "Remove a space",
        8: "Write `pass: >`",
        9: "Add a space",
        11: "line it up with line 10",
        12: "line it up with line 2",
    }
    problems = found(pack, SLIPS)
    assert [line for line, _ in problems] == list(wanted)
    for line, message in problems:
        assert wanted[line] in message and SLIPS.split("\n")[line - 1].strip() in message


def test_a_rarer_slip_is_reported_beside_the_common_ones(pack):
    assert [line for line, _ in found(pack, HEAD + "\thp: 1\n    text: Note: wet")] == [4, 5]


def test_the_scan_finds_nothing_in_sound_files():
    files = [path for folder in (CORE, CAMPAIGN, STARTER, EXAMPLE) for path in folder.rglob("*.yaml")]
    assert files and [slip for path in files for slip in slips(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize(
    ("keys", "named"),
    [("money: 5\n      set: went", "`money:`, `set:`"), ("choices:\n        - label: Go", "`choices:`")],
)
@pytest.mark.parametrize("text", ["You go.", "You go"])
def test_keys_indented_into_block_text_are_warned_of_at_their_line(pack, text, keys, named):
    [(line, message)] = found(pack, f"{HEAD}    text: >\n      {text}\n      {keys}")
    assert line == 6 and named in message and "`text:` on line 4" in message


def test_prose_that_wraps_before_a_colon_is_not_taken_for_a_key(pack):
    assert (
        found(pack, HEAD + "    text: >\n      She wants\n      money: all of it.\n      Points: none.\n    hp: 1")
        == []
    )


@pytest.mark.parametrize("label", ["Quit", "Help!", "look", "Undo", "Save"])
def test_a_label_that_is_a_command_is_warned_of(pack, label):
    [(line, message)] = found(pack, f"{HEAD}    choices:\n      - label: Help her up\n      - label: {label}")
    assert line == 6 and "also a command" in message


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ("if: week => 2", "Write `>=`"),
        ("if: week =< 2", "Write `<=`"),
        ("when: week > 2", "Did you mean 'if'?"),
        ("condition: week > 2", "Did you mean 'if'?"),
        ("description: Wet.", "Did you mean 'text'?"),
        ("options: [{label: Go}]", "Did you mean 'choices'?"),
        ("choices: {label: Go, check: luck easy, success: Yes.}", "Did you mean 'pass'?"),
        ("choices: {label: Go, check: luck easy, failure: No.}", "Did you mean 'fail'?"),
    ],
)
def test_a_habit_from_elsewhere_is_told_the_word_used_here(pack, keys, advice):
    [(_, message)] = found(pack, f"{HEAD}    {keys}")
    assert advice in message


def test_a_map_symbol_is_reported_as_written(pack):
    [(_, message)] = found(pack, "maps: {id: a, name: A, grid: '@TE'}")
    assert "'T' is not a map symbol" in message


SUPPLIES = """characters: {id: vane, name: Dr Vane, role: staff}
courses: {id: moths, name: Moths, teacher: vane, place: hall, meets: monday morning, core: true}
spells: {id: glow, name: Glow}
items: [{id: tonic, name: tonic}, {id: dust, name: dust}]
lessons: {id: one, course: moths, title: One, spell: glow, checks: [a, b, c, d], closing: {recipe: brew, give: dust}}
recipes: {id: brew, name: Brew, craft: cooking, difficulty: 12, ingredients: dust, makes: tonic}
"""


@pytest.mark.parametrize(
    ("sound", "broken"),
    [
        ("c, d]", "c]"),
        ("title: One", "titel: One"),
        ("id: one", "idd: one"),
        ("course: moths", "course: moth"),
        ("title: One", "title: One, meeting: 2"),
        ("teacher: vane, ", ""),
        ("monday morning", "munday morning"),
        ("difficulty: 12", "difficulty: hard"),
        ("craft: cooking", "craft: cookery"),
        ("ingredients: dust", "ingredients: dusk"),
    ],
)
def test_a_broken_lesson_or_recipe_does_not_make_what_it_supplies_look_unreachable(pack, sound, broken):
    assert found(pack, SUPPLIES) == []
    assert [each.level for each in check([pack(SUPPLIES.replace(sound, broken))]).problems] == ["error"]


CELLAR = """scenes:
  - id: cellar
    title: The Cellar
    text: >
      The door is open.
    choices:
      - label: Go down
        check: luck medium
        pass:
          text: A coin.
          money: 2
          goto: deeper
        fail: You trip.
      - label: Leave
        text: You shut it.
        set: shut
    steps:
      deeper:
        text: It is dark.
  - {id: attic, title: The Attic, if: flag.shut}
"""


@pytest.mark.parametrize(
    ("sound", "slip", "line", "advice"),
    [
        ("          money", "        money", 11, "Add 2 spaces before it, to line it up with line 10"),
        ("          money", "            money", 11, "Remove 2 spaces"),
        ("      The door", "    The door", 5, "further than `text:` on line 4"),
        ("      The door", "The door", 5, "further than `text:` on line 4"),
        (">\n      The door", "> The door", 4, "on the next line"),
        ("- label: Leave", "– label: Leave", 14, "Type `- label:`"),
        ("- label: Leave", "• label: Leave", 14, "Type `- label:`"),
        ("- label: Leave", "-label: Leave", 14, "no space after its dash"),
        ("- label: Leave", "  label: Leave", 14, "Start a new entry with `- label:`"),
        ("      - label: Leave\n", "      label: Leave\n", 14, "has no dash"),
        ("goto: deeper", "goto: attic", 12, "write `scene: attic`"),
        ("goto: deeper", "goto: elsewhere", 12, "write `scene:` in place of `goto:`"),
        ("goto: deeper", "goto: END", 12, "leave the `goto` out"),
        ("goto: deeper", "scene: deeper", 12, "Write `goto: deeper`"),
        ("luck medium", "lcuk medium", 8, "Did you mean 'luck'?"),
        ("luck medium", "luck DC 15", 8, "Write 'luck 15'"),
        ("title: The", "title:\xa0The", 3, "non-breaking space"),
        ("check:", "chekc:", 8, "Did you mean 'check'?"),
        ("steps:", "stpes:", 17, "Did you mean 'steps'?"),
        ("You shut it.", "*Slam* it goes.", 15, '`text: "*Slam* it goes."`'),
        ("You shut it.", "[Slam] it goes.", 15, '`text: "[Slam] it goes."`'),
        ("You shut it.", '"You shut it.', 15, "never closes it"),
        ("You shut it.", "You shut it.\n          She says: good.", 16, "under `>`"),
        ("title: The Cellar", "title:The Cellar", 3, "Write `title: The Cellar`"),
        ("title: The Cellar", "title = The Cellar", 3, "Write `title: The Cellar`"),
        ("set: shut", "set: shut = false", 16, "Write `clear: shut`"),
        ("set: shut", "set: shut = true", 16, "Write `set: shut`"),
        ("set: shut", "set: shut += 2", 16, "Write `add: {shut: 2}`"),
    ],
)
def test_one_slip_is_one_problem_with_its_line_and_its_fix(pack, sound, slip, line, advice):
    [(found_at, message)] = found(pack, CELLAR.replace(sound, slip))
    assert found_at == line and advice in message
