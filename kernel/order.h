#pragma once

#include "state.h"

// Sort steps by the promise that they have been given, so that the most promising is last.
void sort_steps(Step *first, Step *end);
// Give each step its promise by the rules of thumb, and sort them. A seed other than 0 stirs the
// order.
void order_steps(const State *s, Step *first, Step *end, uint32_t seed);
