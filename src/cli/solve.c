#include "app/solve.h"

#include "app/quick.h"
#include "cli/commands.h"
#include "cli/terminal.h"

static bool solve_problem(App *app, const Arguments *arguments, const cJSON *settings, Solved *solved, Error *error)
{
    static const char *const RULES[] = {"moves",     "end",   "start", "range", "last-mover-wins", "allowed",
                                        "no-repeat", "count", "red",   "blue",  "vertices",        NULL};
    const cJSON *rules = options_among(app->arena, arguments, RULES);
    if ((arguments->operands.count == 1) == (rules->child != NULL))
        return FAIL(error, ERROR_INPUT, "solve.file_or_rules");
    return rules->child ? app_solve_rules(app, rules, solved, error)
                        : app_solve_file(app, arguments->operands.items[0], settings, solved, error);
}

static bool run_solve(App *app, const Arguments *arguments, Status *status, Error *error)
{
    const cJSON *options = options_among(app->arena, arguments, (const char *const[]){"lang", "key", NULL});
    const char *folder = option_text(arguments, "output");
    Settings settings;
    Solved solved;
    if (!settings_read(app->arena, options, &settings, error) ||
        !solve_problem(app, arguments, options, &solved, error))
        return false;
    KeyDepth depth_on_file = option_given(arguments, "key") ? settings.depth : KEY_FULL;
    if (folder && !solved_write(app, &solved, depth_on_file, folder, error))
        return false;

    Doc *key = NULL;
    if (option_given(arguments, "json"))
        print_bytes(app, solved_key_json(app, &solved));
    else if (solved_key(app, &solved, settings.depth, &key, error))
        print_doc(app, key);
    else
        return false;
    if (folder)
        app_notify(app, SAY(app->arena, app->words, "solve.written", TEXT("folder", folder)));
    *status = STATUS_DONE;
    return true;
}

const Command SOLVE_COMMAND = {"solve",
                               "help.solve",
                               (const char *const[]){"json", "o,output=", "lang=", "key=", "moves=", "end=", "start=",
                                                     "range=", "last-mover-wins=", "allowed=", "no-repeat=", "count=",
                                                     "red=", "blue=", "vertices=", "threads=", NULL},
                               0,
                               1,
                               run_solve};
