"""The three things that a search can say of a position. UNKNOWN means that it ran out first."""

WINNABLE, UNWINNABLE, UNKNOWN = "winnable", "unwinnable", "unknown"
