"""What a search can say of a position."""

WINNABLE, UNWINNABLE, UNKNOWN = "winnable", "unwinnable", "unknown"
