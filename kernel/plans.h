// Plans: the ways to bring the next hidden card to light, and how each fares on a guess at the
// rest.
#pragma once

#include "search.h"

enum { MOST_PLANS = 255, LONGEST_PLAN = 96 };

// Sums over a plan's trials.
typedef struct {
  uint32_t won, undecided, nodes_to_win, reserve_left, cards_up;
} Record;

// Find up to `most` plans, shortest first. With the stock unseen, turning it ends a plan too.
int find_plans(const State *root, int most, bool stock_unseen);
// Make doing nothing the only plan, so that a position itself can be tried.
void plan_to_stay(const State *root);
// How many moves a plan takes, turns included, up to 255.
int plan_moves(int plan);
// Write a plan's steps, and return how many there are.
int plan_steps(int plan, Step *out);
// Search on from the end of a plan, and add how far it got to the plan's record.
void try_plan(int plan, uint32_t nodes, Record *record);
