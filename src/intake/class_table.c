#include "intake/class_table.h"

#include "base/form.h"
#include "intake/draft.h"
#include "intake/filled_form.h"
#include "intake/words.h"

typedef struct {
    const char *label;
    Heading heading;
} Column;

/* How a sheet is laid out. */
typedef struct {
    const Worksheet *table;
    const TableRow *header; /* NULL if it has none. */
    size_t first_row;       /* The index of the first row of data. */
    Column *columns;
    size_t width, headed_width; /* The second leaves out empty headings at the end. */
    size_t narrowest;           /* Of the rows of data that are at least as wide as the headings. */
    bool has_role[ROLE_OTHER + 1];
} Layout;

typedef struct {
    Arena *arena;
    Intake *intake;
    const char *exam_id;
    bool has_work; /* Some row holds an answer or points. */
} Reader;

/* Headings may take two rows, with "Задания" above "19", "20" and "21". The lower one has no name and no variant. */
static bool is_lower_header(Headings *headings, const TableRow *upper, const TableRow *lower)
{
    size_t questions = 0;
    for (size_t i = 0; i < lower->count; i++) {
        Role above = heading_read(headings, table_cell(upper, i)).role;
        if (*lower->cells[i] && above <= ROLE_POINTS)
            return false;
        questions += role_is_question(heading_read(headings, lower->cells[i]).role);
    }
    return questions > 0;
}

/* A heading merged over the cells of one answer leaves the next ones empty. */
static void spread_merged_headings(Layout *layout)
{
    for (size_t i = 1; i < layout->headed_width; i++)
        if (!*layout->columns[i].label && layout->columns[i - 1].heading.role == ROLE_ANSWER)
            layout->columns[i] = layout->columns[i - 1];
}

/* Beside a plain "19", a heading such as "19 декабря" or "19, решение" is something else. */
static void drop_wordy_doubles(const Reader *reader, Layout *layout)
{
    bool *has_plain = NEW_ARRAY(reader->arena, bool, reader->intake->headings.ids.count);
    for (size_t i = 0; i < layout->width; i++)
        if (layout->columns[i].heading.role == ROLE_ANSWER && layout->columns[i].heading.tail == TAIL_NONE)
            has_plain[layout->columns[i].heading.question] = true;
    for (size_t i = 0; i < layout->width; i++) {
        Heading *heading = &layout->columns[i].heading;
        if (heading->role == ROLE_ANSWER && heading->tail == TAIL_WORDS && has_plain[heading->question])
            heading->role = ROLE_UNKNOWN_QUESTION;
    }
}

static size_t narrowest_full_row(const Layout *layout)
{
    size_t narrowest = SIZE_MAX;
    for (size_t i = layout->first_row; i < layout->table->rows.count; i++) {
        size_t count = layout->table->rows.items[i].count;
        narrowest = count >= layout->width && count < narrowest ? count : narrowest;
    }
    return narrowest;
}

static Layout read_layout(const Reader *reader, const Worksheet *table)
{
    Headings *headings = &reader->intake->headings;
    size_t index = table->hidden ? table->rows.count : table_find_header(headings, table);
    if (index == table->rows.count)
        return (Layout){.table = table};
    const TableRow *header = &table->rows.items[index], *lower = header, *upper = header;
    if (index + 1 < table->rows.count && is_lower_header(headings, header, header + 1))
        lower = header + 1;
    else if (index > 0 && table_header_score(headings, header - 1) && is_lower_header(headings, header - 1, header))
        upper = header - 1;

    Layout layout = {.table = table, .header = header, .first_row = (size_t)(lower - table->rows.items) + 1};
    layout.width = upper->count > lower->count ? upper->count : lower->count;
    layout.columns = NEW_ARRAY(reader->arena, Column, layout.width);
    for (size_t i = 0; i < layout.width; i++) {
        const char *label = *table_cell(lower, i) ? lower->cells[i] : table_cell(upper, i);
        layout.columns[i] = (Column){label, heading_read(headings, label)};
        layout.headed_width = *label ? i + 1 : layout.headed_width;
    }
    layout.narrowest = narrowest_full_row(&layout);
    spread_merged_headings(&layout);
    drop_wordy_doubles(reader, &layout);
    for (size_t i = 0; i < layout.width; i++)
        layout.has_role[layout.columns[i].heading.role] = true;
    return layout;
}

static bool has_questions(const Layout *layout)
{
    return layout->has_role[ROLE_ANSWER] || layout->has_role[ROLE_POINTS];
}

static TextList labels_of(const Reader *reader, const Layout *layout, Role role)
{
    TextList labels = {0};
    for (size_t i = 0; i < layout->width; i++)
        if (layout->columns[i].heading.role == role && *layout->columns[i].label)
            LIST_PUSH(reader->arena, &labels, layout->columns[i].label);
    return labels;
}

static TextList questions_without_column(const Reader *reader, const Layout *layout)
{
    const TextList *ids = &reader->intake->headings.ids;
    bool *has_column = NEW_ARRAY(reader->arena, bool, ids->count);
    for (size_t i = 0; i < layout->width; i++)
        if (role_is_question(layout->columns[i].heading.role))
            has_column[layout->columns[i].heading.question] = true;
    TextList missing = {0};
    for (size_t i = 0; i < ids->count; i++)
        if (!has_column[i])
            LIST_PUSH(reader->arena, &missing, ids->items[i]);
    return missing;
}

static TextList filled_columns_without_heading(const Reader *reader, const Layout *layout)
{
    bool *is_filled = NEW_ARRAY(reader->arena, bool, TABLE_MAX_COLUMNS);
    for (size_t row = layout->first_row; row < layout->table->rows.count; row++)
        for (size_t i = 0; i < layout->table->rows.items[row].count; i++)
            is_filled[i] = is_filled[i] || *layout->table->rows.items[row].cells[i];
    TextList letters = {0};
    bool after_heading = false; /* Those before the first heading are row numbers. */
    for (size_t i = 0; i < TABLE_MAX_COLUMNS; i++) {
        if (i < layout->width && *layout->columns[i].label)
            after_heading = true;
        else if (is_filled[i] && after_heading)
            LIST_PUSH(reader->arena, &letters, column_letters(reader->arena, i));
    }
    return letters;
}

static void notice_list(const Reader *reader, const Place *place, const char *key, TextList names)
{
    Log *log = reader->intake->log;
    if (names.count)
        NOTICE(log, place, key, TEXT("names", quoted_sample(reader->arena, log->words, &names)),
               NUMBER("several", names.count > 1),
               TEXT("ids", quoted_sample(reader->arena, log->words, &reader->intake->headings.ids)));
}

static void notice_columns(const Reader *reader, const Layout *layout, const Place *place)
{
    notice_list(reader, place, "intake.unknown_columns", labels_of(reader, layout, ROLE_UNKNOWN_QUESTION));
    if (layout->has_role[ROLE_ANSWER])
        notice_list(reader, place, "intake.missing_columns", questions_without_column(reader, layout));
    if (!layout->table->separator)
        notice_list(reader, place, "intake.headless_columns", filled_columns_without_heading(reader, layout));
    if (!layout->has_role[ROLE_STUDENT] && !layout->has_role[ROLE_SURNAME] && !layout->has_role[ROLE_FIRST_NAME])
        NOTICE(reader->intake->log, place, "intake.no_name_column");
}

/* In CSV, cells beyond the headings mean that a separator inside an answer has shifted the rest. */
static void check_width(Draft *draft, const Layout *layout, const TableRow *row)
{
    size_t width = layout->headed_width, filled = row->count;
    while (!*row->cells[filled - 1])
        filled--;
    const char separator[] = {layout->table->separator, '\0'};
    const char *shown = *separator == '\t' ? "Tab" : separator;
    if (filled > layout->width || (filled > width && row->count > layout->width))
        (void)FAIL(draft_fault(draft), ERROR_INPUT, "intake.extra_cells", NUMBER("cells", filled),
                   NUMBER("headings", width), TEXT("separator", shown));
    else if (filled > width || (filled == width && row->count > layout->width && row->count > layout->narrowest))
        NOTICE(draft->intake->log, &draft->submission.place, "intake.maybe_shifted", TEXT("separator", shown));
}

static bool is_data(const Reader *reader, const Layout *layout, const TableRow *row)
{
    size_t first = 0;
    while (!*row->cells[first])
        first++;
    return !table_row_repeats(row, layout->header) && !table_row_is_comment(row) &&
           !text_starts_totals(reader->intake->scratch, row->cells[first]);
}

static bool take_row(Reader *reader, const Layout *layout, const TableRow *row, Place place, Error *error)
{
    place.row = row->number;
    Draft draft = draft_start(reader->intake->scratch, reader->intake, place);
    for (size_t i = 0; i < layout->width && i < row->count; i++) {
        const Column *column = &layout->columns[i];
        if (column->heading.role < (Role)TEXT_ROLE_COUNT)
            draft_set_text(&draft, column->heading.role, column->label, row->cells[i]);
        else if (role_is_question(column->heading.role))
            draft_add_cell(&draft, column->heading.role, column->heading.question, row->cells[i]);
    }
    draft_set_text(&draft, ROLE_EXAM, FORM_EXAM, reader->exam_id);
    if (layout->table->separator)
        check_width(&draft, layout, row);
    draft.submission.from_cells = true;
    draft.submission.is_list_row = !draft.texts[ROLE_TIME] || !is_digit(*draft.texts[ROLE_TIME]);
    reader->has_work = reader->has_work || draft.answers->child || draft.points->child || draft.fault;
    draft_complete(&draft);
    return draft_deliver(&draft, error);
}

static bool take_sheet(Reader *reader, const Layout *layout, Place place, Error *error)
{
    notice_columns(reader, layout, &place);
    const TableRow *first = layout->table->rows.items + layout->first_row;
    const TableRow *end = layout->table->rows.items + layout->table->rows.count;
    for (const TableRow *row = first; row < end; row++)
        if (is_data(reader, layout, row) && !take_row(reader, layout, row, place, error))
            return false;
    return true;
}

static void log_no_table(const Reader *reader, RemarkList *list, const Place *place, const Layout *layout)
{
    Log *log = reader->intake->log;
    const TextList *ids = &reader->intake->headings.ids;
    log_say(log, list, place,
            KEY_AND_ARGS(layout->header ? "intake.no_question_columns" : "intake.no_header",
                         TEXT("id", ids->count ? ids->items[0] : "1"),
                         TEXT("ids", quoted_sample(reader->arena, log->words, ids)), {0}));
}

bool class_table_take(Arena *arena, Intake *intake, Place file, const Workbook *workbook, Error *error)
{
    Reader reader = {arena, intake, workbook_property(workbook, FORM_EXAM), false};
    LIST(Layout) sheets = {0};
    size_t usable = 0;
    for (size_t i = 0; i < workbook->count; i++) {
        const Worksheet *table = &workbook->items[i];
        if (table->hidden || !table->rows.count || (table->name && text_equal(table->name, FORM_INDEX_SHEET)))
            continue;
        LIST_PUSH(arena, &sheets, read_layout(&reader, table));
        usable += has_questions(&sheets.items[sheets.count - 1]);
    }
    Log *log = intake->log;
    if (!usable) {
        log_no_table(&reader, &log->problems, &file, sheets.count ? sheets.items : &(Layout){0});
        return true;
    }
    for (size_t i = 0; i < sheets.count; i++) {
        Place place = file;
        place.sheet = sheets.count > 1 ? text_copy(log->arena, sheets.items[i].table->name) : NULL;
        if (!has_questions(&sheets.items[i]))
            log_no_table(&reader, &log->notices, &place, &sheets.items[i]);
        else if (!take_sheet(&reader, &sheets.items[i], place, error))
            return false;
    }
    if (!reader.has_work)
        NOTICE(log, &file, "intake.no_submissions");
    return true;
}
