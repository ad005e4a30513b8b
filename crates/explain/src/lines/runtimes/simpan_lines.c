/* Counts and times a program's lines. lines/mod.rs describes it, and sets the constants. It is
 * compiled as C or as C++, whichever the program is. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PROBES = 1, TIMER = 1, SITES = 1, VARIABLES = 1 };

volatile int simpan_current;
volatile unsigned long long simpan_counts[PROBES];
unsigned long long simpan_steps;
int simpan_chosen[SITES];
static unsigned long long times[PROBES];
/* The value that is being written down. What does not fit is lost, and then it is no JSON. */
static char value[1 << 16];
static size_t length;

void simpan_stop(void) { _Exit(3); }

static void append(const char *text) {
    if (length + 2 + strlen(text) >= sizeof value) return;
    if (length && value[length - 1] != '[' && *text != ']') value[length++] = ',';
    length += (size_t)sprintf(value + length, "%s", text);
}

void simpan_mark(char mark) { append(mark == '[' ? "[" : "]"); }

void simpan_number(long double number) {
    char text[64];
    int is_whole = number > -9e18 && number < 9e18 && number == (long long)number;
    if (is_whole) snprintf(text, sizeof text, "%lld", (long long)number);
    else snprintf(text, sizeof text, "%.12g", (double)number);
    append(text);
}

void simpan_letter(long double letter) {
    const char text[] = {'"', (char)letter, '"', 0};
    if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') simpan_number(letter);
    else append(text);
}

int simpan_saw(int probe, int variable) {
    static unsigned long long shown[VARIABLES], told[PROBES][VARIABLES];
    unsigned long long hash = 1;
    for (size_t i = 0; i < length; i++) hash = (hash ^ (unsigned char)value[i]) * 1099511628211ULL;
    if (shown[variable] != hash || told[probe][variable] != hash)
        fprintf(stderr, "\nsimpan-saw %d %d %d %s\n", probe, variable, simpan_current, shown[variable] != hash ? value : "");
    shown[variable] = told[probe][variable] = hash;
    length = 0;
    return probe;
}

/* Whether the program has an argument, which then is ours. */
static int choose(int count, char **arguments) {
    int first = 0, one = 0, second = 0, other = 0;
    if (count < 2) return 0;
    sscanf(arguments[1], "simpan:%llu:%d:%d:%d:%d", &simpan_steps, &first, &one, &second, &other);
    simpan_chosen[second] = other;
    simpan_chosen[first] = one;
    return 1;
}

/* It takes no memory from the heap, which the program may be in the middle of using. */
__attribute__((destructor)) static void report(void) {
    static char line[PROBES * 42 + 32];
    int end = sprintf(line, "\nsimpan-lines");
    for (int i = 0; i < PROBES; i++) end += sprintf(line + end, " %.0f:%.0f", (double)simpan_counts[i], (double)times[i]);
    sprintf(line + end, "\n");
    fputs(line, stderr);
    fflush(stderr);
}

/* `now` is in microseconds. */
static void sample(unsigned long long now) {
    static unsigned long long last, reported;
    if (!last) last = reported = now;
    times[simpan_current] += now - last;
    last = now;
    if (now - reported > 250000) {
        reported = now;
        report();
    }
}

#ifdef _WIN32
#include <windows.h>

static DWORD WINAPI tick(LPVOID unused) {
    (void)unused;
    for (;; Sleep(1)) sample(1000ULL * GetTickCount());
    return 0;
}

__attribute__((constructor(102))) static void start(void) {
    choose(__argc, __argv);
    if (TIMER) CreateThread(NULL, 0, tick, NULL, 0, NULL);
}
#else
#include <signal.h>
#include <sys/time.h>
#include <time.h>

static void tick(int unused) {
    struct timespec now;
    (void)unused;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    sample(1000000ULL * now.tv_sec + now.tv_nsec / 1000);
}

static void crashed(int unused) {
    (void)unused;
    report();
    simpan_stop();
}

/* The C libraries of Linux and macOS hand a constructor the arguments of `main`. */
__attribute__((constructor(102))) static void start(int count, char **arguments) {
    static const int crashes[] = {SIGABRT, SIGILL, SIGFPE, SIGSEGV, SIGBUS};
    static struct sigaction action;
    const struct itimerval often = {{0, 1000}, {0, 1000}};
    action.sa_handler = crashed;
    action.sa_flags = SA_ONSTACK;
    if (choose(count, arguments))
        for (unsigned i = 0; i < sizeof crashes / sizeof *crashes; i++) sigaction(crashes[i], &action, NULL);
    action.sa_handler = tick;
    action.sa_flags = SA_RESTART;
    if (TIMER && sigaction(SIGPROF, &action, NULL) == 0) setitimer(ITIMER_PROF, &often, NULL);
}
#endif
