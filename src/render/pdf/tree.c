/* Trees grow from left to right, a column for each depth and a row for each leaf, so nothing can cross or overlap.
 * One that is too deep or too long for a page is cut into numbered subtrees. */
#include "render/pdf/blocks.h"

#include <math.h>

#define NODE_PAD 3.0
#define STEM 5.0 /* From a node to the line that its arrows branch from. */
#define ARROW_HEAD 4.5
#define SHORTEST_ARROW 16.0

/* More columns than this fit on no page, so it also bounds the recursion here. */
enum { MAX_DEPTH = 24, SMALL_BRANCH = 3 };

typedef struct Twig {
    const TreeNode *node;
    Passage text, edge_text, reference;
    size_t first_row, end_row;
    LIST(struct Twig *) children;
} Twig;

typedef struct {
    double arrow, node; /* Widths. */
} Level;

/* The whole tree or a subtree, with a slice for each row. */
typedef struct {
    const Twig *root;
    Level levels[MAX_DEPTH + 1];
    double pitch, tallest_edge_text;
    Passage caption, continued;
} Part;

typedef struct {
    Galley *galley;
    TextStyle node_style, edge_style;
    double reference_width;
    LIST(const TreeNode *) roots; /* Of the parts; a subtree's number is its index. */

    /* Of the part being made. */
    Part *part;
    size_t deepest; /* What fits across the page. */
    size_t cut;     /* The depth at which large branches become subtrees. */
    size_t rows;
} Planner;

static Passage set_node(const Planner *planner, const TreeNode *node)
{
    return galley_set_text(planner->galley, node->text, FACE_REGULAR, planner->node_style, planner->galley->width / 4);
}

static Passage set_edge(const Planner *planner, const TreeNode *node)
{
    return galley_set_text(planner->galley, node->edge_text, FACE_REGULAR, planner->edge_style,
                           planner->galley->width / 5);
}

static Passage set_reference(const Planner *planner, size_t number)
{
    const Galley *galley = planner->galley;
    return galley_set_text(galley, SAY(galley->arena, galley->words, "pdf.see_subtree", NUMBER("n", number)),
                           FACE_ITALIC, planner->edge_style, galley->width);
}

static void widen_level(Level *level, const Passage *text, const Passage *edge_text)
{
    level->node = fmax(level->node, text->width + 2 * NODE_PAD);
    level->arrow = fmax(level->arrow, STEM + fmax(edge_text->width + ARROW_HEAD + NODE_PAD, SHORTEST_ARROW));
}

/* How deep a part may go across the page, with `reserved` points left free. One level always shows. */
static size_t depth_that_fits(const Planner *planner, const TreeNode *root, double reserved)
{
    Arena *arena = planner->galley->arena;
    LIST(const TreeNode *) nodes = {0};
    LIST_PUSH(arena, &nodes, root);
    double width = reserved + set_node(planner, root).width + 2 * NODE_PAD;
    for (size_t depth = 0, first = 0;; depth++) {
        Level level = {0};
        for (size_t end = nodes.count; first < end; first++)
            for (size_t i = 0; i < nodes.items[first]->children.count; i++) {
                const TreeNode *child = nodes.items[first]->children.items[i];
                Passage text = set_node(planner, child), edge_text = set_edge(planner, child);
                widen_level(&level, &text, &edge_text);
                LIST_PUSH(arena, &nodes, child);
            }
        width += level.arrow + level.node;
        if (first == nodes.count || depth == MAX_DEPTH || (depth > 0 && width > planner->galley->width))
            return depth;
    }
}

/* The rows of a branch that is shown `depth` levels down. */
static size_t count_rows(const TreeNode *node, size_t depth)
{
    size_t rows = 0;
    for (size_t i = 0; i < node->children.count && depth > 0; i++)
        rows += count_rows(node->children.items[i], depth - 1);
    return rows ? rows : 1;
}

static bool ends_within(const TreeNode *node, size_t depth)
{
    for (size_t i = 0; i < node->children.count; i++)
        if (depth == 0 || !ends_within(node->children.items[i], depth - 1))
            return false;
    return true;
}

static bool becomes_subtree(const Planner *planner, const TreeNode *node, size_t depth)
{
    size_t below = planner->deepest - depth;
    return depth == planner->cut && (!ends_within(node, below) || count_rows(node, below) > SMALL_BRANCH);
}

static Twig *grow(Planner *planner, const TreeNode *node, size_t depth)
{
    Arena *arena = planner->galley->arena;
    Part *part = planner->part;
    Twig *twig = NEW(arena, Twig);
    *twig = (Twig){.node = node, .text = set_node(planner, node), .first_row = planner->rows};
    if (depth > 0)
        twig->edge_text = set_edge(planner, node);
    widen_level(&part->levels[depth], &twig->text, &twig->edge_text);
    part->tallest_edge_text = fmax(part->tallest_edge_text, twig->edge_text.height);
    /* The words on an arrow stand above its row's middle, clear of the arrow of the row above. */
    part->pitch = fmax(part->pitch, fmax(twig->text.height + 2 * NODE_PAD + 1, twig->edge_text.height + 2 * NODE_PAD));

    if (becomes_subtree(planner, node, depth)) {
        twig->reference = set_reference(planner, planner->roots.count);
        LIST_PUSH(arena, &planner->roots, node);
    } else
        for (size_t i = 0; i < node->children.count; i++) {
            Twig *child = grow(planner, node->children.items[i], depth + 1);
            LIST_PUSH(arena, &twig->children, child);
        }
    planner->rows += !twig->children.count;
    twig->end_row = planner->rows;
    return twig;
}

/* Some rows of a part on their way to a page. */
typedef struct {
    const Part *part;
    size_t first_row, end_row;
    Canvas *canvas;
    double top;
} View;

static Pen pen_of(const Twig *twig)
{
    return (Pen){.width = 0.7, .dash = twig->node->dashed ? 2.5 : 0, .gap = twig->node->dashed ? 1.8 : 0};
}

static void paint_arrow(const View *view, const Twig *twig, Point from, double tip)
{
    const Point head[] = {{tip, from.y}, {tip - ARROW_HEAD, from.y - 1.8}, {tip - ARROW_HEAD, from.y + 1.8}};
    canvas_line(view->canvas, from, (Point){tip - ARROW_HEAD, from.y}, pen_of(twig));
    canvas_triangle(view->canvas, head, COLOUR_BLACK);
}

static void paint_node(const View *view, const Twig *twig, Point left)
{
    Rect box = {left.x, left.y - twig->text.height / 2 - 1, twig->text.width + 2 * NODE_PAD, twig->text.height + 2};
    passage_draw(&twig->text, view->canvas, (Point){box.x + NODE_PAD, box.y + 1});
    if (twig->node->boxed)
        canvas_frame(view->canvas, box, (Pen){.width = 0.7});
    passage_draw(&twig->reference, view->canvas,
                 (Point){box.x + box.width + NODE_PAD, left.y - twig->reference.height / 2});
}

/* Draws the visible part of a branch whose node starts at `x`, and returns the height at which that node stands. */
static double paint_branch(const View *view, const Twig *twig, size_t depth, double x)
{
    const Level *levels = view->part->levels;
    double y = view->top + ((double)twig->first_row - (double)view->first_row + 0.5) * view->part->pitch;
    double fork = x + levels[depth].node + STEM, highest = INFINITY, lowest = 0;
    const Twig *last = NULL;
    for (size_t i = 0; i < twig->children.count; i++) {
        const Twig *child = twig->children.items[i];
        if (child->end_row <= view->first_row || child->first_row >= view->end_row)
            continue;
        double child_x = x + levels[depth].node + levels[depth + 1].arrow;
        lowest = paint_branch(view, child, depth + 1, child_x);
        highest = fmin(highest, lowest);
        bool is_only = twig->children.count == 1;
        paint_arrow(view, child, (Point){is_only ? x + twig->text.width + 2 * NODE_PAD : fork, lowest}, child_x);
        double middle = ((is_only ? fork - STEM : fork) + child_x - ARROW_HEAD / 2) / 2;
        passage_draw(&child->edge_text, view->canvas,
                     (Point){middle - child->edge_text.width / 2, lowest - child->edge_text.height - 0.5});
        last = child;
    }
    if (last)
        y = (highest + lowest) / 2;
    if (last && twig->children.count > 1) {
        canvas_line(view->canvas, (Point){x + twig->text.width + 2 * NODE_PAD, y}, (Point){fork, y}, pen_of(last));
        canvas_line(view->canvas, (Point){fork, highest}, (Point){fork, lowest}, pen_of(last));
    }
    paint_node(view, twig, (Point){x, y});
    return y;
}

static void paint_part(const void *shape, size_t first, size_t end, Canvas *canvas, Point corner)
{
    const Part *part = shape;
    const Passage *caption = first == 0 ? &part->caption : &part->continued;
    passage_draw(caption, canvas, corner);
    View view = {part, first, end, canvas, corner.y + caption->height};
    paint_branch(&view, part->root, 0, corner.x);
}

/* A part that is too long for a page is cut near its root, into subtrees that are as few as will fit a page each. */
static void choose_cut(Planner *planner, const TreeNode *root)
{
    size_t on_page = (size_t)(planner->galley->height * 0.9 / (planner->node_style.leading + 2 * NODE_PAD + 1));
    planner->cut = planner->deepest = depth_that_fits(planner, root, 0);
    if (count_rows(root, planner->deepest) <= on_page && ends_within(root, planner->deepest))
        return;
    planner->cut = planner->deepest = depth_that_fits(planner, root, planner->reference_width);
    size_t rows = count_rows(root, planner->deepest);
    if (rows <= on_page)
        return;
    for (planner->cut = 1; planner->cut < planner->deepest; planner->cut++) {
        size_t subtrees = count_rows(root, planner->cut);
        if (subtrees * on_page >= rows || (subtrees > 1 && count_rows(root, planner->cut + 1) > on_page))
            return;
    }
}

/* Arrows grow a little where the page has room. */
static void spread_levels(const Planner *planner)
{
    enum { MOST_ADDED = 12 };
    Level *levels = planner->part->levels;
    double width = levels[0].node + (planner->roots.count > 1 ? planner->reference_width : 0);
    for (size_t depth = 1; depth <= planner->deepest; depth++)
        width += levels[depth].arrow + levels[depth].node;
    for (size_t depth = 1; depth <= planner->deepest && width < planner->galley->width; depth++)
        levels[depth].arrow += fmin((planner->galley->width - width) / (double)planner->deepest, MOST_ADDED);
}

static void set_captions(const Galley *galley, Part *part, size_t number)
{
    const char *title = SAY(galley->arena, galley->words, number ? "pdf.subtree" : "pdf.tree", NUMBER("n", number));
    part->caption = galley_set_caption(galley, number ? title : NULL, SET_LEFT, galley->width);
    /* The words on the top arrow rise above their row. */
    double rise = fmax(part->tallest_edge_text - part->pitch / 2, 0) + 1;
    part->caption.height += rise;
    part->continued = galley_set_caption(
        galley, SAY(galley->arena, galley->words, "pdf.continued", TEXT("caption", title)), SET_LEFT, galley->width);
    part->continued.height += rise;
}

static void add_part(Planner *planner, size_t number)
{
    Galley *galley = planner->galley;
    Part *part = planner->part = NEW(galley->arena, Part);
    planner->rows = 0;
    choose_cut(planner, planner->roots.items[number]);
    part->root = grow(planner, planner->roots.items[number], 0);
    spread_levels(planner);
    set_captions(galley, part, number);

    bool is_short = (double)planner->rows * part->pitch < galley->height * 0.6;
    galley_skip(galley, FIGURE_GAP / 2);
    galley_start_shape(galley, paint_part, part);
    for (size_t row = 0; row < planner->rows; row++) {
        bool strands_rows = row < SMALL_BRANCH || row + SMALL_BRANCH > planner->rows;
        galley_add_slice(galley, (Slice){.height = part->pitch + (row == 0 ? part->caption.height : 0),
                                         .penalty = is_short || strands_rows ? BREAK_NEVER / 2 : BREAK_BAD,
                                         .reprise = part->continued.height});
    }
    galley_skip(galley, FIGURE_GAP);
}

void galley_add_tree(Galley *galley, const TreeNode *root)
{
    enum { WIDE_NUMBER = 8888 };
    Planner planner = {.galley = galley,
                       .node_style = galley_style(galley, 9.5, SET_LEFT),
                       .edge_style = galley_style(galley, SMALLEST_SIZE, SET_LEFT)};
    planner.reference_width = set_reference(&planner, WIDE_NUMBER).width + NODE_PAD;
    LIST_PUSH(galley->arena, &planner.roots, root);
    for (size_t number = 0; number < planner.roots.count; number++)
        add_part(&planner, number);
}
