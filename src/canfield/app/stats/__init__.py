"""Results, their totals, and the figures that are shown. Nothing here knows how they are stored."""
