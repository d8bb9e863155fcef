/* A board in words, for where it cannot be drawn. */
#ifndef RENDER_EDGES_H
#define RENDER_EDGES_H

#include "doc/doc.h"

/* A line for the points, and one for the edges of each stroke that has any. */
const char *edges_in_words(Arena *arena, const Wording *words, const Board *board);

#endif
