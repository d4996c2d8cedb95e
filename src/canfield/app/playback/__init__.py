"""What the table shows in place of play: a game finishing itself, a review, or a line."""
