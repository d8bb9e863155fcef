/* A table's cells as text, and the widths of its columns. */
#ifndef RENDER_PDF_GRID_H
#define RENDER_PDF_GRID_H

#include "render/pdf/galley.h"

typedef struct {
    const Table *table;
    /* For each cell, row by row: the index of the cell that it is merged into, or its own; and its text. */
    size_t *origins;
    Prose *texts;
    TextStyle style;
    double pad_x, pad_y;
} Grid;

/* Columns that stand side by side on a page. */
typedef struct {
    size_t count;
    size_t *columns; /* Of the table. */
    double *edges;   /* One more than the columns, from 0. */
} ColumnSet;

typedef LIST(ColumnSet) ColumnSets;

/* Sets `grid`, with the largest type that lets the table fit the galley's width. One that cannot is divided, and
 * each set of its columns starts with the head columns. The table must have a cell. */
ColumnSets grid_fit(const Galley *galley, const Table *table, Grid *grid);

#endif
