#include "task/stones/misfit.h"

#include "task/stones/condition.h"
#include "task/stones/formula.h"

#define MISFIT(voice, key, ...) ((Misfit){key, TELL(voice, key, __VA_ARGS__)})

bool variable_holds(const Variable *variable, int64_t value)
{
    return value >= variable->low && (variable->open || value <= variable->high);
}

/* Of a start that is not in a class where the winner forces his win. */
static Misfit missed_class(const Voice *voice, const Position *start, StonesClass class, const char *at, bool discreet)
{
    Outcome wanted = class.winner == SIDE_FIRST ? OUTCOME_WIN : OUTCOME_LOSS;
    int plies = class.move_number < 0 ? 1 : game_plies_for_move_number(voice->game, wanted, class.move_number);
    Error ignored = {.words = voice->words};
    Value value = {0};
    if (plies < 1 || !voice->game->hooks->value(voice->game, start, plies, &value, &ignored) ||
        (discreet && (value.outcome == wanted || value.plies == 1)))
        return MISFIT(voice, "find.misfit.other", TEXT("at", at));
    if (value.outcome == OUTCOME_WIN && value.plies == 1)
        return MISFIT(voice, "find.misfit.at_once", TEXT("at", at));
    if (value.outcome == wanted && class.move_number > 0)
        return MISFIT(voice, "find.misfit.sooner", TEXT("at", at), SIDES(voice, class.winner));
    if (class.move_number < 1)
        return MISFIT(voice, "find.misfit.no_win", TEXT("at", at), SIDES(voice, class.winner),
                      NUMBER("unmoved", !class.move_number));
    return MISFIT(voice, "find.misfit.too_slow", TEXT("at", at), SIDES(voice, class.winner),
                  NUMBER("later", class.move_number - 1), TEXT("nth", voice_nth(voice, class.move_number)),
                  NUMBER("n", class.move_number));
}

Misfit misfit_of(const Voice *voice, const Search *search, int64_t value, bool discreet)
{
    if (!search_is_plain(search))
        return MISFIT(voice, "find.misfit.no_start", NUMBER("n", value));
    const int64_t values[STONES_MAX_VARIABLES] = {value};
    const char *at = voice_variables(voice, &search->starts, values);
    if (!variable_holds(search->starts.variables, value))
        return MISFIT(voice, "find.misfit.out_of_range", TEXT("at", at),
                      TEXT("range", formula_ranges(voice, &search->starts)));

    Error ignored = {.words = voice->words};
    Position start;
    Outcome outcome = OUTCOME_UNDECIDED;
    if (!stones_start_at(voice->rules, &search->starts, values, &start, &ignored) ||
        !voice->game->hooks->ending(voice->game, &start, &outcome, &ignored))
        return MISFIT(voice, "find.misfit.other", TEXT("at", at));
    if (outcome != OUTCOME_UNDECIDED)
        return MISFIT(voice, "find.misfit.over", TEXT("at", at));

    Term where = term_of(search->where, false);
    TermList terms = term_parts(voice->arena, where);
    for (size_t i = 0; i < terms.count && term_kind(where) != EXPR_OR; i++) {
        Term term = terms.items[i];
        StonesClass class;
        bool member = false;
        if (term.negated || !shape_is_class(term.expr, &class) ||
            !stones_in_class(voice->game, &start, class, &member, &ignored) || member)
            continue;
        if (!class.by_some_play)
            return missed_class(voice, &start, class, at, discreet);
        if (class_is_unlucky_move(voice->rules, class))
            return MISFIT(voice, "find.misfit.no_poor_move", TEXT("at", at));
        return MISFIT(voice, "find.misfit.no_play", TEXT("at", at),
                      TEXT("clause", condition_text(voice, term_of(term.expr, true))));
    }
    return MISFIT(voice, "find.misfit.other", TEXT("at", at));
}
