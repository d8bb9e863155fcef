/* Headings, paragraphs, and the walk over a section's blocks. */
#include "render/pdf/blocks.h"

#define INDENT (6 * MILLIMETRE)

typedef struct {
    Passage passage;
    double left;
    const char *anchor;
} TextShape;

static void paint_text(const void *shape, size_t first, size_t end, Canvas *canvas, Point corner)
{
    const TextShape *text = shape;
    if (text->anchor && first == 0)
        canvas_anchor(canvas, corner.y, text->anchor);
    for (size_t i = first; i < end; i++)
        passage_draw_line(&text->passage, i, canvas,
                          (Point){corner.x + text->left, corner.y + (double)(i - first) * text->passage.style.leading});
}

static void add_text(Galley *galley, TextShape text, double penalty)
{
    TextShape *shape = NEW(galley->arena, TextShape);
    *shape = text;
    galley_start_shape(galley, paint_text, shape);
    for (size_t i = 0; i < text.passage.count; i++) {
        bool strands_a_line = i == 1 || i + 1 == text.passage.count;
        galley_add_slice(
            galley, (Slice){.height = text.passage.style.leading, .penalty = strands_a_line ? BREAK_NEVER : penalty});
    }
}

static void add_heading(Galley *galley, const Block *block)
{
    static const struct {
        double size, above, below;
        Setting setting;
    } LEVELS[] = {{15, 16, 7, SET_CENTRED}, {12.5, 14, 4, SET_LEFT}, {BODY_SIZE, 10, 2.5, SET_LEFT}};
    size_t level = block->heading.level <= 1 ? 0 : block->heading.level == 2 ? 1 : 2;
    TextStyle style = galley_style(galley, LEVELS[level].size, LEVELS[level].setting);
    bool follows_heading = galley->next.penalty == BREAK_NEVER;
    galley_skip(galley, follows_heading ? LEVELS[level].above / 2 : LEVELS[level].above);
    galley_hold(galley, level < 2 ? 2 * BREAK_GOOD : BREAK_GOOD);
    add_text(galley,
             (TextShape){.passage = galley_set_text(galley, block->heading.text, FACE_BOLD, style, galley->width),
                         .anchor = block->heading.anchor},
             BREAK_NEVER);
    galley_skip(galley, LEVELS[level].below);
}

/* The width of an item's "а) " or "— ", under which its other lines do not go. */
static double width_of_bullet(const Prose *prose, double size)
{
    enum { LONGEST_BULLET = 4 };
    double width = 0;
    for (size_t i = 0; i < prose->count && i <= LONGEST_BULLET; i++) {
        width += prose->sorts[i].glyph.width * size / UNITS_PER_EM;
        if (prose->sorts[i].kind != SORT_LETTER)
            return width;
    }
    return 0;
}

void galley_add_paragraph(Galley *galley, const char *text, ParagraphLook look, bool keep_with_next)
{
    Prose prose = prose_read(galley->arena, galley->fonts, text, FACE_REGULAR);
    TextStyle style = galley_style(galley, BODY_SIZE, SET_JUSTIFIED);
    double left = 0, gap = 3.5;
    switch (look) {
    case PARAGRAPH_BODY:
        /* Words in bold at its start are a small heading. */
        if (prose.count && prose.sorts[0].face & FACE_BOLD && galley->next.penalty != BREAK_NEVER)
            gap = 7;
        break;
    case PARAGRAPH_ITEM:
        left = galley_length(galley, INDENT);
        style.setting = SET_LEFT;
        style.indent = -width_of_bullet(&prose, style.size);
        gap = 1.5;
        break;
    case PARAGRAPH_CENTRED:
        style.setting = SET_CENTRED;
        break;
    case PARAGRAPH_NOTE:
        style = galley_style(galley, 9.5, SET_LEFT);
        break;
    }
    galley_skip(galley, gap);
    add_text(galley, (TextShape){prose_set(galley->arena, &prose, style, galley->width - left), left, NULL},
             keep_with_next ? BREAK_POOR : BREAK_FREE);
    galley_skip(galley, look == PARAGRAPH_NOTE && !keep_with_next ? 6 : 1.5);
    if (prose.count && text_ends_with(text, ":"))
        galley_hold(galley, BREAK_BAD);
}

static void add_block(Galley *galley, const Block *block)
{
    switch (block->kind) {
    case BLOCK_HEADING:
        add_heading(galley, block);
        break;
    case BLOCK_PARAGRAPH:
        galley_add_paragraph(galley, block->paragraph.text, block->paragraph.look, block->keep_with_next);
        break;
    case BLOCK_TABLE:
        galley_add_table(galley, block->table);
        break;
    case BLOCK_TREE:
        galley_add_tree(galley, block->tree);
        break;
    case BLOCK_BOARD:
        galley_add_board(galley, block->board);
        break;
    case BLOCK_CHART:
        galley_add_chart(galley, block->chart);
        break;
    case BLOCK_INPUT:
        galley_add_input(galley, &block->input);
        break;
    case BLOCK_SPACE:
        galley_add_space(galley, block->space.lines, block->space.ruled);
        break;
    case BLOCK_PAGE_BREAK:
        galley->next.starts_page = true;
        break;
    }
}

static bool is_figure(const Block *block)
{
    return block->kind == BLOCK_TABLE || block->kind == BLOCK_TREE || block->kind == BLOCK_BOARD;
}

/* A figure belongs with the words that lead to it, and a note with the figure that it explains. */
static void hold_together(Galley *galley, const Block *block, const Block *next)
{
    if (block->keep_with_next)
        galley_hold(galley, BREAK_NEVER);
    else if (is_figure(block) && next->kind == BLOCK_PARAGRAPH && next->paragraph.look == PARAGRAPH_NOTE &&
             !next->keep_with_next)
        galley_hold(galley, BREAK_BAD);
    else if (is_figure(next) && !next->keep_with_next)
        galley_hold(galley, BREAK_POOR);
}

/* How many of the blocks went into two halves: none unless two runs of them come first, and fit. */
static size_t add_halves(Galley *galley, const Block *const *blocks, size_t count)
{
    Galley halves[2];
    size_t used = 0;
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        if (used == count || blocks[used]->half != HALF_STARTS || !galley_half(galley, &halves[i]))
            return 0;
        do
            add_block(&halves[i], blocks[used++]);
        while (used < count && blocks[used]->half == HALF_GOES_ON);
    }
    return galley_add_halves(galley, halves) ? used : 0;
}

/* Adds the first block, with those that stand beside it, and tells how many that was. */
static size_t add_abreast(Galley *galley, const Block *const *blocks, size_t count)
{
    size_t halved = add_halves(galley, blocks, count);
    if (halved)
        return halved;
    if (count > 1 && blocks[0]->kind == BLOCK_TABLE && blocks[1]->kind == BLOCK_TREE &&
        galley_add_pair(galley, blocks[0]->table, blocks[1]->tree))
        return 2;
    add_block(galley, blocks[0]);
    return 1;
}

void galley_add_section(Galley *galley, const Section *section)
{
    LIST(const Block *) blocks = {0};
    for (size_t i = 0; i < section->blocks.count; i++)
        if (section->blocks.items[i]->medium != MEDIUM_SCREEN)
            LIST_PUSH(galley->arena, &blocks, section->blocks.items[i]);
    for (size_t i = 0; i < blocks.count; i += add_abreast(galley, blocks.items + i, blocks.count - i))
        if (i > 0)
            hold_together(galley, blocks.items[i - 1], blocks.items[i]);
}
