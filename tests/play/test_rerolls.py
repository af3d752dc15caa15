PACK = """
scenes:
  - id: door
    title: Door
    kind: called
    text: Stuck.
    choices:
      - {label: Force, check: strength medium, pass: Open., fail: Shut.}
      - {label: Lift, check: strength 31, pass: Open., fail: Shut.}
      - {label: Oil, check: alchemy easy, pass: Open., fail: Shut.}
      - {label: Think, check: smart 5, rushed: true, pass: Open., fail: Shut.}
"""


def tired(start):
    return start().scene("door", "force", dice=[7]).do("reroll", dice=[8])


def test_exhaustion_begins_only_after_the_second_result_is_kept(start):
    t = tired(start)
    assert t.roll.total == 18 and t.prose == ["Open."] and t.me.exhausted


def test_there_is_only_one_reroll(start):
    assert start().scene("door", "oil", dice=[4]).do("reroll", dice=[1]).prose == ["Shut."]


def test_accepting_a_failure_does_not_tire(start):
    t = start().scene("door", "force", dice=[7]).do("accept")
    assert t.prose == ["Shut."] and not t.me.exhausted


def test_exhaustion_takes_four_from_the_next_roll_only(start):
    t = tired(start)
    assert t.scene("door", "force", dice=[12]).roll.total == 18
    assert t.scene("door", "force", dice=[12]).roll.total == 22


def test_exhaustion_touches_casts_but_a_cast_is_never_rerolled(start):
    t = tired(start).scene("door", "think", dice=[(7, 8)])
    assert t.verbs == {"spend", "accept"} and t.do("accept").roll.total == 3


def test_exhaustion_ends_with_the_block(start):
    assert not tired(start).do("wait").me.exhausted


def test_a_natural_twenty_is_nothing_special_and_a_hopeless_check_offers_no_reroll(start):
    assert start().scene("door", "lift", dice=[20]).prose == ["Shut."]


def test_a_natural_one_is_nothing_special(start):
    assert start(attributes={"strength": 16}).scene("door", "force", dice=[1]).prose == ["Open."]
