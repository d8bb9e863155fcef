/* The exact solver for puzzles: alpha-beta search, which needs no memory. Its time grows steeply with the edges that
 * somebody can still draw. */
#ifndef GAME_SIM_SEARCH_H
#define GAME_SIM_SEARCH_H

#include "game/sim/board.h"

enum { SIM_SEARCH_MAX_EDGES = 15 };

/* Whether at most SIM_SEARCH_MAX_EDGES edges are safe for one side or the other. */
bool sim_search_is_quick(const SimBoard *board);

/* The length of the rest of the game when the winner hurries and the loser holds out. */
int sim_search_plies(const SimBoard *board);
/* Whether the player to move can force a win, which is quicker to tell. */
bool sim_search_wins(const SimBoard *board);

#endif
