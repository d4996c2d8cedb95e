"""Where in a line Finish game is on offer."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Offer:
    # It lasts until the place where the game was lost.
    offered_from: int | None = None
    offered_until: int | None = None
    # The last win that the worker found, as all its moves from the deal. The button stays while
    # the worker looks at the next position, so a game that is left meanwhile has this result.
    win: str = ""

    def began_by(self, at: int) -> bool:
        return self.offered_from is not None and self.offered_from <= at

    def stands_at(self, at: int) -> bool:
        return self.began_by(at) and (self.offered_until is None or at < self.offered_until)

    def knowing(self, at: int, win: str) -> "Offer":
        """Return the offer, given a win that goes through that place, or "" if there is none."""
        start, end = self.offered_from, self.offered_until
        if win and not self.began_by(at):
            start = at
        elif bool(win) != self.stands_at(at):
            end = None if win else at
        return Offer(start, end, win or self.win)

    def cut_at(self, at: int) -> "Offer":
        """The offer, once the line has gone another way from that place."""
        end = self.offered_until if (self.offered_until or 0) <= at else None
        return Offer(self.offered_from if self.began_by(at) else None, end, self.win)
