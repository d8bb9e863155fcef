/* Zip files for the page, since a browser saves and opens single files and not folders. */
#ifndef APP_ARCHIVE_H
#define APP_ARCHIVE_H

#include "app/app.h"

enum { ARCHIVE_MAX_MEMBERS = 50000, ARCHIVE_MAX_MEGABYTES = 256 };

/* Writes all that is in `folder` as a zip at `path`, which lies outside it. */
bool archive_pack(App *app, const char *folder, const char *path, Error *error);
/* Writes the files of the zip at `path` into `folder` as 0, 1, 2 and so on, so that no stored name can lead out of
 * it. `names` gets the stored names, in that order. */
bool archive_unpack(App *app, const char *path, const char *folder, TextList *names, Error *error);

#endif
