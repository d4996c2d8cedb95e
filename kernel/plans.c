// Lists the plans among which the hint chooses. A plan is a line that ends as soon as it brings a
// hidden card to light, or, with the reserve gone and the stock seen, as soon as it makes a space.
//
// The search is breadth first, so plans with fewer steps come first. It stops at each step that
// takes a card from the reserve, since what follows depends on a card that the player has not seen.
// While the stock is unseen, turning it ends a plan too.
//
// For example, the reserve shows the 7♥, a pile ends with the 9♦, and the 8♠ and 8♣ can be reached
// in the talon. "8♠ on 9♦, 7♥ on 8♠" is one plan, and the same with the 8♣ is another. They leave
// different talons, so both are listed, and trials (trials.c) show which is better. A plan is left
// out if it ends in the same state as an earlier one, or if its last step could have been made one
// step sooner.
#include "plans.h"

#include "order.h"
#include "piles.h"
#include "search.h"
#include "steady.h"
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

Plan plans[MOST_PLANS];
int plan_count;

static Node nodes[MOST_NODES];
static int node_count;

// Add a step to the end of a plan. A plan that is full stays as it is: its steps are still legal.
static void extend(Plan *plan, Step step) {
  if (plan->length == LONGEST_PLAN) return;
  plan->moves += moves_in(&plan->end, step);
  plan->steps[plan->length++] = step;
  take_step(&plan->end, step);
}

// Add the line that leads to this node to the list of plans.
static void add_plan(const Node *last) {
  if (last->parent < 0) {
    plans[plan_count++] = (Plan){.end = last->state};
    return;
  }
  add_plan(nodes + last->parent);
  extend(plans + plan_count - 1, last->step);
}

// The slots that come to the top before this one does, as an open talon is turned.
static Slots passed_on_way(const State *s, int slot) {
  Slots ahead = -bit(s->cursor), before = bit(slot) - 1;
  if (slot == waste_top(s)) return 0;
  return s->talon & (slot >= s->cursor ? ahead & before : ahead | before);
}

// The step that sends up whichever of these cards is the fewest turns away.
static Step nearest_up(const State *s, Cards cards) {
  Step best = {lowest(cards), UP, 0};
  EACH(card, cards) {
    if (moves_in(s, (Step){card, UP, 0}) < moves_in(s, best)) best.card = card;
  }
  return best;
}

// Whether a step can do no harm, in a game that builds in suit. There a card has just one host,
// which no other card can use and which cannot go up before it. So a move that fills no space and
// regroups no stock is harmless.
static bool is_harmless(const State *s, Step step) {
  Cards card = bit(step.card), seat = successors(card) & ~BASE_CARDS;
  if (building != IN_SUIT || (deal.rules.draw > 1 && card & talon_cards(s))) return false;
  if (step.target == UP) return !(card & BASE_CARDS);
  return step.target != SPACE && seat & s->tableau;
}

// Cut the list down to the nearest harmless step and those that take fewer turns, and return its
// new end. Trials would find the rest no better.
static Step *short_of_harmless(const State *s, Step *steps, Step *end) {
  Step nearest = {0, TURN, INT16_MAX}, *kept = steps;
  for (Step *step = steps; step < end; step++) {
    step->promise = moves_in(s, *step);
    if (step->promise < nearest.promise && is_harmless(s, *step)) nearest = *step;
  }
  for (Step *step = steps; step < end; step++) {
    if (step->promise < nearest.promise) *kept++ = *step;
  }
  if (nearest.target != TURN) *kept++ = nearest;
  return kept;
}

// List the steps that a plan may take next, and return the end of the list. Unlike the solver, a
// player pays for turns. So a safe card in an open talon is not fetched, but goes up when it comes
// by on the way to another.
static Step *steps_for_player(const State *s, Slots playable, Step *steps) {
  Cards safe = forced_up(s, playable & bit(waste_top(s)));
  if (safe) return add_steps(steps, safe & -safe, UP);
  Step *end = unforced_steps(s, playable, steps);
  if (building == IN_SUIT) return short_of_harmless(s, steps, end);
  for (Step *step = steps; step < end && talon_is_open(); step++) {
    if (!(talon_cards(s) & bit(step->card))) continue;
    Cards passed = forced_up(s, passed_on_way(s, deal.slot_of[step->card]));
    if (passed) *step = nearest_up(s, passed);
  }
  return end;
}

// Whether a plan may end here by turning the unseen stock. It may not while a card is safe to send
// up.
//
// With a limit on passes, a trial would make the steady player's move straight after the turn. If
// that move frees the reserve's card, turning first could only give up the waste's card before
// knowing whether it is needed.
static bool may_turn(const State *s, Slots playable, Cards freeing) {
  if (forced_up(s, playable)) return false;
  Step step = deal.rules.passes ? steady_step(s) : (Step){0, TURN, 0};
  return step.target == TURN || !(freeing & bit(step.card));
}

// Try each step from a node. A step that ends a plan adds that plan, and any other adds a node.
static void expand(int index, int most, bool stock_unseen) {
  const Node *node = nodes + index;
  const State *s = &node->state;
  Step steps[MOST_STEPS];
  Slots playable = stock_unseen ? bit(waste_top(s)) : node->playable;
  Step *end = steps_for_player(s, playable, steps);
  order_steps(s, steps, end, 0);

  Cards freeing = freeing_cards(s), going_up = 0, going_down = 0;
  for (Step *step = steps; step < end; step++) {
    *(step->target == UP ? &going_up : &going_down) |= freeing & bit(step->card);
  }
  for (Step *step = end; step-- > steps && plan_count < most;) {
    Node next = {*s, *step, index, 0, going_up, going_down};
    take_step(&next.state, *step);
    bool makes_space = !s->reserve && !stock_unseen && has_space(&next.state);
    if (makes_space || freeing & bit(step->card)) {
      // If the step before was not needed for this one, it can wait until more is known.
      Cards could_go = step->target == UP ? node->could_go_up : node->could_go_down;
      State seen = next.state;
      if (!(could_go & bit(step->card)) && visit(&seen) != SEEN) add_plan(&next);
    } else if (node_count < MOST_NODES) {
      State seen = next.state;
      Visit visited = visit(&seen);
      next.playable = playable_slots(&seen, visited == NEW);
      if (visited != SEEN) nodes[node_count++] = next;
    }
  }
  bool is_forced = end == steps + 1 && is_harmless(s, *steps);
  if (stock_unseen && plan_count < most && !is_forced && may_turn(s, playable, freeing))
    add_plan(&(Node){.step = {0, TURN, 0}, .parent = index});
}

void find_plans(const State *root, int most, bool stock_unseen) {
  reset_table(TABLE_BYTES);
  nodes[0] = (Node){.state = *root, .parent = -1, .playable = playable_slots(root, true)};
  node_count = 1;
  plan_count = 0;
  for (int index = 0; index < node_count && plan_count < most; index++) {
    expand(index, most, stock_unseen);
  }
}

static bool is_same(const State *a, const State *b) {
  return a->talon == b->talon && a->up == b->up && a->bottoms == b->bottoms &&
         a->crossed == b->crossed && a->matched == b->matched && a->reserve == b->reserve &&
         a->pass == b->pass && a->reach == b->reach;
}

void add_plan_from_trial(const State *root) {
  Plan *plan = plans + plan_count;
  *plan = (Plan){.end = *root};
  for (int at = 0; at < findings.length && plan->end.reserve == root->reserve; at++)
    extend(plan, findings.line[at]);
  const Plan *same = plans;
  while (!is_same(&same->end, &plan->end)) same++;
  plan_count += same == plan && plan->length;
}
