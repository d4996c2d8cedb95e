// Splits a game into cases, which are searched one after another. It is won if any of them is.
#pragma once

#include "state.h"

// Each sets `deal.hosts` and `deal.held`. There may be no next one.
void first_case(const State *root);
bool next_case(void);
