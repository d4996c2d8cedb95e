#pragma once

#include "state.h"

// The cards that are safe to send up. While there is one, no other step is listed.
Cards forced_up(const State *s, Slots playable);
// The steps worth trying, given the talon slots that may be played. Returns the end of the list.
Step *list_steps(const State *s, Slots playable, Step *out);
void take_step(State *s, Step step);
// Bring a state to the one form that all its equivalents share.
void settle(State *s);
