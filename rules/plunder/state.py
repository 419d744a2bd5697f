"""A position, its legal moves, and what each does. All of it is public: the bag has no order."""

from enum import StrEnum

from rules.plunder.city import City
from rules.plunder.moves import FIGHT, NONE, PLUNDER, PLUNDERED, STOP, Action, Move, move_table
from rules.plunder.pieces import (
    BAND,
    BRIBE_PRICE,
    FULL_BAG,
    GOBLINS,
    GUARDS,
    HIRE_PRICE,
    HOARD,
    MOST_GUARDS_BEATEN,
    STANDOFF_WARNING_ROUNDS,
    USUAL_OPTIONS,
    Blocking,
    Options,
)


class Phase(StrEnum):
    GARRISON = "garrison"
    FIRST = "first"
    PLAY = "play"
    OVER = "over"


class Ending(StrEnum):
    HOARD = "hoard"
    BAG = "bag"
    STANDOFF = "standoff"


class State:
    def __init__(self, city: City, players: int, options: Options = USUAL_OPTIONS) -> None:
        self.city = city
        self.table = move_table(city)
        self.players = players
        self.options = options
        self.goblins_stop_heroes = options.goblins_block is Blocking.ALL
        self.standoff_length = players * len(city)
        self.phase = Phase.GARRISON
        # Meaningless unless `actor` is somebody.
        self.turn = 0
        self.heroes = [city.start] * players
        self.worth = [0] * players
        self.kills = [0] * players
        self.goblins = {city.treasury: GUARDS}
        self.supply = GOBLINS - GUARDS
        self.razed: frozenset[int] = frozenset()
        self.bag = list(FULL_BAG)
        self.steps_in_a_row = 0
        # With `keep_drawing`: whether the player has drawn loot, and may now only draw or stop.
        self.is_drawing = False
        self.ending: Ending | None = None

    def copy(self) -> "State":
        twin = State.__new__(State)
        vars(twin).update(vars(self))
        twin.heroes = self.heroes.copy()
        twin.worth = self.worth.copy()
        twin.kills = self.kills.copy()
        twin.goblins = self.goblins.copy()
        twin.bag = self.bag.copy()
        return twin

    @property
    def actor(self) -> int | None:
        return self.turn if self.phase in (Phase.GARRISON, Phase.PLAY) else None

    @property
    def here(self) -> int:
        """Where the hero whose turn it is stands."""
        return self.heroes[self.turn]

    def ways_from(self, quarter: int) -> list[int]:
        """Where a hero could step from there, goblins aside."""
        ways = list(self.city.roads[quarter])
        for end in self.city.alleys[quarter]:
            if end in self.razed:
                ways.append(end)
        return ways

    def rest_flee_from(self, quarter: int) -> bool:
        """Whether a fight there leaves goblins that must be sent somewhere."""
        return self.goblins.get(quarter, 0) > 1 and (
            quarter != self.city.treasury or self.options.guards_flee
        )

    def needs_a_flick(self, move: Move) -> bool:
        """Whether that move, if it is made now, is a fight that a flick decides."""
        is_stack = self.goblins.get(self.here, 0) > 1
        return self.options.flick_to_fight and move.action is Action.FIGHT and is_stack

    @property
    def most_beaten(self) -> int:
        """By a flick here."""
        count = self.goblins.get(self.here, 0)
        return min(count, MOST_GUARDS_BEATEN) if self.here == self.city.treasury else count

    def legal_moves(self) -> list[Move]:
        table = self.table
        if self.phase is Phase.GARRISON:
            return table.garrisons.copy()
        if self.phase is Phase.FIRST:
            return [Move(Action.FIRST, seat=seat) for seat in range(self.players)]
        if self.phase is Phase.OVER:
            return []
        if self.is_drawing:
            return [PLUNDER, STOP]
        here, moves = self.here, []
        if here not in self.goblins:
            if here not in self.razed:
                moves.append(PLUNDER)
        elif self.rest_flee_from(here):
            moves += [table.routs[to] for to in self.city.neighbours[here]]
        else:
            moves.append(FIGHT)
        if here not in self.goblins or not self.goblins_stop_heroes:
            moves += [table.steps[to] for to in self.ways_from(here)]
        worth = self.worth[self.turn]
        if worth >= BRIBE_PRICE:
            for source in self.goblins:
                if source != self.city.treasury:
                    moves += table.bribes[source]
        if worth >= HIRE_PRICE and self.supply >= BAND:
            moves += table.hires
        return moves

    def loot_for(self, luck: float) -> int:
        """What a plunder here yields, by the bag's true odds, for luck from 0 up to 1."""
        if self.heroes[self.turn] == self.city.treasury:
            return HOARD
        zeros, ones, twos = self.bag
        pick = luck * (zeros + ones + twos)
        return 0 if pick < zeros else 1 if pick < zeros + ones else 2

    def apply(self, move: Move) -> None:
        """Makes a move that is known to be legal. `referee.push` checks it first."""
        action, seat = move.action, self.turn
        self.turn = (seat + 1) % self.players
        if action == "move":
            self.heroes[seat] = move.to
            self.steps_in_a_row += 1
            if self.steps_in_a_row >= self.standoff_length:
                self._end(Ending.STANDOFF)
            return
        self.steps_in_a_row = 0
        self.is_drawing = False
        if action == "plunder":
            self._plunder(seat, move.loot)
        elif action == "fight":
            here, beaten = self.heroes[seat], max(move.beaten, 1)
            self.kills[seat] += beaten
            self._add_goblins(here if move.to == NONE else move.to, self.goblins.pop(here) - beaten)
        elif action == "bribe":
            self.worth[seat] -= BRIBE_PRICE
            self._add_goblins(move.to, self.goblins.pop(move.source))
        elif action == "first":
            self.phase, self.turn = Phase.PLAY, move.seat
        elif action != "stop":
            self.supply -= BAND
            self._add_goblins(move.to, BAND)
            if action == "hire":
                self.worth[seat] -= HIRE_PRICE
            elif self.turn == 0:
                self.phase = Phase.FIRST

    def leaders(self) -> list[int]:
        """Who would win if the game ended now."""
        kills = self.kills if self.options.kills_count else [0] * self.players
        ranks = list(zip(self.worth, kills, strict=True))
        best = max(ranks)
        return [seat for seat, rank in enumerate(ranks) if rank == best]

    def winners(self) -> list[int]:
        return self.leaders() if self.ending else []

    def runners_up(self) -> list[int]:
        """Second place, which only `kills_count` gives."""
        if not (self.ending and self.options.kills_count):
            return []
        others = sorted(set(range(self.players)) - set(self.winners()))
        most = max((self.kills[seat] for seat in others), default=0)
        return [seat for seat in others if self.kills[seat] == most > 0]

    def hoard_wins_for(self, seat: int) -> bool:
        """Whether that player would win, alone or not, by taking the hoard now."""
        lead = self.worth[seat] + HOARD - max(self.worth)
        if lead or not self.options.kills_count:
            return lead >= 0
        after = self.copy()
        after.worth[seat] += HOARD
        return seat in after.leaders()

    @property
    def hoard_taker(self) -> int | None:
        return (self.turn - 1) % self.players if self.ending is Ending.HOARD else None

    def mover_of(self, move: Move) -> int:
        """Whom that move, if it is made now, is about."""
        return move.seat if move.action is Action.FIRST else self.turn

    def defeat_by_hoard(self, move: Move) -> "State | None":
        """The game's end, if that move would take the hoard and still lose."""
        takes_hoard = move.action is Action.PLUNDER and self.here == self.city.treasury
        if not takes_hoard or self.hoard_wins_for(self.turn):
            return None
        after = self.copy()
        after.apply(PLUNDERED[HOARD])
        return after

    def standoff_warning(self) -> int | None:
        """How many more steps in a row would end the game, once that is near."""
        left = self.standoff_length - self.steps_in_a_row
        near = self.steps_in_a_row > 0 and left <= STANDOFF_WARNING_ROUNDS * self.players
        return left if near and self.phase is Phase.PLAY else None

    def _plunder(self, seat: int, loot: int) -> None:
        self.worth[seat] += loot
        if loot == HOARD:
            self._end(Ending.HOARD)
            return
        self.bag[loot] -= 1
        if loot == 0:
            self.razed |= {self.heroes[seat]}
        if not any(self.bag):
            self._end(Ending.BAG)
        elif loot and self.options.keep_drawing:
            self.turn, self.is_drawing = seat, True

    def _add_goblins(self, quarter: int, count: int) -> None:
        if count:
            self.goblins[quarter] = self.goblins.get(quarter, 0) + count

    def _end(self, ending: Ending) -> None:
        self.phase, self.ending = Phase.OVER, ending
