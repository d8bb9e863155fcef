/* The files of one run. They appear in their folder together, or not at all. */
#ifndef APP_OUTPUT_H
#define APP_OUTPUT_H

#include "app/app.h"
#include "render/render.h"

typedef struct Output Output;

typedef struct {
    const char *name;
    Renderer *renderer;
    const Doc *doc;
    Press *press;       /* Takes the place of the renderer where `doc` is one part of a PDF. */
    bool is_unfinished; /* More parts will come. */
} Document;

bool output_begin(App *app, const char *folder, Output **output, Error *error);
/* A subfolder that replaces its namesake even if nothing is written into it. */
bool output_add_folder(Output *output, const char *name, Error *error);

/* Threads may call this at once, each with its own scratch arena. */
bool output_write(Arena *scratch, Output *output, const char *name, Bytes contents, Error *error);
/* Renders and writes them on the job's threads, which take them in order. */
bool output_render(Output *output, const Job *job, const Document *documents, size_t count, Error *error);

/* Puts the files in place, and adds the renderers' warnings to the app's notices. A subfolder is replaced whole;
 * with `checksums`, the name of a file that lists what was written, whatever the user added to it or changed in it
 * since the last run is kept. */
bool output_commit(Output *output, const char *checksums, Error *error);

/* All of the above, for documents that are ready. */
bool output_documents(App *app, const char *folder, const Document *documents, size_t count, Error *error);

#endif
