#pragma once

#include "state.h"

// Each is true only if no line from here gets more cards up than `deal.to_beat`.
bool is_buried_in_reserve(const State *s);
// In the last pass.
bool is_buried_in_waste(const State *s);
