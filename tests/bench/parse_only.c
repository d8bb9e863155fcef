/* The baseline for grading: cJSON only parses a file of submissions, be it a list or one per line. */
#include <cjson/cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NULL if the file cannot be read. */
static char *read_file(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    long end = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *text = end >= 0 && fseek(file, 0, SEEK_SET) == 0 ? calloc((size_t)end + 1, 1) : NULL;
    *size = text ? fread(text, 1, (size_t)end, file) : 0;
    fclose(file);
    return text;
}

/* -1 if the text is not JSON. */
static long count_submissions(const char *text, size_t size)
{
    long count = 0;
    for (const char *at = text; *(at += strspn(at, " \t\r\n"));) {
        cJSON *value = cJSON_ParseWithLengthOpts(at, size - (size_t)(at - text), &at, 0);
        if (!value)
            return -1;
        count += cJSON_IsArray(value) ? cJSON_GetArraySize(value) : 1;
        cJSON_Delete(value);
    }
    return count;
}

int main(int argc, char **argv)
{
    size_t size = 0;
    char *text = argc == 2 ? read_file(argv[1], &size) : NULL;
    long count = text ? count_submissions(text, size) : -1;
    free(text);
    if (count < 0) {
        fputs("usage: parse_only FILE, where FILE is JSON\n", stderr);
        return 2;
    }
    printf("%ld submissions\n", count);
    return 0;
}
