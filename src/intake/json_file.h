/* Submissions in JSON, and the responses of a form exported as JSON. */
#ifndef INTAKE_JSON_FILE_H
#define INTAKE_JSON_FILE_H

#include "intake/intake.h"

/* `text` is UTF-8 and ends with a NUL. */
bool json_file_take(Intake *intake, Place file, Bytes text, Error *error);

#endif
