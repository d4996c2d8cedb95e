// Trials: how a state fares on guesses at the cards that the player has not seen.
#pragma once

#include "search.h"

// Sums over a state's trials.
typedef struct {
  uint32_t won, undecided, nodes_to_win, reserve_left, cards_up;
} Record;

// The unseen cards are this many from the bottom of the reserve, and from the end of the talon.
void hide_cards(const State *root, int in_reserve, int in_stock);
// Lay them out afresh. That depends on which cards they are and on the number, and nothing else.
void guess(uint32_t number);
// Search for a win and, failing that, for cards. The line is left in `findings`.
void try_state(State s, uint32_t nodes, Record *record);
