#include "support/naive_stones.h"

#include <math.h>

enum { ADD, MULTIPLY, ADD_OTHER, SUBTRACT, DIVIDE, DIVIDE_UP, DIVIDE_EXACT, PASS, SHIFT, SHIFT_BACK, OPERATIONS };
enum { GROWING_ENDS = 4, SHRINKING_ENDS = 5, FINITE_SIZE = 9 };

static const char *const ENDS[] = {"sum >= %", "max > %", "product >= %", "a + sum >= %", "sum <= %",      "min < %",
                                   "max <= %", "a <= %",  "sum == 0",     "sum == %",     "prime(sum + %)"};
static const char *const WINNERS[] = {"true", "false", "sum % 3 != 1", "max <= 11"};
static const char *const ALLOWED[] = {"true", "sum % 5 != 4", "-2 <= min and max <= 9"};
static const char *const CONDITIONS[] = {"true", "sum % 2 == 0", "a > 3", "x % 2 == 1", "x >= other", "new - x <= 4"};
enum { CONDITIONS_WITHOUT_HEAP = 3 };

static int between(Rng *rng, int low, int high)
{
    return (int)rng_between(rng, low, high);
}

/* 0 most of the time. */
static int seldom(Rng *rng, int high)
{
    return rng_below(rng, 4) ? 0 : between(rng, 1, high);
}

static NaiveEntry draw_entry(Rng *rng, const NaiveRules *rules, NaiveFamily family)
{
    NaiveEntry entry = {.operation = family == NAIVE_GROWING     ? between(rng, ADD, ADD_OTHER)
                                     : family == NAIVE_SHRINKING ? between(rng, SUBTRACT, DIVIDE_EXACT)
                                                                 : between(rng, ADD, OPERATIONS - 1)};
    if (entry.operation == ADD_OTHER && rules->heaps == 1)
        entry.operation = ADD;
    if (entry.operation != ADD_OTHER && entry.operation < PASS) {
        entry.first = between(rng, entry.operation == ADD || entry.operation == SUBTRACT ? 1 : 2, 3);
        entry.last = entry.first + seldom(rng, 1);
    }
    entry.heap = entry.operation < SHIFT ? seldom(rng, rules->heaps) : 0;
    if (family == NAIVE_ANY || family == NAIVE_FINITE) {
        entry.condition =
            seldom(rng, (entry.operation < SHIFT ? (int)COUNT_OF(CONDITIONS) : CONDITIONS_WITHOUT_HEAP) - 1);
        entry.times = rng_below(rng, 2) ? seldom(rng, 2) : 0;
        entry.times_each = rng_below(rng, 2) ? seldom(rng, 2) : 0;
    }
    return entry;
}

NaiveRules naive_draw(Rng *rng, NaiveFamily family)
{
    NaiveRules rules = {.heaps = family == NAIVE_FINITE ? between(rng, 1, 2) : 1 + between(rng, 0, 1) + seldom(rng, 2)};
    rules.entry_count = between(rng, 1, NAIVE_ENTRIES - (rules.heaps > 1) - (rules.heaps > 2));
    for (int i = 0; i < rules.entry_count; i++)
        rules.entries[i] = draw_entry(rng, &rules, family);
    rules.threshold = between(rng, 1, family == NAIVE_SHRINKING ? 6 : 14);
    rules.count_moves = rng_below(rng, 2);
    if (family == NAIVE_GROWING || family == NAIVE_SHRINKING) {
        rules.end = family == NAIVE_GROWING ? between(rng, 0, GROWING_ENDS - 1)
                                            : GROWING_ENDS + between(rng, 0, SHRINKING_ENDS - 1);
        rules.winner = seldom(rng, 1);
        return rules;
    }
    rules.end = between(rng, 0, COUNT_OF(ENDS) - 1);
    rules.winner = rng_below(rng, 2) ? between(rng, 1, COUNT_OF(WINNERS) - 1) : 0;
    rules.allowed = family == NAIVE_FINITE ? 2 : seldom(rng, 2);
    rules.repeat = rng_below(rng, 2) ? between(rng, 0, 2) : 0;
    rules.negative = seldom(rng, 1);
    return rules;
}

static void write_entry(Buffer *out, const NaiveRules *rules, const NaiveEntry *entry)
{
    static const char *const SIGNS[] = {"+", "*", "+other", "-", "/", "/", "/", "pass"};
    static const char *const SHIFTS[][4] = {{"'a + 2'", "'b - 1'", "'c'", "'d'"}, {"'a - 1'", "'b + 2'", "'c'", "'d'"}};
    if (entry->operation >= SHIFT) {
        for (int i = 0; i < rules->heaps; i++)
            buffer_format(out, "%s%s", i ? ", " : "{'to': [", SHIFTS[entry->operation - SHIFT][i]);
        buffer_add(out, "]");
    } else {
        buffer_format(out, "{'do': '%s", SIGNS[entry->operation]);
        if (entry->first)
            buffer_format(out, "%d..%d", entry->first, entry->last);
        buffer_add(out, entry->operation == DIVIDE_UP ? " up'" : entry->operation == DIVIDE_EXACT ? " exact'" : "'");
    }
    if (entry->heap)
        buffer_format(out, ", 'heap': %d", entry->heap);
    if (entry->condition)
        buffer_format(out, ", 'if': '%s'", CONDITIONS[entry->condition]);
    if (entry->times)
        buffer_format(out, ", 'times': %d", entry->times);
    if (entry->times_each)
        buffer_format(out, ", 'times_each': %d", entry->times_each);
    buffer_add(out, "}");
}

const char *naive_fields(Arena *arena, const NaiveRules *rules)
{
    Buffer out = {.arena = arena};
    buffer_format(&out, "'heaps': %d, 'moves': [", rules->heaps);
    for (int i = 0; i < rules->entry_count; i++) {
        buffer_add(&out, i ? ", " : "");
        write_entry(&out, rules, &rules->entries[i]);
    }
    buffer_add(&out, "], 'end': '");
    for (const char *at = ENDS[rules->end]; *at; at++)
        buffer_add(&out, *at == '%' ? text_of_number(arena, rules->threshold) : text_copy_part(arena, at, 1));
    buffer_format(&out, "', 'last_mover_wins': '%s', 'negative': %s, 'count': '%s'", WINNERS[rules->winner],
                  rules->negative ? "true" : "false", rules->count_moves ? "moves" : "turns");
    if (rules->allowed)
        buffer_format(&out, ", 'allowed': '%s'", ALLOWED[rules->allowed]);
    if (rules->repeat)
        buffer_format(&out, ", 'no_repeat': '%s'", rules->repeat == 1 ? "opponent" : "own");
    return buffer_text(&out);
}

Game *stones_game_of(Fixture *fixture, const char *fields)
{
    StonesRules *rules = NEW(fixture->arena, StonesRules);
    Field task = fixture_field(fixture, text_format(fixture->arena, "{%s}", fields));
    assert_done(fixture, stones_rules_read(fixture->arena, task, rules, &fixture->error));
    return stones_game_new(fixture->arena, rules);
}

typedef struct {
    int64_t a, sum, product, min, max;
} Measures;

static Measures measure(const NaiveRules *rules, const int64_t *heaps)
{
    Measures m = {heaps[0], 0, 1, heaps[0], heaps[0]};
    for (int i = 0; i < rules->heaps; i++)
        m = (Measures){m.a, m.sum + heaps[i], m.product * heaps[i], heaps[i] < m.min ? heaps[i] : m.min,
                       heaps[i] > m.max ? heaps[i] : m.max};
    return m;
}

static int64_t modulo(int64_t number, int64_t divisor)
{
    return (number % divisor + divisor) % divisor;
}

static bool is_prime(int64_t number)
{
    for (int64_t divisor = 2; divisor * divisor <= number; divisor++)
        if (number % divisor == 0)
            return false;
    return number > 1;
}

static bool is_over(const NaiveRules *rules, Measures m)
{
    int n = rules->threshold;
    const bool ends[] = {m.sum >= n,  m.max > n,  m.product >= n, m.a + m.sum >= n, m.sum <= n,
                         (m.min < n), m.max <= n, m.a <= n,       m.sum == 0,       m.sum == n};
    return rules->end < (int)COUNT_OF(ends) ? ends[rules->end] : is_prime(m.sum + n);
}

/* False where the operation cannot be done. */
static bool change(const NaiveRules *rules, int operation, int number, int heap, int64_t *heaps)
{
    int64_t x = heaps[heap];
    if (operation >= SHIFT) {
        heaps[0] += operation == SHIFT ? 2 : -1;
        heaps[1] += rules->heaps == 1 ? 0 : operation == SHIFT ? -1 : 2;
        return true;
    }
    double quotient = number ? (double)x / number : 0;
    const int64_t results[] = {x + number,
                               x * number,
                               measure(rules, heaps).sum,
                               x - number,
                               (int64_t)floor(quotient),
                               (int64_t)ceil(quotient),
                               (int64_t)quotient,
                               x};
    heaps[heap] = results[operation];
    return operation == PASS || (heaps[heap] != x && (operation != DIVIDE_EXACT || heaps[heap] * number == x));
}

static bool play(const NaiveRules *rules, const NaiveState *from, int index, int number, int heap, NaiveState *to)
{
    const NaiveEntry *entry = &rules->entries[index];
    int me = from->mover, name = 1 + entry->operation + OPERATIONS * (entry->operation >= SHIFT ? index : number);
    const int32_t *uses = from->uses[index];
    *to = *from;
    if ((entry->heap && entry->heap != heap + 1) || (entry->times && uses[0] + uses[1] == entry->times) ||
        (entry->times_each && uses[me] == entry->times_each) ||
        (rules->repeat && from->last_move[rules->repeat == 1 ? !me : me] == name) ||
        !change(rules, entry->operation, number, heap, to->heaps))
        return false;
    Measures before = measure(rules, from->heaps), after = measure(rules, to->heaps);
    int64_t x = from->heaps[heap];
    const bool conditions[] = {true,       before.sum % 2 == 0, before.a > 3,
                               x % 2 != 0, 2 * x >= before.sum, to->heaps[heap] - x <= 4};
    const bool allowed[] = {true, modulo(after.sum, 5) != 4, after.min >= -2 && after.max <= FINITE_SIZE};
    to->uses[index][me] += entry->times || entry->times_each;
    to->last_move[me] = rules->repeat ? name : 0;
    to->mover = !me;
    to->plies++;
    return conditions[entry->condition] && allowed[rules->allowed] && (rules->negative || after.min >= 0);
}

size_t naive_moves(const NaiveRules *rules, const NaiveState *state, NaiveState after[NAIVE_MOVES])
{
    size_t count = 0;
    if (is_over(rules, measure(rules, state->heaps)))
        return 0;
    for (int i = 0; i < rules->entry_count; i++)
        for (int number = rules->entries[i].first; number <= rules->entries[i].last; number++)
            for (int heap = 0; heap < (rules->entries[i].operation >= SHIFT ? 1 : rules->heaps); heap++)
                count += play(rules, state, i, number, heap, &after[count]);
    return count;
}

/* Of a state without moves. */
static int final_winner(const NaiveRules *rules, const NaiveState *state)
{
    Measures m = measure(rules, state->heaps);
    const bool last_mover_wins[] = {true, false, modulo(m.sum, 3) != 1, m.max <= 11};
    return !is_over(rules, m) || last_mover_wins[rules->winner] ? !state->mover : state->mover;
}

int naive_winner(const NaiveRules *rules, const NaiveState *state)
{
    NaiveState after[NAIVE_MOVES];
    return naive_moves(rules, state, after) ? -1 : final_winner(rules, state);
}

int naive_move_number(const NaiveRules *rules, const NaiveState *state, int winner)
{
    int made = winner == 0 ? (state->plies + 1) / 2 : state->plies / 2;
    return made + (state->mover == winner && !rules->count_moves);
}

/* By `number` at the latest; or, by some play, exactly then. */
static bool wins(const NaiveRules *rules, const NaiveState *state, int hero, int number, bool by_some_play)
{
    if (naive_move_number(rules, state, hero) > number)
        return false;
    NaiveState after[NAIVE_MOVES];
    size_t count = naive_moves(rules, state, after);
    if (!count)
        return final_winner(rules, state) == hero && (!by_some_play || naive_move_number(rules, state, hero) == number);
    bool chooses = by_some_play || state->mover == hero;
    for (size_t i = 0; i < count; i++)
        if (wins(rules, &after[i], hero, number, by_some_play) == chooses)
            return chooses;
    return !chooses;
}

bool naive_in_class(const NaiveRules *rules, const NaiveState *start, StonesClass class)
{
    int hero = class.winner == SIDE_SECOND;
    return wins(rules, start, hero, class.move_number, class.by_some_play) &&
           (class.by_some_play || !wins(rules, start, hero, class.move_number - 1, false));
}

typedef struct Node {
    NaiveState state;
    LIST(struct Node *) children;
    int winner, plies;
} Node;

typedef LIST(Node *) NodeList;

static Node *node_of(Map *seen, NodeList *nodes, NaiveState state)
{
    state.plies = 0;
    void **slot = map_slot(seen, &state, sizeof state);
    if (!*slot) {
        Node *node = NEW(seen->arena, Node);
        node->state = state;
        *slot = node;
        LIST_PUSH(seen->arena, nodes, node);
    }
    return *slot;
}

/* Whether the node is decided in exactly `plies`. */
static bool decide(Node *node, int plies)
{
    size_t mine = 0, theirs = 0;
    for (size_t i = 0; i < node->children.count; i++) {
        const Node *child = node->children.items[i];
        if (child->winner >= 0 && child->plies < plies)
            ++*(child->winner == node->state.mover ? &mine : &theirs);
    }
    if (node->winner >= 0 || (!mine && theirs < node->children.count))
        return false;
    node->winner = mine ? node->state.mover : !node->state.mover;
    node->plies = plies;
    return true;
}

Value naive_value(const NaiveRules *rules, const NaiveState *start)
{
    Map seen = {.arena = arena_new()};
    NodeList nodes = {0};
    const Node *root = node_of(&seen, &nodes, *start);
    for (size_t i = 0; i < nodes.count; i++) {
        Node *node = nodes.items[i];
        NaiveState after[NAIVE_MOVES];
        size_t count = naive_moves(rules, &node->state, after);
        node->winner = count ? -1 : final_winner(rules, &node->state);
        for (size_t k = 0; k < count; k++)
            LIST_PUSH(seen.arena, &node->children, node_of(&seen, &nodes, after[k]));
    }
    for (int plies = 1, progress = 1; progress; plies++) {
        progress = 0;
        for (size_t i = 0; i < nodes.count; i++)
            progress += decide(nodes.items[i], plies);
    }
    Value value = {root->winner < 0               ? OUTCOME_DRAW
                   : root->winner == start->mover ? OUTCOME_WIN
                                                  : OUTCOME_LOSS,
                   root->plies};
    arena_free(seen.arena);
    return value;
}
