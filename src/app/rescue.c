#include "app/rescue.h"

#include "base/file.h"
#include "base/map.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

enum { CHECKSUM_WIDTH = 9, MAX_WRITTEN_SIZE = 1024 * MEGABYTE };

typedef struct {
    App *app;
    Staging *staging;
    const char *checksums;
    Map written;             /* A file's name to its line in the list. */
    const char *kept_folder; /* Its name, chosen when it is first needed. */
    Arena *scratch;
} Rescue;

const char *checksum_line(Arena *arena, const char *name, Bytes contents)
{
    return text_format(arena, "%08lx %s", crc32_z(0, (const Bytef *)contents.data, contents.size), name);
}

/* Without a list, every file counts as the user's. */
static void read_list(Rescue *rescue)
{
    Arena *arena = rescue->app->arena;
    Error ignored = {.words = rescue->app->words};
    Bytes list = {0};
    if (!file_read(arena, path_join(arena, rescue->staging->replaced, rescue->checksums), MAX_WRITTEN_SIZE, &list,
                   &ignored))
        return;
    TextList lines = text_split(arena, list.data, "\r\n");
    for (size_t i = 0; i < lines.count; i++)
        if (strlen(lines.items[i]) > CHECKSUM_WIDTH)
            *map_slot_text(&rescue->written, lines.items[i] + CHECKSUM_WIDTH) = text_copy(arena, lines.items[i]);
}

static bool is_as_written(Rescue *rescue, const char *name, const char *path)
{
    const char *line = map_get_text(&rescue->written, name);
    Error ignored = {.words = rescue->app->words};
    Bytes contents = {0};
    arena_reset(rescue->scratch);
    return line && file_read(rescue->scratch, path, MAX_WRITTEN_SIZE, &contents, &ignored) &&
           text_equal(line, checksum_line(rescue->scratch, name, contents));
}

static const char *kept_folder(Rescue *rescue)
{
    Arena *arena = rescue->app->arena;
    for (int number = 1; !rescue->kept_folder; number++) {
        const char *name = text_format(arena, "kept-%d", number);
        rescue->kept_folder = path_exists(path_join(arena, rescue->staging->root, name)) ? NULL : name;
    }
    return rescue->kept_folder;
}

static bool rescue_file(Rescue *rescue, const char *name, const char *path)
{
    App *app = rescue->app;
    if (text_equal(name, rescue->checksums) || is_as_written(rescue, name, path))
        return true;
    const char *root = rescue->staging->root, *folder = rescue->staging->folder;
    bool displaced = path_exists(path_join(app->arena, root, name)) || map_get_text(&rescue->written, name);
    const char *new_name = displaced ? path_join(app->arena, kept_folder(rescue), name) : name;
    const char *target = path_join(app->arena, root, new_name);
    Error ignored = {.words = app->words};
    if (!folder_make(path_folder(app->arena, target), &ignored) || rename(path, target) != 0)
        return false;
    if (displaced)
        app_notify(app, SAY(app->arena, app->words, "generate.kept", TEXT("from", path_join(app->arena, folder, name)),
                            TEXT("to", path_join(app->arena, folder, new_name))));
    return true;
}

static bool rescue_tree(Rescue *rescue, const char *name)
{
    Arena *arena = rescue->app->arena;
    const char *path = path_join(arena, rescue->staging->replaced, name);
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISDIR(status.st_mode))
        return rescue_file(rescue, name, path);
    Error ignored = {.words = rescue->app->words};
    TextList names = {0};
    bool whole = folder_list(arena, path, &names, &ignored);
    for (size_t i = 0; i < names.count; i++)
        whole = rescue_tree(rescue, path_join(arena, name, names.items[i])) && whole;
    return whole;
}

void rescue_users_files(App *app, Staging *staging, const char *checksums)
{
    Rescue rescue = {app, staging, checksums, {.arena = app->arena}, NULL, arena_child(app->arena)};
    read_list(&rescue);
    if (rescue_tree(&rescue, ""))
        return;
    staging->keep_work = true;
    app_notify(app, SAY(app->arena, app->words, "generate.not_moved", TEXT("folder", staging->replaced)));
}
