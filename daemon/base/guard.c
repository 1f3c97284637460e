/* Whatever a signal handler reaches here uses no stdio, malloc() or syslog(). */
#include "daemon/base/guard.h"

#include "common/error.h"
#include "common/limits.h"
#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { STACK_BYTES = 128 << 10, NAME_BYTES = 200, TICKS_A_SECOND = 50, SECOND_LOOK_SECONDS = 2 };

#ifndef __has_feature
#define __has_feature(feature)                                                                     \
    0 /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#endif

/* AddressSanitizer keeps freed memory, and pads the rest. */
#if defined __SANITIZE_ADDRESS__ || __has_feature(address_sanitizer)
enum { BUDGET_KIBIBYTES = LIMIT_PLAYER_MEBIBYTES << 12 };
#else
enum { BUDGET_KIBIBYTES = LIMIT_PLAYER_MEBIBYTES << 10 };
#endif

static struct {
    int number;
    const char *what;
    struct sigaction before;
} fatal_signals[] = {
    {.number = SIGSEGV, .what = "crashed (segmentation fault)"},
    {.number = SIGBUS, .what = "crashed (bus error)"},
    {.number = SIGFPE, .what = "crashed (arithmetic error)"},
    {.number = SIGILL, .what = "crashed (illegal instruction)"},
    {.number = SIGTRAP, .what = "crashed (trap)"},
    {.number = SIGSYS, .what = "crashed (bad system call)"},
    {.number = SIGABRT, .what = "crashed (aborted)"},
};

static bool installed;
static Guard *own_guard; /* NULL in the server */

/* Messages that hold a number, written out beforehand. */
static char hung[64];
static char too_slow[160];
static char too_large[160];

/* The rule set's code that is running. The name and the time are those of the outermost hook. */
static volatile sig_atomic_t depth;
static const char *volatile running;
static volatile atomic_llong entered;
static volatile sig_atomic_t alarm_is_set;

/* The running request's budget. */
static volatile sig_atomic_t has_budget;
static volatile sig_atomic_t pauses;
static volatile sig_atomic_t milliseconds_left;
static volatile atomic_llong last_tick; /* by the clock of processor time */
static volatile atomic_long most_kibibytes;
static long first_kibibytes; /* what the process held as it began */

/* ---- The server's side ---- */

Guard *guard_new(void)
{
    Guard *guard =
        mmap(NULL, sizeof *guard, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

    return guard == MAP_FAILED ? NULL : guard;
}

void guard_free(Guard *guard)
{
    munmap(guard, sizeof *guard);
}

void guard_reset(Guard *guard)
{
    guard->stage = STAGE_WORKING;
    guard->cancelled = false;
}

bool guard_doom(Guard *guard)
{
    int expected = STAGE_WORKING;

    return atomic_compare_exchange_strong(&guard->stage, &expected, STAGE_DOOMED);
}

/* ---- Ending the process ---- */

static _Noreturn void end_process(ErrorCode code, const char *why)
{
    if (own_guard) {
        stpcpy(own_guard->last_words, why);
        own_guard->code = code;
    } else {
        G_GNUC_UNUSED ssize_t written = write(STDERR_FILENO, why, strlen(why));

        written = write(STDERR_FILENO, "\n", 1);
    }
    _exit(EXIT_BROKEN);
}

/* ---- Rule sets ---- */

static long long milliseconds_by(clockid_t clock)
{
    struct timespec now;

    clock_gettime(clock, &now);
    return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

static char *append_name(char *end, const char *name)
{
    for (int i = 0; i < NAME_BYTES && name[i]; i++)
        *end++ = g_ascii_isprint(name[i]) ? name[i] : '?';
    return end;
}

static _Noreturn void blame_rule_set(const char *what)
{
    char message[sizeof own_guard->last_words];
    char *end = stpcpy(message, "the rule set ");

    depth = 0; /* a second fault is then not reported again */
    end = stpcpy(append_name(end, running), " ");
    end = stpcpy(end, what);
    stpcpy(end, ", and nothing of its work was kept; mend, update or remove it");
    end_process(ERROR_RULE_SET, message);
}

/* A fault of our own goes where it would have gone: to a core dump, or to a sanitizer. */
static void on_fatal_signal(int number, siginfo_t *info, void *context G_GNUC_UNUSED)
{
    for (size_t i = 0; i < G_N_ELEMENTS(fatal_signals); i++) {
        if (fatal_signals[i].number != number)
            continue;
        if (depth > 0)
            blame_rule_set(fatal_signals[i].what);
        sigaction(number, &fatal_signals[i].before, NULL);
    }
    /* A bad access happens again on return, and so keeps its address. */
    if (info->si_code <= 0 || (number != SIGSEGV && number != SIGBUS))
        raise(number);
}

/* Whether a budget has shrunk since this was last asked. A player's hook that is still at work, on
 * a machine that is busy, is left to meet its budget, so that the rule set is not blamed. */
static bool is_spending_budget(void)
{
    static sig_atomic_t left_then;
    bool is_spending = has_budget && milliseconds_left != left_then;

    left_then = milliseconds_left;
    return is_spending;
}

/* alarm() counts only whole seconds. Zero stops it. */
static void ring_in(long long milliseconds)
{
    struct timeval wait = {milliseconds / 1000, milliseconds % 1000 * 1000};

    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = wait}, NULL);
}

/* The alarm is set once, by a request's first hook. If a later hook runs when it rings, it is set
 * again for the time that this one has left. */
static void on_alarm(int number G_GNUC_UNUSED)
{
    alarm_is_set = depth > 0;
    if (!alarm_is_set)
        return;

    long long left = entered + LIMIT_HOOK_SECONDS * 1000LL - milliseconds_by(CLOCK_MONOTONIC);

    if (left <= 0 && !is_spending_budget())
        blame_rule_set(hung);
    ring_in(left > 0 ? left : SECOND_LOOK_SECONDS * 1000LL);
}

static void on_exit_called(void)
{
    if (depth > 0)
        blame_rule_set("called exit()");
}

void guard_enter(const char *rule_set)
{
    if (depth == 0) {
        running = rule_set;
        entered = milliseconds_by(CLOCK_MONOTONIC);
    }
    depth++;
    if (installed && !alarm_is_set) {
        alarm_is_set = true;
        ring_in(LIMIT_HOOK_SECONDS * 1000LL);
    }
}

void guard_leave(void)
{
    depth--;
}

bool guard_survives(void (*work)(const char *argument), const char *argument)
{
    pid_t child = installed ? fork() : -1;
    int status = 0;

    if (child == 0) {
        static Guard unread;

        own_guard = &unread;
        alarm_is_set = false; /* a child inherits no alarm */
        guard_enter("");
        work(argument);
        _exit(0);
    }
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return status == 0;
}

/* ---- Budgets: they count processor time, so that a busy machine refuses nobody ---- */

/* The most memory that this process has held. */
static long peak_kibibytes(void)
{
    struct rusage usage = {0};

    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static bool is_budget_running(void)
{
    return has_budget && pauses == 0 && !(own_guard && own_guard->stage == STAGE_KEEPING);
}

/* A request can take much memory between two ticks, so this is also called as its work ends. */
static void check_memory(void)
{
    if (is_budget_running() && peak_kibibytes() > most_kibibytes)
        end_process(ERROR_LIMIT, too_large);
}

/* The time is read, and not counted in ticks: on a busy machine they come early or late. */
static void on_tick(int number G_GNUC_UNUSED)
{
    long long now = milliseconds_by(CLOCK_PROCESS_CPUTIME_ID);
    int spent = (int)(now - atomic_exchange(&last_tick, now));

    if (!is_budget_running())
        return;
    milliseconds_left -= spent;
    if (milliseconds_left <= 0)
        end_process(ERROR_LIMIT, too_slow);
    check_memory();
}

void guard_begin_budget(void)
{
    struct timeval tick = {.tv_usec = G_USEC_PER_SEC / TICKS_A_SECOND};

    milliseconds_left = LIMIT_PLAYER_SECONDS * 1000;
    last_tick = milliseconds_by(CLOCK_PROCESS_CPUTIME_ID);
    /* A game master's request may have left the peak higher, but a player's never raises the bar.
     */
    most_kibibytes = MAX(peak_kibibytes(), first_kibibytes + BUDGET_KIBIBYTES);
    has_budget = true;
    setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
}

void guard_pause_budget(void)
{
    pauses++;
}

void guard_resume_budget(void)
{
    pauses--;
}

void guard_begin_keeping(void)
{
    int expected = STAGE_WORKING;

    check_memory();
    if (own_guard && !atomic_compare_exchange_strong(&own_guard->stage, &expected, STAGE_KEEPING) &&
        expected == STAGE_DOOMED)
        _exit(EXIT_BROKEN);
}

/* ---- Beginning and ending ---- */

static void write_messages(void)
{
    static const char overdrawn[] =
        "a player's request is limited to %d %s; nothing was changed, so ask for less at once";

    g_snprintf(hung, sizeof hung, "hung (a hook ran for %d seconds)", LIMIT_HOOK_SECONDS);
    g_snprintf(too_slow, sizeof too_slow, overdrawn, LIMIT_PLAYER_SECONDS, "seconds of work");
    g_snprintf(too_large, sizeof too_large, overdrawn, LIMIT_PLAYER_MEBIBYTES, "MiB of memory");
}

void guard_install(Guard *guard)
{
    /* A stack of its own lets a fault's handler run when a hook has overflowed the usual one. The
     * timers' handlers must stay off it: there AddressSanitizer calls malloc() before _exit(), and
     * hangs if the timer has interrupted malloc(). */
    static char stack[STACK_BYTES];
    struct sigaction fatal = {.sa_sigaction = on_fatal_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    struct sigaction hook = {.sa_handler = on_alarm, .sa_flags = SA_RESTART};
    struct sigaction budget = {.sa_handler = on_tick, .sa_flags = SA_RESTART};

    own_guard = guard;
    first_kibibytes = peak_kibibytes();
    /* A forked process has its parent's handlers. */
    if (installed)
        return;
    installed = true;
    write_messages();
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    sigfillset(&fatal.sa_mask);
    for (size_t i = 0; i < G_N_ELEMENTS(fatal_signals); i++)
        sigaction(fatal_signals[i].number, &fatal, &fatal_signals[i].before);
    sigaction(SIGALRM, &hook, NULL);
    sigaction(SIGPROF, &budget, NULL);
    atexit(on_exit_called);
}

void guard_rest(void)
{
    check_memory();
    if (alarm_is_set)
        ring_in(0);
    if (has_budget)
        setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
    alarm_is_set = false;
    has_budget = false;
}
