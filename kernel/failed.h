#pragma once

#include "state.h"

// Steps that are known to lose from a state. These are the cards that lose by going up, and those
// that lose by going onto a pile, for each suit of the card that they would lie on.
typedef struct {
  Cards up, down[4];
} Failed;

void add_failed(Failed *failed, Step step);
// Those of a state's failed steps that must fail again once `taken` has been taken.
Failed still_failed(const State *s, const Failed *failed, Step taken);
// Take the failed steps out of a list, and return its new end.
Step *without_failed(Failed *failed, Step *first, Step *end);
