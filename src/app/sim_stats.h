/* Solves Sim from the empty board and tells the result. */
#ifndef APP_SIM_STATS_H
#define APP_SIM_STATS_H

#include "app/app.h"
#include "game/sim/census.h"

typedef struct {
    const cJSON *json;
    const char *text;
} SimStats;

bool app_sim_stats(App *app, int vertices, SimStats *stats, Error *error);

#endif
