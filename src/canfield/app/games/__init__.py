"""One game's record, and which game is on the table."""
