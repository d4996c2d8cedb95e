#pragma once

#include "state.h"

typedef enum { EASIER_WON, EASIER_LOST, EASIER_UNDECIDED } Easier;

// Play the easier game from this state, spending from `nodes`. What it proves stays in the table.
// There must be no limit on passes.
Easier play_easier_game(const State *s, int32_t *nodes);
