/* The cells of a task's win tables, and the legend for those that were used. */
#ifndef TASK_STONES_WIN_CELLS_H
#define TASK_STONES_WIN_CELLS_H

#include "task/stones/traits.h"
#include "task/stones/voice.h"

typedef enum { CELL_WIN, CELL_LOSS, CELL_OVER, CELL_DRAW, CELL_LATER, CELL_UNPROVED, CELL_KIND_COUNT } CellKind;

typedef struct {
    CellKind kind;
    int move_number; /* Of a win or a loss, else 0. */
} WinCell;

typedef struct {
    const Voice *voice;
    int horizon;   /* Cells are solved for wins up to this move. */
    bool is_exact; /* So are later ones in any game, as the task asks, until one proves too costly. */
    Traits traits;
    int failures;
    bool is_used[CELL_KIND_COUNT], has_marks;
} WinCells;

/* With a horizon that covers what the task asks. */
WinCells win_cells_of(const Voice *voice, const Task *task);
/* Never fails: what the solver cannot prove is CELL_UNPROVED. */
WinCell win_cell_solve(WinCells *cells, const Position *start);
Cell win_cell_show(WinCells *cells, WinCell cell, bool marked);
const char *win_cells_legend(const WinCells *cells);

#endif
