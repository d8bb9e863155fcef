#include "grade/marker.h"

#include "grade/cells.h"
#include "grade/results_json.h"
#include "grade/written.h"

#include <string.h>

enum { LONGEST_CACHE_KEY = 120 };

typedef struct {
    Mark mark;
    const VariantSet *right_for; /* The variants whose key this wrong answer is, or NULL. */
    const char *restored;        /* As from cells_judge. */
} Judged;

typedef struct {
    char bytes[LONGEST_CACHE_KEY];
    size_t size;
} CacheKey;

Marker marker_start(Arena *arena, const Exam *exam, size_t id_count, const GradeOptions *options, Log *log)
{
    Marker marker = {.arena = arena, .options = options, .log = log, .id_count = id_count};
    /* Apart from the results, so that what is looked up for each answer lies close together. */
    marker.judged.arena = arena_child(arena);
    marker.other_keys = (OtherKeys){.exam = exam, .words = log->words, .sets = {.arena = arena}};
    return marker;
}

static bool add_to_key(CacheKey *key, const void *bytes, size_t size)
{
    if (size > sizeof key->bytes - key->size)
        return false;
    memcpy(key->bytes + key->size, bytes, size);
    key->size += size;
    return true;
}

/* False for an answer that is too long or too odd to come again. */
static bool add_answer_to_key(CacheKey *key, const cJSON *answer)
{
    if (cJSON_IsNumber(answer))
        return add_to_key(key, "n", 1) && add_to_key(key, &answer->valuedouble, sizeof answer->valuedouble);
    if (cJSON_IsString(answer))
        return add_to_key(key, "s", 1) && add_to_key(key, answer->valuestring, strlen(answer->valuestring) + 1);
    if (!cJSON_IsArray(answer) || !add_to_key(key, "[", 1))
        return false;
    for (const cJSON *item = answer->child; item; item = item->next)
        if (!add_answer_to_key(key, item))
            return false;
    return add_to_key(key, "]", 1);
}

/* A strategy may lean on the answers to other questions, so only a missing one is cached. */
static bool make_cache_key(CacheKey *key, const Question *question, const Submission *submission, const cJSON *answer)
{
    key->size = 0;
    if (!add_to_key(key, &question, sizeof question) || !add_to_key(key, submission->from_cells ? "c" : "j", 1))
        return false;
    return !answer || (question->kind->form != ANSWER_STRATEGY && add_answer_to_key(key, answer));
}

static const char *feedback_for(const Marker *marker, Arena *scratch, const Question *question,
                                const Judgement *judgement)
{
    const Wording *words = marker->options->words;
    const char *hint = judgement->hint ? judgement->hint : "";
    if (!marker->options->reveal || judgement->verdict == VERDICT_RIGHT || !question->kind->key_text ||
        question->kind->form == ANSWER_ESSAY)
        return hint;
    const char *key = question->kind->key_text(scratch, question, words);
    return text_format(scratch, "%s%s%s", hint, *hint ? " " : "",
                       SAY(scratch, words, "grade.reveal", TEXT("key", key)));
}

static bool judge(Marker *marker, Arena *scratch, const Question *question, const Submission *submission,
                  Judged *judged, Error *error)
{
    Arena *arena = marker->arena;
    const Wording *words = marker->options->words;
    AnswerForm form = question->kind->form;
    Judgement judgement;
    const char *restored = NULL;
    if (submission->from_cells && form != ANSWER_STRATEGY && form != ANSWER_ESSAY
            ? !cells_judge(scratch, question, submission->answers, words, &judgement, &restored, error)
            : !question_judge(scratch, question, submission->answers, words, &judgement, error))
        return error_locate(error, SAY(scratch, error->words, "grade.question", TEXT("id", question->id)));

    bool is_untouched = judgement.verdict == VERDICT_BLANK && form == ANSWER_STRATEGY;
    const cJSON *answer = is_untouched ? NULL : json_member(submission->answers, question->id);
    *judged = (Judged){.restored = restored ? text_copy(arena, restored) : NULL};
    judged->mark = (Mark){.verdict = judgement.verdict,
                          .points = judgement.share * question->points,
                          .feedback = text_copy(arena, feedback_for(marker, scratch, question, &judgement)),
                          .written = text_copy(arena, answer_as_written(scratch, answer)),
                          .reason = judgement.reason};
    if (judgement.verdict == VERDICT_WRONG && !marker->options->self_check)
        judged->right_for = other_keys_matching(&marker->other_keys, scratch, question, answer);
    if (judged->right_for)
        judged->mark.other_key_of = text_copy(arena, variant_set_text(scratch, judged->right_for));
    return true;
}

static bool judge_once(Marker *marker, Arena *scratch, const Question *question, const Submission *submission,
                       Judged *judged, Error *error)
{
    CacheKey key;
    bool may_repeat = make_cache_key(&key, question, submission, json_member(submission->answers, question->id));
    const Judged *known = may_repeat ? map_get(&marker->judged, key.bytes, key.size) : NULL;
    if (known) {
        *judged = *known;
        return true;
    }
    if (!judge(marker, scratch, question, submission, judged, error))
        return false;
    if (may_repeat) {
        judged->mark.json = text_copy(marker->judged.arena, mark_json(scratch, question, &judged->mark));
        Judged *kept = NEW(marker->judged.arena, Judged);
        *kept = *judged;
        *map_slot(&marker->judged, key.bytes, key.size) = kept;
    }
    return true;
}

const char *student_or_nameless(Arena *arena, const Wording *words, const char *name)
{
    return *name ? name : SAY(arena, words, "grade.nameless");
}

static void notice_strangers(const Marker *marker, Arena *scratch, const Submission *submission, const Result *result)
{
    const Variant *variant = result->variant;
    TextList strangers = {0};
    for (const cJSON *answer = submission->answers->child; answer; answer = answer->next) {
        size_t i = 0;
        while (i < variant->questions.count && !text_equal(variant->questions.items[i]->id, answer->string))
            i++;
        if (i == variant->questions.count && !answer_is_blank(answer))
            LIST_PUSH(scratch, &strangers, answer->string);
    }
    if (strangers.count)
        NOTICE(marker->log, &result->place, "grade.not_in_variant", TEXT("variant", result->label),
               TEXT("names", quoted_sample(scratch, marker->log->words, &strangers)));
}

bool marker_mark(Marker *marker, Arena *scratch, const Submission *submission, Result *result, Error *error)
{
    Log *log = marker->log;
    const Variant *variant = result->variant;
    VariantSet suspects = {0};
    size_t matches = 0;
    result->marks = NEW_ARRAY(marker->arena, Mark, variant->questions.count);
    for (size_t i = 0; i < variant->questions.count; i++) {
        const Question *question = variant->questions.items[i];
        Judged judged = {0};
        if (!judge_once(marker, scratch, question, submission, &judged, error))
            return false;
        result->marks[i] = judged.mark;
        if (judged.right_for)
            suspects = matches++ ? variant_set_common(scratch, &suspects, judged.right_for) : *judged.right_for;
        if (judged.restored)
            NOTICE(log, &result->place, "grade.restored", TEXT("id", question->id), TEXT("text", judged.mark.written),
                   TEXT("restored", judged.restored));
    }
    /* One match is often chance. Two with the same variant seldom are. */
    if (matches > 1 && suspects.count)
        NOTICE(log, &result->place, "grade.other_variant", TEXT("variant", result->label),
               TEXT("student", student_or_nameless(scratch, log->words, result->student)),
               TEXT("other", variant_set_text(scratch, &suspects)));
    if (variant->questions.count < marker->id_count)
        notice_strangers(marker, scratch, submission, result);
    result_add_up(result);
    return true;
}

void result_add_up(Result *result)
{
    result->points = 0;
    for (size_t i = 0; i < result->variant->questions.count; i++)
        result->points += result->marks[i].points;
}
