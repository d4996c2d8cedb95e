// Players with habits, for ladder.py, which builds the kernel with these in place of its own.
// Each uses only the cards that it has seen, and looks at most three card moves ahead.
#include "../kernel/piles.h"
#include "../kernel/players.h"
#include "../kernel/steps.h"
#include "../kernel/talon.h"

// As bits, in the order of advice/practice/habits.py.
typedef enum { AIM = 1, REACH = 2, LOOK = 4, SPARE = 8, HOLD = 16, LAST = 32 } Habit;

// What a habit makes of a move. A player with none goes by the order in which moves come up.
enum {
  AIM_NOW = 197,
  AIM_IN_TWO = 175,
  AIM_IN_THREE = 21,
  LATE_AIM_NOW = 40,
  LATE_AIM_IN_TWO = 45,
  LATE_AIM_IN_THREE = 30,
  MOVE_AFTER = 90,
  LATE_MOVE_AFTER = 50,
  PER_CARD_IN_REACH = 6,
  PER_LATE_CARD_IN_REACH = 8,
  KEEPS_SPACE = 71,
  FILLS_SPACE = -68,
  BASE_LEAVES = -20,
  SEAT_FOR_UNSEEN = -6,
  SEAT_FOR_SEEN = -6,
  SEAT_FOR_WAITING = -25,
  PER_CARD_PASSED = 2,
  PER_LATE_CARD_PASSED = 7,
  HOP = -117,
};

static int habits;
static bool knows_stock;

static Cards hand_of(const State *s) {
  return reserve_top(s) | cards_in(knows_stock ? s->reach : bit(waste_top(s)), talon_cards(s));
}

// A run leaves its pile only to uncover a card that can go up.
static Step *list_moves(const State *s, Step *out) {
  for (Step *step = out, *end = exact_steps(s, exact_exposed(s), hand_of(s), out); step < end;
       step++) {
    Cards rider = bit(step->card) & s->tableau & ~s->bottoms;
    if (step->target == UP || !rider || cards_under(s, rider) & ready(s)) *out++ = *step;
  }
  return out;
}

// To free the reserve's card or, once that is gone, to send one up.
static bool is_aim(const State *s, Step step) {
  return s->reserve ? freeing_cards(s) & bit(step.card) : step.target == UP;
}

// What this move and the next few can lead to: the fewest moves to the aim, and to a space.
typedef struct {
  int to_aim, moves;
  bool has_space;
} Outlook;

static void look_ahead(const State *s, Step step, int moves, Outlook *seen) {
  State next = *s;
  take_step(&next, step);
  if (is_aim(s, step) && moves < seen->to_aim) seen->to_aim = moves;
  // What the reserve's next card may do is not to be known.
  bool uncovers = next.reserve < s->reserve;
  seen->has_space |= has_space(&next) && !uncovers;
  if (uncovers || moves > seen->moves) seen->moves = uncovers ? 3 : moves;
  if (uncovers || moves == 3) return;
  Step steps[MOST_STEPS];
  for (Step *later = list_moves(&next, steps); later-- > steps;) {
    if (later->card != step.card || later->target == UP) look_ahead(&next, *later, moves + 1, seen);
  }
}

static int playable_after(State s, Step step) {
  Cards unseen = deal.reserve_cards[s.reserve] & ~reserve_top(&s);
  take_step(&s, step);
  Cards fits = has_space(&s) ? DECK : fitting_on(exact_exposed(&s) & ~unseen) | ready(&s);
  int playable = count(hand_of(&s) & talon_cards(&s) & fits);
  return playable < 4 ? playable : 4;
}

// By the cards that could land on it. Those of the reserve are known as a set once the stock is.
static int worth_holding(const State *s, Cards card) {
  Cards riders = fitting_on(card) & ~fitting_on(exact_exposed(s) & ~card);
  Cards unseen = knows_stock ? deal.reserve_cards[s->reserve - 1] : 0;
  return SEAT_FOR_WAITING * !!(riders & freeing_cards(s)) + SEAT_FOR_UNSEEN * !!(riders & unseen) +
         SEAT_FOR_SEEN * !!(riders & hand_of(s)) + BASE_LEAVES * !!(card & BASE_CARDS);
}

static int by_habit(const State *s, Step step) {
  const int aims[2][5] = {{0, AIM_NOW, AIM_IN_TWO, AIM_IN_THREE},
                          {0, LATE_AIM_NOW, LATE_AIM_IN_TWO, LATE_AIM_IN_THREE}};
  Outlook seen = {.to_aim = 4};
  if (habits & (AIM | REACH | SPARE)) look_ahead(s, step, 1, &seen);
  Cards card = bit(step.card);
  bool frees = s->reserve && is_aim(s, step), is_up = step.target == UP;
  int value = habits & AIM ? aims[!s->reserve][seen.to_aim] : 0;
  if (habits & REACH)
    value += (s->reserve ? MOVE_AFTER : LATE_MOVE_AFTER) * seen.moves +
             (s->reserve ? PER_CARD_IN_REACH : PER_LATE_CARD_IN_REACH) * playable_after(*s, step);
  if (habits & SPARE) value += KEEPS_SPACE * seen.has_space + FILLS_SPACE * (step.target == SPACE);
  if (habits & HOLD && s->reserve && is_up && !frees) value += worth_holding(s, card);
  if (habits & LAST && card & talon_cards(s))
    value += (s->reserve ? PER_CARD_PASSED : PER_LATE_CARD_PASSED) *
             count(s->talon & (bit(deal.slot_of[step.card]) - 1)) / 4;
  return value + (!is_up && card & s->tableau & ~s->bottoms ? HOP : 0);
}

// The nearest first, and then up, out of the reserve, onto a pile, into a space.
static int by_eye(const State *s, Step step) {
  int appeal = step.target == UP                                ? 3
               : bit(step.card) & (s->bottoms | reserve_top(s)) ? 2
                                                                : step.target != SPACE;
  return appeal - 4 * moves_in(s, step);
}

int play_game(State s, Player player, uint32_t *dice) {
  (void)dice;
  habits = player;
  knows_stock = false;
  deal.rules.pruning = SKIP_TURNS;
  survey_talon(&s);
  // A player who only moves runs about has given up.
  for (int idle = 0; s.up != DECK && idle < 6;) {
    knows_stock |= !(s.talon >> s.cursor);
    Step steps[MOST_STEPS], best = {0, TURN, INT16_MIN};
    for (Step *step = habits & LOOK && !knows_stock ? steps : list_moves(&s, steps);
         step-- > steps;) {
      step->promise = 32 * by_habit(&s, *step) + by_eye(&s, *step);
      if (step->promise >= best.promise) best = *step;
    }
    if (best.target == TURN && knows_stock) break;
    State before = s;
    take_step(&s, best);
    bool is_idle = best.target != TURN && s.tableau == before.tableau && s.up == before.up;
    idle = is_idle ? idle + 1 : 0;
  }
  return count(s.up);
}

// The rest of the kernel links to these, but the ladder never asks for them.
void play_first_pass(State *s) { (void)s; }
int appeal_to_eye(const State *s, Step step) { return by_eye(s, step); }
