#include "render/pdf/book.h"

#include "base/map.h"

enum { PAGES_PER_NODE = 256, LONGEST_TITLE = 200 };

typedef struct {
    HPDF_Page page;
    const char *anchor;
    HPDF_Rect area;
} Link;

struct Book {
    Arena *arena;
    Error *error;
    HPDF_Doc pdf;
    HPDF_Encoder utf8;
    Fonts *fonts;
    HPDF_Dict font_resources; /* Shared by all pages. */
    HPDF_Dict preferences;
    Packer *packer;
    size_t page_count;
    TextList waiting_bookmarks;
    Map destinations; /* By anchor. */
    LIST(Link) links;
};

static void close_pdf(void *pdf)
{
    HPDF_Free(pdf);
}

static const char *as_title(const Book *book, const char *text)
{
    return text_shorten(book->arena, text_clean(book->arena, text), LONGEST_TITLE);
}

static void describe(Book *book, const char *title, Language language)
{
    HPDF_Doc pdf = book->pdf;
    HPDF_SetInfoAttr(pdf, HPDF_INFO_CREATOR, "gamexam");
    if (title && *title)
        HPDF_SetInfoAttr(pdf, HPDF_INFO_TITLE, as_title(book, title));
    HPDF_Dict_Add(pdf->catalog, "Lang", HPDF_String_New(pdf->mmgr, LANGUAGE_CODES[language], NULL));
    book->preferences = memory_or_exit(HPDF_Dict_New(pdf->mmgr));
    HPDF_Dict_Add(pdf->catalog, "ViewerPreferences", book->preferences);
}

Book *book_new(Arena *arena, const char *title, Language language, Error *error)
{
    Book *book = NEW(arena, Book);
    HPDF_Doc pdf = memory_or_exit(HPDF_New(NULL, NULL));
    *book = (Book){.arena = arena, .error = error, .pdf = pdf, .destinations.arena = arena};
    arena_defer(arena, close_pdf, pdf);

    pdf->pdf_version = HPDF_VER_17;
    HPDF_SetPagesConfiguration(pdf, PAGES_PER_NODE);
    HPDF_UseUTFEncodings(pdf);
    HPDF_SetCurrentEncoder(pdf, "UTF-8");
    book->utf8 = HPDF_GetCurrentEncoder(pdf);
    book->packer = packer_new(arena);
    book->fonts = fonts_new(arena, pdf, book->packer, error);
    book->font_resources = memory_or_exit(HPDF_Dict_New(pdf->mmgr));
    HPDF_Xref_Add(pdf->xref, book->font_resources);
    describe(book, title, language);
    return book;
}

Fonts *book_fonts(const Book *book)
{
    return book->fonts;
}

size_t book_page_count(const Book *book)
{
    return book->page_count;
}

/* The reader keeps its own zoom. */
static HPDF_Destination new_destination(const Book *book, HPDF_Page page, double top)
{
    HPDF_MMgr memory = book->pdf->mmgr;
    HPDF_Destination destination = memory_or_exit(HPDF_Page_CreateDestination(page));
    HPDF_Array_Clear(destination);
    HPDF_Array_Add(destination, page);
    HPDF_Array_AddName(destination, "XYZ");
    HPDF_Array_Add(destination, HPDF_Null_New(memory));
    HPDF_Array_AddNumber(destination, (HPDF_INT32)top);
    HPDF_Array_Add(destination, HPDF_Null_New(memory));
    return destination;
}

static void note_marks(Book *book, HPDF_Page page, const Canvas *canvas)
{
    enum { ROOM_ABOVE = 20 };
    for (size_t i = 0; i < book->waiting_bookmarks.count; i++) {
        HPDF_Outline bookmark = HPDF_CreateOutline(book->pdf, NULL, book->waiting_bookmarks.items[i], book->utf8);
        HPDF_Outline_SetDestination(bookmark, new_destination(book, page, canvas->height));
    }
    book->waiting_bookmarks.count = 0;
    for (size_t i = 0; i < canvas->anchors.count; i++) {
        const Mark *mark = &canvas->anchors.items[i];
        void **destination = map_slot_text(&book->destinations, mark->anchor);
        if (!*destination)
            *destination = new_destination(book, page, canvas->height - mark->area.y + ROOM_ABOVE);
    }
    for (size_t i = 0; i < canvas->links.count; i++) {
        Rect area = canvas->links.items[i].area;
        double top = canvas->height - area.y;
        HPDF_Rect box = {(HPDF_REAL)area.x, (HPDF_REAL)(top - area.height), (HPDF_REAL)(area.x + area.width),
                         (HPDF_REAL)top};
        const char *anchor = text_copy(book->arena, canvas->links.items[i].anchor);
        LIST_PUSH(book->arena, &book->links, (Link){page, anchor, box});
    }
}

void book_add_page(Book *book, Canvas *canvas)
{
    book->page_count++;
    HPDF_Page page = HPDF_AddPage(book->pdf);
    if (!page)
        return;
    HPDF_Page_SetWidth(page, (HPDF_REAL)canvas->width);
    HPDF_Page_SetHeight(page, (HPDF_REAL)canvas->height);
    HPDF_Dict resources = HPDF_Dict_GetItem(page, "Resources", HPDF_OCLASS_DICT);
    HPDF_Dict_RemoveElement(resources, "ProcSet");
    HPDF_Dict_Add(resources, "Font", book->font_resources);
    packer_fill(book->packer, ((HPDF_PageAttr)page->attr)->contents, canvas_finish(canvas));
    note_marks(book, page, canvas);
}

void book_add_bookmark(Book *book, const char *title)
{
    const char *shown = as_title(book, title);
    LIST_PUSH(book->arena, &book->waiting_bookmarks, shown);
}

void book_prefer_duplex(Book *book, bool landscape)
{
    HPDF_Dict_AddName(book->preferences, "Duplex", landscape ? "DuplexFlipShortEdge" : "DuplexFlipLongEdge");
}

static void add_links(const Book *book)
{
    for (size_t i = 0; i < book->links.count; i++) {
        const Link *link = &book->links.items[i];
        HPDF_Destination destination = map_get_text(&book->destinations, link->anchor);
        if (destination)
            HPDF_LinkAnnot_SetBorderStyle(HPDF_Page_CreateLinkAnnot(link->page, link->area, destination), 0, 0, 0);
    }
}

bool book_save(Book *book, Arena *arena, Bytes *bytes)
{
    HPDF_Doc pdf = book->pdf;
    if (book->error->kind != ERROR_NONE)
        return false;
    add_links(book);
    fonts_embed(book->fonts, book->font_resources);
    if (HPDF_GetError(pdf) != HPDF_OK || HPDF_SaveToStream(pdf) != HPDF_OK)
        return FAIL(book->error, ERROR_SYSTEM, "pdf.library_failed",
                    TEXT("code", text_format(book->arena, "0x%04lX", (unsigned long)HPDF_GetError(pdf))));
    HPDF_UINT32 size = HPDF_GetStreamSize(pdf);
    char *data = NEW_ARRAY(arena, char, (size_t)size + 1);
    HPDF_ResetStream(pdf);
    HPDF_ReadFromStream(pdf, (HPDF_BYTE *)data, &size);
    *bytes = (Bytes){data, size};
    return true;
}
