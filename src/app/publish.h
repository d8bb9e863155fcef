/* Writes the folder of a drawn exam: students/ and teacher/. */
#ifndef APP_PUBLISH_H
#define APP_PUBLISH_H

#include "app/app.h"
#include "app/settings.h"

/* `source_name` is where the exam came from, for errors in its wording. */
bool exam_publish(App *app, const Exam *exam, const Settings *settings, const char *source_name, const char *folder,
                  Error *error);

#endif
