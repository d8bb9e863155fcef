/* The four faces of Liberation Serif in one PDF. A face is loaded when a character of it is first asked for. */
#ifndef RENDER_PDF_FONT_H
#define RENDER_PDF_FONT_H

#include "base/error.h"
#include "render/pdf/packer.h"

/* Sets of bits: bold italic is both. */
enum { FACE_REGULAR = 0, FACE_ITALIC = 1, FACE_BOLD = 2, FACE_COUNT = 4 };
enum { UNITS_PER_EM = 1000 };

typedef struct {
    uint16_t id;
    uint16_t width; /* In UNITS_PER_EM. */
} Glyph;

typedef struct Fonts Fonts;

/* A face that cannot be loaded sets `error` and gives empty glyphs, so that callers need check only now and then. */
Fonts *fonts_new(Arena *arena, HPDF_Doc pdf, Packer *packer, Error *error);
/* A character that the face lacks gives a visible stand-in, and is noted. */
Glyph fonts_glyph(Fonts *fonts, unsigned face, int32_t character);
/* Adds a warning for each character that was noted. */
void fonts_warn(const Fonts *fonts, Arena *arena, TextList *warnings);
/* Embeds the glyphs that were asked for, and names the faces F0 to F3 in `resources`. Text is then glyph ids. */
void fonts_embed(const Fonts *fonts, HPDF_Dict resources);

#endif
