/* Sim played the slow, obvious way, to hold the real solvers against. It shares no code with them. */
#ifndef SUPPORT_NAIVE_SIM_H
#define SUPPORT_NAIVE_SIM_H

#include "base/rng.h"
#include "game/sim/board.h"

enum { NAIVE_FREE, NAIVE_RED, NAIVE_BLUE };

typedef struct {
    int points, drawn;
    int colours[SIM_MAX_VERTICES][SIM_MAX_VERTICES];
} NaiveSim;

NaiveSim naive_sim_of(const SimBoard *board);
SimBoard naive_sim_board(const NaiveSim *sim);
/* A random game that has lasted for `edges` moves. */
NaiveSim naive_sim_random(Rng *rng, int points, int edges);

/* For the player to move. */
bool naive_sim_is_safe(const NaiveSim *sim, int a, int b);
NaiveSim naive_sim_after(const NaiveSim *sim, int a, int b);
/* Moves until somebody has no safe edge, when the winner hurries and the loser holds out. */
int naive_sim_plies(const NaiveSim *sim);
/* The least description of the board over all of its labellings. */
uint64_t naive_sim_shape(const NaiveSim *sim);

#endif
