#include "task/stones/start_words.h"

#include "task/stones/formula.h"
#include "task/stones/shape.h"
#include "task/stones/traits.h"

static const char *stones_text(const Voice *voice, const Expr *heap)
{
    int64_t count = 0;
    if (shape_is_constant(heap, &count))
        return TELL(voice, "stones.stones", NUMBER("n", count));
    return TELL(voice, "stones.stones_by_formula", TEXT("formula", formula_text(voice, heap)));
}

const char *heaps_text(const Voice *voice, const Expr *const *heaps)
{
    if (voice->rules->negative)
        return TELL(voice, "stones.token_is", TEXT("point", formula_position(voice, heaps)));
    TextList parts = {0};
    for (size_t i = 0; i < voice->rules->heaps; i++)
        LIST_PUSH(voice->arena, &parts,
                  TELL(voice, "stones.heap_has", NUMBER("heap", i), TEXT("stones", stones_text(voice, heaps[i]))));
    return text_join(voice->arena, &parts, ", ");
}

const char *starts_text(const Voice *voice, const Task *task, const Starts *starts, bool of_question)
{
    /* Heaps hold whole stones, so a variable that is a heap by itself needs no word on that. */
    bool plainly_whole = !voice->rules->negative;
    for (size_t i = 0; i < voice->rules->heaps; i++) {
        if (!formula_is_plain(starts->heaps[i], false))
            return NULL;
        plainly_whole = plainly_whole && (starts->heaps[i]->kind == EXPR_NUMBER || shape_is_variable(starts->heaps[i]));
    }
    const char *ranges = formula_ranges(voice, starts);
    if (!plainly_whole)
        ranges = TELL(voice, "stones.whole", TEXT("names", voice_variable_names(voice, starts)),
                      NUMBER("several", starts->variable_count > 1), TEXT("ranges", ranges));
    Buffer text = {.arena = voice->arena};
    paragraph_add(&text, TELL(voice, "stones.start", NUMBER("own", of_question), TEXT("ranges", ranges),
                              TEXT("heaps_are", heaps_text(voice, starts->heaps))));
    if (starts_may_be_left_out(task, voice->words, starts))
        paragraph_add(&text, TELL(voice, "stones.starts_left_out", NUMBER("stall", traits_of(task).may_stall)));
    return buffer_text(&text);
}
