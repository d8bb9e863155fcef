/* Turns a document into a file's bytes. The same document gives the same bytes. Threads may render at once, even
 * the same document. */
#ifndef RENDER_RENDER_H
#define RENDER_RENDER_H

#include "base/error.h"
#include "doc/doc.h"

typedef struct {
    Bytes bytes;
    TextList warnings; /* In the error's language; each once. */
} Rendered;

typedef bool Renderer(Arena *arena, const Doc *doc, Rendered *rendered, Error *error);

Renderer render_pdf;
Renderer render_xlsx;
/* The document's first table, as the spreadsheet of the document's language expects it. */
Renderer render_csv;

/* A PDF that is made in parts, for a document too large to keep in memory. It serves one thread at a time. */
typedef struct Press Press;

/* Takes from `doc`, which must outlive the press, all but its sections. Freed with the arena. */
Press *press_start(Arena *arena, const Doc *doc, const Wording *messages);
/* Prints the sections of `part`, which may then be freed. */
bool press_add(Press *press, const Doc *part, Error *error);
bool press_finish(Press *press, Arena *arena, Rendered *rendered, Error *error);

/* For a terminal `width` characters wide; with `colour`, fills become ANSI backgrounds. */
Bytes render_text(Arena *arena, const Doc *doc, size_t width, bool colour);

#endif
