// Simulated players, who play a deal straight through and take no move back.
#pragma once

#include "state.h"

// How a step looks to the casual player. It is 0 for one that nobody would make.
int appeal_to_eye(const State *s, Step step);
// The cards up at the end of one game. The same dice always give the same game.
int play_game(State s, Player player, uint32_t *dice);
// The steady player's moves, until the stock has run out for the first time.
void play_first_pass(State *s);
