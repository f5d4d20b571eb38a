/* Preloaded, this sets a program's clock to the seconds in TEST_CLOCK. */
#define _GNU_SOURCE
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

int clock_gettime(clockid_t clock, struct timespec *time) {
    int status = syscall(SYS_clock_gettime, clock, time);
    if (clock == CLOCK_REALTIME) {
        time->tv_sec = atoll(getenv("TEST_CLOCK"));
    }
    return status;
}
