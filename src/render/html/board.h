/* A board as inline SVG. Each point is a circle with a data-point attribute, for scripts that let people draw. */
#ifndef RENDER_HTML_BOARD_H
#define RENDER_HTML_BOARD_H

#include "doc/doc.h"

void html_add_board(Buffer *out, const Wording *words, const Board *board);

#endif
