#include "grade/gradebook.h"

#include "grade/hand_points.h"
#include "grade/marker.h"
#include "grade/students.h"
#include "grade/variant_choice.h"

#include <stdlib.h>

/* Points by hand that came without answers. They wait for the end of the input, to join the student's work. */
typedef struct {
    Submission submission;
    Student *student;
    size_t slot; /* Its place among the results, which stays empty unless there is nothing to join. */
    bool is_correction;
    const char *target_source; /* Where a correction names a file, else NULL. */
    size_t target_entry;
} LoosePoints;

typedef struct {
    Arena *arena;
    const GradeOptions *options;
    Gradebook *book;
    Result **results_memory; /* For the arena to free. */
    Log log;
    Students students;
    Marker marker;
    LIST(LoosePoints) loose;
    bool reads_corrections;
    Map nameless; /* Results by source and entry, and by source alone where it has only one. Made when needed. */
} Grader;

static bool has_any(const cJSON *object)
{
    for (const cJSON *member = object->child; member; member = member->next)
        if (!answer_is_blank(member))
            return true;
    return false;
}

static bool is_stranger(const Grader *grader, const Student *student)
{
    return student && !student->seat && grader->book->exam->roster.count;
}

static const char *suggestion_for(Grader *grader, Arena *scratch, const Student *student)
{
    return is_stranger(grader, student) ? students_suggest(&grader->students, scratch, grader->log.words, student->name)
                                        : "";
}

static void log_fault(Grader *grader, Arena *scratch, const Submission *submission, const Error *fault)
{
    const char *name = submission->student;
    log_message(&grader->log, &grader->log.problems, &submission->place, fault->key,
                text_format(scratch, "%s%s%s", name, *name ? ": " : "", fault->message));
}

static bool choose_variant(Grader *grader, Arena *scratch, const Submission *submission, const Student *student,
                           size_t *index, Error *fault)
{
    const Exam *exam = grader->book->exam;
    const Seat *seat = student ? student->seat : NULL;
    *index = seat ? seat->variant : 0;
    if (*submission->variant)
        return variant_find(scratch, exam, submission->variant, index, fault);
    if (seat || exam->variant_count == 1)
        return true;
    return FAIL(fault, ERROR_INPUT, is_stranger(grader, student) ? "grade.stranger_no_variant" : "grade.no_variant",
                TEXT("suggestion", suggestion_for(grader, scratch, student)));
}

static void notice_roster(Grader *grader, Arena *scratch, const Result *result, const Student *student, size_t variant)
{
    Log *log = &grader->log;
    if (!grader->book->exam->roster.count || grader->options->self_check)
        return;
    if (!student)
        NOTICE(log, &result->place, "grade.no_name", TEXT("variant", result->label));
    else if (!student->seat && !student->has_result)
        NOTICE(log, &result->place, "grade.stranger", TEXT("student", student->name),
               TEXT("suggestion", suggestion_for(grader, scratch, student)));
    else if (student->seat && student->seat->variant != variant)
        NOTICE(log, &result->place, "grade.not_own_variant", TEXT("student", student->name),
               TEXT("stated", result->label), TEXT("own", variant_label(scratch, student->seat->variant)));
}

static const char *label_for(const Grader *grader, const Variant *variant, size_t index, const char *stated)
{
    if (variant->label)
        return variant->label;
    return grader->book->exam->variant_count > 1 ? variant_label(grader->arena, index)
                                                 : text_copy(grader->arena, stated);
}

/* Fills the result at `slot`, or logs a problem and leaves it empty. Fails only for a fault in the exam itself. */
static bool grade(Grader *grader, Arena *scratch, const Submission *submission, Student *student, size_t slot,
                  Error *error)
{
    Error fault = {.words = grader->log.words};
    size_t index = 0;
    if (!choose_variant(grader, scratch, submission, student, &index, &fault)) {
        log_fault(grader, scratch, submission, &fault);
        return true;
    }
    Result result = {.source = submission->place.path, .place = submission->place, .entry = submission->entry};
    if (!exam_variant(grader->book->exam, index, &result.variant, error))
        return false;
    result.label = label_for(grader, result.variant, index, submission->variant);
    result.student = student && (student->seat || text_equal(student->name, submission->student))
                         ? student->name
                         : text_copy(grader->arena, submission->student);
    if (!marker_mark(&grader->marker, scratch, submission, &result, &fault) ||
        (!grader->options->self_check &&
         !hand_points_apply(scratch, submission->points, &result.place, &result, &grader->log, &fault))) {
        log_fault(grader, scratch, submission, &fault);
        return true;
    }
    notice_roster(grader, scratch, &result, student, index);
    Result *results = grader->book->results.items;
    results[slot] = result;
    if (student)
        students_add_result(&grader->students, student, results, slot, submission->time);
    return true;
}

static void keep_loose_points(Grader *grader, const Submission *submission, Student *student, size_t slot)
{
    Arena *arena = grader->arena;
    LoosePoints loose = {.student = student, .slot = slot, .is_correction = grader->reads_corrections};
    loose.submission = (Submission){.place = submission->place,
                                    .entry = submission->entry,
                                    .student = text_copy(arena, submission->student),
                                    .variant = text_copy(arena, submission->variant),
                                    .answers = json_keep(arena, cJSON_CreateObject()),
                                    .points = json_keep(arena, cJSON_Duplicate(submission->points, true))};
    const cJSON *source = json_member(submission->json, "source"), *entry = json_member(submission->json, "entry");
    if (cJSON_IsString(source))
        loose.target_source = text_clean(arena, source->valuestring);
    if (json_is_integer(entry) && entry->valueint > 0)
        loose.target_entry = (size_t)entry->valueint;
    LIST_PUSH(arena, &grader->loose, loose);
}

static void release_results(void *memory)
{
    free(*(Result **)memory);
}

/* The list grows in place, where one in the arena would keep its old copies. */
static size_t add_slot(Grader *grader)
{
    Gradebook *book = grader->book;
    if (book->results.count == book->results.capacity) {
        book->results.capacity = 2 * book->results.count + 1;
        book->results.items = memory_or_exit(realloc(book->results.items, book->results.capacity * sizeof(Result)));
        *grader->results_memory = book->results.items;
    }
    book->results.items[book->results.count] = (Result){0};
    return book->results.count++;
}

static bool take(void *taker, Arena *scratch, const Submission *submission, Error *error)
{
    Grader *grader = taker;
    Student *student = students_find(&grader->students, submission->person, submission->student);
    bool has_points = !grader->options->self_check && has_any(submission->points);
    if (!submission->is_faulty && !has_points &&
        (grader->reads_corrections || (submission->is_list_row && !submission->answers->child))) {
        if (student && !student->seat && !grader->reads_corrections)
            NOTICE(&grader->log, &submission->place, "grade.empty_row", TEXT("student", student->name));
        return true;
    }
    if (student)
        student->has_handed_in = true;
    if (submission->is_faulty)
        return true;
    if (*submission->exam) {
        Error fault = {.words = grader->log.words};
        if (!exam_id_check(scratch, grader->book->exam, submission->exam, &fault)) {
            log_fault(grader, scratch, submission, &fault);
            return true;
        }
    }
    size_t slot = add_slot(grader);
    if (!has_points || (has_any(submission->answers) && !grader->reads_corrections))
        return grade(grader, scratch, submission, student, slot, error);
    keep_loose_points(grader, submission, student, slot);
    return true;
}

static const char *nameless_key(Arena *arena, const char *source, size_t entry)
{
    return text_format(arena, "%zu/%s", entry, source);
}

static Result *find_nameless(Grader *grader, Arena *scratch, const LoosePoints *loose)
{
    if (!grader->nameless.arena) {
        grader->nameless.arena = grader->arena;
        const char *last_source = NULL;
        for (size_t i = 0; i < grader->book->results.count; i++) {
            Result *result = &grader->book->results.items[i];
            if (!result->variant || *result->student)
                continue;
            *map_slot_text(&grader->nameless, nameless_key(scratch, result->source, result->entry)) = result;
            *map_slot_text(&grader->nameless, nameless_key(scratch, result->source, 0)) =
                result->source == last_source ? NULL : result;
            last_source = result->source;
        }
    }
    return map_get_text(&grader->nameless, nameless_key(scratch, loose->target_source, loose->target_entry));
}

static void join(Grader *grader, Arena *scratch, const LoosePoints *loose, Result *work)
{
    const Submission *submission = &loose->submission;
    Error fault = {.words = grader->log.words};
    if (!hand_points_apply(scratch, submission->points, &submission->place, work,
                           loose->is_correction ? NULL : &grader->log, &fault))
        log_fault(grader, scratch, submission, &fault);
    else if (*submission->variant && *work->label &&
             variant_number(scratch, submission->variant) != variant_number(scratch, work->label))
        NOTICE(&grader->log, &submission->place, "grade.points_other_variant", TEXT("stated", submission->variant),
               TEXT("student", student_or_nameless(scratch, fault.words, work->student)), TEXT("variant", work->label));
}

static bool place_loose_points(Grader *grader, Arena *scratch, const LoosePoints *loose, Error *error)
{
    Student *student = loose->student;
    Result *work = NULL;
    if (student && student->has_result)
        work = &grader->book->results.items[student->counted];
    else if (!student && loose->target_source)
        work = find_nameless(grader, scratch, loose);

    if (work)
        join(grader, scratch, loose, work);
    else if (student || !loose->is_correction)
        return grade(grader, scratch, &loose->submission, student, loose->slot, error);
    else
        PROBLEM(&grader->log, &loose->submission.place, "grade.correction_for_nobody");
    return true;
}

static bool finish(Grader *grader, Arena *scratch, Error *error)
{
    Gradebook *book = grader->book;
    for (size_t i = 0; i < grader->loose.count; i++) {
        if (!place_loose_points(grader, scratch, &grader->loose.items[i], error))
            return false;
        arena_reset(scratch);
    }
    students_report_repeats(&grader->students, book->results.items, &grader->log);
    if (!grader->options->self_check)
        students_list_absent(&grader->students, book);
    size_t kept = 0;
    for (size_t i = 0; i < book->results.count; i++)
        if (book->results.items[i].variant)
            book->results.items[kept++] = book->results.items[i];
    book->results.count = kept;
    book->problems = grader->log.problems;
    book->notices = grader->log.notices;
    return true;
}

bool gradebook_make(Arena *arena, const Exam *exam, const TextList *paths, const GradeOptions *options, const Job *job,
                    Gradebook *book, Error *error)
{
    *book = (Gradebook){.exam = exam, .threads = job->threads};
    Grader grader = {
        .arena = arena, .options = options, .book = book, .log = {.arena = arena, .words = options->remark_words}};
    grader.results_memory = NEW(arena, Result *);
    arena_defer(arena, release_results, grader.results_memory);
    TextList ids = exam_question_ids(arena, exam);
    grader.marker = marker_start(arena, exam, ids.count, options, &grader.log);

    Intake intake = {.log = &grader.log, .job = job, .take = take, .taker = &grader};
    intake_start(arena, &intake, &ids);
    grader.students = students_start(arena, exam, &intake.people);
    if (!intake_paths(&intake, paths, error))
        return false;
    if (options->corrections && !options->self_check) {
        const char *path = options->corrections;
        grader.reads_corrections = intake.json_gives_points = true;
        if (!intake_paths(&intake, &(TextList){&path, 1, 1}, error))
            return false;
    }
    return finish(&grader, intake.scratch, error);
}

double result_percentage(const Result *result)
{
    return result->variant->points > 0 ? 100 * result->points / result->variant->points : 0;
}

int result_school_mark(const Result *result)
{
    /* Thirds of a point do not add up exactly, and must not fall short of a threshold for that. */
    static const double SLACK = 1e-9;
    const ExamHeading *heading = &result->variant->heading;
    double percentage = result_percentage(result) + SLACK;
    int mark = 2;
    for (size_t i = 0; i < COUNT_OF(heading->scale); i++)
        mark += percentage >= heading->scale[i];
    return mark;
}
