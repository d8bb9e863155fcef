/* The question on a student's sheet, and the room for its answer. */
#include "base/form.h"
#include "task/strategy/parts.h"

enum {
    PLIES_STEP = 4,
    ROWS_STEP = 6,
    MOST_PAPER_ROWS = 240,
    SPARE_ROWS = 10,
    CELL_WIDTH = 9,
    NAME_WIDTH = 14,
    NUMBER_WIDTH = 7,
    MOST_RULED_LINES = 8,
    TREE_LINES = 12
};

typedef struct {
    size_t plies, rows;
} TableSize;

static bool is_first_of_its_task(const Question *question)
{
    const Task *task = question->task;
    for (size_t i = 0; i < task->questions.count && task->questions.items[i] != question; i++)
        if (task->questions.items[i]->kind == question->kind)
            return false;
    return true;
}

static const char *built_in_text(const Narrator *narrator, const StrategyDetail *detail)
{
    Arena *arena = narrator->arena;
    TextList starts = {0};
    for (size_t i = 0; i < detail->strategies.count; i++)
        LIST_PUSH(arena, &starts, narrator_start(narrator, &detail->strategies.items[i].root.move.to));
    const char *key = "strategy.pose.board";
    if (narrator->game->hooks->steps_are_positions)
        key = starts.count > 1 ? "strategy.pose.many" : "strategy.pose.one";
    return SAY(arena, narrator->words, key, TEXT("starts", wording_all_of(arena, narrator->words, &starts)));
}

bool strategy_pose(const Writer *writer, const Question *question, Error *error)
{
    (void)error;
    const StrategyDetail *detail = question->detail;
    Narrator narrator = narrator_new(writer->section->arena, question->task->game, writer->words);
    const char *text = question->text ? question->text : built_in_text(&narrator, detail);
    if (detail->wants_tree && !question->text)
        text = text_format(narrator.arena, "%s %s", text, SAY(narrator.arena, writer->words, "strategy.pose.tree"));
    section_add_paragraph(writer->section, PARAGRAPH_BODY, text);
    if (is_first_of_its_task(question)) {
        bool positions = narrator.game->hooks->steps_are_positions;
        const char *key = positions ? "strategy.pose.how_positions" : "strategy.pose.how_moves";
        section_add_paragraph(writer->section, PARAGRAPH_NOTE, SAY(narrator.arena, writer->words, key));
    }
    return true;
}

static size_t larger(size_t left, size_t right)
{
    return left > right ? left : right;
}

static size_t round_up(size_t number, size_t step)
{
    return (larger(number, 1) + step - 1) / step * step;
}

static size_t count_first_moves(const Narrator *narrator, const Strategy *strategy)
{
    const Game *game = narrator->game;
    MoveList moves = {0};
    Error none = {.words = narrator->words}; /* The key was made from these very moves. */
    size_t count = 0;
    if (game->hooks->moves(narrator->arena, game, &strategy->root.move.to, &moves, &none))
        for (size_t i = 0; i < moves.count; i++)
            count += !moves.items[i].fatal;
    return count;
}

/* One size serves every start of the task, save that questions with a tree have their own. It has room for the key
 * and a quarter more, and for a row per first move, and is rounded up so as to fit either player's win. */
static TableSize table_size(const Narrator *narrator, const Question *question)
{
    const StrategyDetail *own = question->detail;
    const Task *task = question->task;
    TableSize size = {0};
    for (size_t q = 0; q < task->questions.count; q++) {
        const StrategyDetail *detail = task->questions.items[q]->detail;
        if (task->questions.items[q]->kind != question->kind || detail->wants_tree != own->wants_tree)
            continue;
        for (size_t i = 0; i < detail->strategies.count; i++) {
            const Strategy *strategy = &detail->strategies.items[i];
            size.plies = larger(size.plies, strategy->plies);
            size.rows = larger(size.rows, larger(strategy->root.rows, count_first_moves(narrator, strategy)));
        }
    }
    return (TableSize){round_up(size.plies, PLIES_STEP), round_up(size.rows + size.rows / 4, ROWS_STEP)};
}

static const char *form_name(Arena *arena, const char *kind, size_t index, const Question *question)
{
    return text_format(arena, "%s/%zu/%s", kind, index, question->id);
}

static void add_claim(const Writer *writer, const Narrator *narrator, const Question *question, size_t index)
{
    Arena *arena = narrator->arena;
    const Game *game = narrator->game;
    const StrategyDetail *detail = question->detail;
    const Move *start = &detail->strategies.items[index].root.move;
    bool names_start = game->hooks->steps_are_positions;
    Table *table = table_new(arena, TABLE_WIDE, names_start ? 5 : 4);
    Cell *cell = table_add_row(table);
    if (names_start) {
        const char *title =
            SAY(arena, writer->words, "strategy.form.start", TEXT("start", narrator_step(narrator, &start->step)));
        *cell++ = (Cell){.text = title, .bold = true, .fill = FILL_HEAD};
        doc_add_property(writer->doc, form_name(writer->doc->arena, FORM_POSITION, index, question),
                         json_print(writer->doc->arena, json_keep(arena, game->hooks->step_json(game, &start->step))));
    }
    cell[0] = (Cell){.text = SAY(arena, writer->words, "strategy.form.winner"), .align = ALIGN_RIGHT};
    cell[1] = (Cell){.is_input = true, .marked = true, .field = form_name(arena, FORM_WINNER, index, question)};
    cell[2] = (Cell){.text = SAY(arena, writer->words, "strategy.form.moves"), .align = ALIGN_RIGHT};
    cell[3] = (Cell){.is_input = true, .marked = true, .field = form_name(arena, FORM_MOVES, index, question)};
    table->least_widths[table->columns - 3] = NAME_WIDTH;
    table->least_widths[table->columns - 1] = NUMBER_WIDTH;
    section_add_table(writer->section, table)->keep_with_next = true;
}

static void add_empty_table(const Writer *writer, const Narrator *narrator, const char *field, Side opener,
                            TableSize size)
{
    Table *table = games_table_new(narrator, TABLE_WIDE, opener, size.plies);
    size_t rows = size.rows;
    if (rows > MOST_PAPER_ROWS)
        rows = MOST_PAPER_ROWS;
    table->spare_rows = size.rows - rows + SPARE_ROWS;
    for (size_t i = 0; i < table->columns; i++)
        table->least_widths[i] = CELL_WIDTH;
    for (size_t r = 0; r < rows; r++) {
        Cell *row = table_add_row(table);
        for (size_t i = 0; i < table->columns; i++)
            row[i] = (Cell){.is_input = true, .field = field};
    }
    section_add_table(writer->section, table);
    if (rows < size.rows) {
        const char *note = SAY(narrator->arena, writer->words, "strategy.form.go_on");
        section_add_paragraph(writer->section, PARAGRAPH_NOTE, note)->medium = MEDIUM_PAPER;
    }
}

static void add_space(const Writer *writer, const char *key, size_t lines, bool ruled)
{
    Section *section = writer->section;
    Block *label = section_add_paragraph(section, PARAGRAPH_NOTE, SAY(section->arena, writer->words, key));
    label->keep_with_next = true;
    label->medium = MEDIUM_PAPER;
    section_add_space(section, lines, ruled)->medium = MEDIUM_PAPER;
}

void strategy_answer_area(const Writer *writer, const Question *question)
{
    const StrategyDetail *detail = question->detail;
    Narrator narrator = narrator_new(writer->section->arena, question->task->game, writer->words);
    TableSize size = table_size(&narrator, question);
    for (size_t i = 0; i < detail->strategies.count; i++) {
        add_claim(writer, &narrator, question, i);
        add_empty_table(writer, &narrator, form_name(narrator.arena, FORM_LINES, i, question),
                        detail->strategies.items[i].opener, size);
        if (detail->wants_tree)
            add_space(writer, "strategy.form.tree", TREE_LINES, false);
    }
    size_t lines = detail->strategies.count + (writer->compact ? 0 : 1);
    add_space(writer, "strategy.form.argument", lines < MOST_RULED_LINES ? lines : MOST_RULED_LINES, true);
}
