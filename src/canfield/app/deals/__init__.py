"""Getting a game onto the table: New, links, daily deals and the casino."""
