"""Coverage of what is neither a choice nor the result of one."""

from game.cli import main

PACK = """
campaign: {standalone: true, crowd: 0, weeks: 1}
places: [{id: yard, name: the yard, offers: [sleep, eat], text: Cobbles.}]
characters: [{id: tutor, name: Tutor, role: staff, haunts: yard}]
courses:
  - {id: sums, name: S, teacher: tutor, place: yard, meets: monday morning, core: true, subject: divination, die: smart}
lessons:
  - {id: one, course: sums, title: One, checks: [{text: A., pass: Yes., fail: No.}, {text: B.}, {text: C.}, {text: D.}]}
clues: [{id: mud, name: Mud}]
things:
  - {id: pump, name: pump, place: yard, secrets: [{id: deep, if: RICH, text: Deep.}, {id: wet, text: Wet., clue: mud}]}
topics: [{id: rain, name: rain, answers: [{who: tutor, if: RICH, text: Often.}]}]
replies: [{id: sniff, who: tutor, shown: mud, if: RICH, text: Hm.}]
tables: [{id: finds, rows: [Dust., {if: RICH, text: Gold.}]}]
scenes:
  - {id: sweep, title: Sweep, urgent: true, text: Dusty., table: finds, asides: [{if: RICH, text: A.}, {text: B.}]}
endings: [{id: end, name: End}]
epilogues: [{id: rich, if: RICH, text: Rich.}, {id: home, always: true, text: Home.}]
passages: [{id: coda, ending: end, if: RICH, text: Coda.}]
""".replace("RICH", "money >= 900")


def test_passages_that_no_run_got_are_listed_and_those_that_ran_are_not(playtest, tmp_path):
    (path := tmp_path / "yard.yaml").write_text(PACK)
    unseen = playtest("--pack", path, "--runs", 24)["coverage"]["passages"]["unseen"]
    assert {each["what"] for each in unseen if each["own"]} == {
        "thing pump, secret 1", "topic rain, answer 1", "reply sniff", "table finds, row 2", "scene sweep, aside 1",
        "epilogue rich", "ending end, aside 1",
    }  # fmt: skip
    assert all("money >= 900" in each["reason"] and each["line"] for each in unseen if each["own"])


def test_an_epilogue_about_a_friend_counts_when_it_is_told(playtest, pack):
    folder = pack("""
scenes: [{id: chum, title: Chum, urgent: true, who: anyone, text: Hello., bond: {who: 90}}]
epilogues: [{id: letter, for_friend: true, if: made_up, text: A letter.}]
""")
    passages = playtest("--pack", folder, "--bot", "socialite", "--runs", 1)["coverage"]["passages"]
    assert (passages["own_seen"], passages["own_total"]) == (1, 1)


def test_the_headline_counts_passages_and_names_the_text_that_it_does_not(tmp_path, capsys):
    (path := tmp_path / "yard.yaml").write_text(PACK)
    main(["playtest", "--pack", str(path), "--runs", "2", "--jobs", "1"])
    said = " ".join(capsys.readouterr().out.split())
    assert "only by staging" in said and "That leaves out the descriptions and remarks in `places`" in said
