#include "support/marked.h"

#include <string.h>

Task *marked_task(Fixture *fixture, const char *rules, ...)
{
    TextList questions = {0};
    va_list arguments;
    va_start(arguments, rules);
    for (const char *fields = va_arg(arguments, const char *); fields; fields = va_arg(arguments, const char *)) {
        const char *question = text_format(fixture->arena, "{'id': '%zu', 'ask': 'strategy'%s%s}", questions.count + 1,
                                           *fields ? ", " : "", fields);
        LIST_PUSH(fixture->arena, &questions, question);
    }
    va_end(arguments);
    const char *text =
        text_format(fixture->arena, "{%s, 'questions': [%s]}", rules, text_join(fixture->arena, &questions, ", "));
    Task *task = NULL;
    assert_done(fixture,
                task_read(fixture->arena, fixture_field(fixture, text), &DEFAULT_MARKING, &task, &fixture->error));
    return task;
}

Judgement marked_judge(Fixture *fixture, const Task *task, size_t index, const cJSON *answers)
{
    Judgement judgement = {0};
    assert_done(fixture, question_judge(fixture->arena, task->questions.items[index], answers, fixture->en, &judgement,
                                        &fixture->error));
    if (judgement.hint && strstr(judgement.hint, "⟦"))
        fixture_fail(judgement.hint, "no unknown placeholder", __FILE__, __LINE__);
    return judgement;
}

Judgement marked_answer(Fixture *fixture, const Task *task, const char *answer)
{
    return marked_judge(fixture, task, 0, fixture_json(fixture, text_format(fixture->arena, "{'1': %s}", answer)));
}

void marked_assert(Judgement judgement, const char *reason, const char *file, int line)
{
    bool as_wanted = reason ? judgement.reason && text_equal(judgement.reason, reason) && judgement.share < 1
                            : judgement.verdict == VERDICT_RIGHT && judgement.share == 1;
    if (!as_wanted)
        fixture_fail(judgement.hint ? judgement.hint : verdict_name(judgement.verdict), reason ? reason : "right", file,
                     line);
}
