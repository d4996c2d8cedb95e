// Simulated players, who play a deal straight through and take no move back.
#pragma once

#include "state.h"

typedef enum { CASUAL, SKILLED } Player;

// How many of these games the player wins. The same request always gives the same count.
int count_wins(const State *root, Player player, int games);
