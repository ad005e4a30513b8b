/* Linked into every C and C++ program on Unix. When the program crashes or is stopped, this
 * flushes what it has printed and tells the runner, on standard error, what the signal does not:
 * that the stack overflowed, or that an allocation had just failed. */
#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

static uintptr_t stack_top;
static char spare_stack[1 << 16];

#define TELL(words) ((void)!write(2, "\nsimpan: " words "\n", sizeof("\nsimpan: " words "\n") - 1))

static int is_past_stack(uintptr_t address) {
    /* One frame can reach far past the end, but nothing else is mapped that near. */
    const uintptr_t reach = (uintptr_t)1 << 32;
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) != 0 || address > stack_top) return 0;
    return stack_top - address > stack.rlim_cur / 2 && stack_top - address < stack.rlim_cur + reach;
}

static void last_words(int number, siginfo_t *info, void *context) {
    (void)context;
    if (number == SIGSEGV || number == SIGBUS) {
        if (is_past_stack((uintptr_t)info->si_addr)) TELL("stack overflow");
        else if (errno == ENOMEM) TELL("out of memory");
    }
    /* Not safe in a handler, but the program is ending, and the runner kills one that hangs. */
    fflush(NULL);
    raise(number);
}

__attribute__((constructor(101))) static void listen_for_last_words(void) {
    static const int signals[] = {SIGTERM, SIGABRT, SIGILL, SIGTRAP, SIGFPE, SIGSEGV, SIGBUS};
    static struct sigaction action;
    static stack_t spare;
    unsigned count = sizeof signals / sizeof *signals;
    stack_top = (uintptr_t)__builtin_frame_address(0);
#ifdef SIMPAN_SANITIZED
    count -= 3; /* The sanitizer has more to say about the last three. */
#else
    spare.ss_sp = spare_stack;
    spare.ss_size = sizeof spare_stack;
    sigaltstack(&spare, NULL);
#endif
    action.sa_sigaction = last_words;
    action.sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_NODEFER);
    for (unsigned i = 0; i < count; i++) sigaction(signals[i], &action, NULL);
}
