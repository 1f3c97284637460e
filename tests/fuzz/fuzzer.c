/* libFuzzer's way in to the target that $FUZZ_TARGET names. */
#include "tests/fuzz/fuzz.h"

#include <signal.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void on_trap(int number G_GNUC_UNUSED)
{
    abort();
}

/* g_error() ends in SIGTRAP, for which libFuzzer would not save the input. */
int LLVMFuzzerInitialize(int *argc G_GNUC_UNUSED, char ***argv G_GNUC_UNUSED)
{
    signal(SIGTRAP, on_trap);
    return 0;
}

static Fuzz *chosen_target(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(fuzz_targets); i++)
        if (g_strcmp0(g_getenv("FUZZ_TARGET"), fuzz_targets[i].name) == 0)
            return fuzz_targets[i].run;
    g_error("FUZZ_TARGET must name a folder of tests/fuzz/corpus");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *bytes = g_malloc0(size + 1);

    memcpy(bytes, data, size);
    chosen_target()(bytes, size);
    return 0;
}
