/* Linked into a learner's C or C++ program, and compiled as the same language. */
#include <stdio.h>
#ifdef __linux__
#include <sys/resource.h>
#endif

__attribute__((constructor)) static void prepare(void) {
    /* What was printed before a crash or a time-out would otherwise be lost with the buffer. */
    setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __linux__
    /* Room for deep recursion, as at the judge, but not for a queue that fills the machine. */
    struct rlimit stack = {120u << 20, 120u << 20}, data = {2048u << 20, 2048u << 20};
    setrlimit(RLIMIT_STACK, &stack);
    setrlimit(RLIMIT_DATA, &data);
#endif
}
