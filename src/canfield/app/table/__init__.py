"""The table as the player meets it: its view, its taps, and its words."""
