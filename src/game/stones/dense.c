#include "game/stones/dense.h"

#include "game/stones/budget.h"
#include "game/stones/play.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ROWS = 300000,
    MOST_STEPS = 600000000, /* Positions times options. */
    STEPS_PER_MOVE = 16,    /* In the time that other solvers take for a move. */
    MOVES_PER_ROW = 32,
    LONGEST_GAME = DENSE_TOP - 1,
    NO_MOVE = DENSE_TOP + 1, /* As the least score after a move, it yields a loss in 0 plies. */
    BLOCK = 16
};

void dense_free(Dense *dense)
{
    free(dense->rows);
    free(dense->scores);
    dense->rows = NULL;
    dense->scores = NULL;
}

static bool suits(const StonesRules *rules)
{
    for (size_t i = 0; i < rules->entries.count; i++)
        if (rules->entries.items[i].condition)
            return false;
    return !rules->remembers && !rules->allowed && rules->last_mover_wins->kind == EXPR_NUMBER && play_direction(rules);
}

const DenseRow *dense_row(const Dense *dense, const int64_t *heaps)
{
    int64_t index = 0;
    for (size_t i = 0; i + 1 < dense->rules->heaps; i++) {
        if (heaps[i] < dense->low[i] || heaps[i] > dense->high[i])
            return NULL;
        index = index * (dense->high[i] - dense->low[i] + 1) + (heaps[i] - dense->low[i]);
    }
    return dense->rows ? &dense->rows[index] : NULL;
}

static void heaps_of_row(const Dense *dense, int64_t index, int64_t *heaps)
{
    for (size_t i = dense->rules->heaps - 1; i-- > 0;) {
        int64_t width = dense->high[i] - dense->low[i] + 1;
        heaps[i] = dense->low[i] + index % width;
        index /= width;
    }
}

/* `outside` unless the row has this last heap. */
static int score_in(const DenseRow *row, int64_t heap, int outside)
{
    uint64_t at = (uint64_t)heap - (uint64_t)row->first;
    return at < (uint64_t)row->count ? row->scores[at] : outside;
}

bool dense_recall(const Dense *dense, const Position *position, Value *value)
{
    const DenseRow *row = dense->rows ? dense_row(dense, position->cells) : NULL;
    int score = row ? score_in(row, position->cells[dense->rules->heaps - 1], 0) : 0;
    if (score)
        *value = dense_decode((Score)score);
    return score != 0;
}

static Truth ends_between(const StonesRules *rules, Region *region, size_t heap, int64_t low, int64_t high)
{
    region->heaps[heap] = span_between(low, high);
    return region_ends(rules, region);
}

/* The least size in low .. high + 1 from which on, up to `top`, `end` has the given truth throughout. */
static int64_t find_edge(const StonesRules *rules, Region *region, size_t heap, Span range, int64_t top, Truth truth)
{
    int64_t low = range.low, high = range.high + 1;
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        if (ends_between(rules, region, heap, middle, top) == truth)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* False unless the end cuts the row in two. */
static bool measure_row(const Dense *dense, int64_t index, bool grows, DenseRow *row)
{
    const StonesRules *rules = dense->rules;
    size_t last = rules->heaps - 1;
    int64_t heaps[STONES_MAX_HEAPS] = {0}, low = dense->low[last], high = dense->high[last];
    heaps_of_row(dense, index, heaps);
    Region region = {0};
    for (size_t i = 0; i < last; i++)
        region.heaps[i] = span_of(heaps[i]);
    int64_t edge = find_edge(rules, &region, last, span_between(low, high), high, truth_of(grows));
    *row = grows ? (DenseRow){NULL, low, edge - low} : (DenseRow){NULL, edge, high + 1 - edge};
    return edge == low || ends_between(rules, &region, last, low, edge - 1) == truth_of(!grows);
}

/* Blocks of a fixed size let the compiler use vector instructions. */
static void lower_to_row(Score *restrict least, const Score *restrict scores, int64_t count)
{
    for (; count >= BLOCK; count -= BLOCK, least += BLOCK, scores += BLOCK)
        for (int i = 0; i < BLOCK; i++)
            least[i] = (Score)(scores[i] < least[i] ? scores[i] : least[i]);
    for (int i = 0; i < count; i++)
        least[i] = (Score)lesser(scores[i], least[i]);
}

static void lower_to_score(Score *least, Score score, int64_t count)
{
    for (; count >= BLOCK; count -= BLOCK, least += BLOCK)
        for (int i = 0; i < BLOCK; i++)
            least[i] = (Score)(score < least[i] ? score : least[i]);
    for (int i = 0; i < count; i++)
        least[i] = (Score)lesser(score, least[i]);
}

/* One row while it is filled. Until the last step, its scores are the least that its moves lead to. */
typedef struct {
    const Dense *dense;
    DenseRow row;
    int64_t heaps[STONES_MAX_HEAPS];
    int64_t sum; /* Of all heaps but the last. */
    Score ended;
} Sweep;

/* The row that an option on another heap than the last leads to, empty if the game ends. NULL if it is illegal. */
static const DenseRow *row_after(const Sweep *sweep, const Option *option, int64_t other)
{
    static const DenseRow ENDED = {0};
    int64_t heaps[STONES_MAX_HEAPS], *heap = &heaps[option->heap];
    memcpy(heaps, sweep->heaps, sizeof heaps);
    ResultKind kind = play_operate(option, *heap, other, heap);
    if (kind == RESULT_OVERFLOW)
        return &ENDED;
    if (kind == RESULT_NONE || *heap < 0 || *heap == sweep->heaps[option->heap])
        return NULL;
    const DenseRow *row = dense_row(sweep->dense, heaps);
    return row ? row : &ENDED;
}

static void move_across(const Sweep *sweep, const Option *option)
{
    const DenseRow *row = &sweep->row;
    if (option->operation == OPERATION_ADD_OTHER) {
        for (int64_t i = 0; i < row->count; i++) {
            const DenseRow *to = row_after(sweep, option, sweep->sum - sweep->heaps[option->heap] + row->first + i);
            if (to)
                row->scores[i] = (Score)lesser(row->scores[i], score_in(to, row->first + i, sweep->ended));
        }
        return;
    }
    const DenseRow *to = row_after(sweep, option, 0);
    if (!to)
        return;
    int64_t from = lesser(greater(to->first - row->first, 0), row->count);
    int64_t until = greater(lesser(to->first + to->count - row->first, row->count), from);
    lower_to_score(row->scores, sweep->ended, from);
    if (until > from)
        lower_to_row(row->scores + from, to->scores + (row->first + from - to->first), until - from);
    lower_to_score(row->scores + until, sweep->ended, row->count - until);
}

/* Adds the moves of the last heap, which stay in the row, and turns least scores into scores. */
static void move_along(const Sweep *sweep, const Option *options, const Option *options_end, bool grows)
{
    const DenseRow row = sweep->row;
    for (int64_t done = 0; done < row.count; done++) {
        int64_t at = grows ? row.count - 1 - done : done, heap = row.first + at;
        int least = row.scores[at];
        for (const Option *option = options; option < options_end; option++) {
            int64_t result = 0;
            ResultKind kind = play_operate(option, heap, sweep->sum, &result);
            if (kind == RESULT_OVERFLOW)
                result = INT64_MAX;
            if (kind == RESULT_NONE || result < 0 || result == heap)
                continue;
            int score = score_in(&row, result, sweep->ended);
            least = score < least ? score : least;
        }
        row.scores[at] = (Score)(least < 0 ? -least - 1 : 1 - least);
    }
}

static void fill_row(const Dense *dense, int64_t index, bool grows)
{
    const StonesRules *rules = dense->rules;
    Sweep sweep = {dense, dense->rows[index], .ended = rules->last_mover_wins->number ? -DENSE_TOP : DENSE_TOP};
    heaps_of_row(dense, index, sweep.heaps);
    for (size_t i = 0; i + 1 < rules->heaps; i++)
        sweep.sum += sweep.heaps[i];
    for (int64_t i = 0; i < sweep.row.count; i++)
        sweep.row.scores[i] = NO_MOVE;
    const Option *option = rules->options.items, *end = option + rules->options.count;
    for (; option < end && option->heap + 1 < rules->heaps; option++)
        move_across(&sweep, option);
    move_along(&sweep, option, end, grows);
}

/* The number of rows; 0 if the box is too large. */
static int64_t choose_box(Dense *dense, const Region *region, bool grows)
{
    const StonesRules *rules = dense->rules;
    int64_t rows = 1, longest_game = 0;
    for (size_t i = 0; i < rules->heaps; i++) {
        int64_t low = grows ? region->heaps[i].low : 0, high = region->heaps[i].high;
        if (low < 0 || low > INT64_MAX / 8)
            return 0;
        if (grows) {
            Region above = *region;
            for (size_t other = 0; other < rules->heaps; other++)
                above.heaps[other].high = NO_UPPER_END;
            high = find_edge(rules, &above, i, span_between(low, low + LONGEST_GAME), NO_UPPER_END, TRUTH_ALWAYS) - 1;
        }
        if (high < low || high - low >= LONGEST_GAME - longest_game)
            return 0;
        longest_game += high - low + 1;
        rows *= i + 1 < rules->heaps ? high - low + 1 : 1;
        dense->low[i] = low;
        dense->high[i] = high;
    }
    return rows <= MOST_ROWS / rules->move_cost ? rows : 0;
}

/* Leaves the present table alone unless it succeeds. */
static bool build(Dense *dense, const Region *region, bool grows)
{
    Dense made = {.rules = dense->rules};
    int64_t rows = choose_box(&made, region, grows), cells = 0, options = (int64_t)dense->rules->options.count;
    if (!rows)
        return false;
    made.rows = memory_or_exit(calloc((size_t)rows, sizeof *made.rows));
    for (int64_t i = 0; i < rows; i++) {
        dense->work += MOVES_PER_ROW;
        bool cut_in_two = measure_row(&made, i, grows, &made.rows[i]);
        cells += made.rows[i].count;
        if (!cut_in_two || cells > DENSE_MAX_CELLS || (cells + i * MOVES_PER_ROW) * options > MOST_STEPS) {
            dense_free(&made);
            return false;
        }
    }
    dense_free(dense);
    made.work = dense->work + cells * options / STEPS_PER_MOVE;
    Score *next = made.scores = memory_or_exit(malloc((size_t)(cells + 1) * sizeof *made.scores));
    for (int64_t done = 0; done < rows; done++) {
        int64_t index = grows ? rows - 1 - done : done;
        made.rows[index].scores = next;
        next += made.rows[index].count;
        fill_row(&made, index, grows);
    }
    *dense = made;
    return true;
}

bool dense_cover(Dense *dense, const Region *region)
{
    const StonesRules *rules = dense->rules;
    if (!suits(rules))
        return false;
    bool grows = play_direction(rules) > 0, covered = dense->rows != NULL;
    Region roomy = *region;
    for (size_t i = 0; i < rules->heaps; i++) {
        Span heap = region->heaps[i];
        covered &= grows ? heap.low >= dense->low[i] : heap.high <= dense->high[i];
        /* A second table is likely to be followed by more, so it takes in the last and as much again. */
        if (dense->rows && grows)
            roomy.heaps[i].low =
                lesser(heap.low, greater(lesser(dense->low[i], 1), 2 * dense->low[i] - dense->high[i] - 1));
        else if (dense->rows)
            roomy.heaps[i].high = greater(heap.high, 2 * dense->high[i] + 1);
    }
    return covered || (dense->rows && build(dense, &roomy, grows)) || build(dense, region, grows);
}
