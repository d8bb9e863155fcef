/* A clause is a quantity and what is said of it. Every Russian quantity is neuter, so any two parts agree. */
#include "task/stones/condition.h"

#include "task/stones/formula.h"
#include "task/stones/heap_words.h"
#include "task/stones/traits.h"

#include <string.h>

enum { DECIMAL = 10, LARGEST_RADIUS = 100000 };

typedef struct {
    const Voice *voice;
    const MoveEntry *entry; /* The move whose `if` this is, or NULL. */
    bool becomes;
} Scene;

typedef struct {
    const char *subject; /* NULL where the predicate is the whole clause. */
    const char *predicate;
} Clause;

/* Whether the expression joins every heap, once each, by this operator. */
static bool joins_all_heaps(const Expr *expr, ExprKind kind, size_t heaps)
{
    unsigned seen = 0;
    for (; expr; expr = expr->kind == kind ? expr->left : NULL) {
        const Expr *heap = expr->kind == kind ? expr->right : expr;
        if (heap->kind != EXPR_NAME || heap->number > SLOT_D || (seen >> heap->number & 1U))
            return false;
        seen |= 1U << heap->number;
    }
    return seen == (1U << heaps) - 1;
}

static bool is_square_of(const Expr *expr, int64_t slot)
{
    return expr->kind == EXPR_MULTIPLY && shape_is_slot(expr->left, slot) && shape_is_slot(expr->right, slot);
}

static bool is_sum_of_squares(const Scene *scene, const Expr *expr)
{
    return scene->voice->rules->heaps == 2 && expr->kind == EXPR_ADD && is_square_of(expr->left, SLOT_A) &&
           is_square_of(expr->right, SLOT_B);
}

static bool is_difference(const Expr *expr, int64_t left, int64_t right)
{
    return expr->kind == EXPR_SUBTRACT && shape_is_slot(expr->left, left) && shape_is_slot(expr->right, right);
}

static bool is_gap(const Scene *scene, const Expr *expr)
{
    return scene->voice->rules->heaps == 2 && (is_difference(expr, SLOT_MAX, SLOT_MIN) ||
                                               (expr->kind == EXPR_ABS && (is_difference(expr->left, SLOT_A, SLOT_B) ||
                                                                           is_difference(expr->left, SLOT_B, SLOT_A))));
}

static bool changes_one_heap(const Scene *scene)
{
    return scene->entry && scene->entry->operation != OPERATION_PASS && scene->entry->operation != OPERATION_TO;
}

/* Which heap a name stands for, as heap_words.h counts them; -1 if it is not one heap. */
static int heap_named(const Scene *scene, const Expr *expr)
{
    size_t heaps = scene->voice->rules->heaps;
    if (expr->kind != EXPR_NAME || expr->number >= STONES_SLOT_COUNT || expr->number == SLOT_NEW ||
        (expr->number >= SLOT_X && !changes_one_heap(scene)))
        return -1;
    if (heaps == 1)
        return expr->number == SLOT_OTHER ? -1 : HEAP_SOLE;
    switch (expr->number) {
    case SLOT_SUM:
    case SLOT_PRODUCT:
        return -1;
    case SLOT_MIN:
        return HEAP_SMALLEST;
    case SLOT_MAX:
        return HEAP_LARGEST;
    case SLOT_X:
        return HEAP_CHOSEN;
    case SLOT_OTHER:
        return heaps == 2 ? HEAP_OTHER : -1;
    default:
        return HEAP_FIRST + (int)expr->number;
    }
}

static const char *amount_in(const Scene *scene, int heap)
{
    return TELL(scene->voice, "stones.quantity.heap", TEXT("in", heap_in(scene->voice, heap)));
}

/* Twice or three times a heap. */
static const char *multiple_of_heap(const Scene *scene, const Expr *expr)
{
    if (expr->kind != EXPR_MULTIPLY)
        return NULL;
    const Expr *factor = expr->left->kind == EXPR_NUMBER ? expr->left : expr->right;
    int heap = heap_named(scene, factor == expr->left ? expr->right : expr->left);
    if (heap < 0 || factor->kind != EXPR_NUMBER || (factor->number != 2 && factor->number != 3))
        return NULL;
    return TELL(scene->voice, "stones.quantity.multiple", NUMBER("triple", factor->number == 3),
                TEXT("quantity", amount_in(scene, heap)));
}

/* What a position holds, as against what a move does. */
static const char *standing_quantity(const Scene *scene, const Expr *expr)
{
    const Voice *voice = scene->voice;
    int heap = heap_named(scene, expr);
    if (heap >= 0)
        return amount_in(scene, heap);
    if (shape_is_slot(expr, SLOT_SUM) || joins_all_heaps(expr, EXPR_ADD, voice->rules->heaps))
        return TELL(voice, "stones.quantity.sum");
    if (shape_is_slot(expr, SLOT_PRODUCT) || joins_all_heaps(expr, EXPR_MULTIPLY, voice->rules->heaps))
        return TELL(voice, "stones.quantity.product");
    if (shape_is_slot(expr, SLOT_OTHER) && changes_one_heap(scene) && voice->rules->heaps > 2)
        return TELL(voice, "stones.quantity.others");
    if (is_gap(scene, expr))
        return TELL(voice, "stones.quantity.gap");
    if (is_sum_of_squares(scene, expr))
        return TELL(voice, "stones.quantity.squares");
    if (expr->kind == EXPR_ABS && voice->rules->negative && heap_named(scene, expr->left) >= 0)
        return TELL(voice, "stones.quantity.absolute", TEXT("in", heap_in(voice, heap_named(scene, expr->left))));
    if (expr->kind != EXPR_NUMBER && formula_is_plain(expr, false))
        return TELL(voice, "stones.quantity.formula", TEXT("formula", formula_text(voice, expr)));
    return multiple_of_heap(scene, expr);
}

static const char *quantity_of_move(const Scene *scene, const Expr *expr)
{
    const Voice *voice = scene->voice;
    if (!changes_one_heap(scene))
        return NULL;
    if (shape_is_slot(expr, SLOT_NEW))
        return TELL(voice, "stones.quantity.after",
                    TEXT("quantity", amount_in(scene, voice->rules->heaps == 1 ? HEAP_SOLE : HEAP_CHOSEN)));
    bool grows = operation_grows(scene->entry->operation);
    if (!voice->rules->negative && is_difference(expr, grows ? SLOT_NEW : SLOT_X, grows ? SLOT_X : SLOT_NEW))
        return TELL(voice, grows ? "stones.quantity.added" : "stones.quantity.removed");
    return NULL;
}

static const char *timed(const Scene *scene, const char *quantity)
{
    return quantity && scene->entry ? TELL(scene->voice, "stones.quantity.before", TEXT("quantity", quantity))
                                    : quantity;
}

static const char *subject_of(const Scene *scene, const Expr *expr)
{
    const char *standing = timed(scene, standing_quantity(scene, expr));
    return standing ? standing : quantity_of_move(scene, expr);
}

const char *quantity_text(const Voice *voice, const Expr *quantity)
{
    return subject_of(&(Scene){.voice = voice}, quantity);
}

static const char *against_number(const Scene *scene, ExprKind kind, int64_t number)
{
    return TELL(scene->voice, scene->becomes ? "stones.becomes" : "stones.is", NUMBER("how", kind - EXPR_EQUAL),
                NUMBER("n", number));
}

static Clause remainder_clause(const Scene *scene, Comparison comparison)
{
    const Expr *divisor = comparison.left->right;
    int64_t rest = comparison.bound;
    bool denied = comparison.kind == EXPR_UNEQUAL || (comparison.kind == EXPR_GREATER && rest == 0);
    const char *subject = subject_of(scene, comparison.left->left);
    if (!subject || divisor->kind != EXPR_NUMBER || divisor->number < 2 || rest < 0 || rest >= divisor->number ||
        (!denied && comparison.kind != EXPR_EQUAL))
        return (Clause){0};
    const char *key = rest == 0 ? "stones.is_multiple" : "stones.has_remainder";
    if (divisor->number == 2)
        key = "stones.has_parity";
    else if (divisor->number == DECIMAL && rest != 0 && !scene->voice->rules->negative)
        key = "stones.has_last_digit";
    return (Clause){subject,
                    TELL(scene->voice, key, NUMBER("becomes", scene->becomes), NUMBER("not", denied),
                         NUMBER("odd", (rest == 1) != denied), NUMBER("m", divisor->number), NUMBER("rest", rest))};
}

/* -1 unless the number is a square. */
static int64_t square_root(int64_t number)
{
    for (int64_t root = 0; root <= LARGEST_RADIUS && root * root <= number; root++)
        if (root * root == number)
            return root;
    return -1;
}

static Clause number_clause(const Scene *scene, Comparison comparison)
{
    const Voice *voice = scene->voice;
    int64_t number = comparison.bound;
    if (comparison.left->kind == EXPR_REMAINDER)
        return remainder_clause(scene, comparison);
    const char *subject = subject_of(scene, comparison.left);
    int heap = heap_named(scene, comparison.left);
    if ((heap == HEAP_SMALLEST || heap == HEAP_LARGEST) && comparison.kind >= EXPR_LESS) {
        bool one_is_enough = (heap == HEAP_LARGEST) == (comparison.kind >= EXPR_GREATER);
        subject = timed(scene, amount_in(scene, one_is_enough ? HEAP_SOME : HEAP_EACH));
        /* "Some heap is above 5 and below 9" would say more than two clauses do, so this one shares no subject. */
        return (Clause){NULL,
                        text_format(voice->arena, "%s %s", subject, against_number(scene, comparison.kind, number))};
    }
    if (voice->rules->negative && is_sum_of_squares(scene, comparison.left) && square_root(number) >= 0) {
        subject = timed(scene, TELL(voice, "stones.quantity.distance"));
        number = square_root(number);
    }
    return subject ? (Clause){subject, against_number(scene, comparison.kind, number)} : (Clause){0};
}

static Clause two_quantities_clause(const Scene *scene, Comparison comparison)
{
    const char *subject = subject_of(scene, comparison.left), *other = subject_of(scene, comparison.right);
    if (!subject || !other)
        return (Clause){0};
    int heap = heap_named(scene, comparison.right);
    if (heap >= 0 && heap_named(scene, comparison.left) >= 0 && !scene->voice->rules->negative)
        other = heap_in(scene->voice, heap);
    return (Clause){subject, TELL(scene->voice, "stones.is_against", NUMBER("how", comparison.kind - EXPR_EQUAL),
                                  TEXT("other", other))};
}

static const char *class_clause(const Voice *voice, StonesClass class, bool negated)
{
    /* By whether the players may err, then: at any move, before the winner has moved, by his first, later. */
    static const char *const KEYS[2][4] = {{"find.wins", "find.wins_unmoved", "find.wins_first", "find.wins_at"},
                                           {NULL, "find.may_win_unmoved", "find.may_win_at", "find.may_win_at"}};
    bool loser_may_finish = rules_loser_may_finish(voice->rules), is_second = class.winner == SIDE_SECOND;
    bool could_be_sooner = class.move_number > 1 ||
                           (class.move_number == 1 && is_second && loser_may_finish && !voice->rules->count_turns);
    int when = could_be_sooner ? 3 : class.move_number + 1;
    return TELL(voice, KEYS[class.by_some_play][when], SIDES(voice, class.winner), NUMBER("not", negated),
                NUMBER("n", class.move_number), NUMBER("later", class.move_number > 1),
                NUMBER("forced", is_second || loser_may_finish),
                TEXT("nth", when < 2 ? "" : voice_nth(voice, class.move_number)));
}

static Clause simple_clause(const Scene *scene, Term term)
{
    StonesClass class;
    if (shape_is_class(term.expr, &class))
        return (Clause){NULL, class_clause(scene->voice, class, term.negated)};
    if (term.expr->kind == EXPR_PRIME) {
        const char *subject = subject_of(scene, term.expr->left);
        return subject ? (Clause){subject, TELL(scene->voice, "stones.is_prime", NUMBER("not", term.negated),
                                                NUMBER("becomes", scene->becomes))}
                       : (Clause){0};
    }
    Comparison comparison = term_comparison(term);
    return comparison.has_bound ? number_clause(scene, comparison) : two_quantities_clause(scene, comparison);
}

/* A run of `and`s or of `or`s whose parts are all simple. */
static const char *flat_text(const Scene *scene, Term term)
{
    const Voice *voice = scene->voice;
    TermList parts = term_parts(voice->arena, term);
    const char *text = NULL, *subject = NULL;
    bool needs_comma = false; /* To close a subordinate clause. */
    for (size_t i = 0; i < parts.count; i++) {
        Clause clause = simple_clause(scene, parts.items[i]);
        if (!clause.predicate)
            return NULL;
        bool same_subject = subject && clause.subject && text_equal(subject, clause.subject);
        const char *next = clause.subject && !same_subject
                               ? text_format(voice->arena, "%s %s", clause.subject, clause.predicate)
                               : clause.predicate;
        text = text ? TELL(voice, "stones.joined", TEXT("head", text), TEXT("last", next),
                           NUMBER("or", term_kind(term) == EXPR_OR), NUMBER("close", same_subject),
                           NUMBER("comma", needs_comma))
                    : next;
        subject = clause.subject;
        needs_comma = strchr(clause.predicate, ',') != NULL;
    }
    return text;
}

/* Words have no brackets, so `and` and `or` may nest only once, as a list. */
static const char *scene_text(const Scene *scene, Term term)
{
    const Voice *voice = scene->voice;
    const char *flat = flat_text(scene, term);
    if (flat)
        return flat;
    TermList parts = term_parts(voice->arena, term);
    TextList texts = {0};
    for (size_t i = 0; i < parts.count; i++) {
        const char *part = flat_text(scene, parts.items[i]);
        if (!part)
            return NULL;
        LIST_PUSH(voice->arena, &texts, text_format(voice->arena, "%zu)\u00A0%s", i + 1, part));
    }
    return TELL(voice, "stones.listed", NUMBER("or", term_kind(term) == EXPR_OR),
                TEXT("list", text_join(voice->arena, &texts, "; ")));
}

const char *condition_text(const Voice *voice, Term condition)
{
    return scene_text(&(Scene){.voice = voice}, condition);
}

const char *condition_of_end(const Voice *voice, const Expr *end)
{
    Term term = term_of(end, false);
    return scene_text(&(Scene){.voice = voice, .becomes = term_parts(voice->arena, term).count == 1}, term);
}

const char *condition_of_move(const Voice *voice, const MoveEntry *entry)
{
    return scene_text(&(Scene){.voice = voice, .entry = entry}, term_of(entry->condition, false));
}
