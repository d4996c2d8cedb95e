"""A game's record, and which game is on the table. Nothing outside changes either."""
