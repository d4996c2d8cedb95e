#include "plans.h"

#include "order.h"
#include "steps.h"
#include "table.h"
#include "talon.h"

typedef struct {
  State state;
  Step step;  // how it was reached
  int parent;
  Slots playable;
  Cards could_go_up, could_go_down;  // what could already free the reserve's card one step earlier
} Node;

enum { MOST_NODES = 12000, TABLE_BYTES = 4 << 20 };

static Node nodes[MOST_NODES], plans[MOST_PLANS];
static int node_count, plan_count;

static void expand(int index, int most, bool stock_unseen) {
  const Node *node = nodes + index;
  const State *s = &node->state;
  Step steps[MOST_STEPS];
  Slots playable = stock_unseen ? bit(waste_top(s)) : node->playable;
  Step *end = list_steps(s, playable, steps);
  order_steps(s, steps, end, 0);

  Cards freeing = s->reserve ? s->bottoms | reserve_top(s) : 0, going_up = 0, going_down = 0;
  for (Step *step = steps; step < end; step++) {
    *(step->target == UP ? &going_up : &going_down) |= freeing & bit(step->card);
  }
  for (Step *step = end; step-- > steps && plan_count < most;) {
    Node next = {*s, *step, index, 0, going_up, going_down};
    take_step(&next.state, *step);
    if (freeing & bit(step->card)) {
      // If the step before was not needed for this one, it can wait until more is known.
      Cards could_go = step->target == UP ? node->could_go_up : node->could_go_down;
      State seen = next.state;
      if (!(could_go & bit(step->card)) && visit(&seen) != SEEN) plans[plan_count++] = next;
    } else if (node_count < MOST_NODES) {
      State seen = next.state;
      Visit visited = visit(&seen);
      next.playable = playable_slots(&seen, visited == NEW);
      if (visited != SEEN) nodes[node_count++] = next;
    }
  }
  if (stock_unseen && plan_count < most && !forced_up(s, playable)) {
    Node *plan = plans + plan_count++;
    *plan = (Node){*s, {0, TURN, 0}, index, 0, 0, 0};
    turn_stock(&plan->state);
  }
}

int find_plans(const State *root, int most, bool stock_unseen) {
  reset_table(TABLE_BYTES);
  nodes[0] = (Node){.state = *root, .parent = -1, .playable = playable_slots(root, true)};
  node_count = 1;
  plan_count = 0;
  for (int index = 0; index < node_count && plan_count < most; index++) {
    expand(index, most, stock_unseen);
  }
  return plan_count;
}

int plan_steps(int plan, Step *out) {
  int length = 0;
  for (const Node *node = plans + plan; node->parent >= 0; node = nodes + node->parent) length++;
  Step *step = out + length;
  for (const Node *node = plans + plan; node->parent >= 0; node = nodes + node->parent) {
    *--step = node->step;
  }
  return length;
}

void try_plan(int plan, uint32_t budget, Record *record) {
  start_search(&plans[plan].state, ALL_UP, TABLE_BYTES);
  Outcome outcome = resume_search(budget);
  record->won += outcome == WON;
  record->undecided += outcome != WON && outcome != LOST;
  record->nodes_to_win += outcome == WON ? findings.nodes : 0;
  record->reserve_left += findings.least_reserve;
  record->cards_up += findings.most_up;
}
