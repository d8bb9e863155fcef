/* Two things side by side: insets, and a strategy's table next to its tree. */
#include "render/pdf/blocks.h"

#include <math.h>

#define GUTTER 14.0

Galley galley_inset(const Galley *galley, double width)
{
    return (Galley){.arena = galley->arena,
                    .fonts = galley->fonts,
                    .words = galley->words,
                    .width = width,
                    .height = galley->height,
                    .scale = galley->scale};
}

bool inset_is_whole(const Galley *inset, Page *page)
{
    *page = (Page){.end = inset->slices.count};
    for (size_t i = 0; i < inset->slices.count; i++) {
        if (inset->slices.items[i].index != i)
            return false;
        page->height += inset->slices.items[i].height;
    }
    return page->height <= inset->height * 0.6;
}

typedef struct {
    Galley insets[2];
    Page pages[2];
    double height;
} Pair;

static void paint_pair(const void *shape, size_t first, size_t end, Canvas *canvas, Point corner)
{
    const Pair *pair = shape;
    (void)first, (void)end;
    for (size_t i = 0; i < 2; i++) {
        Point at = {corner.x, corner.y + (pair->height - pair->pages[i].height) / 2};
        galley_draw(&pair->insets[i], pair->pages[i], canvas, at);
        corner.x += pair->insets[i].extent + GUTTER;
    }
}

bool galley_add_pair(Galley *galley, const Table *table, const TreeNode *root)
{
    enum { MOST_COLUMNS = 4, MOST_ROWS = 20 };
    if (table->look != TABLE_FITTED || table->columns > MOST_COLUMNS || table->rows.count > MOST_ROWS)
        return false;
    Pair *pair = NEW(galley->arena, Pair);
    Galley *left = &pair->insets[0], *right = &pair->insets[1];
    *left = galley_inset(galley, galley->width / 2 - GUTTER);
    galley_add_table(left, table);
    *right = galley_inset(galley, galley->width - left->extent - GUTTER);
    galley_add_tree(right, root);
    if (!inset_is_whole(left, &pair->pages[0]) || !inset_is_whole(right, &pair->pages[1]))
        return false;

    pair->height = fmax(pair->pages[0].height, pair->pages[1].height);
    galley_skip(galley, FIGURE_GAP * 0.7);
    galley_start_shape(galley, paint_pair, pair);
    galley_add_slice(galley, (Slice){.height = pair->height});
    galley_skip(galley, FIGURE_GAP);
    return true;
}
