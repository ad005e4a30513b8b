/* The parts of Microsoft's C library that learners use, on top of the standard one.
 * The build defines SIMPAN_<name> for each name that a source uses and does not define itself. */
#ifndef SIMPAN_MICROSOFT_H
#define SIMPAN_MICROSOFT_H
#include <stdio.h>
#include <string.h>

static inline char *simpan_gets(char *line, size_t size) {
    if (!fgets(line, (int)size, stdin)) return NULL;
    line[strcspn(line, "\r\n")] = '\0';
    return line;
}

#ifdef SIMPAN_gets
#define gets(line) simpan_gets(line, 0x7fffffff)
#endif

#ifndef _WIN32
/* The last of one or two arguments: a size may come first, or be left out for an array. */
#define SIMPAN_SECOND(a, b, ...) b
#define SIMPAN_LAST(first, ...) SIMPAN_SECOND(first, ##__VA_ARGS__, first, )

/* The sizes have been taken out of the calls of these three. */
#ifdef SIMPAN_scanf_s
#define scanf_s scanf
#endif
#ifdef SIMPAN_sscanf_s
#define sscanf_s sscanf
#endif
#ifdef SIMPAN_fscanf_s
#define fscanf_s fscanf
#endif
#ifdef SIMPAN_printf_s
#define printf_s printf
#endif
#ifdef SIMPAN_sprintf_s
#define sprintf_s snprintf
#ifdef __cplusplus
template <size_t Size, class... Values>
int snprintf(char (&buffer)[Size], const char *format, Values... values) {
    return snprintf(buffer, Size, format, values...);
}
#endif
#endif
#ifdef SIMPAN_strcpy_s
#define strcpy_s(to, ...) (strcpy(to, SIMPAN_LAST(__VA_ARGS__)), 0)
#endif
#ifdef SIMPAN_strcat_s
#define strcat_s(to, ...) (strcat(to, SIMPAN_LAST(__VA_ARGS__)), 0)
#endif
#ifdef SIMPAN_memcpy_s
#define memcpy_s(to, size, from, count) (memcpy(to, from, count), 0)
#endif
#ifdef SIMPAN_strtok_s
#define strtok_s strtok_r
#endif
#ifdef SIMPAN_gets_s
#define gets_s(line, ...) simpan_gets(line, SIMPAN_LAST(sizeof(line), ##__VA_ARGS__))
#endif
#ifdef SIMPAN_fopen_s
#define fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#endif
#ifdef SIMPAN_freopen_s
#define freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))
#endif
#ifdef SIMPAN___int64
#define __int64 long long
#endif
#ifdef SIMPAN__countof
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#endif
#endif
#endif
