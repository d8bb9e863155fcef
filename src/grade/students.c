#include "grade/students.h"

#include "grade/hand_points.h"

enum { SHOWN_NAMES = 3, SHOWN_PLACES = 5 };

Students students_start(Arena *arena, const Exam *exam, Map *people)
{
    Students students = {.arena = arena, .exam = exam};
    students.seated = NEW_ARRAY(arena, Student, exam->roster.count);
    Arena *scratch = arena_new();
    for (size_t i = 0; i < exam->roster.count; i++) {
        const Seat *seat = &exam->roster.items[i];
        students.seated[i] = (Student){.name = seat->name, .seat = seat};
        Person *person = person_named(people, scratch, seat->name);
        if (person)
            person->record = &students.seated[i];
        arena_reset(scratch);
    }
    arena_free(scratch);
    return students;
}

Student *students_find(Students *students, Person *person, const char *name)
{
    if (person && !person->record) {
        Student *student = NEW(students->arena, Student);
        student->name = text_copy(students->arena, name);
        person->record = student;
    }
    return person ? person->record : NULL;
}

const char *students_suggest(Students *students, Arena *scratch, const Wording *words, const char *name)
{
    const Exam *exam = students->exam;
    if (students->comparisons >= STUDENTS_MAX_COMPARISONS)
        return "";
    students->comparisons += exam->roster.count;
    TextList likeliest = {0};
    size_t best = 1;
    for (size_t i = 0; i < exam->roster.count; i++) {
        const char *seated = exam->roster.items[i].name;
        size_t likeness = name_likeness(scratch, name, seated);
        if (likeness > best) {
            best = likeness;
            likeliest.count = 0;
        }
        if (likeness == best && likeliest.count < SHOWN_NAMES)
            LIST_PUSH(scratch, &likeliest, SAY(scratch, words, "intake.quoted", TEXT("text", seated)));
    }
    if (!likeliest.count)
        return "";
    return SAY(scratch, words, "grade.suggestion", TEXT("names", wording_one_of(scratch, words, &likeliest)));
}

/* By the verdicts, since an untouched blank is not empty: it names the starts of its strategies. */
static bool is_blank(const Result *result)
{
    for (size_t i = 0; i < result->variant->questions.count; i++)
        if (result->marks[i].verdict != VERDICT_BLANK)
            return false;
    return true;
}

static bool replaces(const Student *student, int64_t time, bool has_answers)
{
    if (has_answers != student->has_answers)
        return has_answers;
    return !time || !student->time || time >= student->time;
}

void students_add_result(Students *students, Student *student, Result *results, size_t index, int64_t time)
{
    bool has_answers = !is_blank(&results[index]);
    bool counts = !student->has_result || replaces(student, time, has_answers);
    if (student->has_result) {
        if (!student->superseded) {
            student->superseded = NEW(students->arena, ResultIndexes);
            LIST_PUSH(students->arena, &students->repeaters, student);
        }
        size_t loser = counts ? student->counted : index;
        results[loser].superseded = true;
        LIST_PUSH(students->arena, student->superseded, loser);
    }
    if (counts) {
        student->has_result = true;
        student->counted = index;
        student->time = time;
        student->has_answers = has_answers;
    }
}

static void report_repeat(Arena *scratch, const Student *student, const Result *results, Log *log)
{
    const ResultIndexes *superseded = student->superseded;
    TextList places = {0};
    bool may_be_namesakes = false;
    for (size_t i = 0; i < superseded->count; i++) {
        const Result *result = &results[superseded->items[i]];
        may_be_namesakes = may_be_namesakes || (!student->seat && result->variant != results[student->counted].variant);
        if (i < SHOWN_PLACES)
            LIST_PUSH(scratch, &places, place_text(scratch, log->words, &result->place));
        if (result_has_hand_points(result))
            NOTICE(log, &result->place, "grade.points_superseded", TEXT("student", student->name));
    }
    if (superseded->count > SHOWN_PLACES)
        LIST_PUSH(scratch, &places,
                  SAY(scratch, log->words, "intake.more", NUMBER("n", superseded->count - SHOWN_PLACES)));
    NOTICE(log, &results[student->counted].place, "grade.repeat", TEXT("student", student->name),
           NUMBER("n", superseded->count + 1), NUMBER("several", superseded->count > 1),
           TEXT("namesakes", may_be_namesakes ? SAY(scratch, log->words, "grade.namesakes") : ""),
           TEXT("others", text_join(scratch, &places, "; ")));
}

void students_report_repeats(const Students *students, const Result *results, Log *log)
{
    Arena *scratch = arena_new();
    for (size_t i = 0; i < students->repeaters.count; i++) {
        report_repeat(scratch, students->repeaters.items[i], results, log);
        arena_reset(scratch);
    }
    arena_free(scratch);
}

void students_list_absent(const Students *students, Gradebook *book)
{
    for (size_t i = 0; i < students->exam->roster.count; i++)
        if (!students->seated[i].has_handed_in)
            LIST_PUSH(students->arena, &book->absent, *students->seated[i].seat);
}
