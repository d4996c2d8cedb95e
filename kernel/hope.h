#pragma once

#include "state.h"

// True only if no line from here gets more cards up than `deal.to_beat`.
bool is_hopeless(const State *s);
