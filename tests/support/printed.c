#include "support/printed.h"

#include "base/file.h"

#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

extern char **environ;

/* Poppler's box round a word of Liberation Serif is 1.1 times its size. */
#define LEAST_HEIGHT (8 * 1.1)
#define MARGIN (10 * 72 / 25.4)
#define TOUCH 0.3

/* Wants success and nothing on standard error. Returns the standard output. */
static const char *run_tool(Fixture *fixture, const char *folder, const char *const *arguments)
{
    const char *paths[] = {path_join(fixture->arena, folder, "out"), path_join(fixture->arena, folder, "err")};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 2; i++)
        posix_spawn_file_actions_addopen(&actions, i + 1, paths[i], O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t child = 0;
    int status = -1;
    if (posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ) != 0)
        fixture_fail("no such program", arguments[0], __FILE__, __LINE__);
    posix_spawn_file_actions_destroy(&actions);
    waitpid(child, &status, 0);

    Bytes output[2];
    for (int i = 0; i < 2; i++)
        assert_done(fixture, file_read(fixture->arena, paths[i], (size_t)64 * MEGABYTE, &output[i], &fixture->error));
    assert_string_equal(output[1].data, "");
    assert_int_equal(status, 0);
    return output[0].data;
}

static double attribute(const char *tag, const char *name)
{
    return strtod(strchr(strstr(tag, name), '"') + 1, NULL);
}

static void read_boxes(Arena *arena, char *html, Printed *printed)
{
    char *rest = NULL;
    for (const char *line = strtok_r(html, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        line += strspn(line, " ");
        if (text_starts_with(line, "<page "))
            LIST_PUSH(arena, &printed->pages, (PrintedPage){attribute(line, "width"), attribute(line, "height")});
        if (!text_starts_with(line, "<word "))
            continue;
        const char *text = strchr(line, '>') + 1;
        LIST_PUSH(arena, &printed->words,
                  (PrintedWord){text_copy_part(arena, text, strcspn(text, "<")), printed->pages.count - 1,
                                attribute(line, "xMin"), attribute(line, "yMin"), attribute(line, "xMax"),
                                attribute(line, "yMax")});
    }
}

static bool overlap(const PrintedWord *one, const PrintedWord *other)
{
    return fmin(one->right, other->right) - fmax(one->left, other->left) > TOUCH &&
           fmin(one->bottom, other->bottom) - fmax(one->top, other->top) > TOUCH;
}

static void check_places(const Printed *printed)
{
    const PrintedWord *words = printed->words.items;
    for (size_t i = 0; i < printed->words.count; i++) {
        const PrintedWord *word = &words[i];
        PrintedPage page = printed->pages.items[word->page];
        if (word->left < MARGIN || word->top < MARGIN || word->right > page.width - MARGIN ||
            word->bottom > page.height - MARGIN)
            fail_msg("\"%s\" is in a margin of page %zu", word->text, word->page + 1);
        if (word->bottom - word->top < LEAST_HEIGHT)
            fail_msg("\"%s\" on page %zu is too small", word->text, word->page + 1);
        for (size_t j = i + 1; j < printed->words.count && words[j].page == word->page; j++)
            if (overlap(word, &words[j]))
                fail_msg("\"%s\" overlaps \"%s\" on page %zu", word->text, words[j].text, word->page + 1);
    }
}

Printed print_and_read(Fixture *fixture, const Doc *doc)
{
    Arena *arena = fixture->arena;
    Printed printed = {0};
    assert_done(fixture, render_pdf(arena, doc, &printed.rendered, &fixture->error));

    const char *temporary = getenv("TMPDIR");
    const char *folder = mkdtemp(text_copy(arena, path_join(arena, temporary ? temporary : "/tmp", "printed-XXXXXX")));
    if (!folder)
        fixture_fail("none", "a temporary folder", __FILE__, __LINE__);
    const char *path = path_join(arena, folder, "doc.pdf");
    assert_done(fixture, file_write(path, printed.rendered.bytes, &fixture->error));
    run_tool(fixture, folder, (const char *const[]){"qpdf", "--check", path, NULL});
    const char *html = run_tool(fixture, folder, (const char *const[]){"pdftotext", "-bbox", path, "-", NULL});
    path_remove(folder);

    read_boxes(arena, text_copy(arena, html), &printed);
    check_places(&printed);
    return printed;
}

size_t printed_count(const Printed *printed, const char *text)
{
    size_t count = 0;
    for (size_t i = 0; i < printed->words.count; i++)
        count += text_equal(printed->words.items[i].text, text);
    return count;
}

const PrintedWord *printed_word(const Printed *printed, const char *text)
{
    for (size_t i = 0; i < printed->words.count; i++)
        if (text_equal(printed->words.items[i].text, text))
            return &printed->words.items[i];
    fixture_fail("no such word", text, __FILE__, __LINE__);
}
