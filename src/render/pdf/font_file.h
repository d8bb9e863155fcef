/* The files of Liberation Serif: finding one, and having libharu read it and write a subset of it. */
#ifndef RENDER_PDF_FONT_FILE_H
#define RENDER_PDF_FONT_FILE_H

#include "render/pdf/font.h"

/* `pdf` owns the definition, which reads from memory in `arena`. */
bool font_file_load(Arena *arena, HPDF_Doc pdf, unsigned face, HPDF_FontDef *definition, Error *error);
/* A TrueType file with the glyphs whose widths were asked for. They keep their ids. */
Bytes font_file_subset(Arena *arena, HPDF_FontDef definition);

#endif
