"""A finished game as a story: how the scores went, where it turned, and an award for everybody."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from match.catalogue import Feat
from rules.errors import translatable

MOST_TURNS = 5
MOST_AWARDS = 2
BIG_LOSS, BIG_GAIN = 3, 5

LONGEST_LEAD = Feat("longest_lead", translatable("Longest in the lead: {number} moves"))


@dataclass(frozen=True)
class TurningPoint:
    """A sentence to translate, in which {name} is the seat's. `move` counts from 0."""

    move: int
    seat: int
    template: str
    number: float = 0


@dataclass(frozen=True)
class Award:
    feat: str
    template: str
    number: float


@dataclass(frozen=True)
class Story:
    # Before each move, and after the last. Every inner list is by seat.
    scores: Sequence[Sequence[float]]
    # By the key of a declared feat.
    feats: Mapping[str, Sequence[float]] = field(default_factory=dict)
    # By a phrase to translate. A seat's add up to its score.
    sources: Mapping[str, Sequence[float]] = field(default_factory=dict)

    @property
    def leaders(self) -> list[int | None]:
        """Whoever was ahead alone, for each entry of `scores`."""
        return [
            scores.index(max(scores)) if scores.count(max(scores)) == 1 else None
            for scores in self.scores
        ]

    def turning_points(self, winners: Sequence[int]) -> list[TurningPoint]:
        """The biggest few, in the order that they happened."""
        weighed: list[tuple[float, TurningPoint]] = []
        for move, (before, after) in enumerate(zip(self.scores, self.scores[1:], strict=False)):
            for seat, (was, now) in enumerate(zip(before, after, strict=True)):
                if was - now >= BIG_LOSS:
                    text = translatable("{name} lost {number} points at once")
                    weighed.append((was - now, TurningPoint(move, seat, text, was - now)))
                elif now - was >= BIG_GAIN:
                    text = translatable("{name} won {number} points at once")
                    weighed.append((now - was, TurningPoint(move, seat, text, now - was)))
        changes = self._changes_of_lead()
        for move, seat in changes:
            is_last = (move, seat) == changes[-1] and seat in winners and self.leaders[-1] == seat
            text = translatable("{name} took the lead")
            if is_last:
                text = translatable("{name} took the lead, and kept it")
            weighed.append(
                (BIG_LOSS if is_last else move / len(self.scores), TurningPoint(move, seat, text))
            )
        chosen: list[TurningPoint] = []
        for _weight, turn in sorted(weighed, key=lambda each: -each[0]):
            # Each needs room for its own mark on the graph.
            if all(abs(turn.move - other.move) > len(self.scores) / 16 for other in chosen):
                chosen.append(turn)
        return sorted(chosen[:MOST_TURNS], key=lambda turn: turn.move)

    def awards(self, declared: Sequence[Feat]) -> list[list[Award]]:
        """By seat: what nobody did better or, failing that, something that the player did do."""
        seats, leaders = range(len(self.scores[0])), self.leaders[1:]
        numbers = {**self.feats, LONGEST_LEAD.key: [leaders.count(seat) for seat in seats]}
        feats = [feat for feat in (*declared, LONGEST_LEAD) if feat.key in numbers]
        bests: list[list[Award]] = [[] for _seat in seats]
        for feat in feats:
            most = max(everybody := numbers[feat.key])
            if most > min(everybody) and most >= feat.least:
                # Of those who are level, it goes to the one who has fewest so far.
                level = (seat for seat in seats if everybody[seat] == most)
                min((bests[seat] for seat in level), key=len).append(
                    Award(feat.key, feat.award, most)
                )
        awards = []
        for seat in seats:
            own = ((feat, numbers[feat.key][seat]) for feat in feats)
            deeds = [Award(feat.key, feat.deed, n) for feat, n in own if feat.deed and n > 1]
            played = Award("played", translatable("Played to the very end"), 0)
            awards.append(bests[seat][:MOST_AWARDS] or deeds[:1] or [played])
        return awards

    def _changes_of_lead(self) -> list[tuple[int, int]]:
        changes: list[tuple[int, int]] = []
        for move, leader in enumerate(self.leaders[1:]):
            if leader is not None and (not changes or changes[-1][1] != leader):
                changes.append((move, leader))
        return changes
