"""Trials on guesses at the unseen cards, and the chances that follow from them."""
