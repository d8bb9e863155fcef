#include "base/encoding.h"

#include <iconv.h>
#include <string.h>

static bool starts_with(Bytes raw, const char *prefix)
{
    return raw.size >= strlen(prefix) && memcmp(raw.data, prefix, strlen(prefix)) == 0;
}

/* Latin and Cyrillic text in UTF-16 has 0 or 4 in most of its high bytes. NULL for any other text. */
static const char *utf16_without_bom(Bytes raw)
{
    enum { SAMPLE_SIZE = 512 };
    size_t pairs = 0, high_first = 0, high_second = 0;
    for (size_t at = 0; at + 1 < raw.size && at < SAMPLE_SIZE; at += 2, pairs++) {
        high_first += raw.data[at] == 0 || raw.data[at] == 4;
        high_second += raw.data[at + 1] == 0 || raw.data[at + 1] == 4;
    }
    if (high_second * 2 > pairs && high_first * 4 < pairs)
        return "UTF-16LE";
    return high_first * 2 > pairs && high_second * 4 < pairs ? "UTF-16BE" : NULL;
}

static bool convert(Arena *arena, const char *encoding, Bytes raw, Bytes *text)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    size_t in_left = raw.size, out_left = raw.size * 3;
    char *converted = arena_alloc(arena, out_left + 1, 1), *in = (char *)raw.data, *out = converted;
    bool done = iconv(converter, &in, &in_left, &out, &out_left) != (size_t)-1;
    iconv_close(converter);
    *text = (Bytes){converted, (size_t)(out - converted)};
    return done;
}

bool encoding_to_utf8(Arena *arena, Bytes raw, Bytes *text, Error *error)
{
    static const char BOM[] = "\xEF\xBB\xBF";
    const char *encoding = starts_with(raw, "\xFF\xFE")   ? "UTF-16LE"
                           : starts_with(raw, "\xFE\xFF") ? "UTF-16BE"
                                                          : utf16_without_bom(raw);
    if (!encoding && !text_is_utf8(raw.data, raw.size))
        encoding = starts_with(raw, BOM) ? "UTF-8" : "CP1251";

    Bytes result = raw;
    if ((encoding && !convert(arena, encoding, raw, &result)) || memchr(result.data, 0, result.size))
        return FAIL(error, ERROR_INPUT, "file.not_text");
    while (starts_with(result, BOM))
        result = (Bytes){result.data + strlen(BOM), result.size - strlen(BOM)};
    *text = result;
    return true;
}
