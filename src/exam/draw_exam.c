#include "exam/draw_exam.h"

#include "exam/variant.h"

static bool open_dealers(Deal *deal, Error *error)
{
    Arena *arena = deal->context.arena;
    deal->dealers = NEW_ARRAY(arena, Dealer *, deal->tasks.count);
    for (size_t i = 0; i < deal->tasks.count; i++) {
        if (!exam_task_is_random(arena, deal->tasks.items[i]))
            continue;
        deal->dealers[i] = NEW(arena, Dealer);
        if (!dealer_open(&deal->context, deal->tasks.items[i], deal->dealers[i], error))
            return false;
    }
    return true;
}

/* Has each task deal its next form, if it has one, and counts the variants that the dealt forms can make. */
static bool deal_round(Deal *deal, size_t most, Error *error)
{
    uint64_t combinations = 1;
    for (size_t i = 0; i < deal->tasks.count; i++) {
        Dealer *dealer = deal->dealers[i];
        if (!dealer)
            continue;
        if (!dealer_deal(dealer, error))
            return false;
        if (!deal->lead || dealer->dealt.count > deal->lead->dealt.count)
            deal->lead = dealer;
        if (!dealer->dealt.count && !deal->barren)
            deal->barren = dealer;
        combinations *= dealer->dealt.count;
        combinations = combinations > most ? most : combinations;
    }
    deal->count = (size_t)combinations;
    return true;
}

/* Finds the mistakes that no random task shows by itself: those in fixed tasks, and ids used twice. */
static bool check_first_variant(const Deal *deal, Error *error)
{
    Arena *scratch = arena_new();
    Variant variant;
    bool read = variant_read(scratch, deal_variant(scratch, deal, 0), &variant, error);
    arena_free(scratch);
    return read;
}

static void gather_notices(Deal *deal, const Wording *words)
{
    Arena *arena = deal->context.arena;
    Map told = {.arena = arena};
    for (size_t i = 0; i < deal->tasks.count; i++) {
        Dealer *dealer = deal->dealers[i];
        if (!dealer)
            continue;
        if (dealer->dealt.count < deal->count)
            LIST_PUSH(arena, &dealer->notices,
                      SAY(arena, words, "draw.task_reused", TEXT("place", dealer->place),
                          NUMBER("count", dealer->dealt.count)));
        for (size_t k = 0; k < dealer->notices.count; k++) {
            void **slot = map_slot_text(&told, dealer->notices.items[k]);
            if (!*slot)
                LIST_PUSH(arena, &deal->notices, dealer->notices.items[k]);
            *slot = dealer;
        }
    }
}

static bool deal_rounds(Deal *deal, size_t most, Error *error)
{
    DrawContext *context = &deal->context;
    while (context->done < most) {
        if (!deal_round(deal, most, error))
            return false;
        if (deal->barren)
            break;
        if (context->done == 0 && !check_first_variant(deal, error))
            return false;
        if (!deal->lead || deal->lead->dealt.count == context->done)
            break;
        if (!job_report(context->job, "draw.stage", ++context->done, most, error))
            return false;
    }
    return true;
}

bool deal_exam(Arena *arena, const cJSON *source, const char *seed, size_t most, const Job *job, Deal **deal,
               Error *error)
{
    if (most > EXAM_MAX_VARIANTS)
        return FAIL(error, ERROR_LIMIT, "draw.many_variants", NUMBER("limit", EXAM_MAX_VARIANTS));
    Deal *made = NEW(arena, Deal);
    ExamHeading heading;
    if (!exam_heading_read(arena, source, &heading, &made->tasks, error))
        return false;
    made->source = source;
    made->context = (DrawContext){.arena = arena,
                                  .seed = seed,
                                  .marking = heading.marking,
                                  .memories = {.arena = arena},
                                  .job = job,
                                  .total = most};
    if (!open_dealers(made, error) || !deal_rounds(made, most, error))
        return false;
    if (made->count)
        gather_notices(made, error->words);
    *deal = made;
    return true;
}

/* The tasks go round their forms side by side. After each lap of the longest, the others are shifted like the
 * digits of a counter, so that every combination comes up once. */
cJSON *deal_variant(Arena *arena, const Deal *deal, size_t index)
{
    size_t lap_length = deal->lead ? deal->lead->dealt.count : 1, in_lap = index % lap_length,
           laps = index / lap_length;
    cJSON *tasks = memory_or_exit(cJSON_CreateArray());
    for (size_t i = 0; i < deal->tasks.count; i++) {
        const Dealer *dealer = deal->dealers[i];
        if (!dealer) {
            cJSON_AddItemToArray(tasks, memory_or_exit(cJSON_Duplicate(deal->tasks.items[i].value, true)));
            continue;
        }
        size_t shift = 0;
        if (dealer != deal->lead) {
            shift = laps % dealer->dealt.count;
            laps /= dealer->dealt.count;
        }
        const TaskForm *form = dealer->dealt.items[(in_lap + shift) % dealer->dealt.count];
        cJSON_AddItemToArray(tasks, memory_or_exit(cJSON_Parse(form->json)));
    }
    cJSON *variant = json_keep(arena, cJSON_CreateObject());
    for (const cJSON *member = deal->source->child; member; member = member->next)
        json_set(variant, member->string,
                 text_equal(member->string, "tasks") ? tasks : memory_or_exit(cJSON_Duplicate(member, true)));
    return variant;
}

bool deal_is_exhaustive(const Deal *deal)
{
    if (deal->barren)
        return !supply_record(deal->barren->supply)->gave_up;
    for (size_t i = 0; i < deal->tasks.count; i++)
        if (deal->dealers[i] && supply_record(deal->dealers[i]->supply)->gave_up)
            return false;
    return true;
}
