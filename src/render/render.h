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

/* For a terminal `width` characters wide; with `colour`, fills become ANSI backgrounds. */
Bytes render_text(Arena *arena, const Doc *doc, size_t width, bool colour);

#endif
