#include "app/catalogue.h"
#include "web/calls.h"

static bool list(App *app, Field request, cJSON *result, Error *error)
{
    (void)request;
    cJSON *exams = NULL;
    if (!app_list(app, &exams, error))
        return false;
    cJSON_AddItemToObject(result, "exams", cJSON_Duplicate(exams, true));
    return true;
}

const Call TEACHER_CALLS[] = {{"list", list}, {0}};
