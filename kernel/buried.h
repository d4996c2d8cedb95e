#pragma once

#include "state.h"

// In the last pass, a bound on the cards up. It may stop at any that is within `deal.to_beat`.
int most_up_past_waste(const State *s);
