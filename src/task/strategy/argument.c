/* The sentences of a model solution, each from a fact of the strategy or of the solver. */
#include "task/strategy/parts.h"

enum { MOST_LISTED = 12 };

typedef struct {
    const Narrator *narrator;
    const Strategy *strategy;
    const Noun *winner, *loser;
    TextList sentences;
} Argument;

/* Every sentence may name both players. */
static void say(Argument *argument, const char *key, const TextList *moves, Arg extra)
{
    const Narrator *narrator = argument->narrator;
    const char *sentence =
        SAY(narrator->arena, narrator->words, key, NOUN("winner", argument->winner), NOUN("loser", argument->loser),
            TEXT("moves", wording_all_of(narrator->arena, narrator->words, moves)), NUMBER("many", moves->count > 1),
            extra);
    LIST_PUSH(narrator->arena, &argument->sentences, sentence);
}

static void list_node(const Narrator *narrator, TextList *list, const StrategyNode *node)
{
    const char *text = narrator_move(narrator, &node->move, node->ambiguous);
    for (size_t i = 0; i < list->count; i++)
        if (text_equal(list->items[i], text))
            return;
    LIST_PUSH(narrator->arena, list, text);
}

static bool steps_are_positions(const Argument *argument)
{
    return argument->narrator->game->hooks->steps_are_positions;
}

static void tell_first_move(Argument *argument)
{
    const StrategyNode *first = argument->strategy->root.children;
    TextList move = {0};
    list_node(argument->narrator, &move, first);
    say(argument, steps_are_positions(argument) ? "strategy.why.opens_to" : "strategy.why.opens_with", &move, (Arg){0});
}

static void tell_replies(Argument *argument, const StrategyNode *node)
{
    const Narrator *narrator = argument->narrator;
    TextList all = {0}, met_at_once = {0};
    for (size_t i = 0; i < node->child_count && node->child_count <= MOST_LISTED; i++) {
        const StrategyNode *reply = &node->children[i];
        list_node(narrator, &all, reply);
        if (reply->child_count && !reply->children->child_count)
            list_node(narrator, &met_at_once, reply);
    }
    bool positions = steps_are_positions(argument);
    if (all.count)
        say(argument, positions ? "strategy.why.replies_to" : "strategy.why.replies_with", &all, (Arg){0});
    if (met_at_once.count && met_at_once.count == all.count)
        say(argument, positions ? "strategy.why.all_at_once" : "strategy.why.all_stuck", &all, (Arg){0});
    else if (met_at_once.count)
        say(argument, positions ? "strategy.why.some_at_once" : "strategy.why.some_stuck", &met_at_once, (Arg){0});
}

static bool is_start_of(const Game *game, const StrategyDetail *detail, const StrategyNode *node)
{
    Position image = game->hooks->unmirrored(game, &node->move.to);
    for (size_t i = 0; i < detail->strategies.count; i++) {
        Position start = game->hooks->unmirrored(game, &detail->strategies.items[i].root.move.to);
        if (position_equal(&image, &start))
            return true;
    }
    return false;
}

/* Lists the positions `plies` moves on that are starts of the question. */
static void find_starts(const Narrator *narrator, const Question *question, const StrategyNode *node, size_t plies,
                        TextList *found)
{
    if (!plies && is_start_of(narrator->game, question->detail, node))
        list_node(narrator, found, node);
    for (size_t i = 0; i < node->child_count && plies; i++)
        find_starts(narrator, question, &node->children[i], plies - 1, found);
}

/* Names the nearest positions that earlier questions ask about. */
static void tell_leaning(Argument *argument, const Question *question)
{
    const Strategy *strategy = argument->strategy;
    size_t sentences = argument->sentences.count;
    for (size_t plies = 1; plies <= 2 && argument->sentences.count == sentences; plies++) {
        bool is_won = strategy_mover(strategy->opener, plies) == strategy->winner;
        for (Question *const *earlier = question->task->questions.items; *earlier != question; earlier++) {
            TextList found = {0};
            if ((*earlier)->kind == question->kind)
                find_starts(argument->narrator, *earlier, &strategy->root, plies, &found);
            if (found.count)
                say(argument, is_won ? "strategy.why.leans_on_won" : "strategy.why.leans_on_lost", &found,
                    TEXT("id", (*earlier)->id));
        }
    }
}

/* Names the loser's reply that holds out longest. */
static bool tell_no_faster(Argument *argument, Error *error)
{
    const Strategy *strategy = argument->strategy;
    const StrategyNode *node = &strategy->root;
    Game *game = argument->narrator->game;
    int plies_left = strategy->value.plies - 1;
    TextList longest = {0};
    for (size_t i = 0; i < node->child_count && !longest.count && strategy->value.outcome == OUTCOME_LOSS; i++) {
        Value value = {0};
        if (!game->hooks->value(game, &node->children[i].move.to, plies_left, &value, error))
            return false;
        if (value.plies == plies_left)
            list_node(argument->narrator, &longest, &node->children[i]);
    }
    say(argument, longest.count ? "strategy.why.no_faster_after" : "strategy.why.no_faster", &longest,
        NUMBER("n", strategy->move_number));
    return true;
}

bool strategy_argument(const Narrator *narrator, const Question *question, const Strategy *strategy, const char **text,
                       Error *error)
{
    Argument argument = {narrator,
                         strategy,
                         &narrator->players[strategy->winner],
                         &narrator->players[side_other(strategy->winner)],
                         {0}};
    const TextList none = {0};
    const StrategyNode *losers_turn = &strategy->root;
    if (strategy->value.outcome == OUTCOME_WIN && strategy->plies) {
        tell_first_move(&argument);
        losers_turn = strategy->root.children;
    }
    if (losers_turn->child_count)
        tell_replies(&argument, losers_turn);
    else
        say(&argument, steps_are_positions(&argument) ? "strategy.why.over" : "strategy.why.stuck", &none, (Arg){0});
    if (question)
        tell_leaning(&argument, question);
    if (losers_turn->child_count)
        say(&argument, "strategy.why.covers", &none, TEXT("when", narrator_when(narrator, strategy)));
    if (strategy->move_number > 1 && !tell_no_faster(&argument, error))
        return false;
    *text = text_join(narrator->arena, &argument.sentences, " ");
    return true;
}
