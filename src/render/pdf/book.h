/* The PDF file that finished pages go into. */
#ifndef RENDER_PDF_BOOK_H
#define RENDER_PDF_BOOK_H

#include "render/pdf/canvas.h"

typedef struct Book Book;

/* Freed with the arena. Faults on the way are kept in `error`, and make book_save fail. */
Book *book_new(Arena *arena, const char *title, Language language, Error *error);
Fonts *book_fonts(const Book *book);
size_t book_page_count(const Book *book);

void book_add_page(Book *book, Canvas *canvas);
/* Leads to the next page that is added. `title` must live until then. */
void book_add_bookmark(Book *book, const char *title);
/* Asks the print dialogue for both sides of the paper, turned like a book's pages of that orientation. */
void book_prefer_duplex(Book *book, bool landscape);

bool book_save(Book *book, Arena *arena, Bytes *bytes);

#endif
