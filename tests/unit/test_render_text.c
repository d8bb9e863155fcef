#include "base/rng.h"
#include "render/render.h"
#include "support/fixture.h"

#include <string.h>

static Section *new_section(Fixture *fixture, Doc **doc)
{
    *doc = doc_new(fixture->arena, fixture->en, "");
    return doc_add_section(*doc, "");
}

static const char *text_of_table(Fixture *fixture, Table *table, size_t width, bool colour)
{
    Doc *doc = NULL;
    section_add_table(new_section(fixture, &doc), table);
    return render_text(fixture->arena, doc, width, colour).data;
}

static void paragraphs_wrap_between_words(void **state)
{
    Fixture *fixture = *state;
    Doc *doc = NULL;
    Section *section = new_section(fixture, &doc);
    section_add_heading(section, 2, "Игра");
    section_add_paragraph(section, PARAGRAPH_BODY, "В куче было ровно " ITALIC_ON "S" ITALIC_OFF "\u00A0камней.");
    section_add_paragraph(section, PARAGRAPH_ITEM, "а) добавить один камень");
    section_add_paragraph(section, PARAGRAPH_ITEM, "б) получить (5, 28)");
    section_add_paragraph(section, PARAGRAPH_BODY, "Only in print")->medium = MEDIUM_PAPER;
    assert_string_equal(render_text(fixture->arena, doc, 20, false).data, "Игра\n"
                                                                          "────\n"
                                                                          "В куче было ровно\n"
                                                                          "S камней.\n"
                                                                          "  а) добавить один\n"
                                                                          "    камень\n"
                                                                          "  б) получить\n"
                                                                          "    (5, 28)\n");
}

static void tables_align_and_merge(void **state)
{
    Fixture *fixture = *state;
    Table *table = table_new(fixture->arena, TABLE_FITTED, 2);
    Cell *row = table_add_head_row(table);
    row[0].text = "Имя";
    row[1].text = "Баллы";
    row = table_add_row(table);
    row[0] = (Cell){.text = "漢字", .align = ALIGN_LEFT};
    row[1] = (Cell){.text = "3", .align = ALIGN_RIGHT};
    row = table_add_row(table);
    row[0] = (Cell){.text = "ignored", .joins_above = true};
    row[1] = (Cell){.text = "7", .marked = true};
    row = table_add_row(table);
    row[0].text = "both";
    row[1].joins_left = true;
    assert_string_equal(text_of_table(fixture, table, 80, false), "  Имя │ Баллы\n"
                                                                  "──────┼───────\n"
                                                                  " 漢字 │     3\n"
                                                                  "      │  [7]\n"
                                                                  "     both\n");
}

static void a_wide_strip_goes_on_with_its_heads(void **state)
{
    Fixture *fixture = *state;
    Table *table = table_new(fixture->arena, TABLE_DENSE, 7);
    table->head_columns = 1;
    Cell *numbers = table_add_row(table), *classes = table_add_row(table);
    numbers[0].text = "S";
    for (size_t i = 1; i < 7; i++) {
        numbers[i].text = text_format(fixture->arena, "%zu", i + 10);
        classes[i] = (Cell){.text = "W1", .marked = i == 6};
    }
    assert_string_equal(text_of_table(fixture, table, 20, false), " S  11  12  13  14\n"
                                                                  "    W1  W1  W1  W1\n"
                                                                  "\n"
                                                                  " S  15  16\n"
                                                                  "    W1 [W1]\n");
}

static void colour_comes_only_when_asked(void **state)
{
    Fixture *fixture = *state;
    Table *table = table_new(fixture->arena, TABLE_DENSE, 1);
    table_add_row(table)[0] = (Cell){.text = "L1", .fill = FILL_SECOND};
    table_add_row(table)[0].text = "\033c";
    assert_string_equal(text_of_table(fixture, table, 80, true), "\033[0;38;5;16;48;5;114m L1 \033[0m\n  c\n");
    assert_string_equal(text_of_table(fixture, table, 80, false), " L1\n  c\n");
}

static void trees_and_boards_are_spelt_out(void **state)
{
    Fixture *fixture = *state;
    Arena *arena = fixture->arena;
    TreeNode *root = tree_add_node(arena, NULL, "4"), *five = tree_add_node(arena, root, "5");
    five->edge_text = "+1";
    five->dashed = true;
    tree_add_node(arena, five, "10")->boxed = true;
    tree_add_node(arena, root, "8");
    Board board = {.points = 6};
    LIST_PUSH(arena, &board.lines, (BoardLine){0, 1, STROKE_RED});
    LIST_PUSH(arena, &board.lines, (BoardLine){2, 5, STROKE_BLUE});
    LIST_PUSH(arena, &board.lines, (BoardLine){0, 3, STROKE_RED});

    Doc *doc = NULL;
    Section *section = new_section(fixture, &doc);
    section_add_tree(section, root);
    section_add_board(section, &board);
    assert_string_equal(render_text(arena, doc, 80, false).data, "4\n"
                                                                 "├╌ +1 → 5\n"
                                                                 "│  └─ [10]\n"
                                                                 "└─ 8\n"
                                                                 "\n"
                                                                 "A board of 6 points.\n"
                                                                 "Red edges: 1-2, 1-4.\n"
                                                                 "Blue edges: 3-6.\n");
}

static size_t count_of(const char *text, char letter)
{
    size_t count = 0;
    for (; *text; text++)
        count += *text == letter;
    return count;
}

static const char *random_words(Arena *arena, Rng *rng)
{
    Buffer text = {.arena = arena};
    for (uint64_t length = rng_below(rng, 70); length > 0; length--)
        buffer_add(&text, rng_below(rng, 9) ? "x" : " ");
    return buffer_text(&text);
}

static void any_table_keeps_to_the_width_and_loses_nothing(void **state)
{
    Fixture *fixture = *state;
    Arena *arena = fixture->arena;
    Rng rng = rng_start("1", "tables");
    for (int trial = 0; trial < 300; trial++) {
        size_t width = 30 + (size_t)rng_below(&rng, 90), letters = 0;
        TableLook look = (TableLook)rng_below(&rng, 3);
        Table *table = table_new(arena, look, 1 + (size_t)rng_below(&rng, 9));
        for (int row = 0; row < 3; row++) {
            Cell *cells = table_add_row(table);
            for (size_t i = 0; i < table->columns; i++) {
                cells[i].text = random_words(arena, &rng);
                letters += count_of(cells[i].text, 'x');
            }
        }
        const char *text = text_of_table(fixture, table, width, false);
        assert_int_equal(count_of(text, 'x'), letters);
        for (; *text; text += strcspn(text, "\n") + 1)
            assert_in_range(text_length(text_copy_part(arena, text, strcspn(text, "\n"))), 0, width);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {FIXTURE_TEST(paragraphs_wrap_between_words),
                                       FIXTURE_TEST(tables_align_and_merge),
                                       FIXTURE_TEST(a_wide_strip_goes_on_with_its_heads),
                                       FIXTURE_TEST(colour_comes_only_when_asked),
                                       FIXTURE_TEST(trees_and_boards_are_spelt_out),
                                       FIXTURE_TEST(any_table_keeps_to_the_width_and_loses_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
