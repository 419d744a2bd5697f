"""A whole third game, with no shared file changed: take one or two sticks, and the last wins."""

from random import Random

from match.base import Match
from match.catalogue import Declaration, HouseRule, Statistic
from match.files import convert
from rules.errors import IllegalMoveError

STICKS = 7
MATCHSTICKS = Declaration(
    "matchsticks",
    "Matchsticks",
    range(2, 4),
    "tests.third_game.matchsticks:MatchsticksMatch",
    "tests.third_game.matchsticks:play_out",
    house_rules=(HouseRule("big_heap", "A big heap"),),
    statistics=(Statistic("greedy_moves", "twos", "moves"),),
)


class MatchsticksMatch(Match):
    def __init__(self, setup, big_heap=False):
        super().__init__(setup)
        self.big_heap, self.moves, self._undone = big_heap, [], []

    @classmethod
    def begin(cls, setup, map_name, options):
        return cls(setup, **options)

    @classmethod
    def restore(cls, setup, document):
        match = cls(setup, convert(document.get("big_heap", False), bool, "big_heap"))
        for sticks in convert(document.get("moves"), list[int], "moves"):
            match.take(sticks)
        return match

    def take(self, sticks):
        if not 1 <= sticks <= min(2, self.left):
            raise IllegalMoveError("take one or two of those that are left")
        self.moves.append(sticks)
        self._undone.clear()
        self._announce_change()

    def saved_keys(self):
        return {"big_heap": self.big_heap, "moves": list(self.moves)}

    def summary(self):
        return {"left": self.left, "winners": self.winners}

    def statistics(self):
        return {"twos": self.moves.count(2), "moves": len(self.moves)}

    def rematch(self, setup):
        return type(self)(setup, self.big_heap)

    @property
    def house_rules(self):
        return ["big_heap"] * self.big_heap

    @property
    def left(self):
        return STICKS * (1 + self.big_heap) - sum(self.moves)

    @property
    def move_count(self):
        return len(self.moves)

    @property
    def actor(self):
        return self.move_count % len(self.setup.seats) if self.left else None

    @property
    def scores(self):
        seats = len(self.setup.seats)
        return [sum(self.moves[seat::seats]) for seat in range(seats)]

    @property
    def winners(self):
        return [] if self.left else [(self.move_count - 1) % len(self.setup.seats)]

    @property
    def can_undo(self):
        return self.setup.undo_allowed and bool(self.moves)

    @property
    def can_redo(self):
        return bool(self._undone)

    def undo(self):
        self._undone.append(self.moves.pop())
        self._announce_change()

    def redo(self):
        self.moves.append(self._undone.pop())
        self._announce_change()


def bot_takes(match):
    return Random(f"{match.setup.seed} {match.move_count}").randint(1, min(2, match.left))


def play_out(match, after_move=None):
    while not match.is_over:
        match.take(bot_takes(match))
        if after_move:
            after_move()
