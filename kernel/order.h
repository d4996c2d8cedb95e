#pragma once

#include "state.h"

// Sort steps so that the most promising is last. A seed other than 0 stirs the order.
void order_steps(const State *s, Step *first, Step *end, uint32_t seed);
