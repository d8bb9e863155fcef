/* Drafts: sections that are copied once they are done, leaving behind whatever else was made on the way. */
#include "doc/doc.h"

#include <string.h>

static void *copy_items(Arena *arena, const void *items, size_t count, size_t size)
{
    return count ? memcpy(arena_alloc(arena, count, size), items, count * size) : NULL;
}

#define COPY_ONE(arena, pointer) copy_items(arena, pointer, 1, sizeof *(pointer))
#define COPY_LIST(arena, list)                                                               \
    ((list)->items = copy_items(arena, (list)->items, (list)->count, sizeof *(list)->items), \
     (list)->capacity = (list)->count)

static void move_text(Arena *arena, const char **text)
{
    if (*text)
        *text = text_copy(arena, *text);
}

static Table *copy_table(Arena *arena, const Table *original)
{
    Table *table = COPY_ONE(arena, original);
    table->arena = arena;
    move_text(arena, &table->caption);
    table->least_widths = copy_items(arena, table->least_widths, table->columns, sizeof(double));
    COPY_LIST(arena, &table->rows);
    for (size_t row = 0; row < table->rows.count; row++) {
        Cell *cells = table->rows.items[row] = copy_items(arena, table->rows.items[row], table->columns, sizeof(Cell));
        for (size_t column = 0; column < table->columns; column++) {
            move_text(arena, &cells[column].text);
            move_text(arena, &cells[column].field);
            move_text(arena, &cells[column].link);
        }
    }
    return table;
}

/* Without recursion, since a game can be long. */
static TreeNode *copy_tree(Arena *arena, Arena *scratch, const TreeNode *original)
{
    LIST(TreeNode *) nodes = {0};
    TreeNode *root = COPY_ONE(arena, original);
    LIST_PUSH(scratch, &nodes, root);
    while (nodes.count) {
        TreeNode *node = nodes.items[--nodes.count];
        move_text(arena, &node->text);
        move_text(arena, &node->edge_text);
        COPY_LIST(arena, &node->children);
        for (size_t i = 0; i < node->children.count; i++) {
            node->children.items[i] = COPY_ONE(arena, node->children.items[i]);
            LIST_PUSH(scratch, &nodes, node->children.items[i]);
        }
    }
    return root;
}

static Board *copy_board(Arena *arena, const Board *original)
{
    Board *board = COPY_ONE(arena, original);
    COPY_LIST(arena, &board->lines);
    move_text(arena, &board->caption);
    if (board->beside)
        board->beside = copy_table(arena, board->beside);
    return board;
}

static Chart *copy_chart(Arena *arena, const Chart *original)
{
    Chart *chart = COPY_ONE(arena, original);
    move_text(arena, &chart->title);
    COPY_LIST(arena, &chart->bars);
    for (size_t i = 0; i < chart->bars.count; i++)
        move_text(arena, &chart->bars.items[i].label);
    return chart;
}

static Block *copy_block(Arena *arena, Arena *scratch, const Block *original)
{
    Block *block = COPY_ONE(arena, original);
    switch (block->kind) {
    case BLOCK_HEADING:
        move_text(arena, &block->heading.text);
        move_text(arena, &block->heading.anchor);
        break;
    case BLOCK_PARAGRAPH:
        move_text(arena, &block->paragraph.text);
        break;
    case BLOCK_TABLE:
        block->table = copy_table(arena, block->table);
        break;
    case BLOCK_TREE:
        block->tree = copy_tree(arena, scratch, block->tree);
        break;
    case BLOCK_BOARD:
        block->board = copy_board(arena, block->board);
        break;
    case BLOCK_CHART:
        block->chart = copy_chart(arena, block->chart);
        break;
    case BLOCK_INPUT:
        move_text(arena, &block->input.label);
        move_text(arena, &block->input.field);
        move_text(arena, &block->input.value);
        break;
    case BLOCK_SPACE:
    case BLOCK_PAGE_BREAK:
        break;
    }
    return block;
}

Section *doc_add_draft(Doc *doc, const char *name)
{
    Section *section = doc_add_section(doc, name);
    section->arena = arena_new();
    return section;
}

void doc_finish_draft(const Doc *doc, Section *section)
{
    Arena *arena = doc->arena;
    move_text(arena, &section->name);
    move_text(arena, &section->bookmark);
    move_text(arena, &section->footer);
    COPY_LIST(arena, &section->blocks);
    for (size_t i = 0; i < section->blocks.count; i++)
        section->blocks.items[i] = copy_block(arena, section->arena, section->blocks.items[i]);
    arena_free(section->arena);
    section->arena = arena;
}
