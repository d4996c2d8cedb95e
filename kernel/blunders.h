#pragma once

#include "state.h"

enum { LONGEST_GAME = 120 };

// A step that was taken, and a tempting one that would have lost, or TURN if none was found.
typedef struct {
  Step taken, tempting;
} Fork;

// Play a deal by eye, taking back each step that loses. Returns how many forks there are.
int find_blunders(State s, uint32_t *dice, Fork *out);
