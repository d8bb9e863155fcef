/* Random stones rules, and the plainest possible solver for them. It shares no code with the product: its rules are C
 * switches, its players are absolute, and its classes follow their definitions word for word. */
#ifndef SUPPORT_NAIVE_STONES_H
#define SUPPORT_NAIVE_STONES_H

#include "base/map.h"
#include "base/rng.h"
#include "game/stones/stones.h"
#include "support/fixture.h"

enum { NAIVE_ENTRIES = 4, NAIVE_MOVES = 4 * NAIVE_ENTRIES * 3 };

typedef enum {
    NAIVE_ANY,       /* Every feature; the game may have no bound. */
    NAIVE_FINITE,    /* Every feature, and few positions. */
    NAIVE_GROWING,   /* Plain moves up to a threshold. */
    NAIVE_SHRINKING, /* Plain moves down to a threshold. */
} NaiveFamily;

typedef struct {
    int operation, first, last, heap, condition, times, times_each;
} NaiveEntry;

typedef struct {
    int heaps, entry_count;
    NaiveEntry entries[NAIVE_ENTRIES];
    int end, threshold, winner, allowed, repeat;
    bool negative, count_moves;
} NaiveRules;

typedef struct {
    int64_t heaps[4];
    int32_t mover, plies;
    int32_t last_move[2];
    int32_t uses[NAIVE_ENTRIES][2];
} NaiveState;

NaiveRules naive_draw(Rng *rng, NaiveFamily family);
/* The rule fields of a task, without braces, for fixture_json. */
const char *naive_fields(Arena *arena, const NaiveRules *rules);
/* The product's game for such fields. */
Game *stones_game_of(Fixture *fixture, const char *fields);

size_t naive_moves(const NaiveRules *rules, const NaiveState *state, NaiveState after[NAIVE_MOVES]);
/* 0 or 1; -1 while the game goes on. */
int naive_winner(const NaiveRules *rules, const NaiveState *state);
/* The number of the winner's move in a game that has just ended. */
int naive_move_number(const NaiveRules *rules, const NaiveState *state, int winner);

/* Of a numbered class. */
bool naive_in_class(const NaiveRules *rules, const NaiveState *start, StonesClass class);
/* Of a game with few positions. */
Value naive_value(const NaiveRules *rules, const NaiveState *start);

#endif
