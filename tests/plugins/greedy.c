/* A rule set that takes just as much time or memory as it is asked to. */
#include <campaignd/plugin.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const CampaignHost *host;

static int64_t milliseconds_by(clockid_t clock)
{
    struct timespec now;

    clock_gettime(clock, &now);
    return now.tv_sec * INT64_C(1000) + now.tv_nsec / 1000000;
}

/* It is counted in processor time, and so is the same on any machine. */
static void work_for(int64_t milliseconds)
{
    int64_t end = milliseconds_by(CLOCK_THREAD_CPUTIME_ID) + milliseconds;

    while (milliseconds_by(CLOCK_THREAD_CPUTIME_ID) < end)
        continue;
}

static void sleep_for(int64_t milliseconds)
{
    struct timespec left = {milliseconds / 1000, milliseconds % 1000 * 1000000};

    while (nanosleep(&left, &left) != 0)
        continue;
}

static void spin(CampaignCall *call)
{
    host->tell(call, "greedy.spin", "The wheel turns");
    work_for(host->arg(call, "amount"));
}

/* Only a sanitizer defines it. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
__attribute__((weak)) int
__sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                          void (*on_free)(const volatile void *));
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void die_on_free(const volatile void *memory)
{
    (void)memory;
    _exit(EXIT_FAILURE);
}

static void die_on_malloc(const volatile void *memory, size_t size)
{
    (void)size;
    die_on_free(memory);
}

/* It works until a signal handler ends the process. A handler may interrupt malloc(), and would
 * hang if it used the heap then. So under a sanitizer any such use ends the process, with no last
 * words. */
static void grind(CampaignCall *call)
{
    host->tell(call, "greedy.grind", "The mill turns");
    if (__sanitizer_install_malloc_and_free_hooks)
        __sanitizer_install_malloc_and_free_hooks(die_on_malloc, die_on_free);
    for (;;)
        work_for(1000);
}

/* Each chest points to the one before it. They are kept until the next hoard, so that the request
 * ends as soon as it has them all. */
static void hoard(CampaignCall *call)
{
    static void **last;

    while (last) {
        void **before = *last;

        free(last);
        last = before;
    }
    for (int64_t left = host->arg(call, "amount"); left > 0; left--) {
        void **chest = malloc(1 << 20);

        if (!chest)
            abort();
        memset(chest, 1, 1 << 20);
        *chest = last;
        last = chest;
    }
    host->say(call, "The chests are full");
}

static void bury(CampaignCall *call)
{
    host->tell(call, "greedy.bury", "A pit is dug");
    hoard(call);
}

/* An award takes a millisecond for each XP that the character has: of work if that is their motto,
 * and else of sleep. */
static void award(CampaignCall *call, CampaignId who, int64_t amount)
{
    const char *motto = host->get_text(call, who, "motto");

    (motto && strcmp(motto, "work") == 0 ? work_for : sleep_for)(host->get(call, who, "xp"));
    host->add(call, who, "marks", amount);
}

static const CampaignParam amount[] = {
    CAMPAIGN_PARAM("amount", CAMPAIGN_NUMBER, CAMPAIGN_ARGUMENT, "milliseconds, or MiB"),
    CAMPAIGN_END,
};

enum { PLAYERS_WRITE = CAMPAIGN_WRITES | CAMPAIGN_PLAYERS };

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("spin", spin, PLAYERS_WRITE, amount, "Take time", "spin 1"),
    CAMPAIGN_COMMAND("grind", grind, PLAYERS_WRITE, NULL, "Take all time", "grind"),
    CAMPAIGN_COMMAND("hoard", hoard, CAMPAIGN_PLAYERS, amount, "Take memory", "hoard 1"),
    CAMPAIGN_COMMAND("bury", bury, PLAYERS_WRITE, amount, "Take memory, and write", "bury 1"),
    CAMPAIGN_END,
};

static const CampaignPlugin plugin = {CAMPAIGN_PLUGIN_HEAD, .id = "greedy", .commands = commands,
                                      .award = award};

const CampaignPlugin *campaign_plugin(const CampaignHost *offered)
{
    host = offered;
    return &plugin;
}
