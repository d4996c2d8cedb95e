#pragma once

#include "state.h"

// Those cards of `free` that are next for their foundations, and that nothing can need.
Cards safe_to_send_up(const State *s, Cards free);
// The cards that are safe to send up. While there is one, no other step is listed.
Cards forced_up(const State *s, Slots playable);
// The talon cards that, laid on a pile, lead on to a card that is waiting to move.
Cards bridges(const State *s, Cards talon);
// The talon cards that lead on to one of `ends`.
Cards bridges_to(Cards ends, Cards talon);
// The steps worth trying, given the talon slots that may be played. Returns the end of the list.
Step *list_steps(const State *s, Slots playable, Step *out);
// The same, with no card forced up.
Step *unforced_steps(const State *s, Slots playable, Step *out);
// The step's own move, and the turns that it skips.
int moves_in(const State *s, Step step);
void take_step(State *s, Step step);
// Bring a state to the one form that all its equivalents share.
void settle(State *s);
