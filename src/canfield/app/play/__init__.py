"""Playing the game: moves, the stock, Undo, Finish game, and what is drawn and said."""
