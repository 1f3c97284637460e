/* Reading a die table from its text, and rolling on it. */
#include "plugins/song-of-swords/die_table.h"

#include <stdlib.h>
#include <string.h>

/* A table of no sides, unless the text gives each face from 1 once and in order. */
static DieTable parse(CampaignCall *call, const char *text)
{
    DieTable table = {0};

    while (*text != '\0') {
        char *rest;
        long first = strtol(text, &rest, 10);
        long last = *rest == '-' ? strtol(rest + 1, &rest, 10) : first;

        text = rest;

        const char *result = next_key(call, &text);

        if (first != table.sides + 1 || last < first || last > MAX_FACES || *result == '\0')
            return (DieTable){0};
        while (table.sides < last)
            table.result[table.sides++] = result;
    }
    return table;
}

static void refuse_table(CampaignCall *call, const char *what, const char *die)
{
    host->refuse(call,
                 "%s does not give each face of %s once and in order; write it like "
                 "\"1-3 neck, 4-7 face, 8-10 upper head\"",
                 what, die);
}

DieTable die_table_read(CampaignCall *call, const char *text, const char *what)
{
    DieTable table = parse(call, text);

    if (table.sides == 0)
        refuse_table(call, what, "a die of up to 100 sides");
    return table;
}

DieTable d10_table(CampaignCall *call, const char *rule)
{
    DieTable table = parse(call, host->rule_text(call, rule));

    if (table.sides != D10)
        refuse_table(call, rule, "a d10");
    return table;
}

const char *die_table_roll(CampaignCall *call, const DieTable *table, const char *purpose)
{
    int64_t face = table->sides > 1 ? host->roll(call, 1, table->sides, purpose, NULL) : 1;

    return host->failed(call) ? "" : table->result[face - 1];
}
