// The kernel's only way in. Python fills the request box, calls `answer`, and reads the reply box.
// src/canfield/engine/kernel.py is the other side.
#include "beam.h"
#include "piles.h"
#include "plans.h"
#include "players.h"
#include "steps.h"
#include "talon.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

enum Request { START, RESUME, PLAN, TRY, SHORTEN, STAY, PLAY };

Deal deal;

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

static void read_reserve(int first, int end) {
  for (int index = first; index < end; index++) deal.reserve[index] = read_card();
  for (int index = 0; index < root.reserve; index++) {
    deal.reserve_cards[index + 1] = deal.reserve_cards[index] | bit(deal.reserve[index]);
  }
}

static void read_talon(int first, int end) {
  for (int slot = first; slot < end; slot++) {
    Card card = read_card();
    deal.slot_of[card] = slot;
    deal.talon_below[slot + 1] = deal.talon_below[slot] | bit(card);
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
  deal.rules.draw = *in++;
  deal.rules.passes = *in++;
  deal.rules.whole_piles = *in++;
  deal.rules.build_on_base = *in++;
  deal.hosts = deal.rules.build_on_base ? DECK : DECK & ~BASE_CARDS;
  deal.held = 0;
  deal.rules.pruning = *in++ & ~(deal.rules.whole_piles ? LOOSE_RUNS : 0);
  deal.reserve_only = deal.may_stay = 0;
  root = (State){0};
  root.pass = *in++;
  root.cursor = *in++;
  root.reserve = *in++;
  read_reserve(0, root.reserve);
  int talon_size = *in++;
  root.talon = bit(talon_size) - 1;
  read_talon(0, talon_size);
  for (int pile = 0; pile < 4; pile++) read_pile();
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
  deal.reserve_only = goal >= RESERVE_DOWN;
  deal.may_stay = deal.reserve_only ? goal - RESERVE_DOWN : 0;
  start_search(&root, goal - deal.may_stay, read_word());
  search_for(0);
}

static void resume(void) { search_for(read_word()); }

static void shorten(void) {
  read_position();
  int width = read_word(), moves = read_word();
  Step steps[LONGEST_WIN];
  write_steps(steps, find_short_win(&root, width, moves, *in, steps));
}

static void play(void) {
  read_position();
  Player player = *in++;
  *out++ = count_wins(&root, player, *in);
}

static void stay(void) {
  read_position();
  plan_to_stay(&root);
}

static void plan(void) {
  read_position();
  int most = *in++;
  bool stock_unseen = *in++;
  for (int index = 0, found = find_plans(&root, most, stock_unseen); index < found; index++) {
    Step steps[LONGEST_PLAN];
    int length = plan_steps(index, steps);
    *out++ = plan_moves(index);
    *out++ = length;
    write_steps(steps, length);
  }
}

// Each guess lists the reserve's hidden cards, then the stock's. Every plan is tried on every
// guess.
static void try_plans(void) {
  uint32_t budget = read_word();
  int in_reserve = *in++, in_stock = *in++, plan_count = *in++;
  const uint8_t *plans = in;
  in += plan_count;
  static Record records[MOST_PLANS];
  for (int index = 0; index < plan_count; index++) records[index] = (Record){0};
  for (int guesses = *in++; guesses--;) {
    read_reserve(0, in_reserve);
    read_talon(count(root.talon) - in_stock, count(root.talon));
    for (int index = 0; index < plan_count; index++)
      try_plan(plans[index], budget, records + index);
  }
  for (const Record *record = records; record < records + plan_count; record++) {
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
      [START] = start,     [RESUME] = resume, [PLAN] = plan, [TRY] = try_plans,
      [SHORTEN] = shorten, [STAY] = stay,     [PLAY] = play,
  };
  in = request;
  out = reply;
  handlers[*in++]();
  return out - reply;
}
