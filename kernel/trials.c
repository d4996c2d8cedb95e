// Runs trials. A trial lays the unseen cards out at random, which is a "guess", and then searches
// briefly with every card in view.
//
// For example, with five cards face down in the reserve, guess 0 shuffles those five. Guesses 1 to
// 4 use the same shuffle, rotated by one more place each time, and guess 5 shuffles afresh. Guesses
// are numbered so that every plan can be tried on the same ones.
#include "trials.h"

#include "dice.h"
#include "players.h"
#include "talon.h"

enum { TABLE_BYTES = 4 << 20 };
// Of a trial's nodes, the share that it may then spend on cards is one in this many.
enum { FOR_CARDS = 8 };

static Cards hidden;
static int in_reserve, in_stock, reserve_size;

void hide_cards(const State *root, int reserve, int stock) {
  in_reserve = reserve;
  in_stock = stock;
  reserve_size = root->reserve;
  hidden = deal.talon_below[deal.talon_size] ^ deal.talon_below[deal.talon_size - in_stock];
  hidden |= deal.reserve_cards[in_reserve];
}

// Each shuffle is used in every rotation, so each card comes next equally often.
void guess(uint32_t number) {
  Card cards[52];
  int size = 0;
  uint32_t dice = (hidden + number / count(hidden)) * 0x9E3779B97F4A7C15 >> 32;
  EACH(card, hidden) {
    int place = roll(&dice, size + 1);
    cards[size] = place < size ? cards[place] : card;
    size++;
    cards[place] = card;
  }
  for (int at = 0; at < in_reserve; at++) deal.reserve[at] = cards[number++ % size];
  index_reserve(reserve_size);
  for (int slot = deal.talon_size - in_stock; slot < deal.talon_size; slot++)
    put_in_talon(cards[number++ % size], slot);
}

void try_state(State s, uint32_t nodes, Record *record) {
  // A search would turn past cards because it knows that better ones are coming. A player cannot.
  if (deal.rules.passes && in_stock) play_first_pass(&s);
  start_search(&s, ALL_UP, TABLE_BYTES);
  Outcome outcome = resume_search(nodes);
  record->won += outcome == WON;
  record->undecided += outcome != WON && outcome != LOST;
  record->nodes_to_win += outcome == WON ? findings.nodes : 0;
  record->reserve_left += findings.least_reserve;
  if (outcome != WON) {
    start_playing_for_cards();
    resume_search(nodes / FOR_CARDS);
  }
  record->cards_up += findings.most_up;
}
