"""Dice decide who starts: the highest wins, and those who tie for it throw again."""


class RollOff:
    def __init__(self, players: int) -> None:
        self.contenders = list(range(players))
        self.faces: dict[int, int] = {}

    @property
    def thrower(self) -> int | None:
        """None once everybody in this round has thrown."""
        return next((seat for seat in self.contenders if seat not in self.faces), None)

    def record(self, face: int | None) -> None:
        """With no face the die was cocked, and the same player throws again."""
        if face is not None and self.thrower is not None:
            self.faces[self.thrower] = face

    def close_round(self) -> int | None:
        """Who starts, or None if there is a tie, and so another round."""
        highest = max(self.faces.values())
        self.contenders = [seat for seat in self.contenders if self.faces[seat] == highest]
        if len(self.contenders) == 1:
            return self.contenders[0]
        self.faces = {}
        return None
