/* Each command turns its arguments into a call of app/, and prints what comes back. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/arguments.h"

extern const Command GENERATE_COMMAND, SOLVE_COMMAND, GRADE_COMMAND, CHECK_COMMAND, LIST_COMMAND, NEW_COMMAND,
    LINT_COMMAND, SIM_STATS_COMMAND;

#endif
