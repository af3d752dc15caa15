"""Game: the one door into the engine, for the REPL, the bots and the tests alike. It does no I/O."""

from collections.abc import Callable, Mapping, Sequence

import msgspec

from game.activities.enrolment import enrolment
from game.activities.scene import casting
from game.content.index import Campaign
from game.content.problems import Refused
from game.content.schema.people import Sheet
from game.fsm.registry import FLOWS
from game.mechanics import facts, roster, sheets
from game.mechanics.verbs import Verb
from game.minds import autopilot
from game.world import frames, values
from game.world.events import Action, Event
from game.world.person import PLAYER
from game.world.play import Play
from game.world.state import TERM_OVER, State

MAX_STEPS_IN_A_BLOCK = 20_000
_encode = msgspec.msgpack.Encoder().encode


class Illegal(Refused):
    """The action is not open to the player. Nothing has changed."""


class Stuck(RuntimeError):
    """The content goes round in circles without ever asking the player anything."""


class Game:
    def __init__(self, campaign: Campaign, state: State, quiet: bool = False) -> None:
        self.campaign = campaign
        self.play = Play(campaign, state, facts.compiled)
        self.play.quiet, self.play.likely_cast = quiet, casting.likely
        self.observer: Callable[[], None] = lambda: None
        """Called after each step that the game takes. It must change nothing."""

    @classmethod
    def new(
        cls,
        campaign: Campaign,
        seed: int,
        quick: bool = False,
        given: Sheet | None = None,
        party: Sequence[Sheet] = (),
        names: Sequence[str] = (),
        quiet: bool = False,
        draws: Mapping[str, str] | None = None,
    ) -> "Game":
        """A game that has not begun: call `settle` for its opening events.

        `given` holds a name or attributes settled beforehand. The first of a party is the player, and the rest allies.
        `draws` fixes some of what the seed would settle.
        """
        player = sheets.bare(campaign, Sheet(id="", name="You"), PLAYER, "player")
        first = campaign.setting.blocks[0].id
        state = State(seed=seed, block=first, stack=[frames.BlockFrame()], people={PLAYER: player})
        state.draws = values.settle_draws(campaign.content, seed, draws)
        game = cls(campaign, state, quiet)
        play = game.play
        if not (quick or party):
            enrolment.begin(play, given, list(names))
            FLOWS[frames.Enrolment].advance(play, game.frame)
            return game
        enrolment.become(play, enrolment.with_given(party[0] if party else enrolment.stock_sheet(play), given), True)
        for number, sheet in enumerate(party[1:], 1):
            ally = sheets.create(play, sheet, f"ally_{number}", "student", list(play.player.courses))
            ally.feelings[PLAYER] = campaign.minds.friend
            state.people[ally.id] = ally
            state.party.append(ally.id)
        roster.fill_school(play, list(names))
        return game

    @classmethod
    def restore(cls, campaign: Campaign, snapshot: bytes, quiet: bool = False) -> "Game":
        return cls(campaign, msgspec.msgpack.decode(snapshot, type=State), quiet)

    def snapshot(self) -> bytes:
        return _encode(self.play.state)

    @property
    def state(self) -> State:
        return self.play.state

    @property
    def frame(self) -> frames.AnyFrame:
        return self.play.state.stack[-1]

    @property
    def over(self) -> bool:
        return self.play.state.block == TERM_OVER

    @property
    def activity(self) -> str:
        return self.play.activity

    @property
    def verbs(self) -> dict[str, Verb]:
        """The verbs that the state of the innermost activity allows."""
        frame = self.play.state.stack[-1]
        return FLOWS[type(frame)].verbs(frame).under(self.play)

    def options(self, verb: str = "") -> list[Action]:
        """The legal actions, in a stable order; with a verb, only that verb's."""
        verbs = self.verbs
        if verb:
            return list(verbs[verb].options(self.play)) if verb in verbs else []
        return [action for each in verbs.values() for action in each.options(self.play)]

    def refusal(self, action: Action) -> str | None:
        """Why an action is not legal now, or None if it is."""
        verb = self.verbs.get(action[0])
        return verb.refusal(self.play, action[1:]) if verb else f"You cannot {action[0]} just now."

    def apply(self, action: Action) -> list[Event]:
        """Act, and run on until the player must decide again. Raises Illegal, having changed nothing."""
        if reason := self.refusal(action):
            raise Illegal(reason)
        FLOWS[type(self.frame)].perform(self.play, self.frame, action)
        return self.settle()

    def settle(self, depth: int = 0) -> list[Event]:
        """Run until the player must decide, or the stack has unwound to `depth` frames, and return what happened."""
        play = self.play
        stack, tick, steps = play.state.stack, play.tick, 0
        while len(stack) > depth:
            frame = stack[-1]
            play.overdue = steps > MAX_STEPS_IN_A_BLOCK // 2
            flow = FLOWS[type(frame)]
            decider = flow.advance(play, frame)
            self.observer()
            if decider:
                action = self._decide(frame, decider)
                if action is None:
                    break
                flow.perform(play, frame, action)
            if tick != play.tick:
                tick, steps = play.tick, 0
            elif (steps := steps + 1) > MAX_STEPS_IN_A_BLOCK:
                where = play.within(frames.SceneFrame)
                raise Stuck(f"An endless loop in {f'{where.section}: {where.id}' if where else play.activity}")
        events, play.events = play.events, []
        return events

    def _decide(self, frame: frames.AnyFrame, decider: str) -> Action | None:
        """Route a decision to a mind, to the player's standing answers, or (with None) to the player."""
        if decider == PLAYER:
            return autopilot.answer(self.play, frame)
        mind = FLOWS[type(frame)].mind
        assert mind is not None
        self.play.npc_decisions += 1
        return mind(self.play, frame)
