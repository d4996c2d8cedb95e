"""Going over a game afterwards: Review and Try again."""
