/* The rules of a stones game, as the exam file gives them. */
#ifndef GAME_STONES_RULES_H
#define GAME_STONES_RULES_H

#include "base/expr.h"
#include "game/game.h"

enum { STONES_MAX_HEAPS = POSITION_CELLS };

/* The slots of the names in a rule's expressions. The last three are known only to a move's `if`. */
typedef enum {
    SLOT_A,
    SLOT_B,
    SLOT_C,
    SLOT_D,
    SLOT_SUM,
    SLOT_PRODUCT,
    SLOT_MIN,
    SLOT_MAX,
    SLOT_X,
    SLOT_NEW,
    SLOT_OTHER,
    STONES_SLOT_COUNT
} StonesSlot;

typedef enum {
    OPERATION_ADD,
    OPERATION_SUBTRACT,
    OPERATION_MULTIPLY,
    OPERATION_DIVIDE_DOWN,
    OPERATION_DIVIDE_UP,
    OPERATION_DIVIDE_EXACT,
    OPERATION_ADD_OTHER,
    OPERATION_PASS,
    OPERATION_TO
} Operation;

/* One item of `moves`. */
typedef struct {
    Operation operation;
    int64_t first, last;              /* The operand; they differ in a run such as "+1..3". */
    const Expr *to[STONES_MAX_HEAPS]; /* Of OPERATION_TO. */
    int heap;                         /* From 1; 0 for any. */
    const Expr *condition;            /* NULL for none. */
    int times, times_each;            /* 0 for no limit. */
    const char *text;                 /* The author's wording, or NULL. */
    const char *place;
} MoveEntry;

typedef enum { REPEAT_FREELY, REPEAT_NOT_OPPONENT, REPEAT_NOT_OWN } RepeatRule;

typedef struct {
    size_t heaps;
    LIST(MoveEntry) entries;
    const Expr *end;
    const Expr *last_mover_wins; /* Never NULL. */
    const Expr *allowed;         /* NULL for all. */
    RepeatRule repeat;
    bool negative;
    bool count_turns;
    const Noun *players[2]; /* NULL for the language's own pair. */
    const char *place;      /* Of the task. */
} StonesRules;

/* Reads the rule fields of a task, and leaves the check for unknown fields to the caller. */
bool stones_rules_read(Arena *arena, Field task, StonesRules *rules, Error *error);

#endif
