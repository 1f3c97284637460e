/* The fuzz targets. scripts/fuzz runs them under libFuzzer, and `make check` replays their corpus.
 */
#pragma once

#include "common/json.h"

/* Each takes any bytes, with a NUL after them, and aborts if a promise breaks. It returns whether
 * the input was accepted. */
typedef bool Fuzz(const char *bytes, size_t length);

Fuzz fuzz_evenings;
Fuzz fuzz_requests, fuzz_arguments, fuzz_formulas, fuzz_dates, fuzz_calendars, fuzz_rules,
    fuzz_imports, fuzz_links, fuzz_markdown, fuzz_vaults, fuzz_tables, fuzz_scripts;
Fuzz fuzz_forms, fuzz_messages;

/* Each name is also a folder of tests/fuzz/corpus. */
static const struct {
    const char *name;
    Fuzz *run;
} fuzz_targets[] = {
    {"evenings", fuzz_evenings}, {"requests", fuzz_requests}, {"arguments", fuzz_arguments},
    {"formulas", fuzz_formulas}, {"dates", fuzz_dates},       {"calendars", fuzz_calendars},
    {"rules", fuzz_rules},       {"imports", fuzz_imports},   {"links", fuzz_links},
    {"markdown", fuzz_markdown}, {"vaults", fuzz_vaults},     {"tables", fuzz_tables},
    {"scripts", fuzz_scripts},   {"forms", fuzz_forms},       {"messages", fuzz_messages},
};

/* Gives `accepted`. A refusal must have a message, in UTF-8, and nothing else may. */
static inline bool fuzz_outcome(bool accepted, const GError *error)
{
    g_assert_true(accepted == !error);
    g_assert_true(!error || (*error->message && g_utf8_validate(error->message, -1, NULL)));
    return accepted;
}
