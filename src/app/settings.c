#include "app/settings.h"

static const char *const FORMAT_NAMES[] = {"pdf", "xlsx", "json", "html", "moodle", NULL};

static Field option(Arena *arena, const cJSON *options, const char *name)
{
    return (Field){json_member(options, name), text_format(arena, "--%s", name)};
}

static bool read_formats(Arena *arena, Field field, bool formats[FORMAT_COUNT], Error *error)
{
    const char *list = "pdf,xlsx,json";
    if (!field_text(arena, field, TASK_MAX_TEXT, &list, error))
        return false;
    TextList names = text_split(arena, text_fold(arena, list), ", ");
    if (!names.count)
        LIST_PUSH(arena, &names, list); /* For the error that names the choices. */
    for (size_t i = 0; i < names.count; i++) {
        size_t format = 0;
        Field item = {json_keep(arena, cJSON_CreateString(names.items[i])), field.place};
        if (!field_choice(item, FORMAT_NAMES, &format, error))
            return false;
        formats[format] = true;
    }
    return true;
}

bool settings_read(Arena *arena, const cJSON *options, Settings *settings, Error *error)
{
    static const char *const DEPTH_NAMES[] = {"short", "normal", "full", NULL};
    static const char *const PAPER_NAMES[] = {"single", "duplex", "two-up", NULL};
    static const Flow PAPER_FLOWS[] = {FLOW_NEW_PAGE, FLOW_NEW_SHEET, FLOW_TWO_UP};
    size_t language = 0, depth = KEY_NORMAL, paper = 1;
    *settings = (Settings){0};
    if (!field_choice(option(arena, options, "lang"), LANGUAGE_CODES, &language, error) ||
        !read_formats(arena, option(arena, options, "format"), settings->formats, error) ||
        !field_choice(option(arena, options, "key"), DEPTH_NAMES, &depth, error) ||
        !field_choice(option(arena, options, "paper"), PAPER_NAMES, &paper, error) ||
        !field_boolean(option(arena, options, "self-check"), &settings->self_check, error))
        return false;
    settings->depth = (KeyDepth)depth;
    settings->flow = PAPER_FLOWS[paper];
    return !settings->self_check || settings->formats[FORMAT_HTML] ||
           FAIL(error, ERROR_INPUT, "generate.self_check_needs_html");
}

cJSON *settings_merge(Arena *arena, const cJSON *earlier, const cJSON *options)
{
    cJSON *merged = json_keep(arena, cJSON_IsObject(earlier) ? cJSON_Duplicate(earlier, true) : cJSON_CreateObject());
    for (const cJSON *member = cJSON_IsObject(options) ? options->child : NULL; member; member = member->next)
        json_set(merged, member->string, cJSON_Duplicate(member, true));
    return merged;
}

cJSON *settings_apply(Arena *arena, const cJSON *options, const cJSON *source)
{
    static const struct {
        const char *option, *field;
    } OVERRIDES[] = {{"lang", "language"}, {"title", "title"}, {"class", "class"}, {"date", "date"}};
    cJSON *copy = json_keep(arena, cJSON_Duplicate(source, true));
    for (size_t i = 0; i < COUNT_OF(OVERRIDES) && cJSON_IsObject(copy); i++) {
        const cJSON *value = json_member(options, OVERRIDES[i].option);
        if (value)
            json_set(copy, OVERRIDES[i].field, cJSON_Duplicate(value, true));
    }
    return copy;
}
