// Plans: the ways to bring the next hidden card to light or, with none left, to make a space.
#pragma once

#include "state.h"

enum { MOST_PLANS = 255, LONGEST_PLAN = 96 };

typedef struct {
  State end;
  int moves;  // turns included
  int length;
  Step steps[LONGEST_PLAN];
} Plan;

extern Plan plans[MOST_PLANS];
extern int plan_count;

// Find up to `most` plans, shortest first. With the stock unseen, turning it ends a plan too.
void find_plans(const State *root, int most, bool stock_unseen);
// Add the start of the line that a trial has just found, unless another plan ends the same way.
void add_plan_from_trial(const State *root);
