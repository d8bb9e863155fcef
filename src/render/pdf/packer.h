/* Compresses PDF streams as soon as they are made. libharu would keep them whole until the file is saved, and then
 * pack them at a slow level. */
#ifndef RENDER_PDF_PACKER_H
#define RENDER_PDF_PACKER_H

#include "base/text.h"

#include <hpdf.h>

typedef struct Packer Packer;

/* Freed with the arena. */
Packer *packer_new(Arena *arena);
/* `stream` is an empty stream object without a filter. */
void packer_fill(Packer *packer, HPDF_Dict stream, Bytes contents);

#endif
