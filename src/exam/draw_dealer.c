#include "exam/draw_dealer.h"

#include <string.h>

/* The number of forms that wait grows no faster than that of the dealt, so the time stays linear. */
enum {
    SAMPLE_SIZE = 16,
    WINDOW = 256, /* The most forms on one shelf that are weighed for a variant. */
    FIRST_GOOD_WAITING = 32,
    MORE_GOOD_WAITING = 8,  /* Until the window is full. */
    LATER_GOOD_WAITING = 2, /* After that, and only in search of a fair form. */
    FIRST_MISFITS_WAITING = 200,
    MORE_MISFITS_WAITING = 20
};

/* A tree may differ from the typical one by this part of its rows, or by one row. */
enum { BAND_DIVISOR = 6 };

/* What speaks against a form, the gravest first. */
typedef enum { FAULT_UNFIT, FAULT_COMMON_ANSWER, FAULT_SIZE, FAULT_RULES_USED, FAULT_TWIN, FAULT_COUNT } Fault;

typedef struct {
    bool is_made;
    Shelf shelf;
    size_t index;
    size_t faults[FAULT_COUNT];
} Choice;

static bool same_level(const TaskForm *form, const TaskForm *other)
{
    if (!form->level || !other->level)
        return form->level == other->level;
    return text_equal(form->level, other->level);
}

static size_t rows_outside_band(size_t rows, size_t typical)
{
    size_t distance = rows > typical ? rows - typical : typical - rows;
    size_t slack = typical < BAND_DIVISOR ? 1 : typical / BAND_DIVISOR;
    return distance > slack ? distance - slack : 0;
}

static size_t size_gap(const TaskForm *form, const TaskForm *typical)
{
    size_t gap = 0;
    for (size_t i = 0; i < form->sizes.count && i < typical->sizes.count; i++)
        gap += rows_outside_band(form->sizes.items[i].rows, typical->sizes.items[i].rows);
    return gap;
}

static Shelf shelve(Dealer *dealer, const TaskForm *form)
{
    Waiting waiting = {form, size_gap(form, dealer->typical)};
    Shelf shelf = !same_level(form, dealer->typical) ? SHELF_OTHER_LEVEL
                  : form->blemish                    ? SHELF_BLEMISHED
                  : waiting.size_gap                 ? SHELF_OTHER_SIZE
                                                     : SHELF_GOOD;
    LIST_PUSH(dealer->arena, &dealer->waiting[shelf], waiting);
    return shelf;
}

/* Of the commonest level, the form whose band holds the most others. */
static const TaskForm *most_typical(TaskForm *const *sample, size_t count)
{
    const TaskForm *best = NULL;
    size_t best_score = 0;
    for (size_t i = 0; i < count; i++) {
        size_t score = 0;
        for (size_t k = 0; k < count; k++)
            if (same_level(sample[k], sample[i]))
                score += count + 1 + (!sample[k]->blemish && size_gap(sample[k], sample[i]) == 0);
        if (score > best_score) {
            best = sample[i];
            best_score = score;
        }
    }
    return best;
}

/* The sample reaches every family, so that a mistake in any of them shows at once. */
static bool take_sample(Dealer *dealer, Error *error)
{
    LIST(TaskForm *) sample = {0};
    size_t wanted = supply_record(dealer->supply)->families;
    while (sample.count < wanted) {
        TaskForm *form = NULL;
        if (!supply_next(dealer->supply, &form, error))
            return false;
        if (!form)
            break;
        LIST_PUSH(dealer->arena, &sample, form);
        if (form->level && wanted < SAMPLE_SIZE)
            wanted = SAMPLE_SIZE;
    }
    dealer->typical = most_typical(sample.items, sample.count);
    for (size_t i = 0; i < sample.count; i++)
        shelve(dealer, sample.items[i]);
    return true;
}

bool dealer_open(DrawContext *context, Field task, Dealer *dealer, Error *error)
{
    *dealer = (Dealer){.arena = context->arena, .place = task.place};
    return supply_open(context, task, &dealer->supply, error) && take_sample(dealer, error);
}

static size_t uses_in_group(const Dealer *dealer, const AnswerUse *use)
{
    return use->group == dealer->dealt.count / DEALER_GROUP ? use->uses_in_group : 0;
}

/* By how much one more use would go over the limit. */
static size_t overuse(const Dealer *dealer, const AnswerUse *use)
{
    size_t uses = uses_in_group(dealer, use) + 1;
    return use->is_numeric && uses > DEALER_MOST_USES ? uses - DEALER_MOST_USES : 0;
}

static size_t count_shared_answers(const TaskForm *form, const TaskForm *other)
{
    size_t shared = 0;
    for (size_t i = 0; i < form->answers.count && i < other->answers.count; i++)
        shared += form->answers.items[i]->is_numeric && form->answers.items[i] == other->answers.items[i];
    return shared;
}

/* Whether copying from some one variant of the group would give most of the numbers. */
static bool has_twin(const Dealer *dealer, const TaskForm *form)
{
    size_t dealt = dealer->dealt.count;
    for (size_t i = dealt - dealt % DEALER_GROUP; i < dealt && form->answers.count > 1; i++)
        if (2 * count_shared_answers(form, dealer->dealt.items[i]) > form->answers.count)
            return true;
    return false;
}

static bool has_fewer_faults(const Choice *choice, const Choice *other)
{
    for (size_t i = 0; i < FAULT_COUNT; i++)
        if (choice->faults[i] != other->faults[i])
            return choice->faults[i] < other->faults[i];
    return false;
}

static bool is_faultless(const Choice *choice)
{
    return choice->is_made && !has_fewer_faults(&(Choice){0}, choice);
}

static void weigh(const Dealer *dealer, Shelf shelf, size_t index, Choice *best)
{
    const Waiting *waiting = &dealer->waiting[shelf].items[index];
    const TaskForm *form = waiting->form;
    Choice choice = {.is_made = true, .shelf = shelf, .index = index};
    choice.faults[FAULT_UNFIT] = shelf >= SHELF_BLEMISHED ? shelf : 0;
    for (size_t i = 0; i < form->answers.count; i++)
        choice.faults[FAULT_COMMON_ANSWER] += overuse(dealer, form->answers.items[i]);
    choice.faults[FAULT_SIZE] = waiting->size_gap;
    choice.faults[FAULT_RULES_USED] = form->rule_set_uses ? *form->rule_set_uses : 0;
    choice.faults[FAULT_TWIN] = has_twin(dealer, form);
    if (!best->is_made || has_fewer_faults(&choice, best))
        *best = choice;
}

/* Whether the choice could only be bettered by fresher rules or fewer shared answers. */
static bool is_fair(const Choice *choice)
{
    return choice->is_made && !choice->faults[FAULT_UNFIT] && !choice->faults[FAULT_COMMON_ANSWER] &&
           !choice->faults[FAULT_SIZE];
}

static bool has_room(const Dealer *dealer, const Choice *best)
{
    size_t dealt = dealer->dealt.count, good = dealer->waiting[SHELF_GOOD].count, misfits = 0;
    for (size_t shelf = SHELF_GOOD + 1; shelf < SHELF_COUNT; shelf++)
        misfits += dealer->waiting[shelf].count;
    size_t beyond_window = is_fair(best) ? 0 : LATER_GOOD_WAITING * dealt;
    return good < WINDOW + beyond_window && good < FIRST_GOOD_WAITING + MORE_GOOD_WAITING * dealt &&
           misfits < FIRST_MISFITS_WAITING + MORE_MISFITS_WAITING * dealt;
}

static bool choose(Dealer *dealer, Choice *best, Error *error)
{
    for (Shelf shelf = SHELF_GOOD; shelf < SHELF_COUNT; shelf++) {
        size_t count = dealer->waiting[shelf].count;
        for (size_t i = count > WINDOW ? count - WINDOW : 0; i < count && !is_faultless(best); i++)
            weigh(dealer, shelf, i, best);
    }
    while (!is_faultless(best) && has_room(dealer, best)) {
        TaskForm *form = NULL;
        if (!supply_next(dealer->supply, &form, error))
            return false;
        if (!form)
            break;
        Shelf shelf = shelve(dealer, form);
        weigh(dealer, shelf, dealer->waiting[shelf].count - 1, best);
    }
    return true;
}

static void tell(Dealer *dealer, const char *notice)
{
    LIST_PUSH(dealer->arena, &dealer->notices, notice);
}

static void tell_misfit(Dealer *dealer, const TaskForm *form, Shelf shelf, const Wording *words)
{
    Arena *arena = dealer->arena;
    if (form->blemish)
        tell(dealer, SAY(arena, words, "draw.blemished", TEXT("place", dealer->place), TEXT("reason", form->blemish)));
    if (shelf == SHELF_OTHER_LEVEL) {
        tell(dealer, SAY(arena, words, "draw.other_level", TEXT("place", dealer->place)));
        return;
    }
    for (size_t i = 0; i < form->sizes.count && i < dealer->typical->sizes.count; i++)
        if (rows_outside_band(form->sizes.items[i].rows, dealer->typical->sizes.items[i].rows))
            tell(dealer, SAY(arena, words, "draw.other_size", TEXT("id", form->sizes.items[i].question)));
}

static void count_uses(Dealer *dealer, const TaskForm *form, const Wording *words)
{
    for (size_t i = 0; i < form->answers.count; i++) {
        AnswerUse *use = form->answers.items[i];
        if (overuse(dealer, use) == 1)
            tell(dealer, SAY(dealer->arena, words, "draw.common_answer", TEXT("id", use->question),
                             NUMBER("group", DEALER_GROUP)));
        use->uses_in_group = uses_in_group(dealer, use) + 1;
        use->group = dealer->dealt.count / DEALER_GROUP;
        use->uses++;
    }
    if (form->rule_set_uses && ++*form->rule_set_uses == 1)
        dealer->rule_sets++;
}

bool dealer_deal(Dealer *dealer, Error *error)
{
    Choice best = {0};
    if (!choose(dealer, &best, error))
        return false;
    if (!best.is_made)
        return true;
    Waiting *chosen = &dealer->waiting[best.shelf].items[best.index];
    const TaskForm *form = chosen->form;
    memmove(chosen, chosen + 1, (--dealer->waiting[best.shelf].count - best.index) * sizeof *chosen);

    if (form->notice)
        tell(dealer, form->notice);
    tell_misfit(dealer, form, best.shelf, error->words);
    count_uses(dealer, form, error->words);
    LIST_PUSH(dealer->arena, &dealer->dealt, form);
    return true;
}
