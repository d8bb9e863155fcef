#include "exam/draw.h"

#include "exam/draw_exam.h"

/* Says which condition rejected the most draws of the tasks that ran out. */
static const char *main_obstacle(Arena *arena, const Deal *deal, const Wording *words)
{
    const Rejection *worst = &(Rejection){0};
    size_t attempts = 0;
    for (size_t i = 0; i < deal->tasks.count; i++) {
        const Dealer *dealer = deal->dealers[i];
        if (!dealer || (deal->barren && dealer != deal->barren))
            continue;
        const SupplyRecord *record = supply_record(dealer->supply);
        for (size_t k = 0; k < record->rejections.count; k++) {
            if (record->rejections.items[k]->count > worst->count) {
                worst = record->rejections.items[k];
                attempts = record->attempts;
            }
        }
    }
    if (!worst->count)
        return SAY(arena, words, "draw.no_obstacle");
    return SAY(arena, words, "draw.obstacle", NUMBER("count", worst->count), NUMBER("attempts", attempts),
               TEXT("reason", worst->reason));
}

static bool fail_short(Arena *arena, const Deal *deal, size_t wanted, Error *error)
{
    if (!deal->lead)
        return FAIL(error, ERROR_INPUT, "draw.fixed", NUMBER("wanted", wanted));
    const char *exactly = deal->count ? "draw.too_few" : "draw.none";
    const char *so_far = deal->count ? "draw.gave_up" : "draw.none_found";
    const char *key = deal_is_exhaustive(deal) ? exactly : so_far;
    return FAIL(error, ERROR_INPUT, key, NUMBER("count", deal->count), NUMBER("wanted", wanted),
                TEXT("obstacle", main_obstacle(arena, deal, error->words)));
}

static bool hand_over(Arena *arena, Arena *scratch, const Deal *deal, size_t count, Drawn *drawn, Error *error)
{
    if (deal->count < count)
        return fail_short(scratch, deal, count, error);
    *drawn = (Drawn){0};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(arena, &drawn->variants, deal_variant(arena, deal, i));
    for (size_t i = 0; i < deal->notices.count; i++)
        LIST_PUSH(arena, &drawn->notices, text_copy(arena, deal->notices.items[i]));
    return true;
}

bool exam_draw(Arena *arena, const cJSON *source, const char *seed, size_t count, const Job *job, Drawn *drawn,
               Error *error)
{
    Arena *scratch = arena_new();
    Deal *deal = NULL;
    bool done = deal_exam(scratch, source, seed, count, job, &deal, error) &&
                hand_over(arena, scratch, deal, count, drawn, error);
    arena_free(scratch);
    return done;
}
