/* Which variants a short answer would be right for. It hints at copying, or at a wrong variant number. */
#ifndef GRADE_OTHER_KEYS_H
#define GRADE_OTHER_KEYS_H

#include "base/map.h"
#include "exam/exam.h"

/* Indexes of variants, ascending. */
typedef LIST(size_t) VariantSet;

/* Start with the first three fields. The stored keys are read when first needed, and no variant is solved for them. */
typedef struct {
    const Exam *exam;
    const Wording *words;
    Map sets;
    const cJSON **answers; /* Of each variant's key. */
} OtherKeys;

/* NULL if the answer is no variant's key, or if this kind of answer has too few values for a match to mean much. */
const VariantSet *other_keys_matching(OtherKeys *keys, Arena *scratch, const Question *question, const cJSON *answer);
/* "03, 17"; only the first few of many. */
const char *variant_set_text(Arena *arena, const VariantSet *set);
VariantSet variant_set_common(Arena *arena, const VariantSet *left, const VariantSet *right);

#endif
