#include "base/staging.h"

#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void clean_up(void *object)
{
    const Staging *staging = object;
    if (staging->work && !staging->keep_work)
        path_remove(staging->work);
    if (staging->made_folder)
        rmdir(staging->folder); /* Fails, as it should, once results are in it. */
}

bool staging_begin(Arena *arena, const char *folder, Staging **staging, Error *error)
{
    Staging *begun = NEW(arena, Staging);
    *begun = (Staging){.arena = arena, .folder = folder, .made_folder = !path_exists(folder)};
    if (!folder_make(folder, error))
        return false;
    arena_defer(arena, clean_up, begun);
    begun->work = mkdtemp(text_copy(arena, path_join(arena, folder, ".gamexam-XXXXXX")));
    if (!begun->work)
        return file_fail(error, "file.cannot_write", folder);
    begun->fresh = path_join(arena, begun->work, "fresh");
    begun->replaced = path_join(arena, begun->work, "replaced");
    *staging = begun;
    return folder_make(begun->fresh, error) && folder_make(begun->replaced, error);
}

bool staging_write(Arena *scratch, const Staging *staging, const char *name, Bytes contents, Error *error)
{
    const char *path = path_join(scratch, staging->fresh, name);
    Error hidden = {.words = error->words};
    if (folder_make(path_folder(scratch, path), &hidden) && file_write(path, contents, &hidden))
        return true;
    /* The user knows the file by the name that it was to get. */
    errno = hidden.system_code;
    return file_fail(error, "file.cannot_write", path_join(scratch, staging->folder, name));
}

typedef struct {
    const char *from, *to;
} Rename;

static void undo(Staging *staging, const Rename *renames, size_t count)
{
    while (count--)
        if (rename(renames[count].to, renames[count].from) != 0)
            staging->keep_work = true;
}

bool staging_commit(Staging *staging, Error *error)
{
    Arena *arena = staging->arena;
    TextList names;
    if (!folder_list(arena, staging->fresh, &names, error))
        return false;

    LIST(Rename) renames = {0};
    for (size_t i = 0; i < names.count; i++) {
        const char *fresh = path_join(arena, staging->fresh, names.items[i]);
        const char *target = path_join(arena, staging->folder, names.items[i]);
        if (path_exists(target)) {
            bool is_folder = path_is_folder(target);
            if (is_folder != path_is_folder(fresh)) {
                errno = is_folder ? EISDIR : ENOTDIR;
                return file_fail(error, "file.cannot_write", target);
            }
            LIST_PUSH(arena, &renames, (Rename){target, path_join(arena, staging->replaced, names.items[i])});
        }
        LIST_PUSH(arena, &renames, (Rename){fresh, target});
    }
    for (size_t i = 0; i < renames.count; i++) {
        if (rename(renames.items[i].from, renames.items[i].to) != 0) {
            file_fail(error, "file.cannot_write", path_join(arena, staging->folder, path_name(renames.items[i].to)));
            undo(staging, renames.items, i);
            return false;
        }
    }
    return true;
}
