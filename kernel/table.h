// The states that a search has been to.
#pragma once

#include "state.h"

typedef enum { SEEN, NEW_REACH, NEW } Visit;

// Forget everything. The table starts small enough for the cache, and doubles up to this many
// bytes.
void reset_table(uint32_t most_bytes);
// Record a state, and cut its reach down to the slots that no earlier visit had.
Visit visit(State *s);
// Withdraw a visit that was not searched to the end.
void forget(const State *s);
