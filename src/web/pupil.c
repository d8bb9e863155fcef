#include "app/solve.h"
#include "web/calls.h"

static bool solve(App *app, Field request, cJSON *result, Error *error)
{
    Solved solved;
    if (!app_solve(app, json_member(request.value, "exam"), NULL, NULL, &solved, error))
        return false;
    cJSON_AddItemToObject(result, "key", cJSON_Duplicate(variant_key(app->arena, solved.variant, NULL), true));
    return true;
}

const Call PUPIL_CALLS[] = {{"solve", solve}, {0}};
