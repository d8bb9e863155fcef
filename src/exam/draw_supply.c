#include "exam/draw_supply.h"

#include "base/permutation.h"
#include "exam/draw_family.h"

#include <string.h>

/* Work is counted, not timed, so that every machine gives up at the same point. */
enum {
    WORK_OF_SETTING = 1,
    WORK_OF_POSITION = 1,
    WORK_OF_FILLING = 50,
    WORK_OF_SOLVING = 1000,
    WORK_BETWEEN_REPORTS = 100 * WORK_OF_SOLVING,
    MAX_FRUITLESS_WORK = 5000 * (WORK_OF_SOLVING + WORK_OF_FILLING + WORK_OF_SETTING)
};

/* Larger numbers make a longer search: solving counts once more for each thousand in the largest parameter. */
enum { SIZE_PER_SOLVING = 1000, MOST_SOLVINGS = 20 };

enum { MAX_MISSES = 200, SETTINGS_PER_TURN = 1000, MOST_NUMBERS_APART = 4 };

/* A setting whose task picks positions may give many forms, so it gets more turns. */
typedef struct {
    uint64_t number;
    size_t misses; /* In a row. */
} Turn;

/* A family's settings: each once in a random order, and then round those that may give more. */
typedef struct {
    const Family *family;
    Permutation order;
    uint64_t tried;
    LIST(Turn) queue;
    size_t queue_head;
    Rejection *unmet[2]; /* For each of the family's requirements, once it has refused a setting. */
} Vein;

struct Supply {
    DrawContext *context;
    Arena *arena, *scratch;
    const char *place;
    Rng rng;
    LIST(Vein *) veins; /* Those that are not worked out. */
    size_t next_vein;
    size_t fruitless_work, unreported_work;
    Map met;     /* Filled tasks by digest: the Rejection that a repeat of one counts as. */
    Map reasons; /* Rejections by cause. */
    Map answers, rule_sets;
    SupplyRecord record;
};

/* One attempt. It ends with a form or a rejection. */
typedef struct {
    Setting setting;
    cJSON *json;
    Task *task;
    Draw draw;
    bool picks;
    Rejection *rejection;
} Attempt;

bool supply_open(DrawContext *context, Field task, Supply **supply, Error *error)
{
    Arena *arena = context->arena;
    FamilyList families = {0};
    if (!families_read(arena, task, &families, error))
        return false;
    Supply *opened = NEW(arena, Supply);
    Map empty = {.arena = arena};
    *opened = (Supply){.context = context,
                       .arena = arena,
                       .scratch = arena_child(arena),
                       .place = task.place,
                       .rng = rng_start(context->seed, task.place),
                       .met = empty,
                       .reasons = empty,
                       .answers = empty,
                       .rule_sets = empty,
                       .record = {.families = families.count}};
    for (size_t i = 0; i < families.count; i++) {
        Vein *vein = NEW(arena, Vein);
        vein->family = families.items[i];
        vein->order = permutation_new(&opened->rng, vein->family->size);
        LIST_PUSH(arena, &opened->veins, vein);
    }
    rng_shuffle(&opened->rng, opened->veins.items, opened->veins.count, sizeof(Vein *));
    *supply = opened;
    return true;
}

const SupplyRecord *supply_record(const Supply *supply)
{
    return &supply->record;
}

static void add_work(Supply *supply, size_t work)
{
    supply->fruitless_work += work;
    supply->unreported_work += work;
}

static size_t work_of_solving(const Setting *setting)
{
    int64_t times = 0;
    for (size_t i = 0; i < setting->family->parameter_count; i++)
        if (setting->numbers[i] / SIZE_PER_SOLVING > times)
            times = setting->numbers[i] / SIZE_PER_SOLVING;
    return WORK_OF_SOLVING * (size_t)(times < MOST_SOLVINGS ? times + 1 : MOST_SOLVINGS);
}

/* Rejections with the same cause are counted together, under the reason of the first. */
static Rejection *rejection_for(Supply *supply, const char *cause, const char *reason)
{
    void **slot = map_slot_text(&supply->reasons, cause);
    if (!*slot) {
        Rejection *rejection = NEW(supply->arena, Rejection);
        rejection->reason = text_copy(supply->arena, reason);
        LIST_PUSH(supply->arena, &supply->record.rejections, rejection);
        *slot = rejection;
    }
    return *slot;
}

static Rejection *rejection_at(Supply *supply, const char *place, const char *reason)
{
    const char *placed = text_format(supply->scratch, "%s: %s", place, reason);
    return rejection_for(supply, placed, placed);
}

static Rejection *rejection_by_requirement(Supply *supply, Vein *vein, const Requirement *unmet, const Wording *words)
{
    Rejection **known = &vein->unmet[unmet - vein->family->requirements.items];
    if (!*known) {
        const char *condition = text_clean(supply->scratch, json_print(supply->scratch, unmet->field.value));
        *known = rejection_at(supply, unmet->field.place,
                              SAY(supply->scratch, words, "draw.unmet", TEXT("condition", condition)));
    }
    return *known;
}

static bool is_tree_too_large(const Error *error)
{
    return text_equal(error->key, "strategy.too_many_rows") || text_equal(error->key, "strategy.too_many_steps");
}

/* Takes back an error that only says that this draw has no answer, or none that can be written out. */
static bool forgive(Supply *supply, Attempt *attempt, Error *error)
{
    if (is_tree_too_large(error))
        add_work(supply, (size_t)MOST_SOLVINGS * WORK_OF_SOLVING);
    else if (error->kind != ERROR_ILL_POSED)
        return false;
    const char *place = text_copy_part(supply->scratch, error->message, strcspn(error->message, ":"));
    const char *cause = text_format(supply->scratch, "%s %s", place, error->key);
    if (!map_get_text(&supply->reasons, cause))
        setting_explain(&attempt->setting, error);
    attempt->rejection = rejection_for(supply, cause, error->message);
    error_clear(error);
    return true;
}

/* Where a task that was met before has its Rejection. */
static void **meet(Supply *supply, const char *json)
{
    uint8_t digest[SHA256_SIZE];
    sha256(json, strlen(json), digest);
    return map_slot(&supply->met, digest, sizeof digest);
}

static bool solve_and_vet(Supply *supply, Attempt *attempt, Error *error)
{
    add_work(supply, work_of_solving(&attempt->setting));
    if (!task_read(supply->scratch, (Field){attempt->json, supply->place}, &supply->context->marking, &attempt->task,
                   error))
        return forgive(supply, attempt, error);
    const TaskType *type = attempt->task->type;
    if (type->vet && !type->vet(supply->scratch, attempt->task, &attempt->draw, error))
        return forgive(supply, attempt, error);
    if (attempt->draw.rejection)
        attempt->rejection = rejection_at(supply, supply->place, attempt->draw.rejection);
    return true;
}

static bool pick_positions(Supply *supply, const TaskType *type, Attempt *attempt, Error *error)
{
    add_work(supply, work_of_solving(&attempt->setting));
    if (!type->pick(supply->scratch, attempt->json, supply->place, &attempt->draw, error)) {
        attempt->draw.is_final = true;
        return forgive(supply, attempt, error);
    }
    add_work(supply, attempt->draw.positions_seen * WORK_OF_POSITION);
    if (attempt->draw.rejection)
        attempt->rejection = rejection_at(supply, supply->place, attempt->draw.rejection);
    return true;
}

static bool try_setting(Supply *supply, Attempt *attempt, Error *error)
{
    DrawContext *context = supply->context;
    const TaskType *type = NULL;
    add_work(supply, WORK_OF_FILLING);
    if (!setting_fill(supply->scratch, &attempt->setting, &attempt->json, error) ||
        !task_type_read(supply->scratch, (Field){attempt->json, supply->place}, &type, error))
        return false;
    attempt->draw = (Draw){.rng = &supply->rng,
                           .seed = context->seed,
                           .lasting = context->arena,
                           .memory = map_slot_text(&context->memories, type->game),
                           .words = error->words};
    if (family_has_fixed_text(attempt->setting.family))
        attempt->draw.notice = SAY(supply->scratch, error->words, "draw.fixed_text", TEXT("place", supply->place));
    attempt->picks = type->has_picks(attempt->json);
    if (attempt->picks && !pick_positions(supply, type, attempt, error))
        return false;
    if (attempt->rejection)
        return true;

    void **met = meet(supply, json_print(supply->scratch, attempt->json));
    if (*met) {
        attempt->rejection = *met;
        attempt->draw.is_final = false;
        return true;
    }
    if (!solve_and_vet(supply, attempt, error))
        return false;
    *met = attempt->rejection ? attempt->rejection
                              : rejection_at(supply, supply->place, SAY(supply->scratch, error->words, "draw.repeat"));
    return true;
}

static void add_answer(Supply *supply, TaskForm *form, const Question *question, const cJSON *value)
{
    const char *answer = cJSON_IsString(value) ? value->valuestring : json_print(supply->scratch, value);
    void **slot = map_slot_text(&supply->answers, text_format(supply->scratch, "%s\n%s", question->id, answer));
    if (!*slot) {
        AnswerUse *use = NEW(supply->arena, AnswerUse);
        *use = (AnswerUse){.question = text_copy(supply->arena, question->id),
                           .answer = text_copy(supply->arena, answer),
                           .is_numeric = question->kind->form == ANSWER_NUMBERS};
        LIST_PUSH(supply->arena, &supply->record.answers, use);
        *slot = use;
    }
    /* "min-max" repeats a lone value. */
    if (!form->answers.count || form->answers.items[form->answers.count - 1] != *slot)
        LIST_PUSH(supply->arena, &form->answers, *slot);
}

/* Each number of a short answer counts by itself, and a long list as a whole. */
static void add_answers(Supply *supply, TaskForm *form, const Question *question)
{
    const cJSON *key = question->key;
    AnswerForm kind = question->kind->form;
    if (!key || kind == ANSWER_STRATEGY || kind == ANSWER_ESSAY)
        return;
    if (kind != ANSWER_NUMBERS || !cJSON_IsArray(key) || cJSON_GetArraySize(key) > MOST_NUMBERS_APART) {
        add_answer(supply, form, question, key);
        return;
    }
    for (const cJSON *number = key->child; number; number = number->next)
        add_answer(supply, form, question, number);
}

static const char *keep_text(Arena *arena, const char *text)
{
    return text ? text_copy(arena, text) : NULL;
}

static TaskForm *keep_form(Supply *supply, const Attempt *attempt)
{
    Arena *arena = supply->arena;
    const Draw *draw = &attempt->draw;
    TaskForm *form = NEW(arena, TaskForm);
    *form = (TaskForm){.json = text_copy(arena, json_print(supply->scratch, attempt->json)),
                       .level = keep_text(arena, draw->level),
                       .blemish = keep_text(arena, draw->blemish),
                       .notice = keep_text(arena, draw->notice)};
    for (size_t i = 0; i < draw->sizes.count; i++)
        LIST_PUSH(arena, &form->sizes,
                  (TreeSize){text_copy(arena, draw->sizes.items[i].question), draw->sizes.items[i].rows});
    for (size_t i = 0; i < attempt->task->questions.count; i++)
        add_answers(supply, form, attempt->task->questions.items[i]);
    if (draw->rule_set) {
        void **uses = map_slot_text(&supply->rule_sets, draw->rule_set);
        if (!*uses)
            *uses = NEW(arena, size_t);
        form->rule_set_uses = *uses;
    }
    return form;
}

static bool has_turn(const Vein *vein)
{
    return vein->tried < vein->order.size || vein->queue_head < vein->queue.count;
}

static Turn take_turn(Vein *vein)
{
    if (vein->tried < vein->order.size)
        return (Turn){permutation_at(&vein->order, vein->tried++), 0};
    return vein->queue.items[vein->queue_head++];
}

static void count_attempt(Supply *supply, Rejection *rejection)
{
    supply->record.attempts++;
    if (rejection)
        rejection->count++;
}

/* Goes on to a setting that meets the requirements, if one comes soon. */
static bool find_setting(Supply *supply, Vein *vein, Turn *turn, Setting *setting, bool *found, Error *error)
{
    *found = false;
    for (size_t i = 0; i < SETTINGS_PER_TURN && !*found && has_turn(vein); i++) {
        const Requirement *unmet = NULL;
        add_work(supply, WORK_OF_SETTING);
        *turn = take_turn(vein);
        if (!setting_at(vein->family, turn->number, &supply->rng, setting, found, error))
            return false;
        if (*found && !setting_check(setting, &unmet, error)) {
            setting_explain(setting, error);
            return false;
        }
        if (unmet)
            count_attempt(supply, rejection_by_requirement(supply, vein, unmet, error->words));
        *found = *found && !unmet;
    }
    return true;
}

static bool work_vein(Supply *supply, Vein *vein, TaskForm **form, Error *error)
{
    Attempt attempt = {0};
    Turn turn;
    bool found;
    if (!find_setting(supply, vein, &turn, &attempt.setting, &found, error))
        return false;
    if (!found)
        return true;
    if (!try_setting(supply, &attempt, error)) {
        setting_explain(&attempt.setting, error);
        return false;
    }
    count_attempt(supply, attempt.rejection);
    if (!attempt.rejection)
        *form = keep_form(supply, &attempt);
    if (!attempt.picks || (attempt.rejection && attempt.draw.is_final))
        return true;
    turn.misses = attempt.rejection ? turn.misses + 1 : 0;
    if (turn.misses < MAX_MISSES)
        LIST_PUSH(supply->arena, &vein->queue, turn);
    else
        supply->record.gave_up = true;
    return true;
}

static bool report_progress(Supply *supply, Error *error)
{
    const DrawContext *context = supply->context;
    if (supply->unreported_work < WORK_BETWEEN_REPORTS)
        return true;
    supply->unreported_work = 0;
    return job_report(context->job, "draw.stage", context->done, context->total, error);
}

bool supply_next(Supply *supply, TaskForm **form, Error *error)
{
    *form = NULL;
    supply->fruitless_work = 0;
    while (!*form && !supply->record.is_spent) {
        if (!supply->veins.count || supply->fruitless_work > MAX_FRUITLESS_WORK) {
            supply->record.is_spent = true;
            supply->record.gave_up |= supply->veins.count > 0;
            break;
        }
        size_t at = supply->next_vein++ % supply->veins.count;
        Vein *vein = supply->veins.items[at];
        bool done = work_vein(supply, vein, form, error) && report_progress(supply, error);
        arena_reset(supply->scratch);
        if (!done)
            return false;
        if (!has_turn(vein))
            supply->veins.items[at] = supply->veins.items[--supply->veins.count];
    }
    return true;
}
