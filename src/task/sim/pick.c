/* Positions come from random games that never go where an earlier one has been. So the first ones are cheap, none
 * repeats, and when no game is left, the level's supply is known to have run out. */
#include "task/sim/pick.h"

#include "base/map.h"
#include "game/sim/canon.h"
#include "game/sim/notation.h"
#include "task/sim/level.h"

/* Eight points have too many positions to try them all, so there a depth is given up after this many misses in a row.
 */
enum { MOST_MISSES_ON_LARGEST_BOARD = 5000 };

typedef struct {
    Arena *arena;
    SimLevel level;
    uint64_t open_depths;      /* As bits: the numbers of edges at which some position is still untried. */
    Map spent;                 /* Of positions, each with a depth at which all that follows it has been tried. */
    int misses[SIM_MAX_EDGES]; /* By depth: positions spent since the last that was admitted. */
    SimBoards found;
    size_t reused;
} Supply;

/* What Draw.memory points to. */
typedef struct {
    Map supplies; /* By level. */
    Map used;     /* Canonical forms. */
    Map undealt;  /* By a task's place: the SimEdges that have not been its answer lately. */
} Memory;

bool sim_has_picks(const cJSON *task)
{
    return json_member(task, "pick") != NULL;
}

static Memory *memory_of(Draw *draw)
{
    if (!*draw->memory) {
        Memory *memory = NEW(draw->lasting, Memory);
        memory->supplies.arena = memory->used.arena = memory->undealt.arena = draw->lasting;
        *draw->memory = memory;
    }
    return *draw->memory;
}

static Supply *supply_of(Draw *draw, const SimLevel *level)
{
    void **slot = map_slot(&memory_of(draw)->supplies, level, sizeof *level);
    if (!*slot) {
        Supply *supply = NEW(draw->lasting, Supply);
        *supply = (Supply){.arena = draw->lasting, .level = *level, .spent = {.arena = draw->lasting}};
        for (int depth = level->edges.least; depth <= level->edges.most; depth++)
            supply->open_depths |= UINT64_C(1) << depth;
        *slot = supply;
    }
    return *slot;
}

/* The number of one of the set bits. */
static int random_member(Rng *rng, uint64_t set)
{
    for (uint64_t skipped = rng_below(rng, (uint64_t)sim_count(set)); skipped; skipped--)
        sim_take(&set);
    return sim_first(set);
}

static bool is_given_up(const Supply *supply, int depth)
{
    return supply->level.vertices == SIM_MAX_VERTICES && supply->misses[depth] >= MOST_MISSES_ON_LARGEST_BOARD;
}

/* Plays on at random to an untried position with `depth` edges. False if none follows from `board`. */
static bool play_to_untried(Supply *supply, Rng *rng, const SimBoard *board, int depth, SimBoard *reached)
{
    SimKey key = sim_canonical(board) | (SimKey)depth;
    if (is_given_up(supply, depth) || map_get(&supply->spent, &key, sizeof key))
        return false;
    bool arrived = sim_edges_drawn(board) == depth;
    for (SimEdges moves = arrived ? 0 : sim_safe_edges(board, sim_mover(board)); moves;) {
        SimEdge edge = random_member(rng, moves);
        SimBoard after = sim_after(board, edge);
        if (play_to_untried(supply, rng, &after, depth, reached))
            return true;
        moves &= ~sim_only(edge);
    }
    *map_slot(&supply->spent, &key, sizeof key) = supply;
    supply->misses[depth]++;
    if (arrived)
        *reached = *board;
    return arrived;
}

static bool next_candidate(Supply *supply, Rng *rng, SimBoard *board)
{
    SimBoard empty = {.vertices = supply->level.vertices};
    while (supply->open_depths) {
        int depth = random_member(rng, supply->open_depths);
        if (play_to_untried(supply, rng, &empty, depth, board))
            return true;
        supply->open_depths &= ~(UINT64_C(1) << depth);
    }
    return false;
}

/* False if it was used before, perhaps at another level. */
static bool mark_used(Memory *memory, const SimBoard *board)
{
    SimKey key = sim_canonical(board) | (SimKey)board->vertices;
    void **used = map_slot(&memory->used, &key, sizeof key);
    bool fresh = !*used;
    *used = memory;
    return fresh;
}

static bool find_fresh(Supply *supply, Draw *draw, SimBoard *board, bool *found, Error *error)
{
    *found = false;
    while (!*found && next_candidate(supply, draw->rng, board)) {
        bool admitted = false;
        if (!sim_level_admits(&supply->level, board, &admitted, error))
            return false;
        if (admitted) {
            LIST_PUSH(supply->arena, &supply->found, *board);
            supply->misses[sim_edges_drawn(board)] = 0;
            *found = mark_used(memory_of(draw), board);
        }
    }
    return true;
}

static bool take_position(Supply *supply, const char *place, Draw *draw, SimBoard *board, Error *error)
{
    bool found = false;
    if (!find_fresh(supply, draw, board, &found, error))
        return false;
    if (found)
        return true;
    if (!supply->found.count)
        return FAIL_AT(error, ERROR_ILL_POSED, text_format(supply->arena, "%s.pick", place), "sim.pick_finds_none");
    *board = supply->found.items[supply->reused++ % supply->found.count];
    draw->notice = SAY(draw->lasting, draw->words, "sim.pick_reused", TEXT("place", place),
                       NUMBER("count", supply->found.count), NUMBER("vertices", board->vertices));
    return true;
}

/* Every edge is a task's answer once before any is twice. */
static SimEdge deal_answer(Draw *draw, const char *place, int vertices)
{
    void **slot = map_slot_text(&memory_of(draw)->undealt, place);
    if (!*slot)
        *slot = NEW(draw->lasting, SimEdges);
    SimEdges *undealt = *slot, all = sim_all_edges(vertices);
    *undealt = (*undealt & all) ? *undealt & all : all;
    SimEdge answer = random_member(draw->rng, *undealt);
    *undealt &= ~sim_only(answer);
    return answer;
}

static void give_label(uint8_t *labels, int vertices, int vertex, int label)
{
    for (int other = 0; other < vertices; other++)
        if (labels[other] == label)
            labels[other] = labels[vertex];
    labels[vertex] = (uint8_t)label;
}

static SimBoard relabel_at_random(const SimBoard *board, const char *place, Draw *draw)
{
    uint8_t labels[SIM_MAX_VERTICES] = {0, 1, 2, 3, 4, 5, 6, 7};
    rng_shuffle(draw->rng, labels, (size_t)board->vertices, sizeof *labels);
    SimEdges winning = sim_first_winning_edges(board);
    if (winning) {
        SimEdge edge = sim_first(winning), answer = deal_answer(draw, place, board->vertices);
        bool turned = rng_below(draw->rng, 2);
        give_label(labels, board->vertices, sim_low_end(edge), turned ? sim_high_end(answer) : sim_low_end(answer));
        give_label(labels, board->vertices, sim_high_end(edge), turned ? sim_low_end(answer) : sim_high_end(answer));
    }
    return sim_relabel(board, labels);
}

/* The questions stay last, where a reader of the file looks for them. */
static void write_position(Arena *arena, const SimBoard *board, cJSON *task)
{
    cJSON *questions = cJSON_DetachItemFromObjectCaseSensitive(task, "questions");
    cJSON_DeleteItemFromObjectCaseSensitive(task, "pick");
    json_set(task, "red", sim_edges_json(arena, board->drawn[SIDE_FIRST]));
    json_set(task, "blue", sim_edges_json(arena, board->drawn[SIDE_SECOND]));
    if (questions)
        json_set(task, "questions", questions);
}

bool sim_pick(Arena *arena, cJSON *task, const char *place, Draw *draw, Error *error)
{
    SimLevel level;
    SimBoard board;
    if (!sim_level_read(arena, (Field){task, place}, &level, error))
        return false;
    if (level.outcome == PICK_EITHER)
        level.outcome = rng_below(draw->rng, 2) ? PICK_WIN : PICK_LOSS;
    if (!take_position(supply_of(draw, &level), place, draw, &board, error))
        return false;
    board = relabel_at_random(&board, place, draw);
    write_position(arena, &board, task);
    return true;
}
