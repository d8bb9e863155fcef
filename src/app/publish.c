#include "app/publish.h"

#include "app/homework.h"
#include "app/moodle.h"
#include "app/output.h"
#include "base/file.h"
#include "exam/record.h"
#include "sheet/results.h"
#include "sheet/titles.h"

/* What one variant adds to the documents of the whole exam. It lives in the variant's arena. */
typedef struct {
    LIST(size_t) seats; /* Indexes in the roster. */
    Doc *solution, *marking;
} Share;

typedef struct {
    const Exam *exam;
    const Settings *settings;
    const char *source_name;
    const char *engine; /* For homework that checks itself, else NULL. */
    Printing printing;
    Output *output;
    Share *shares;
    Doc **sheets; /* For all.pdf: one for each student, then one for each variant that nobody has. */
} Publication;

static Doc *new_doc(Arena *arena, const Publication *publication)
{
    return doc_new(arena, publication->printing.words, title_of_exam(arena, &publication->printing));
}

static bool compose_sheet(Arena *arena, const Publication *publication, const Variant *variant, const char *student,
                          Doc **sheet, Error *error)
{
    *sheet = new_doc(arena, publication);
    return sheet_add_student(*sheet, &publication->printing, variant, student, error) ||
           error_locate(error, publication->source_name);
}

static bool write_json(Arena *scratch, const Publication *publication, const char *name, const cJSON *json,
                       Error *error)
{
    return output_write(scratch, publication->output, name, json_print_file(scratch, json), error);
}

static const char *student_file(Arena *arena, const Variant *variant, const char *suffix)
{
    return text_format(arena, "students/%s%s", variant->label, suffix);
}

static bool write_variant_json(Arena *scratch, const Publication *publication, size_t index, const Variant *variant,
                               const char *student, Error *error)
{
    const char *id = publication->exam->id;
    const char *file = text_format(scratch, TEACHER_FOLDER "/%s", record_variant_path(scratch, index, ".json"));
    const char *key = text_format(scratch, TEACHER_FOLDER "/%s", record_variant_path(scratch, index, ".key.json"));
    return write_json(scratch, publication, file, variant->json, error) &&
           write_json(scratch, publication, key, variant_key(scratch, variant, id), error) &&
           (!publication->settings->formats[FORMAT_JSON] ||
            write_json(scratch, publication, student_file(scratch, variant, ".answers.json"),
                       variant_blank(scratch, variant, id, student), error));
}

static bool write_sheets(Arena *scratch, const Publication *publication, size_t index, const Variant *variant,
                         const char *student, Error *error)
{
    const Exam *exam = publication->exam;
    const Share *share = &publication->shares[index];
    const bool *formats = publication->settings->formats;
    Doc *sheet = NULL;
    if (!compose_sheet(exam->arenas[index], publication, variant, student, &sheet, error))
        return false;
    if (share->seats.count == 0)
        publication->sheets[exam->roster.count + index] = sheet;
    for (size_t i = 0; i < share->seats.count && formats[FORMAT_PDF]; i++) {
        size_t seat = share->seats.items[i];
        publication->sheets[seat] = sheet;
        if (!student && !compose_sheet(exam->arenas[index], publication, variant, exam->roster.items[seat].name,
                                       &publication->sheets[seat], error))
            return false;
    }
    Document pdf = {student_file(scratch, variant, ".pdf"), render_pdf, sheet};
    Document xlsx = {student_file(scratch, variant, ".xlsx"), render_xlsx, sheet};
    return (!formats[FORMAT_PDF] || output_render(scratch, publication->output, pdf, error)) &&
           (!formats[FORMAT_XLSX] || output_render(scratch, publication->output, xlsx, error));
}

static bool write_homework(Arena *scratch, const Publication *publication, const Variant *variant, const char *student,
                           Error *error)
{
    Bytes page = {0};
    if (!homework_page(scratch, &publication->printing, variant, student, publication->engine, &page, error))
        return error_locate(error, publication->source_name);
    return output_write(scratch, publication->output, student_file(scratch, variant, ".html"), page, error);
}

static bool compose_key(const Publication *publication, size_t index, const Variant *variant, Error *error)
{
    Share *share = &publication->shares[index];
    share->solution = new_doc(publication->exam->arenas[index], publication);
    share->marking = new_doc(publication->exam->arenas[index], publication);
    if (publication->settings->depth == KEY_SHORT)
        return true;
    return (sheet_add_solution(share->solution, &publication->printing, variant, error) &&
            (!publication->settings->formats[FORMAT_PDF] ||
             sheet_add_marking(share->marking, &publication->printing, variant, error))) ||
           error_locate(error, publication->source_name);
}

static bool has_documents(const Settings *settings)
{
    return settings->formats[FORMAT_PDF] || settings->formats[FORMAT_XLSX];
}

static bool publish_variant(void *context, size_t index, Arena *scratch, Error *error)
{
    const Publication *publication = context;
    const Exam *exam = publication->exam;
    const Share *share = &publication->shares[index];
    /* A variant's own files carry a name only where one student has it. */
    const char *student = share->seats.count == 1 ? exam->roster.items[share->seats.items[0]].name : NULL;
    const Variant *variant = NULL;
    if (!exam_variant(exam, index, &variant, error))
        return error_locate(error, publication->source_name);
    return write_variant_json(scratch, publication, index, variant, student, error) &&
           (!publication->settings->formats[FORMAT_HTML] ||
            write_homework(scratch, publication, variant, student, error)) &&
           (!has_documents(publication->settings) ||
            (write_sheets(scratch, publication, index, variant, student, error) &&
             compose_key(publication, index, variant, error)));
}

static void append_sections(Doc *doc, const Doc *part)
{
    for (size_t i = 0; part && i < part->sections.count; i++)
        LIST_PUSH(doc->arena, &doc->sections, part->sections.items[i]);
}

static bool publish_collections(Arena *arena, const Publication *publication, Error *error)
{
    const Exam *exam = publication->exam;
    const Settings *settings = publication->settings;
    Doc *sheets = new_doc(arena, publication), *key = new_doc(arena, publication);
    Doc *marking = new_doc(arena, publication), *blank_table = NULL;
    bool linked = settings->depth != KEY_SHORT;
    if (!sheet_add_answer_table(key, &publication->printing, linked, error) ||
        !sheet_add_answer_table(marking, &publication->printing, linked, error) ||
        !results_blank_table(arena, exam, publication->printing.words, &blank_table, error))
        return false;
    for (size_t i = 0; i < exam->variant_count; i++) {
        append_sections(key, publication->shares[i].solution);
        append_sections(marking, publication->shares[i].marking);
    }
    sheets->flow = settings->flow;
    for (size_t i = 0; i < exam->roster.count + exam->variant_count; i++)
        append_sections(sheets, publication->sheets[i]);

    /* The slowest come first, so that the threads end together. */
    const Document all[] = {{TEACHER_FOLDER "/key.xlsx", render_xlsx, key},
                            {TEACHER_FOLDER "/key.pdf", render_pdf, key},
                            {"students/all.pdf", render_pdf, sheets},
                            {TEACHER_FOLDER "/marking.pdf", render_pdf, marking},
                            {TEACHER_FOLDER "/class-answers.xlsx", render_xlsx, blank_table}};
    Document wanted[COUNT_OF(all)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (settings->formats[all[i].renderer == render_pdf ? FORMAT_PDF : FORMAT_XLSX])
            wanted[count++] = all[i];
    return output_render_all(publication->output, wanted, count, error);
}

static bool publish_moodle(App *app, const Publication *publication, Error *error)
{
    Bytes xml = {0};
    if (!moodle_quiz(app, &publication->printing, &xml, error))
        return error_locate(error, publication->source_name);
    return output_write(app->arena, publication->output, TEACHER_FOLDER "/moodle.xml", xml, error);
}

static bool load_engine(App *app, Publication *publication, Error *error)
{
    enum { MAX_ENGINE_SIZE = 16 * MEGABYTE };
    Bytes engine = {0};
    if (!path_exists(app->engine_path))
        return FAIL_AT(error, ERROR_SYSTEM, app->engine_path, "generate.no_engine");
    if (!file_read(app->arena, app->engine_path, MAX_ENGINE_SIZE, &engine, error))
        return false;
    publication->engine = engine.data;
    app_notify(app, SAY(app->arena, app->words, "generate.self_check_warning"));
    return true;
}

bool exam_publish(App *app, const Exam *exam, const Settings *settings, const char *source_name, const char *folder,
                  Error *error)
{
    Arena *arena = app->arena;
    Publication publication = {
        .exam = exam,
        .settings = settings,
        .source_name = source_name,
        .printing = {exam, app_wording(app, exam->heading.language), settings->depth, settings->flow},
        .shares = NEW_ARRAY(arena, Share, exam->variant_count),
        .sheets = NEW_ARRAY(arena, Doc *, exam->roster.count + exam->variant_count)};
    for (size_t i = 0; i < exam->roster.count; i++)
        LIST_PUSH(arena, &publication.shares[exam->roster.items[i].variant].seats, i);

    return (!settings->self_check || load_engine(app, &publication, error)) &&
           output_begin(app, folder, &publication.output, error) &&
           output_add_folder(publication.output, "students", error) &&
           job_run(&app->job, "stage.variants", exam->variant_count, publish_variant, &publication, error) &&
           (!has_documents(settings) || publish_collections(arena, &publication, error)) &&
           (!settings->formats[FORMAT_MOODLE] || publish_moodle(app, &publication, error)) &&
           write_json(arena, &publication, TEACHER_FOLDER "/" RECORD_NAME, record_write(arena, exam), error) &&
           output_commit(publication.output, TEACHER_FOLDER "/.checksums", error);
}
