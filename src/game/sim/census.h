/* Solves Sim from the empty board and counts its positions up to relabelling. */
#ifndef GAME_SIM_CENSUS_H
#define GAME_SIM_CENSUS_H

#include "base/job.h"
#include "game/sim/board.h"

typedef struct {
    Side winner;
    int edges_in_best_play; /* The losing one included. */
    size_t positions;       /* Triangle-free, the empty board included. */
    size_t by_edges[SIM_MAX_EDGES + 1];
    size_t levels; /* Entries of `by_edges` in use. */
} SimCensus;

bool sim_census(int vertices, const Job *job, SimCensus *census, Error *error);

#endif
