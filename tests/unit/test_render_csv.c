#include "render/render.h"
#include "support/fixture.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static const char *csv_of_row(Fixture *fixture, const Wording *words, const Cell *cells, size_t count)
{
    Doc *doc = doc_new(fixture->arena, words, "");
    Section *section = doc_add_section(doc, "");
    section_add_heading(section, 1, "Not in the file");
    Table *table = table_new(fixture->arena, TABLE_FITTED, count);
    Cell *row = table_add_row(table);
    for (size_t i = 0; i < count; i++)
        row[i] = cells[i];
    section_add_table(section, table);
    section_add_table(section, table);
    Rendered rendered;
    assert_done(fixture, render_csv(fixture->arena, doc, &rendered, &fixture->error));
    return rendered.bytes.data;
}

static void follows_the_language(void **state)
{
    Fixture *fixture = *state;
    const Cell cells[] = {{.text = BOLD_ON "Анна" BOLD_OFF},
                          {.text = "07"},
                          {.is_number = true, .number = 5.0 / 3},
                          {0},
                          {.is_number = true, .number = -2}};
    assert_string_equal(csv_of_row(fixture, fixture->ru, cells, 5), BYTE_ORDER_MARK "Анна;07;1,67;;-2\r\n");
    assert_string_equal(csv_of_row(fixture, fixture->en, cells, 5), BYTE_ORDER_MARK "Анна,07,1.67,,-2\r\n");
}

static void text_stays_text(void **state)
{
    static const char *const CASES[][2] = {{"=1+1", "'=1+1"},
                                           {"+7", "'+7"},
                                           {"-A1", "'-A1"},
                                           {"@SUM(A1)", "'@SUM(A1)"},
                                           {" =A1", "' =A1"},
                                           {"\t=A1", "\"'\t=A1\""},
                                           {ITALIC_ON "=A1" ITALIC_OFF, "'=A1"},
                                           {"1-2", "'1-2"},
                                           {"3/4", "'3/4"},
                                           {"1.5", "'1.5"},
                                           {"12:30", "'12:30"},
                                           {"2 мар", "'2 мар"},
                                           {"a;=A1", "\"a;=A1\""},
                                           {"a,=A1", "\"a,=A1\""},
                                           {"say \"hi\"", "\"say \"\"hi\"\"\""},
                                           {"two\nlines", "\"two\nlines\""},
                                           {"Образцова-Примерова", "Образцова-Примерова"},
                                           {"11А", "11А"},
                                           {"", ""}};
    Fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(csv_of_row(fixture, fixture->ru, &(Cell){.text = CASES[i][0]}, 1),
                            text_format(fixture->arena, BYTE_ORDER_MARK "%s\r\n", CASES[i][1]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {FIXTURE_TEST(follows_the_language), FIXTURE_TEST(text_stays_text)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
