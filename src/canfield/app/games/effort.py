"""What a game has taken: time, help and Undo."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effort:
    elapsed: int = 0
    helped: bool = False
    undone: bool = False
    # When its last move was made, or 0 if that is not known.
    moved_at: int = 0

    def most(self, other: "Effort") -> "Effort":
        """For two copies of an open game: whatever either took was taken."""
        elapsed = max(self.elapsed, other.elapsed)
        helped, undone = self.helped or other.helped, self.undone or other.undone
        return Effort(elapsed, helped, undone, max(self.moved_at, other.moved_at))

    def least(self, other: "Effort") -> "Effort":
        """For two equal results of a deal: neither gets worse for meeting the other."""
        elapsed = min(self.elapsed, other.elapsed)
        helped, undone = self.helped and other.helped, self.undone and other.undone
        return Effort(elapsed, helped, undone, min(self.moved_at, other.moved_at))
