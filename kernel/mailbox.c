// The kernel's only way in. Python fills the request box, calls `answer`, and reads the reply box.
//
// A request's first byte picks its handler. src/canfield/engine/kernel.py is the other side, and
// says what each request and reply holds. The codes come from codes.py beside it.
#include "beam.h"
#include "blunders.h"
#include "learned.h"
#include "piles.h"
#include "plans.h"
#include "players.h"
#include "steps.h"
#include "talon.h"
#include "trials.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

Deal deal;
Building building;

static uint8_t request[1 << 16], reply[1 << 16];
static const uint8_t *in;
static uint8_t *out;
static uint8_t names[52];
static State root;

static uint32_t read_word(void) {
  uint32_t word = 0;
  for (int shift = 0; shift < 32; shift += 8) word |= (uint32_t)*in++ << shift;
  return word;
}

static void write_word(uint32_t word) {
  for (int shift = 0; shift < 32; shift += 8) *out++ = word >> shift;
}

static Card read_card(void) {
  Card card = card_named(*in);
  names[card] = *in++;
  return card;
}

static void write_steps(const Step *steps, int length) {
  for (const Step *step = steps; step < steps + length; step++) {
    *out++ = step->target == TURN ? 0 : names[step->card];
    *out++ = step->target < UP ? names[step->target] : step->target;
  }
}

static void read_pile(void) {
  Card host = 0;
  for (int index = 0, size = *in++; index < size; index++) {
    Card card = read_card();
    root.tableau |= bit(card);
    if (index)
      ride_on(&root, card, host);
    else
      root.bottoms |= bit(card);
    host = card;
  }
}

static void read_position(void) {
  building = *in++;
  deal.rules.piles = *in++;
  deal.rules.refills = *in++;
  deal.rules.draw = *in++;
  deal.rules.passes = *in++;
  deal.rules.whole_piles = *in++;
  deal.rules.build_on_base = *in++;
  free_base_cards();
  deal.rules.pruning = read_word();
  deal.reserve_only = deal.may_stay = 0;
  deal.to_beat = ALL_BUT_ONE;
  root = (State){0};
  root.pass = *in++;
  root.cursor = *in++;
  root.reserve = *in++;
  for (int at = 0; at < root.reserve; at++) deal.reserve[at] = read_card();
  index_reserve(root.reserve);
  deal.talon_size = *in++;
  root.talon = bit(deal.talon_size) - 1;
  for (int slot = 0; slot < deal.talon_size; slot++) put_in_talon(read_card(), slot);
  for (int pile = 0; pile < deal.rules.piles; pile++) read_pile();
  for (int suit = 0; suit < 4; suit++) {
    int height = *in++;
    root.heights |= height << 4 * suit_of(card_named(suit));
    while (height--) root.up |= bit(card_named(4 * height + suit));
  }
  survey_talon(&root);
  settle(&root);
}

static void search_for(uint32_t nodes) {
  *out++ = resume_search(nodes);
  write_word(findings.nodes);
  write_steps(findings.line, findings.length);
}

static void start(void) {
  read_position();
  int goal = *in++;
  deal.reserve_only = goal >= RESERVE_DOWN_TO;
  deal.may_stay = deal.reserve_only ? goal - RESERVE_DOWN_TO : 0;
  start_search(&root, goal - deal.may_stay, read_word());
  search_for(0);
}

static void play_on(void) {
  start_playing_for_cards();
  search_for(0);
}

static void resume(void) { search_for(read_word()); }

static void shorten(void) {
  read_position();
  int width = read_word(), moves = read_word();
  deal.to_beat = *in++ - 1;
  Step steps[LONGEST_LINE];
  write_steps(steps, find_short_line(&root, width, moves, *in, steps));
}

static void play(void) {
  read_position();
  Player player = *in++;
  uint32_t dice = read_word();
  for (int games = *in; games--;) *out++ = play_game(root, player, &dice);
}

static void blunder(void) {
  read_position();
  uint32_t dice = read_word();
  Fork forks[LONGEST_GAME];
  for (const Fork *fork = forks, *end = forks + find_blunders(root, &dice, forks); fork < end;
       fork++) {
    write_steps(&fork->taken, 1);
    write_steps(&fork->tempting, 1);
  }
}

// For training: each choice along the line that the last search found. A choice is the number of
// steps, which of them was taken, and each step's inputs.
static void describe_line(void) {
  State s = root;
  for (const Step *taken = findings.line; taken < findings.line + findings.length; taken++) {
    Step steps[MOST_STEPS], *end = list_steps(&s, playable_slots(&s, true), steps), *step = steps;
    while (step < end && (step->card != taken->card || step->target != taken->target)) step++;
    if (out + 2 + (end - steps) * 2 * SITUATIONS > reply + sizeof reply) return;
    *out++ = end - steps;
    *out++ = step - steps;
    for (step = steps; step < end; step++, out += 2 * SITUATIONS) {
      uint16_t inputs[SITUATIONS];
      describe_step(&s, *step, inputs);
      __builtin_memcpy(out, inputs, sizeof inputs);
    }
    take_step(&s, *taken);
  }
}

// Returns whether any of the stock is unseen.
static bool read_hidden(void) {
  int in_reserve = *in++, in_stock = *in++;
  hide_cards(&root, in_reserve, in_stock);
  return in_stock;
}

static void stay(void) {
  read_position();
  read_hidden();
  plans[0].end = root;
}

static void plan(void) {
  read_position();
  bool stock_unseen = read_hidden();
  find_plans(&root, *in++, stock_unseen);
  for (uint32_t guesses = *in++, nodes = read_word(); guesses--;) {
    // These guesses are not among those on which the plans will be tried.
    guess(UINT16_MAX + 1 + guesses);
    try_state(root, nodes, &(Record){0});
    add_plan_from_trial(&root);
  }
  for (const Plan *plan = plans; plan < plans + plan_count; plan++) {
    *out++ = plan->moves < UINT8_MAX ? plan->moves : UINT8_MAX;
    *out++ = plan->length;
    write_steps(plan->steps, plan->length);
  }
}

// Every plan that is named is tried on every guess.
static void try_plans(void) {
  uint32_t nodes = read_word(), first = read_word(), end = read_word();
  int named = *in++;
  static Record records[MOST_PLANS];
  for (int index = 0; index < named; index++) records[index] = (Record){0};
  for (uint32_t number = first; number < end; number++) {
    guess(number);
    for (int index = 0; index < named; index++)
      try_state(plans[in[index]].end, nodes, records + index);
  }
  for (const Record *record = records; record < records + named; record++) {
    write_word(record->won);
    write_word(record->undecided);
    write_word(record->nodes_to_win);
    write_word(record->reserve_left);
    write_word(record->cards_up);
  }
}

uint8_t *EXPORT(request_box)(void) { return request; }
uint8_t *EXPORT(reply_box)(void) { return reply; }

// Returns the length of the reply.
int EXPORT(answer)(void) {
  static void (*const handlers[])(void) = {
      [START] = start,   [RESUME] = resume,   [PLAN] = plan,
      [TRY] = try_plans, [SHORTEN] = shorten, [STAY] = stay,
      [PLAY] = play,     [PLAY_ON] = play_on, [BLUNDER] = blunder,
      [DESCRIBE] = describe_line,
  };
  in = request;
  out = reply;
  handlers[*in++]();
  return out - reply;
}
