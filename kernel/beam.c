// A beam search for a short line. It goes forward one move at a time, turns included, and for each
// number of moves keeps only the `width` states that look nearest to a win.
//
// The states that have taken the same number of moves make a "row". A step that needs two turns of
// the stock and then moves a card takes three moves, so from row 10 it leads to row 13. If row 13
// is full, the new state replaces the worst one there, or is dropped if it looks no better. Rows
// are taken in order, so the first state with enough cards up ends the shortest line that the beam
// has kept.
//
// A state that looks bad may be the only way to win, and may be dropped. So finding no line proves
// nothing.
#include "beam.h"

#include "hope.h"
#include "piles.h"
#include "search.h"
#include "steps.h"
#include "talon.h"
#include "waste.h"

// A step costs its turns and one move, so it lands at most this many rows ahead.
enum { ROWS = TALON_SIZE + 3, SEEN_BITS = 16, MOVE_BITS = 9 };

// How a state was reached.
typedef struct {
  uint32_t parent : 19, laid : 1, card : 6, target : 6;
} Link;

// The states that one number of moves has reached: a heap, with the worst on top.
typedef struct {
  int size;
  struct Rank {
    int16_t distance;
    uint16_t index;
  } heap[WIDEST_BEAM];
  State states[WIDEST_BEAM];
  Link links[WIDEST_BEAM];
} Row;

static Row rows[ROWS];
static Link trail[LONGEST_LINE * WIDEST_BEAM];
// Hashes, each with the fewest moves that reached it. A false match costs only a longer line.
static uint64_t seen[1 << SEEN_BITS];
static int width;
static bool parking;

// A rough measure of how far a state is from a win. Lower is nearer.
static int distance_to_win(const State *s) {
  // The last card of a suit, on a base card, stays in the way until it is moved again.
  Cards in_the_way = s->tableau & ~s->bottoms & fitting_on(BASE_CARDS);
  return 5 * s->reserve + 3 * (count(s->talon) + count(in_the_way)) - 2 * count(s->up);
}

// Record the state, and return false if it has been reached before in as few moves.
static bool is_new(const State *s, int moves) {
  uint64_t hash = (s->talon | (uint64_t)s->heights << 36 | (uint64_t)s->pass << 52 |
                   (uint64_t)waste_top(s) << 54 | (uint64_t)s->reserve << 60) *
                  0x9E3779B97F4A7C15;
  hash = (hash ^ hash >> 29 ^ s->bottoms) * 0xC2B2AE3D27D4EB4F;
  hash = (hash ^ hash >> 29 ^ s->crossed ^ s->matched * 0x9E3779B97F4A7C15) * 0xD6E8FEB86659FD93;
  uint64_t *entry = seen + (hash >> (64 - SEEN_BITS)), marked = hash << MOVE_BITS | moves;
  if ((*entry ^ marked) >> MOVE_BITS == 0 && *entry <= marked) return false;
  *entry = marked;
  return true;
}

// Returns the index at which to keep the state. In a full row that is the worst one's.
static int make_room(Row *row, int distance) {
  struct Rank *heap = row->heap;
  int at = 0, index = heap->index;
  if (row->size < width) {
    for (at = index = row->size++; at && heap[(at - 1) / 2].distance < distance; at = (at - 1) / 2)
      heap[at] = heap[(at - 1) / 2];
  } else {
    for (int child = 1; child < width; at = child, child = 2 * at + 1) {
      child += child + 1 < width && heap[child + 1].distance > heap[child].distance;
      if (heap[child].distance <= distance) break;
      heap[at] = heap[child];
    }
  }
  heap[at] = (struct Rank){distance, index};
  return index;
}

// Put a state in the row for this many moves, if it is new, has hope, and is good enough.
static void offer(const State *s, Link link, int moves) {
  Row *row = rows + moves % ROWS;
  int distance = distance_to_win(s);
  if (row->size == width && distance >= row->heap->distance) return;
  if (!is_new(s, moves) || is_hopeless(s)) return;
  int index = make_room(row, distance);
  row->states[index] = *s;
  row->links[index] = link;
}

// Whether this step is forbidden because it would leave a card "parked": the last step laid a talon
// card on a pile, and this one does not build on that card.
static bool is_parked(int link, Step step) {
  return !parking && trail[link].laid && step.target != trail[link].card;
}

// Offer each state that is one step on from this one, unless it cannot finish within `most_moves`.
static void expand(const State *s, int link, int moves, int most_moves) {
  Step steps[MOST_STEPS], *end;
  // A safe card in the talon is not worth turning to.
  Cards safe = !parking && trail[link].laid ? 0 : forced_up(s, bit(waste_top(s)));
  Cards talon = talon_cards(s), wanted = parking ? talon : talon & (ready(s) | bridges(s, talon));
  Cards hand = reserve_top(s) | cards_in(playable_slots(s, true), wanted);
  end = safe ? add_steps(steps, safe & -safe, UP) : exact_steps(s, exact_exposed(s), hand, steps);
  for (const Step *step = steps; step < end; step++) {
    if (is_parked(link, *step)) continue;
    int later = moves + moves_in(s, *step);
    State next = *s;
    take_step(&next, *step);
    if (later + deal.to_beat + 1 - count(next.up) >= most_moves) continue;
    offer(&next,
          (Link){link, step->target != UP && talon & bit(step->card), step->card, step->target},
          later);
  }
}

static int write_line(int last, Step *out) {
  int length = 0;
  for (int link = last; link; link = trail[link].parent) length++;
  Step *step = out + length;
  for (int link = last; link; link = trail[link].parent) {
    *--step = (Step){trail[link].card, trail[link].target, 0};
  }
  return length;
}

int find_short_line(const State *root, int wanted_width, int most_moves, bool may_park, Step *out) {
  width = wanted_width < WIDEST_BEAM ? wanted_width : WIDEST_BEAM;
  learn_deal(root);
  parking = may_park || !talon_is_open();
  if (most_moves > LONGEST_LINE) most_moves = LONGEST_LINE;
  __builtin_memset(seen, 0, sizeof seen);
  for (Row *row = rows; row < rows + ROWS; row++) row->size = 0;
  offer(root, (Link){0}, 0);
  for (int moves = 0, links = 0; moves < most_moves; moves++) {
    Row *row = rows + moves % ROWS;
    for (int index = 0; index < row->size; index++, links++) {
      trail[links] = row->links[index];
      if (count(row->states[index].up) > deal.to_beat) return write_line(links, out);
      expand(row->states + index, links, moves, most_moves);
    }
    row->size = 0;
  }
  return 0;
}
