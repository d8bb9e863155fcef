#include "app/grade.h"

#include "app/output.h"

bool app_grade(App *app, const GradeRequest *request, Graded *graded, Error *error)
{
    if (!exam_open(app->arena, request->exam, &graded->exam, error))
        return false;
    Language language = graded->exam.heading.language;
    if (request->language && !app_language(app, request->language, &language, error))
        return false;
    graded->words = app_wording(app, language);

    /* A fault in a lone exam file stops the job, and is not one more problem for each submission. */
    const Variant *only = NULL;
    if (!graded->exam.seed && !exam_variant(&graded->exam, 0, &only, error))
        return false;
    GradeOptions options = {.words = graded->words,
                            .remark_words = request->for_files ? graded->words : error->words,
                            .reveal = request->reveal,
                            .self_check = request->self_check,
                            .corrections = request->corrections};
    return gradebook_make(app->arena, &graded->exam, &request->submissions, &options, &app->job, &graded->book, error);
}

bool graded_write(App *app, const Graded *graded, const char *folder, Error *error)
{
    Arena *arena = app->arena;
    const Doc *gradebook = results_gradebook(arena, &graded->book, graded->words);
    const Document documents[] = {
        {"feedback.pdf", render_pdf, .doc = results_feedback(arena, &graded->book, graded->words)},
        {"grades.xlsx", render_xlsx, .doc = gradebook},
        {"grades.csv", render_csv, .doc = gradebook}};
    Output *output = NULL;
    return output_begin(app, folder, &output, error) &&
           output_render(output, &app->job, documents, COUNT_OF(documents), error) &&
           output_write(arena, output, "grades.json", gradebook_json(arena, &graded->book), error) &&
           output_commit(output, NULL, error);
}

bool graded_is_perfect(const Graded *graded)
{
    const Gradebook *book = &graded->book;
    for (size_t i = 0; i < book->results.count; i++) {
        const Result *result = &book->results.items[i];
        for (size_t j = 0; j < result->variant->questions.count; j++)
            if (result->marks[j].points < result->variant->questions.items[j]->points)
                return false;
    }
    return book->results.count > 0 && book->problems.count == 0;
}
