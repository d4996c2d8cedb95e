#pragma once

#include "state.h"

// Sort steps by the learned evaluation, with some noise from `dice`, so that the best is last.
void order_as_learned(const State *s, Step *first, Step *end, uint32_t *dice);
// Write the SITUATIONS inputs that describe a step. Each is an index into the weights.
void describe_step(const State *s, Step step, uint16_t *inputs);
