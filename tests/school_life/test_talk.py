"""The shipped campaign has enough to say."""

from collections import Counter

from msgspec.structs import replace

from game.activities.social import small_talk
from game.activities.social.events import Said
from game.mechanics.speech import Speech
from game.world.person import PLAYER, Memory
from tests.school_life.terms import begin, skip_to


def wording(play, event):
    """A line with whatever it speaks of left the same, so that two uses of one frame compare equal."""
    if isinstance(event, Said):
        return event.text
    same = {"memory": Memory("skip", PLAYER, "", 0)} if event.memory else {}
    return replace(event, **same).page(play)[0].text


def something_happens(play, witness):
    culprit = next(each for each in play.students if each is not witness)
    play.player.memories.clear()
    witness.memories = [Memory("skip", culprit.id, "", play.tick)]


def test_twenty_daily_talks_with_a_friend_repeat_no_line(shipped):
    first = begin(shipped)
    written = [each.id for each in first.play.students if each.sheet]
    made_up = next(each.id for each in first.play.students if not each.sheet)
    for name, temperament in [(each, "") for each in written] + [
        (made_up, each) for each in shipped.content.temperaments
    ]:
        game = type(first).restore(shipped, first.snapshot())
        play, heard = game.play, []
        friend = play.person(name)
        friend.temperament = temperament or friend.temperament
        game.state.steps[name] = len(play.minds.bond_steps)
        for day in range(20):
            game.state.date = day
            play.sync_clock()
            friend.feelings[PLAYER], friend.place = 30, play.player.place
            something_happens(play, friend)
            events = game.apply(("talk", name))
            replies = game.options("reply")
            assert replies, (name, temperament, day)
            events += game.apply(replies[day % len(replies)]) + game.apply(("bye",))
            heard += [wording(play, each) for each in events if isinstance(each, Said | Speech)]
        assert len(heard) >= 60 and len(set(heard)) == len(heard), (name, temperament)


def test_a_terms_gossip_uses_no_frame_more_than_twice_from_one_speaker(shipped):
    play = begin(shipped).play
    for speaker in play.students:
        speaker.feelings[PLAYER], play.events = 0, []
        for _ in range(shipped.ticks // shipped.per_day):
            something_happens(play, speaker)
            small_talk.share_news(play, speaker)
        frames = Counter(wording(play, event) for event in play.events)
        assert len(frames) >= 20 and max(frames.values()) == 2


def test_classmates_make_the_same_moves_to_one_another(shipped):
    game = begin(shipped)
    skip_to(game, 4 * shipped.per_week)
    done = {mark for person in game.play.students for mark in person.marks}
    assert {"did.thank", "did.apology", "did.back", "did.explain"} <= done and done & {"did.joke", "did.jeer"}


def test_no_way_of_replying_is_always_right(shipped):
    remarks = [each for talk in shipped.content.talks.values() for each in talk.replies.items()]
    for tone in "kind", "frank", "funny", "curious":
        results = Counter(remark.bond for used, remark in remarks if used == tone)
        assert min(results[1], results[0], results[-1]) >= results.total() // 10


def test_no_place_in_the_list_of_replies_is_always_right(shipped):
    for place in range(3):
        results = Counter(list(talk.replies.values())[place].bond for talk in shipped.content.talks.values())
        assert min(results[1], results[0], results[-1]) >= results.total() // 10


def test_nobody_passes_on_as_hearsay_what_happened_to_themselves(shipped):
    play = begin(shipped).play
    speaker, other, third = play.students[:3]
    speaker.memories = [
        Memory("help", other.id, speaker.id, play.tick),
        Memory("help", speaker.id, other.id, play.tick),
    ]
    assert not small_talk.share_news(play, speaker)
    speaker.memories.append(Memory("help", other.id, third.id, play.tick))
    assert small_talk.share_news(play, speaker)
