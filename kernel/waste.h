#pragma once

#include "state.h"

// To be called whenever the deal has changed.
void learn_deal(const State *root);
// In the last pass. False only if no line from here gets more cards up than `deal.to_beat`.
bool waste_unwinds(const State *s);
