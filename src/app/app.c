#include "app/app.h"

#include "base/field.h"

App app_start(Arena *arena, Language language)
{
    App app = {.arena = arena};
    app.words = app_wording(&app, language);
    return app;
}

const Wording *app_wording(App *app, Language language)
{
    if (!app->loaded[language])
        app->loaded[language] = wording_load(app->arena, language);
    return app->loaded[language];
}

bool app_language(App *app, const char *code, Language *language, Error *error)
{
    size_t index = 0;
    if (!field_choice((Field){json_keep(app->arena, cJSON_CreateString(code)), "--lang"}, LANGUAGE_CODES, &index,
                      error))
        return false;
    *language = (Language)index;
    return true;
}

void app_notify(App *app, const char *notice)
{
    if (!text_list_has(&app->notices, notice))
        LIST_PUSH(app->arena, &app->notices, text_copy(app->arena, notice));
}
