/* libharu reads and subsets the font files, but the font objects are made here. Its own have a malformed ToUnicode
 * map, and tables for all 65,536 characters that take longer to write than a whole sheet. */
#include "render/pdf/font.h"

#include "base/map.h"
#include "render/pdf/font_file.h"

#include <utf8proc.h>

enum { STAND_IN = 0x25A1, BLOCK_SIZE = 256, BLOCK_COUNT = 256, MAP_ENTRIES_AT_ONCE = 100 };

typedef struct {
    Glyph glyph;
    uint16_t character;
} UsedGlyph;

typedef struct {
    HPDF_FontDef definition; /* NULL until loaded. */
    Glyph *known[BLOCK_COUNT];
    LIST(UsedGlyph) used;
} Face;

struct Fonts {
    Arena *arena;
    HPDF_Doc pdf;
    Packer *packer;
    Error *error;
    Face faces[FACE_COUNT];
    Map is_missing;
    LIST(int32_t) missing;
};

Fonts *fonts_new(Arena *arena, HPDF_Doc pdf, Packer *packer, Error *error)
{
    Fonts *fonts = NEW(arena, Fonts);
    *fonts = (Fonts){.arena = arena, .pdf = pdf, .packer = packer, .error = error, .is_missing.arena = arena};
    return fonts;
}

static bool load_face(Fonts *fonts, unsigned face)
{
    return fonts->error->kind == ERROR_NONE &&
           font_file_load(fonts->arena, fonts->pdf, face, &fonts->faces[face].definition, fonts->error);
}

/* The id is 0 if the face lacks the character. */
static Glyph look_up(Fonts *fonts, Face *face, uint16_t character)
{
    Glyph **block = &face->known[character / BLOCK_SIZE];
    if (!*block)
        *block = NEW_ARRAY(fonts->arena, Glyph, BLOCK_SIZE);
    Glyph *glyph = &(*block)[character % BLOCK_SIZE];
    if (glyph->id)
        return *glyph;
    glyph->id = HPDF_TTFontDef_GetGlyphid(face->definition, character);
    if (glyph->id) {
        /* Asking for its width is what puts a glyph into the subset. */
        glyph->width = (uint16_t)HPDF_TTFontDef_GetCharWidth(face->definition, character);
        LIST_PUSH(fonts->arena, &face->used, (UsedGlyph){*glyph, character});
    }
    return *glyph;
}

static Glyph stand_in(Fonts *fonts, Face *face, int32_t character)
{
    void **seen = map_slot(&fonts->is_missing, &character, sizeof character);
    if (!*seen)
        LIST_PUSH(fonts->arena, &fonts->missing, character);
    *seen = fonts;
    Glyph glyph = look_up(fonts, face, STAND_IN);
    return glyph.id ? glyph : look_up(fonts, face, '?');
}

Glyph fonts_glyph(Fonts *fonts, unsigned face, int32_t character)
{
    Face *loaded = &fonts->faces[face];
    if (!loaded->definition && !load_face(fonts, face))
        return (Glyph){0};
    Glyph glyph = character < UINT16_MAX ? look_up(fonts, loaded, (uint16_t)character) : (Glyph){0};
    return glyph.id ? glyph : stand_in(fonts, loaded, character);
}

void fonts_warn(const Fonts *fonts, Arena *arena, TextList *warnings)
{
    for (size_t i = 0; i < fonts->missing.count; i++) {
        utf8proc_uint8_t bytes[5] = {0};
        utf8proc_encode_char(fonts->missing.items[i], bytes);
        const char *warning = SAY(arena, fonts->error->words, "pdf.no_glyph", TEXT("character", (const char *)bytes),
                                  TEXT("code", text_format(arena, "U+%04X", (unsigned)fonts->missing.items[i])));
        LIST_PUSH(arena, warnings, warning);
    }
}

/* From here on results go unchecked: libharu takes NULL for an object, and keeps its first error for the end. */

static HPDF_Dict new_object(HPDF_Doc pdf, const char *type)
{
    HPDF_Dict object = memory_or_exit(HPDF_Dict_New(pdf->mmgr));
    HPDF_Xref_Add(pdf->xref, object);
    HPDF_Dict_AddName(object, "Type", type);
    return object;
}

static HPDF_Dict new_stream(const Fonts *fonts, Bytes contents)
{
    HPDF_Dict stream = memory_or_exit(HPDF_DictStream_New(fonts->pdf->mmgr, fonts->pdf->xref));
    packer_fill(fonts->packer, stream, contents);
    return stream;
}

static HPDF_Dict embed_file(const Fonts *fonts, HPDF_FontDef definition)
{
    Bytes subset = font_file_subset(fonts->arena, definition);
    HPDF_Dict file = new_stream(fonts, subset);
    HPDF_Dict_AddNumber(file, "Length1", (HPDF_INT32)subset.size);
    return file;
}

static HPDF_Dict describe_face(const Fonts *fonts, HPDF_FontDef definition, const char *name, bool italic)
{
    enum { SYMBOLIC_SERIF = HPDF_FONT_SERIF | HPDF_FONT_SYMBOLIC, CAP_HEIGHT = 655, STEM = 80, SLANT = -16 };
    HPDF_Dict descriptor = new_object(fonts->pdf, "FontDescriptor");
    HPDF_Dict_AddName(descriptor, "FontName", name);
    HPDF_Dict_AddNumber(descriptor, "Flags", SYMBOLIC_SERIF | (italic ? HPDF_FONT_ITALIC : 0));
    HPDF_Dict_Add(descriptor, "FontBBox", HPDF_Box_Array_New(fonts->pdf->mmgr, definition->font_bbox));
    HPDF_Dict_AddNumber(descriptor, "ItalicAngle", italic ? SLANT : 0);
    HPDF_Dict_AddNumber(descriptor, "Ascent", definition->ascent);
    HPDF_Dict_AddNumber(descriptor, "Descent", definition->descent);
    HPDF_Dict_AddNumber(descriptor, "CapHeight", CAP_HEIGHT);
    HPDF_Dict_AddNumber(descriptor, "StemV", STEM);
    HPDF_Dict_Add(descriptor, "FontFile2", embed_file(fonts, definition));
    return descriptor;
}

static HPDF_Array list_widths(HPDF_Doc pdf, const Face *face)
{
    HPDF_Array widths = memory_or_exit(HPDF_Array_New(pdf->mmgr));
    for (size_t i = 0; i < face->used.count; i++) {
        Glyph glyph = face->used.items[i].glyph;
        HPDF_Array_AddNumber(widths, glyph.id);
        HPDF_Array_AddNumber(widths, glyph.id);
        HPDF_Array_AddNumber(widths, glyph.width);
    }
    return widths;
}

static Bytes map_to_unicode(Arena *arena, const Face *face)
{
    Buffer map = {.arena = arena};
    buffer_add(&map, "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                     "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
                     "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n");
    for (size_t first = 0; first < face->used.count; first += MAP_ENTRIES_AT_ONCE) {
        size_t count = face->used.count - first < MAP_ENTRIES_AT_ONCE ? face->used.count - first : MAP_ENTRIES_AT_ONCE;
        buffer_format(&map, "%zu beginbfchar\n", count);
        for (size_t i = first; i < first + count; i++)
            buffer_format(&map, "<%04X> <%04X>\n", face->used.items[i].glyph.id, face->used.items[i].character);
        buffer_add(&map, "endbfchar\n");
    }
    buffer_add(&map, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n");
    return (Bytes){map.data, map.size};
}

static HPDF_Dict embed_face(const Fonts *fonts, const Face *face, bool italic)
{
    HPDF_Doc pdf = fonts->pdf;
    const char *name = ((HPDF_TTFontDefAttr)face->definition->attr)->base_font;
    HPDF_Dict system = memory_or_exit(HPDF_Dict_New(pdf->mmgr));
    HPDF_Dict_Add(system, "Registry", HPDF_String_New(pdf->mmgr, "Adobe", NULL));
    HPDF_Dict_Add(system, "Ordering", HPDF_String_New(pdf->mmgr, "Identity", NULL));
    HPDF_Dict_AddNumber(system, "Supplement", 0);

    HPDF_Dict glyphs = new_object(pdf, "Font");
    HPDF_Dict_AddName(glyphs, "Subtype", "CIDFontType2");
    HPDF_Dict_AddName(glyphs, "BaseFont", name);
    HPDF_Dict_Add(glyphs, "CIDSystemInfo", system);
    HPDF_Dict_AddName(glyphs, "CIDToGIDMap", "Identity");
    HPDF_Dict_Add(glyphs, "W", list_widths(pdf, face));
    HPDF_Dict_Add(glyphs, "FontDescriptor", describe_face(fonts, face->definition, name, italic));
    HPDF_Array descendants = memory_or_exit(HPDF_Array_New(pdf->mmgr));
    HPDF_Array_Add(descendants, glyphs);

    HPDF_Dict font = new_object(pdf, "Font");
    HPDF_Dict_AddName(font, "Subtype", "Type0");
    HPDF_Dict_AddName(font, "BaseFont", name);
    HPDF_Dict_AddName(font, "Encoding", "Identity-H");
    HPDF_Dict_Add(font, "DescendantFonts", descendants);
    HPDF_Dict_Add(font, "ToUnicode", new_stream(fonts, map_to_unicode(fonts->arena, face)));
    return font;
}

void fonts_embed(const Fonts *fonts, HPDF_Dict resources)
{
    for (unsigned face = 0; face < FACE_COUNT; face++)
        if (fonts->faces[face].definition)
            HPDF_Dict_Add(resources, text_format(fonts->arena, "F%u", face),
                          embed_face(fonts, &fonts->faces[face], face & FACE_ITALIC));
}
