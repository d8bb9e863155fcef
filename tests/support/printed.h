/* A document rendered as PDF and read back with poppler. */
#ifndef SUPPORT_PRINTED_H
#define SUPPORT_PRINTED_H

#include "render/render.h"
#include "support/fixture.h"

/* In points from the top left of its page. */
typedef struct {
    const char *text;
    size_t page; /* From 0. */
    double left, top, right, bottom;
} PrintedWord;

typedef struct {
    double width, height;
} PrintedPage;

typedef struct {
    Rendered rendered;
    LIST(PrintedPage) pages;
    LIST(PrintedWord) words;
} Printed;

/* Fails the test if qpdf or poppler complains, or a word is tiny, in a margin or on top of another. */
Printed print_and_read(Fixture *fixture, const Doc *doc);
size_t printed_count(const Printed *printed, const char *text);
/* The first such word. Fails the test if there is none. */
const PrintedWord *printed_word(const Printed *printed, const char *text);

#endif
