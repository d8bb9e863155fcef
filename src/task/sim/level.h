/* What a task's `pick` asks of a position. */
#ifndef TASK_SIM_LEVEL_H
#define TASK_SIM_LEVEL_H

#include "game/sim/board.h"
#include "task/task.h"

typedef struct {
    int least, most;
} SimBand;

/* Whether counting safe edges singles out the winning move. */
typedef enum { COUNTING_FINDS, COUNTING_FAILS, COUNTING_ANY } SimCounting;

/* For the player to move. A position that he wins has exactly one winning move. */
typedef enum { PICK_WIN, PICK_LOSS, PICK_EITHER } SimPickOutcome;

/* It has no padding, so levels compare as bytes. */
typedef struct {
    int vertices;
    int moves;       /* Of the win. A lost position is one ply nearer the end, which gives a strategy as large. */
    SimBand edges;   /* Drawn. */
    SimBand choices; /* The mover's safe edges. */
    SimBand rows;    /* Of the key's strategy. */
    SimCounting counting;
    SimPickOutcome outcome;
} SimLevel;

/* Reads the `pick` of a task, and checks that it suits the task's questions. */
bool sim_level_read(Arena *arena, Field task, SimLevel *level, Error *error);

/* The outcome of `level` is not PICK_EITHER. */
bool sim_level_admits(const SimLevel *level, const SimBoard *board, bool *admits, Error *error);
/* The mover's winning edges, or some of them if there are more than one. */
SimEdges sim_first_winning_edges(const SimBoard *board);

#endif
