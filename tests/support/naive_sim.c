#include "support/naive_sim.h"

NaiveSim naive_sim_of(const SimBoard *board)
{
    NaiveSim sim = {.points = board->vertices};
    for (int a = 0; a < sim.points; a++) {
        for (int b = a + 1; b < sim.points; b++) {
            int colour = sim_has(board->drawn[SIDE_FIRST], sim_edge(a, b))    ? NAIVE_RED
                         : sim_has(board->drawn[SIDE_SECOND], sim_edge(a, b)) ? NAIVE_BLUE
                                                                              : NAIVE_FREE;
            sim.colours[a][b] = sim.colours[b][a] = colour;
            sim.drawn += colour != NAIVE_FREE;
        }
    }
    return sim;
}

SimBoard naive_sim_board(const NaiveSim *sim)
{
    SimBoard board = {.vertices = sim->points};
    for (int a = 0; a < sim->points; a++)
        for (int b = a + 1; b < sim->points; b++)
            if (sim->colours[a][b] != NAIVE_FREE)
                board.drawn[sim->colours[a][b] == NAIVE_RED ? SIDE_FIRST : SIDE_SECOND] |= sim_only(sim_edge(a, b));
    return board;
}

NaiveSim naive_sim_random(Rng *rng, int points, int edges)
{
    enum { TRIES_PER_GAME = 300 };
    NaiveSim sim = {.points = points};
    for (int tries = 1; sim.drawn < edges; tries++) {
        int a = (int)rng_below(rng, (uint64_t)points), b = (int)rng_below(rng, (uint64_t)points);
        if (naive_sim_is_safe(&sim, a, b))
            sim = naive_sim_after(&sim, a, b);
        else if (tries % TRIES_PER_GAME == 0)
            sim = (NaiveSim){.points = points};
    }
    return sim;
}

static int colour_to_move(const NaiveSim *sim)
{
    return sim->drawn % 2 ? NAIVE_BLUE : NAIVE_RED;
}

bool naive_sim_is_safe(const NaiveSim *sim, int a, int b)
{
    if (a == b || sim->colours[a][b] != NAIVE_FREE)
        return false;
    for (int c = 0; c < sim->points; c++)
        if (sim->colours[a][c] == colour_to_move(sim) && sim->colours[b][c] == colour_to_move(sim))
            return false;
    return true;
}

NaiveSim naive_sim_after(const NaiveSim *sim, int a, int b)
{
    NaiveSim after = *sim;
    after.colours[a][b] = after.colours[b][a] = colour_to_move(sim);
    after.drawn++;
    return after;
}

int naive_sim_plies(const NaiveSim *sim)
{
    int quickest_win = 0, longest_loss = 0;
    for (int a = 0; a < sim->points; a++) {
        for (int b = a + 1; b < sim->points; b++) {
            if (!naive_sim_is_safe(sim, a, b))
                continue;
            NaiveSim after = naive_sim_after(sim, a, b);
            int plies = naive_sim_plies(&after) + 1;
            if (plies % 2 && (!quickest_win || plies < quickest_win))
                quickest_win = plies;
            if (plies % 2 == 0 && plies > longest_loss)
                longest_loss = plies;
        }
    }
    return quickest_win ? quickest_win : longest_loss;
}

static uint64_t least_description(const NaiveSim *sim, int *order, int placed, unsigned taken, uint64_t so_far)
{
    uint64_t least = placed == sim->points ? so_far : UINT64_MAX;
    for (int point = 0; point < sim->points; point++) {
        if (taken >> point & 1)
            continue;
        uint64_t longer = so_far;
        for (int i = 0; i < placed; i++)
            longer = longer * 3 + (uint64_t)sim->colours[point][order[i]];
        order[placed] = point;
        uint64_t whole = least_description(sim, order, placed + 1, taken | 1U << point, longer);
        least = whole < least ? whole : least;
    }
    return least;
}

uint64_t naive_sim_shape(const NaiveSim *sim)
{
    int order[SIM_MAX_VERTICES] = {0};
    return least_description(sim, order, 0, 0, 0);
}
