// EASIER_GAME: give up on a state if it would be lost even under easier rules.
//
// The easier game allows every line that the real game does. So if it can neither get far enough
// into the reserve nor get more cards up than `deal.to_beat`, the real game cannot either. It takes
// a search of its own, but has far fewer states. It is for games with no limit on passes, and its
// rules differ in two ways:
//
// - Only the first few slots of the talon, its "front", must be reached by turning. The cards
//   behind them are "spare", and can be had at any time. In Draw 3 it is the front that is hard to
//   reach, since a card can be shifted into reach only by taking one that lies before it. In Draw 1
//   every card is spare.
// - A card that was spare may change places with its twin, if that is still spare.
//
// A spare card then has no reason to move until it is needed, so the search does not try it sooner.
// Unless it is safe, or leaves from its twin's place in a pile, it goes up only just before a later
// card of its suit that is not spare. It is laid on a pile only as part of a bridge (see steps.c),
// and the very next step must use it. While two twins are both spare only the first is tried, since
// they can change places afterwards.
//
// For example, in Draw 3 a move buries the only card that the reserve's 7♥ could have used. The
// real search would try every set of talon cards that it can take before it gave up, which may be
// millions. The easier game tries only those that lead somewhere, and shows in a few thousand steps
// that none frees the 7♥.
#include "easier.h"

#include "hope.h"
#include "order.h"
#include "piles.h"
#include "steps.h"
#include "table.h"
#include "talon.h"

// The slots of the front in Draw 3. With more, the game is lost more often, but takes longer.
enum { FRONT = 6 };
// No step can be undone: each sends a card up, lays one from outside the piles, or joins two piles.
enum { MOST_DEPTH = 3 * 52 };

static Step steps[MOST_DEPTH * MOST_STEPS];
static int32_t nodes_left;

// Put a spare card's twin, which is in a pile, back among the spare cards in exchange for it.
static void swap_twins(State *s, Cards in_pile) {
  Cards pair = either(in_pile);
  if (!pruned(LOOSE_RUNS)) {
    EACH(rider, s->tableau & ~s->bottoms & fitting_on(in_pile)) {
      if (cards_under(s, bit(rider)) == in_pile) s->crossed ^= bit(rider);
    }
    s->crossed ^= s->crossed & in_pile ? in_pile : twins(in_pile);
  }
  s->tableau ^= pair;
  if (s->bottoms & in_pile) s->bottoms ^= pair;
}

// The cards that would be up if every spare card that could went up.
static Cards up_with_spares(const State *s) {
  Cards up = s->up, free = spare_cards(s) | swappable_cards(s);
  for (Cards more; (more = next_up(up) & free);) up |= more;
  return up;
}

static Cards next_in_suit(const State *s, Card card) {
  return (successors(s->up) | BASE_CARDS) & ~s->up & same_suit(card);
}

// Take a step. A card that goes up is led there by the spare cards that come before it in its suit.
static void take_easier_step(State *s, Step step) {
  Cards card = bit(step.card);
  if (step.target == UP) {
    for (Cards next; (next = next_in_suit(s, step.card)) != card;) {
      if (next & s->tableau) swap_twins(s, next);
      s->tableau |= next;
      take_step(s, (Step){lowest(next), UP, 0});
    }
    if (twins(card) & swappable_cards(s) & openings(s).exposed) swap_twins(s, twins(card));
  }
  // The state's talon is the front alone, so a spare card moves as if it were in a pile.
  s->tableau |= card & spare_cards(s);
  take_step(s, step);
}

// Whether this step needs the spare card that has just been laid: it builds on that card, or sends
// up a card whose riders can now hop there.
static bool uses(const State *s, Step step, Cards laid) {
  Cards card = bit(step.card);
  if (step.target == UP) return pruned(LOOSE_RUNS) && card & any_kin(laid) & s->tableau & ~laid;
  return step.target < UP ? bit(step.target) == laid : card & fitting_on(laid);
}

// List the steps worth trying, and return the end of the list. `laid` is the spare card that the
// last step laid on a pile, if the next must use it.
static Step *easier_steps(const State *s, Cards up, Cards laid, Step *first) {
  Openings open = openings(s);
  Cards spare = spare_cards(s), swappable = swappable_cards(s), exposed = open.exposed;
  // A spare card is not safe while its twin is in a pile, since it could go up from there later.
  Cards free = reserve_top(s) | exposed | (spare & ~twins(swappable));
  Cards safe = laid || !pruned(SAFE_UP) ? 0 : safe_to_send_up(s, free);
  if (safe) return add_steps(first, safe & -safe, UP);

  Cards hand = reserve_top(s) | cards_in(s->reach, talon_cards(s) & ~spare);
  Cards rising = (up | next_up(up)) & ~s->up;
  // A card that can change places with its twin needs no hop to get out from under its riders.
  Cards hopping = pruned(LOOSE_RUNS) ? riders_of(rising & s->tableau & ~swappable) : 0;
  Cards bridging = bridges_to(s->bottoms | hand | hopping, spare);
  Cards layable = hand | (bridging & ~(both(spare) & deal.alike & ~FIRST_TWINS));
  Step *end = pruned(LOOSE_RUNS) ? loose_steps(s, open, layable, first)
                                 : exact_steps(s, exposed, layable, first);
  Step *kept = first;
  for (Step *step = first; step < end; step++) {
    if (step->target != UP && (!laid || uses(s, *step, laid))) *kept++ = *step;
  }
  EACH(card, rising & (hand | exposed | twins(exposed & swappable))) {
    Step step = {card, UP, 0};
    if (!laid || uses(s, step, laid)) *kept++ = step;
  }
  return kept;
}

// The state as the table knows it, with the spare cards in their slots.
static State with_spares(const State *s) {
  State whole = *s;
  EACH(card, spare_cards(s)) whole.talon |= bit(deal.slot_of[card]);
  return whole;
}

static Easier empty_reserve(State *s, Cards laid, Step *first);

// Take a step and search on from there, with the list of steps free from `unused` on.
static Easier try_step(const State *s, Step step, Step *unused) {
  if (--nodes_left <= 0) return EASIER_UNDECIDED;
  State next = *s;
  take_easier_step(&next, step);
  // Where joins are taken as made, one that has followed by itself has used the card already.
  bool is_waiting = step.target != UP && count(next.bottoms) >= count(s->bottoms);
  return empty_reserve(&next, is_waiting ? bit(step.card) & spare_cards(s) : 0, unused);
}

// Try a step. If it lays the second of two twins, they can no longer change places. With whole
// piles it matters which lies where, so both ways round are tried.
static Easier try_each_way(const State *s, Step step, Step *unused) {
  Easier found = try_step(s, step, unused);
  Cards twin = twins(bit(step.card)) & swappable_cards(s);
  if (found != EASIER_LOST || !twin || step.target == UP || pruned(LOOSE_RUNS)) return found;
  State swapped = *s;
  swap_twins(&swapped, twin);
  return try_step(&swapped, (Step){lowest(twin), step.target, 0}, unused);
}

// Search depth first for a way to bring the reserve down, or to beat the cards up. A state in the
// middle of a bridge has only some of its steps, so it is kept out of the table.
static Easier empty_reserve(State *s, Cards laid, Step *first) {
  Cards up = up_with_spares(s);
  if (s->reserve <= deal.may_stay || count(up) > deal.to_beat) return EASIER_WON;
  State key;
  if (!laid) {
    key = with_spares(s);
    if (visit(&key) == SEEN || is_hopeless(s)) return EASIER_LOST;
    s->reach = key.reach;
  }
  Step *end = easier_steps(s, up, laid, first);
  order_steps(s, first, end, 0);
  Easier found = EASIER_LOST;
  while (found == EASIER_LOST && end-- > first) found = try_each_way(s, *end, end);
  if (found != EASIER_LOST && !laid) forget(&key);
  return found;
}

Easier play_easier_game(const State *s, int32_t *nodes) {
  Rules real = deal.rules;
  int front = real.draw == 1 ? 0 : FRONT;
  deal.rules.pruning |= SKIP_TURNS | (real.whole_piles ? 0 : LOOSE_RUNS);
  for (int slot = front; slot < deal.talon_size; slot++) deal.spare |= card_in(slot);
  // A held base card is not like its twin, which may not be built on.
  deal.alike = alternates() ? both(deal.spare) & ~either(deal.held) : 0;
  State easier = *s;
  easier.easier = true;
  easier.talon &= bit(front) - 1;
  survey_talon(&easier);
  settle(&easier);
  nodes_left = *nodes;
  Easier found = empty_reserve(&easier, 0, steps);
  *nodes = nodes_left;
  deal.rules = real;
  deal.spare = deal.alike = 0;
  return found;
}
