#include "render/pdf/font_file.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 16 * MEGABYTE };
/* A TrueType file starts with a header and an entry for each table: its tag, checksum, offset and length. */
enum { TRUETYPE_VERSION = 0x10000, HEADER_SIZE = 12, ENTRY_SIZE = 16, ENTRY_OFFSET = 8, ENTRY_LENGTH = 12 };

static const char *const FILE_NAMES[FACE_COUNT] = {"LiberationSerif-Regular.ttf", "LiberationSerif-Italic.ttf",
                                                   "LiberationSerif-Bold.ttf", "LiberationSerif-BoldItalic.ttf"};

/* Version 2 comes first, since version 1 lacks Tatar and Kazakh letters. */
static const char *const SYSTEM_FOLDERS[] = {"/usr/share/fonts/truetype/liberation2",
                                             "/usr/share/fonts/truetype/liberation",
                                             "/usr/share/fonts/liberation-serif-fonts",
                                             "/usr/share/fonts/liberation-serif",
                                             "/usr/share/fonts/liberation",
                                             "/usr/share/fonts/truetype",
                                             "/usr/local/share/fonts",
                                             "/fonts"};

static bool find_file(Arena *arena, const char *name, const char **path, Error *error)
{
    const char *chosen = getenv("GAMEXAM_FONTS");
    if (chosen && *chosen) {
        *path = path_join(arena, chosen, name);
        return path_exists(*path) ||
               FAIL(error, ERROR_SYSTEM, "pdf.no_font_in_folder", TEXT("name", name), TEXT("folder", chosen));
    }
    for (size_t i = 0; i < COUNT_OF(SYSTEM_FOLDERS); i++) {
        *path = path_join(arena, SYSTEM_FOLDERS[i], name);
        if (path_exists(*path))
            return true;
    }
    return FAIL(error, ERROR_SYSTEM, "pdf.no_font", TEXT("name", name));
}

static uint64_t big_endian(const char *bytes, size_t size)
{
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8 | (unsigned char)bytes[i];
    return number;
}

static size_t end_of_entries(Bytes file)
{
    return HEADER_SIZE + (size_t)big_endian(file.data + 4, 2) * ENTRY_SIZE;
}

/* libharu crashes on a file that is cut short or is no TrueType font at all. */
static bool has_whole_tables(Bytes file)
{
    if (file.size < HEADER_SIZE || big_endian(file.data, 4) != TRUETYPE_VERSION || end_of_entries(file) > file.size)
        return false;
    for (size_t at = HEADER_SIZE; at < end_of_entries(file); at += ENTRY_SIZE)
        if (big_endian(file.data + at + ENTRY_OFFSET, 4) + big_endian(file.data + at + ENTRY_LENGTH, 4) > file.size)
            return false;
    return end_of_entries(file) > HEADER_SIZE;
}

/* The names of all glyphs would be a third of each subset, and no PDF reader needs them. Version 3 of their table is
 * its header alone. */
static void drop_glyph_names(Bytes file)
{
    static const char VERSION[] = {0, 3, 0, 0}, LENGTH[] = {0, 0, 0, 32};
    char *data = (char *)file.data;
    for (size_t at = HEADER_SIZE; at < end_of_entries(file); at += ENTRY_SIZE)
        if (memcmp(data + at, "post", 4) == 0 && big_endian(data + at + ENTRY_LENGTH, 4) > big_endian(LENGTH, 4)) {
            memcpy(data + big_endian(data + at + ENTRY_OFFSET, 4), VERSION, sizeof VERSION);
            memcpy(data + at + ENTRY_LENGTH, LENGTH, sizeof LENGTH);
        }
}

/* What a libharu stream reads from. */
typedef struct {
    Bytes file;
    size_t at;
} Cursor;

static HPDF_STATUS read_bytes(HPDF_Stream stream, HPDF_BYTE *bytes, HPDF_UINT *size)
{
    Cursor *cursor = stream->attr;
    bool is_short = *size > cursor->file.size - cursor->at;
    if (is_short)
        *size = (HPDF_UINT)(cursor->file.size - cursor->at);
    memcpy(bytes, cursor->file.data + cursor->at, *size);
    cursor->at += *size;
    return is_short ? HPDF_STREAM_EOF : HPDF_OK;
}

static HPDF_STATUS seek_to(HPDF_Stream stream, HPDF_INT offset, HPDF_WhenceMode whence)
{
    Cursor *cursor = stream->attr;
    size_t at = (whence == HPDF_SEEK_CUR   ? cursor->at
                 : whence == HPDF_SEEK_END ? cursor->file.size
                                           : 0) +
                (size_t)offset;
    if (at > cursor->file.size)
        return HPDF_STREAM_EOF;
    cursor->at = at;
    return HPDF_OK;
}

static HPDF_INT32 tell_place(HPDF_Stream stream)
{
    return (HPDF_INT32)((const Cursor *)stream->attr)->at;
}

static HPDF_UINT32 tell_size(HPDF_Stream stream)
{
    return (HPDF_UINT32)((const Cursor *)stream->attr)->file.size;
}

bool font_file_load(Arena *arena, HPDF_Doc pdf, unsigned face, HPDF_FontDef *definition, Error *error)
{
    const char *path = NULL;
    Cursor *cursor = NEW(arena, Cursor);
    if (!find_file(arena, FILE_NAMES[face], &path, error) ||
        !file_read(arena, path, LARGEST_FILE, &cursor->file, error))
        return false;
    HPDF_FontDef loaded = NULL;
    if (has_whole_tables(cursor->file)) {
        drop_glyph_names(cursor->file);
        HPDF_Stream stream = HPDF_CallbackReader_New(pdf->mmgr, read_bytes, seek_to, tell_place, tell_size, cursor);
        loaded = HPDF_TTFontDef_Load(pdf->mmgr, memory_or_exit(stream), HPDF_TRUE);
    }
    if (!loaded)
        return FAIL(error, ERROR_SYSTEM, "pdf.bad_font", TEXT("path", path));
    HPDF_List_Add(pdf->fontdef_list, loaded);
    /* Six capitals before its name mark a font as a subset. */
    char tag[] = {'G', 'A', 'M', 'E', 'X', (char)('A' + face), '\0'};
    HPDF_TTFontDef_SetTagName(loaded, tag);
    *definition = loaded;
    return true;
}

static HPDF_STATUS write_bytes(HPDF_Stream stream, const HPDF_BYTE *bytes, HPDF_UINT size)
{
    buffer_add_bytes(stream->attr, (const char *)bytes, size);
    return HPDF_OK;
}

Bytes font_file_subset(Arena *arena, HPDF_FontDef definition)
{
    Buffer subset = {.arena = arena};
    HPDF_Stream stream = memory_or_exit(HPDF_CallbackWriter_New(definition->mmgr, write_bytes, &subset));
    HPDF_TTFontDef_SaveFontData(definition, stream);
    HPDF_Stream_Free(stream);
    return (Bytes){buffer_text(&subset), subset.size};
}
