#include "grade/hand_points.h"

#include "grade/marker.h"
#include "grade/written.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_LENGTH = 40 };

/* "2", "2.5" or "2,5". */
static bool read_points(Arena *arena, const cJSON *value, double *points)
{
    if (!cJSON_IsString(value)) {
        *points = value->valuedouble;
        return cJSON_IsNumber(value);
    }
    char *text = text_copy(arena, text_trim(arena, value->valuestring)), *end = NULL;
    char *comma = strchr(text, ',');
    if (comma)
        *comma = '.';
    *points = strtod(text, &end);
    return !text[strspn(text, "0123456789.eE+-")] && end != text && !*end;
}

static bool read_one(Arena *arena, const cJSON *value, const Variant *variant, size_t *index, double *points,
                     Error *error)
{
    for (*index = 0; *index < variant->questions.count; ++*index) {
        const Question *question = variant->questions.items[*index];
        if (!text_equal(question->id, value->string))
            continue;
        return (read_points(arena, value, points) && *points >= 0 && *points <= question->points) ||
               FAIL(error, ERROR_INPUT, "grade.bad_points", TEXT("id", question->id),
                    TEXT("text", text_shorten(arena, answer_as_written(arena, value), SHOWN_LENGTH)),
                    TEXT("most", wording_decimal(arena, error->words, question->points)));
    }
    return FAIL(error, ERROR_INPUT, "grade.points_for_nothing", TEXT("id", value->string));
}

static void set_by_hand(Mark *mark, const Question *question, double points)
{
    Verdict verdict = points >= question->points ? VERDICT_RIGHT : points > 0 ? VERDICT_PARTIAL : VERDICT_WRONG;
    /* The judge's hint stays only where the teacher agrees with the judge. */
    bool agrees = verdict == mark->verdict;
    *mark = (Mark){.verdict = verdict,
                   .by_hand = true,
                   .points = fabs(points),
                   .feedback = agrees ? mark->feedback : "",
                   .reason = agrees ? mark->reason : NULL,
                   .other_key_of = agrees ? mark->other_key_of : NULL,
                   .written = mark->written};
}

bool hand_points_apply(Arena *scratch, const cJSON *points, const Place *place, Result *result, Log *log, Error *error)
{
    size_t index = 0;
    double given = 0;
    for (const cJSON *value = points->child; value; value = value->next)
        if (!answer_is_blank(value) && !read_one(scratch, value, result->variant, &index, &given, error))
            return false;
    for (const cJSON *value = points->child; value; value = value->next) {
        if (answer_is_blank(value) || !read_one(scratch, value, result->variant, &index, &given, error))
            continue;
        Mark *mark = &result->marks[index];
        if (log && mark->by_hand && mark->points != given)
            NOTICE(log, place, "grade.points_again", TEXT("id", value->string),
                   TEXT("student", student_or_nameless(scratch, log->words, result->student)),
                   TEXT("old", wording_decimal(scratch, log->words, mark->points)),
                   TEXT("new", wording_decimal(scratch, log->words, given)));
        set_by_hand(mark, result->variant->questions.items[index], given);
    }
    result_add_up(result);
    return true;
}

bool result_has_hand_points(const Result *result)
{
    for (size_t i = 0; i < result->variant->questions.count; i++)
        if (result->marks[i].by_hand)
            return true;
    return false;
}
