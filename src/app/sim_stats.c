#include "app/sim_stats.h"

bool app_sim_stats(App *app, int vertices, SimStats *stats, Error *error)
{
    SimCensus census;
    if (!sim_census(vertices, &app->job, &census, error))
        return false;

    cJSON *json = json_keep(app->arena, cJSON_CreateObject());
    cJSON_AddStringToObject(json, "winner", census.winner == SIDE_FIRST ? "red" : "blue");
    cJSON_AddNumberToObject(json, "positions", (double)census.positions);
    cJSON *by_edges = cJSON_AddArrayToObject(json, "by_edges");
    cJSON_AddNumberToObject(json, "vertices", vertices);
    cJSON_AddNumberToObject(json, "edges_in_best_play", census.edges_in_best_play);

    Buffer text = {.arena = app->arena};
    buffer_add(&text, SAY(app->arena, app->words, "stats.summary", NUMBER("vertices", vertices),
                          NUMBER("winner", census.winner), NUMBER("edges", census.edges_in_best_play),
                          NUMBER("positions", census.positions)));
    for (size_t edges = 0; edges < census.levels; edges++) {
        cJSON_AddItemToArray(by_edges, cJSON_CreateNumber((double)census.by_edges[edges]));
        buffer_format(&text, "\n%6zu %10zu", edges, census.by_edges[edges]);
    }
    *stats = (SimStats){json, buffer_text(&text)};
    return true;
}
