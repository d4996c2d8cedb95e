"""The move that lost a game, the better line, and the blame."""
