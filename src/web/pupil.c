#include "app/grade.h"
#include "app/solve.h"
#include "base/file.h"
#include "web/calls.h"

/* {exam} gives {key}. */
static bool solve(App *app, Field request, cJSON *result, Error *error)
{
    Solved solved;
    if (!app_solve(app, json_member(request.value, "exam"), NULL, NULL, &solved, error))
        return false;
    cJSON_AddItemToObject(result, "key", cJSON_Duplicate(variant_key(app->arena, solved.variant, NULL), true));
    return true;
}

static bool save_member(App *app, Field request, const char *name, const char *path, Error *error)
{
    Field member = field_member(app->arena, request, name);
    return field_require(member, "{}", error) && file_write(path, json_print_file(app->arena, member.value), error);
}

/* {exam, submission} gives the one result that `check --json` would list. */
static bool check(App *app, Field request, cJSON *result, Error *error)
{
    GradeRequest grading = {.exam = "exam.json", .self_check = true};
    LIST_PUSH(app->arena, &grading.submissions, "answers.json");
    Graded graded = {0};
    cJSON *book = NULL;
    if (!save_member(app, request, "exam", grading.exam, error) ||
        !save_member(app, request, "submission", grading.submissions.items[0], error) ||
        !app_grade(app, &grading, &graded, error) ||
        !json_parse(app->arena, gradebook_json(app->arena, &graded.book), 1, &book, error))
        return false;
    if (graded.book.problems.count)
        return FAIL(error, ERROR_INPUT, "usage.not_checked", TEXT("reason", graded.book.problems.items[0].message));
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, json_member(book, "results")->child)
        cJSON_AddItemToObject(result, member->string, cJSON_Duplicate(member, true));
    return true;
}

const Call PUPIL_CALLS[] = {{"solve", solve}, {"check", check}, {0}};
