#include "app/generate.h"

#include "base/file.h"
#include "cli/commands.h"
#include "cli/terminal.h"

#include <string.h>

static const char *default_folder(Arena *arena, const char *exam)
{
    const char *name = path_name(exam);
    size_t size = strlen(name) - (text_ends_with(name, ".json") ? strlen(".json") : 0);
    return path_join(arena, "out", text_copy_part(arena, name, size));
}

static void print_summary(App *app, const Generated *generated, const char *folder)
{
    static const struct {
        const char *name, *key;
    } FILES[] = {
        {"students/all.pdf", "generate.file.sheets"},     {"students/01.html", "generate.file.homework"},
        {"teacher/key.pdf", "generate.file.key"},         {"teacher/key.xlsx", "generate.file.key"},
        {"teacher/marking.pdf", "generate.file.marking"}, {"teacher/class-answers.xlsx", "generate.file.class_answers"},
        {"teacher/moodle.xml", "generate.file.moodle"}};
    enum { NAME_WIDTH = 28 };
    Arena *arena = app->arena;
    print_line(app, SAY(arena, app->words, generated->extended ? "generate.extended" : "generate.done",
                        TEXT("id", generated->exam.id), NUMBER("count", generated->exam.variant_count),
                        TEXT("folder", folder)));
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        if (path_exists(path_join(arena, folder, FILES[i].name)))
            print_line(app,
                       text_format(arena, "  %-*s%s", NAME_WIDTH, FILES[i].name, SAY(arena, app->words, FILES[i].key)));
    print_line(app, SAY(arena, app->words, "generate.next", TEXT("folder", shell_word(arena, folder))));
}

static bool run_generate(App *app, const Arguments *arguments, Status *status, Error *error)
{
    static const char *const SETTINGS[] = {"lang", "title", "class",      "date", "format",
                                           "key",  "paper", "self-check", NULL};
    const char *exam = arguments->operands.items[0], *folder = option_text(arguments, "output");
    GenerateRequest request = {.exam = exam,
                               .folder = folder ? folder : default_folder(app->arena, exam),
                               .roster = option_text(arguments, "roster"),
                               .seed = option_text(arguments, "seed"),
                               .force = option_given(arguments, "force"),
                               .options = options_among(app->arena, arguments, SETTINGS)};
    Generated generated = {0};
    if (!option_number(arguments, "variants", 1, EXAM_MAX_VARIANTS, &request.count, error) ||
        !app_generate(app, &request, &generated, error))
        return false;
    print_summary(app, &generated, request.folder);
    *status = STATUS_DONE;
    return true;
}

const Command GENERATE_COMMAND = {
    "generate",
    "help.generate",
    (const char *const[]){"n,variants=", "roster=", "seed=", "o,output=", "format=", "lang=", "title=", "class=",
                          "date=", "key=", "paper=", "self-check", "force", "threads=", NULL},
    1,
    1,
    run_generate};
