// The solver: a depth-first search for a line that reaches the goal, with every card in view.
//
// From each state it lists the steps worth trying (steps.c, failed.c), sorts them by promise
// (order.c, learned.c), and takes the first. It backs up when a state has no steps left, has been
// met before (table.c), or is shown to be lost without searching (hope.c). If it backs up out of
// the first state, the game is proved lost.
//
// For example, say that the 6♦ and the 9♣ can both go up from the talon. The search sends up the 6♦
// first, and tries everything that can follow, including the 9♣. If none of that wins, it comes
// back and tries the 9♣ first. Sending up the 6♦ next leaves the cards as the table already has
// them, so only what this order brings into reach is searched.
//
// The path is kept in `frames` and not on the call stack, so that the search can pause after so
// many nodes and be resumed. Two things interrupt it now and then: `restart` begins again in
// another order, and `probe` asks whether an easier game is already lost. With whole piles, the
// search is run once for each "case" of cases.c.
#include "search.h"

#include "cases.h"
#include "easier.h"
#include "failed.h"
#include "hope.h"
#include "learned.h"
#include "order.h"
#include "steps.h"
#include "table.h"
#include "waste.h"

typedef struct {
  State state;
  Step taken;
  Step *first, *untried;  // its steps, which are tried from the end
  Failed failed;
} Frame;

// All in nodes. After a restart, the learned evaluation orders the first LEARNED_NODES. It costs
// about twice as much as the rest of a node, and does nothing for a proof of loss. So each gap
// between restarts is a little longer than the last, and its share of the time keeps falling.
enum { FIRST_RESTART = 500, LEARNED_NODES = 150, RESTART_GROWTH = 4 };
// While probes prove nothing, each gap between them is a sixteenth longer, up to LONGEST_GAP.
enum { FIRST_PROBE = 2000, PROBE_GAP = 1000, LONGEST_GAP = 6000, PROBE_NODES = 1000 };

Findings findings;

static Frame frames[DEEPEST];
static Step steps[DEEPEST * 16];
static int depth;
// The frames above this one are known to win the easier game.
static int probed;
static uint32_t until_probe, probe_gap;
static State root;
static Goal goal;
static bool cut_short, won;
static uint32_t seed, until_restart, restart_gap, table_bytes;
// How many more nodes are ordered by the learned evaluation, and the dice for its noise.
static uint32_t learned_left, dice;

// A card of the next pass is tried on the first visit alone, since the cursor has no bearing on it.
Slots playable_slots(const State *s, bool first_visit) {
  return s->reach | (first_visit && s->pass < deal.rules.passes ? s->fresh : 0);
}

// Copy the steps of the current path into `findings`.
static void keep_line(void) {
  findings.length = depth;
  for (int index = 0; index < depth; index++) findings.line[index] = frames[index].taken;
}

static bool reached_goal(const State *s) {
  if (goal == RESERVE_DOWN_TO) return s->reserve <= deal.may_stay;
  return goal == ANY_PROGRESS ? s->up != root.up || s->reserve != root.reserve : s->up == DECK;
}

// Whether no step can be taken back, so that a state which has been left is known to be lost.
// Otherwise it may have skipped a step back to a state that is still being searched.
static bool steps_are_final(void) {
  return pruned(SKIP_TURNS) && (pruned(LOOSE_RUNS) || deal.rules.whole_piles);
}

// Leave out of the newest frame the steps that are known to fail, and put the rest in order.
static void choose_steps(Frame *frame) {
  frame->failed = (Failed){0};
  if (depth && pruned(FAILED_STEPS) && steps_are_final()) {
    frame->failed = still_failed(&frame[-1].state, &frame[-1].failed, frame[-1].taken);
    frame->untried = without_failed(&frame->failed, frame->first, frame->untried);
  }
  if (learned_left)
    order_as_learned(&frame->state, frame->first, frame->untried, &dice);
  else
    order_steps(&frame->state, frame->first, frame->untried, seed);
}

// Go down to the state in the next frame, unless it has been searched already.
static void enter(void) {
  Frame *frame = frames + depth;
  State *s = &frame->state;
  if (s->reserve < findings.least_reserve) findings.least_reserve = s->reserve;
  won = reached_goal(s);
  if (won || count(s->up) > findings.most_up) {
    findings.most_up = count(s->up);
    keep_line();
    if (goal == MOST_UP) deal.to_beat = findings.most_up;
  }
  if (won) return;
  Visit visited = visit(s);
  if (visited == SEEN || (goal != ANY_PROGRESS && is_hopeless(s))) return;
  frame->first = depth ? frame[-1].untried : steps;
  if (depth == DEEPEST - 1 || frame->first + MOST_STEPS > steps + DEEPEST * 16) {
    cut_short = true;
    return;
  }
  frame->untried = list_steps(s, playable_slots(s, visited == NEW), frame->first);
  choose_steps(frame);
  depth++;
}

static void enter_root(void) {
  depth = probed = 0;
  frames[0].state = root;
  enter();
}

// Begin the search of the current case, with an empty table.
static void start_case(void) {
  seed = learned_left = dice = 0;
  until_probe = FIRST_PROBE;
  probe_gap = PROBE_GAP;
  until_restart = FIRST_RESTART;
  restart_gap = pruned(LEARNED_ORDER) ? LEARNED_NODES : FIRST_RESTART;
  reset_table(table_bytes);
  enter_root();
}

// Whether anything is left to search. A case can be over as soon as it starts.
static bool goes_on(void) {
  while (!won && !depth && next_case()) start_case();
  return !won && depth;
}

static void start_cases(Goal wanted, int to_beat) {
  goal = wanted;
  deal.to_beat = to_beat;
  cut_short = false;
  first_case(&root);
  start_case();
}

void start_search(const State *start, Goal wanted, uint32_t most_bytes) {
  root = *start;
  table_bytes = most_bytes;
  learn_deal(&root);
  findings.least_reserve = root.reserve;
  findings.most_up = count(root.up);
  findings.length = 0;
  start_cases(wanted, ALL_BUT_ONE);
}

// The table and the pruning stay sound for this goal. The cards up at the end depend on the state
// alone, so a state seen before has nothing to add. And `deal.to_beat` only rises, so a state that
// could not beat it once never can.
void start_playing_for_cards(void) { start_cases(MOST_UP, findings.most_up); }

// Start again from the first state, with the steps in another order. The learned evaluation picks
// the line, with some noise. If that is switched off, the rules of thumb are stirred instead.
//
// An early mistake can hide an easy win behind a huge number of lost states. The table keeps every
// state that has been searched to the end, so little work is lost.
static void restart(void) {
  until_restart = restart_gap += pruned(LEARNED_ORDER) ? RESTART_GROWTH : restart_gap / 16;
  if (!steps_are_final()) return;
  for (int index = 0; index < depth; index++) forget(&frames[index].state);
  if (pruned(LEARNED_ORDER))
    learned_left = LEARNED_NODES;
  else
    seed = seed * 1664525 + 1013904223;
  enter_root();
}

// Play the easier game (easier.c) from the earliest state on the path that has not won it yet.
//
// If that game is lost, so is the state, and the search backs up out of it at once. A probe that
// runs out of nodes loses little, since the next finds its work in the table.
static void probe(void) {
  until_probe = probe_gap += probe_gap < LONGEST_GAP ? probe_gap / 16 : 0;
  if (goal == ANY_PROGRESS || !pruned(EASIER_GAME) || deal.rules.passes) return;
  int32_t nodes = PROBE_NODES;
  while (probed < depth && nodes > 0) {
    Easier found = play_easier_game(&frames[probed].state, &nodes);
    if (found == EASIER_WON) probed++;
    if (found != EASIER_LOST) continue;
    depth = probed;
    until_probe = probe_gap = PROBE_GAP;
  }
  findings.nodes += PROBE_NODES - nodes;
}

Outcome resume_search(uint32_t nodes) {
  for (findings.nodes = 0; goes_on();) {
    Frame *frame = frames + depth - 1;
    if (frame->untried == frame->first) {
      if (probed > --depth) probed = depth;
      continue;
    }
    if (findings.nodes >= nodes) return PAUSED;
    findings.nodes++;
    learned_left -= learned_left > 0;
    frame->taken = *--frame->untried;
    add_failed(&frame->failed, frame->taken);
    frame[1].state = frame->state;
    take_step(&frame[1].state, frame->taken);
    enter();
    if (!--until_probe && !won) probe();
    if (!--until_restart && !won && depth) restart();
  }
  return won ? WON : cut_short ? TOO_DEEP : LOST;
}
