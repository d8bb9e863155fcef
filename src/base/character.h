/* Single characters of UTF-8 text. */
#ifndef BASE_CHARACTER_H
#define BASE_CHARACTER_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <utf8proc.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

typedef struct {
    int32_t code;
    size_t size; /* In bytes. */
} Character;

/* The first character of a string: all zeros at its end, and U+FFFD for one bad byte. */
static inline Character character_at(const char *text)
{
    int32_t code = (unsigned char)*text;
    if (code < 0x80)
        return (Character){code, code != 0};
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), &code);
    return size > 0 ? (Character){code, (size_t)size} : (Character){REPLACEMENT_CHARACTER, 1};
}

/* Returns the first character's code, and steps over it. */
static inline int32_t character_take(const char **text)
{
    Character character = character_at(*text);
    *text += character.size;
    return character.code;
}

/* Whether it stands for a bad byte, and is not a U+FFFD that was written out. */
static inline bool is_bad_byte(Character character)
{
    return character.code == REPLACEMENT_CHARACTER && character.size == 1;
}

/* Takes a code, or a byte. */
static inline bool is_digit(int32_t character)
{
    return character >= '0' && character <= '9';
}

static inline bool is_continuation_byte(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

#endif
