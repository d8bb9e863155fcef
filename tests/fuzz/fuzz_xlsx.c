/* Workbooks. Few changes get past a zip's checksums, so an input that is not a zip is taken for the members of one:
 * a name, a newline and the contents for each, with a NUL between members. */
#include "base/zip.h"
#include "fuzz/grading.h"

#include <zip.h>

static void add_members(Arena *arena, zip_t *archive, Bytes members)
{
    for (const char *at = members.data; at < members.data + members.size; at += strlen(at) + 1) {
        size_t name_size = strcspn(at, "\n");
        zip_source_t *source =
            zip_source_buffer(archive, at + name_size + 1, at[name_size] ? strlen(at + name_size + 1) : 0, 0);
        zip_int64_t index = zip_file_add(archive, text_copy_part(arena, at, name_size), source, 0);
        if (index < 0)
            zip_source_free(source);
        else
            zip_set_file_compression(archive, (zip_uint64_t)index, ZIP_CM_STORE, 0);
    }
}

static Bytes pack(Arena *arena, Bytes members)
{
    zip_source_t *packed = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = zip_open_from_source(packed, ZIP_TRUNCATE, NULL);
    zip_source_keep(packed);
    add_members(arena, archive, members);
    if (zip_close(archive) != 0)
        zip_discard(archive);

    Buffer out = {.arena = arena};
    if (zip_source_open(packed) == 0) {
        char block[4096];
        for (zip_int64_t size; (size = zip_source_read(packed, block, sizeof block)) > 0;)
            buffer_add_bytes(&out, block, (size_t)size);
        zip_source_close(packed);
    }
    zip_source_free(packed);
    return (Bytes){buffer_text(&out), out.size};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    Bytes raw = {text_copy_part(arena, (const char *)data, size), size};
    if (!bytes_are_zip(raw))
        raw = pack(arena, raw);
    fuzz_submissions(arena, "answers.xlsx", raw);
    fuzz_roster(arena, raw);
    arena_free(arena);
    return 0;
}
