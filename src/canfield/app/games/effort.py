"""What a game has taken: time, help and Undo."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effort:
    elapsed: int = 0
    helped: bool = False
    undone: bool = False

    def most(self, other: "Effort") -> "Effort":
        """For two copies of an open game: whatever either took was taken."""
        elapsed = max(self.elapsed, other.elapsed)
        return Effort(elapsed, self.helped or other.helped, self.undone or other.undone)

    def least(self, other: "Effort") -> "Effort":
        """For two equal results of a deal: neither gets worse for meeting the other."""
        elapsed = min(self.elapsed, other.elapsed)
        return Effort(elapsed, self.helped and other.helped, self.undone and other.undone)
