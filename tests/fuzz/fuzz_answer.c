/* Takes the input as the answer to every kind of question: once as typed text, and once as JSON if it parses. */
#include "task/task.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *const TASKS[] = {
    "{\"game\": \"stones\", \"heaps\": 2, \"moves\": [\"+1\", \"*2\"], \"end\": \"sum >= 65\", \"start\": [7, \"S\"],"
    " \"range\": {\"S\": [1, 57]}, \"questions\": ["
    "{\"id\": \"1\", \"ask\": \"find\", \"where\": \"W2\", \"answer\": \"smallest 2\"},"
    "{\"id\": \"2\", \"ask\": \"find\", \"where\": \"can_L1\", \"answer\": \"min\"},"
    "{\"id\": \"3\", \"ask\": \"strategy\", \"positions\": [[4, 30], [4, 29]]},"
    "{\"id\": \"4\", \"ask\": \"strategy\", \"positions\": [[5, 28]]}]}",

    "{\"game\": \"stones\", \"heaps\": 1, \"end\": \"a >= 9\", \"no_repeat\": \"opponent\","
    " \"moves\": [\"+1..2\", \"*2\", {\"do\": \"pass\", \"times_each\": 1}],"
    " \"questions\": [{\"id\": \"1\", \"ask\": \"strategy\", \"positions\": [[2]]}]}",

    "{\"game\": \"sim\", \"red\": [\"1-2\", \"6-7\", \"1-4\", \"3-7\", \"4-7\", \"2-3\"],"
    " \"blue\": [\"4-5\", \"3-4\", \"3-6\", \"1-7\", \"2-4\", \"1-6\"], \"questions\": ["
    "{\"id\": \"1\", \"ask\": \"move\"}, {\"id\": \"2\", \"ask\": \"winner\"},"
    "{\"id\": \"3\", \"ask\": \"safe-moves\"}, {\"id\": \"4\", \"ask\": \"strategy\"}]}",
};

typedef struct {
    Arena *arena;
    const Wording *words;
    Task *tasks[COUNT_OF(TASKS)];
} Bench;

/* libFuzzer passes no context, and solving the tasks for each input would be most of the work. */
static const Bench *shared_bench(void)
{
    static Bench bench;
    if (bench.arena)
        return &bench;
    bench.arena = arena_new();
    bench.words = wording_load(bench.arena, LANGUAGE_RU);
    for (size_t i = 0; i < COUNT_OF(TASKS); i++) {
        Error error = {.words = bench.words};
        cJSON *json = NULL;
        if (!json_parse(bench.arena, bytes_of_text(TASKS[i]), 1, &json, &error) ||
            !task_read(bench.arena, (Field){json, ""}, &DEFAULT_MARKING, &bench.tasks[i], &error))
            abort();
    }
    return &bench;
}

static bool is_sound(const Judgement *judgement)
{
    const char *hint = judgement->hint ? judgement->hint : "";
    return judgement->share >= 0 && judgement->share <= 1 &&
           (judgement->verdict == VERDICT_RIGHT) == (judgement->share == 1) && text_is_utf8(hint, strlen(hint));
}

static void judge_everywhere(Arena *arena, const Bench *bench, const cJSON *answer)
{
    for (size_t t = 0; t < COUNT_OF(TASKS); t++) {
        const Task *task = bench->tasks[t];
        cJSON *answers = json_keep(arena, cJSON_CreateObject());
        for (size_t i = 0; i < task->questions.count; i++)
            json_set(answers, task->questions.items[i]->id, cJSON_Duplicate(answer, true));
        for (size_t i = 0; i < task->questions.count; i++) {
            Error error = {.words = bench->words};
            Judgement judgement = {0};
            if (!question_judge(arena, task->questions.items[i], answers, bench->words, &judgement, &error) ||
                !is_sound(&judgement))
                abort();
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Bench *bench = shared_bench();
    Arena *arena = arena_new();
    const char *text = text_copy_part(arena, (const char *)data, size);
    Error error = {.words = bench->words};
    cJSON *json = NULL;
    judge_everywhere(arena, bench, json_keep(arena, cJSON_CreateString(text)));
    if (json_parse(arena, (Bytes){text, size}, 1, &json, &error))
        judge_everywhere(arena, bench, json);
    arena_free(arena);
    return 0;
}
