/* The baseline for sim-stats: a plain memoised solver that gets canonical forms from nauty.
 *
 *     cc -O2 sim_nauty.c $(pkg-config --cflags --libs nauty) && ./a.out 7
 *
 * prints the winner and the number of positions up to relabelling. nauty colours vertices, not edges, so a board is
 * given to it in two layers: red edges in one, blue in the other, and each point joined to its copy. */
#define MAXN WORDSIZE
#include <nauty/nauty.h>

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MIN_POINTS = 6, MAX_POINTS = 8, FREE = 0, RED = 1, BLUE = 2 };

typedef struct {
    uint64_t key; /* 0 in an empty entry. */
    int mover_wins;
} Entry;

typedef struct {
    int points;
    int colours[MAX_POINTS][MAX_POINTS];
    Entry *entries;
    size_t capacity, count;
} Solver;

static uint64_t canonical_key(const Solver *solver)
{
    int points = solver->points, size = 2 * points;
    graph layers[MAXN] = {0}, canonical[MAXN];
    int labels[MAXN], cell_goes_on[MAXN], orbits[MAXN];
    for (int a = 0; a < points; a++) {
        ADDONEEDGE(layers, a, a + points, 1);
        for (int b = 0; b < a; b++) {
            int layer = solver->colours[a][b] == BLUE ? points : 0;
            if (solver->colours[a][b] != FREE) {
                ADDONEEDGE(layers, a + layer, b + layer, 1);
            }
        }
    }
    for (int i = 0; i < size; i++) {
        labels[i] = i;
        cell_goes_on[i] = i != points - 1 && i != size - 1;
    }
    DEFAULTOPTIONS_GRAPH(options);
    options.getcanon = TRUE;
    options.defaultptn = FALSE;
    statsblk statistics;
    densenauty(layers, labels, cell_goes_on, orbits, &options, &statistics, 1, size, canonical);

    uint64_t key = 1;
    for (int a = 0; a < points; a++)
        for (int b = 0; b < a; b++)
            key = key << 2 | (uint64_t)solver->colours[labels[a]][labels[b]];
    return key;
}

static Entry *entry_for(const Solver *solver, uint64_t key)
{
    size_t i = (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 32) & (solver->capacity - 1);
    while (solver->entries[i].key && solver->entries[i].key != key)
        i = (i + 1) & (solver->capacity - 1);
    return &solver->entries[i];
}

static int is_safe(const Solver *solver, int a, int b, int colour)
{
    for (int c = 0; c < solver->points; c++)
        if (solver->colours[a][c] == colour && solver->colours[b][c] == colour)
            return 0;
    return solver->colours[a][b] == FREE;
}

/* Goes on after a winning move is found, since every position has to be counted. */
static int mover_wins(Solver *solver, int colour)
{
    uint64_t key = canonical_key(solver);
    const Entry *known = entry_for(solver, key);
    if (known->key)
        return known->mover_wins;
    int wins = 0;
    for (int a = 0; a < solver->points; a++) {
        for (int b = 0; b < a; b++) {
            if (!is_safe(solver, a, b, colour))
                continue;
            solver->colours[a][b] = solver->colours[b][a] = colour;
            wins |= !mover_wins(solver, RED + BLUE - colour);
            solver->colours[a][b] = solver->colours[b][a] = FREE;
        }
    }
    *entry_for(solver, key) = (Entry){key, wins};
    solver->count++;
    return wins;
}

int main(int argc, char **argv)
{
    long points = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (points < MIN_POINTS || points > MAX_POINTS) {
        fputs("usage: sim_nauty 6|7|8\n", stderr);
        return 2;
    }
    Solver solver = {.points = (int)points, .capacity = (size_t)1 << (points == MAX_POINTS ? 24 : 18)};
    solver.entries = calloc(solver.capacity, sizeof *solver.entries);
    if (!solver.entries) {
        fputs("sim_nauty: out of memory\n", stderr);
        return 2;
    }
    const char *winner = mover_wins(&solver, RED) ? "red" : "blue";
    printf("%s %zu\n", winner, solver.count);
    free(solver.entries);
    return 0;
}
