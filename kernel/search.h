// Depth-first search, which can be paused and resumed.
#pragma once

#include "state.h"

enum { DEEPEST = 16384 };

typedef struct {
  uint32_t nodes;  // since the last `resume_search`
  int least_reserve;
  int most_up;
  // The win, or failing that the way to the most cards up.
  int length;
  Step line[DEEPEST];
} Findings;

extern Findings findings;

void start_search(const State *root, Goal goal, uint32_t table_bytes);
// Search the same game again, now for any line that gets more cards up than the one found.
void start_playing_for_cards(void);
Outcome resume_search(uint32_t nodes);
// The talon slots that a visit should try.
Slots playable_slots(const State *s, bool first_visit);
