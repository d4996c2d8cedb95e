#pragma once

#include "state.h"

// What a good player would do with the cards in view, with no look-ahead. TURN if nothing.
Step steady_step(const State *s);
