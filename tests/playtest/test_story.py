from game.cli import main

STORY = """
clues: [{id: key, name: Key}]
scenes:
  - id: door
    title: 'The "Door" <b>'
    urgent: true
    text: Hm.
    choices: [{label: Knock, goto: end}, {label: Pick it, check: luck easy, pass: {clue: key, scene: hall}}]
    steps: {end: {text: Nobody.}}
  - {id: hall, title: Hall, kind: called, text: Hm., set: inside}
  - {id: safe, title: Safe, urgent: true, if: clue.key and flag.inside and money > 900, text: Hm., set: rich}
  - {id: rain, title: Rain, urgent: true, text: Wet.}
endings: [{id: rich, name: Rich, if: flag.rich}, {id: poor, name: Poor}]
"""


def graph(capsys, folder, *name):
    assert main(["graph", *name, "--pack", str(folder)]) == 0
    return [line.strip() for line in capsys.readouterr().out.splitlines()]


def test_an_endings_graph_holds_only_what_leads_to_it_and_no_link_that_others_imply(pack, capsys):
    folder = pack(STORY)
    lines = graph(capsys, folder, "rich")
    names = {line[:2]: line.split()[-1].strip('"])') for line in lines if "<br>" in line}
    arrows = {(names[line[:2]], line[3:-3], names[line[-2:]]) for line in lines if "->" in line}
    assert arrows == {
        ("door", "-->", "hall"),
        ("hall", '-.->|"flag.inside"|', "safe"),
        ("safe", '-.->|"flag.rich"|', "rich"),
    }
    assert "rain" not in names.values() and any("scene rain" in line for line in graph(capsys, folder))


def test_a_scenes_graph_has_its_steps_both_results_of_a_roll_and_no_markup(pack, capsys):
    text = "\n".join(graph(capsys, pack(STORY), "door"))
    assert text.startswith('flowchart TD\nn0["The #34;Door#34; #60;b#62;"]')
    assert all(
        part in text for part in ('"Pick it<br>luck easy"', '"pass<br>gives clue.key"', '"fail"', '["end"]', "Hall")
    )


def test_an_unknown_id_gets_a_suggestion(pack, capsys):
    assert main(["graph", "dor", "--pack", str(pack(STORY))]) == 2
    assert "'door'" in capsys.readouterr().err


def test_the_page_leads_with_what_was_shut_out_and_colours_the_map_by_coverage(pack, playtest, tmp_path):
    playtest("--pack", pack(STORY), "--runs", 7, "--html", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    attention, _, rest = page.partition("<h2>Needs your attention</h2>")[2].partition("<h2>")
    assert "scene safe" in attention and "encounter" not in attention
    assert '<g class="never scenes" tabindex="0">\n    <title>Safe ' in rest
    assert '<span class="wholly" title="Rain ' in rest


def test_the_graph_joins_whatever_scores_to_the_endings_and_epilogues_that_ask_about_the_score(pack, capsys):
    lines = graph(capsys, pack("""
counters:
  - {id: hawk, name: Hawk, group: houses, yours: flag.house == hawk}
  - {id: luna, name: Luna, group: houses}
  - {id: roof, name: Roof, start: 5}
scenes:
  - {id: sorting, title: Sorting, urgent: true, text: Hm., set: {house: hawk}}
  - {id: quiz, title: Quiz, urgent: true, text: Hm., add: {houses: 2}}
  - {id: gale, title: Gale, urgent: true, text: Hm., add: {roof: -5}}
  - {id: slates, title: Slates, urgent: true, text: Hm., add: {roof: 1}}
endings:
  - {id: cup, name: Cup, if: leader.houses == yours.houses}
  - {id: close, name: Close, if: counter.hawk + 1 > counter.luna}
  - {id: plain, name: Plain}
epilogues: [{id: wet, if: counter.roof <= 1, text: Drips.}]
"""))  # fmt: skip
    names = {line[:2]: line.split()[-1].strip('"/])') for line in lines if "<br>" in line}
    arrows = {(names[line[:2]], names[line[-2:]]) for line in lines if "->" in line}
    assert arrows == {("sorting", "cup"), ("quiz", "cup"), ("quiz", "close"), ("gale", "wet")}
    assert any("Plain<br>if no earlier ending holds" in line for line in lines)
