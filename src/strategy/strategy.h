/* A winning strategy as a tree: one move at each of the winner's turns, and every reply at the loser's. */
#ifndef STRATEGY_STRATEGY_H
#define STRATEGY_STRATEGY_H

#include "game/game.h"

enum { STRATEGY_MAX_ROWS = 20000 };

/* Rows in the key's strategy from a won or lost position: the fewest among the fastest. Any number over `most`
 * may come as most + 1, which is quicker to find. */
bool strategy_count_rows(Arena *arena, Game *game, const Position *start, size_t most, size_t *rows, Error *error);

#endif
