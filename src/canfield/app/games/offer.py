"""Where in a line Finish game is on offer."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Offer:
    # It lasts until the place where the game was lost.
    offered_from: int | None = None
    offered_until: int | None = None
    # A win from the cursor, once the worker has found one.
    finish: str = ""

    def began_by(self, at: int) -> bool:
        return self.offered_from is not None and self.offered_from <= at

    def stands_at(self, at: int) -> bool:
        return self.began_by(at) and (self.offered_until is None or at < self.offered_until)

    def knowing(self, at: int, win: list[str]) -> "Offer":
        """The offer, given that this wins from that place or, if it is empty, that nothing does."""
        start, end = self.offered_from, self.offered_until
        if win and not self.began_by(at):
            start = at
        elif bool(win) != self.stands_at(at):
            end = None if win else at
        return Offer(start, end, " ".join(win))

    def cut_at(self, at: int) -> "Offer":
        """The offer, once the line has gone another way from that place."""
        end = self.offered_until if (self.offered_until or 0) <= at else None
        return Offer(self.offered_from if self.began_by(at) else None, end)
