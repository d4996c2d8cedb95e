"""The habits that win games, and the puzzles that teach them."""
