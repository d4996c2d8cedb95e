// A search for short lines. It proves nothing: where it finds none, there may still be one.
#pragma once

#include "state.h"

enum { WIDEST_BEAM = 750, LONGEST_LINE = 320 };

// Writes the steps of a line that gets more cards up than `deal.to_beat` in fewer than `moves`
// moves, and returns how many there are, or 0.
// The piles must be exact ones, so that every card move is a step.
// Without `parking`, a card leaves an open talon for a pile only to be built on at once.
int find_short_line(const State *root, int width, int moves, bool parking, Step *out);
