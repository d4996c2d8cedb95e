"""Files of games, however they were typed or saved."""
