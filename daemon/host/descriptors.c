#include "daemon/host/descriptors.h"

/* The sizes of ABI 1's first release. Descriptors may be longer, but never shorter. */
#define SIZE_THROUGH(type, member) (offsetof(type, member) + sizeof(((type *)0)->member))
#define LEAST_PLUGIN offsetof(CampaignPlugin, begin)
#define LEAST_COMMAND SIZE_THROUGH(CampaignCommand, example)
#define LEAST_PARAM SIZE_THROUGH(CampaignParam, help)

enum {
    PARAM_FLAGS = CAMPAIGN_POSITIONAL | CAMPAIGN_REQUIRED | CAMPAIGN_MANY | CAMPAIGN_ANYONE,
    COMMAND_FLAGS = CAMPAIGN_WRITES | CAMPAIGN_PLAYERS,
};

/* Copies the descriptor at *at, and moves on by its own size. False at the end of a list. */
static bool take(const char **at, void *copy, size_t size)
{
    size_t offered = 0;

    if (*at)
        memcpy(&offered, *at, sizeof offered);
    memset(copy, 0, size);
    if (offered == 0)
        return false;
    memcpy(copy, *at, MIN(offered, size));
    *at += offered;
    return true;
}

static bool is_word(const char *text, const char *punctuation)
{
    if (!text || !g_ascii_islower(*text))
        return false;
    for (; *text; text++)
        if (!g_ascii_islower(*text) && !g_ascii_isdigit(*text) && !strchr(punctuation, *text))
            return false;
    return true;
}

static bool is_text(const char *text)
{
    return text && g_utf8_validate(text, -1, NULL);
}

static bool check_param(const CampaignParam *param, const char *command, GError **error)
{
    /* The global options of release 1.0. Later ones yield to a parameter of their name. */
    static const char *const reserved[] = {"campaign", "options", "session", "dice", "force",
                                           "secret",   "once",    "as",      "json", "csv",
                                           "help",     "dry_run", "c",       "m",    NULL};

    if (param->size < LEAST_PARAM || !is_word(param->name, "_") || !is_text(param->help))
        return fail(error, ERROR_FILE, "a parameter of '%s' lacks its size, name or help", command);
    if (g_strv_contains(reserved, param->name))
        return fail(error, ERROR_FILE, "the parameter '%s' of '%s' has a global option's name",
                    param->name, command);
    if (param->type < CAMPAIGN_NUMBER || param->type > CAMPAIGN_PAIRS ||
        (param->flags & ~(unsigned)PARAM_FLAGS))
        return fail(error, ERROR_FILE,
                    "the parameter '%s' of '%s' is of a kind that needs a newer campaignd",
                    param->name, command);
    return true;
}

static bool copy_params(CampaignCommand *command, GError **error)
{
    g_autoptr(GArray) params = g_array_new(true, false, sizeof(CampaignParam));
    const char *at = (const char *)command->params;
    CampaignParam param;

    while (take(&at, &param, sizeof param)) {
        if (!check_param(&param, command->name, error))
            return false;
        g_array_append_val(params, param);
    }
    command->params = (CampaignParam *)g_array_free(g_steal_pointer(&params), false);
    return true;
}

static bool check_command(const CampaignCommand *command, GError **error)
{
    static const char *const extensible[] = {"level up", "rest", "xp award", "damage", NULL};

    if (command->size < LEAST_COMMAND || !is_word(command->name, " -"))
        return fail(error, ERROR_FILE, "a command lacks its size or a lower-case name");
    if (command->flags & ~(unsigned)COMMAND_FLAGS)
        return fail(error, ERROR_FILE, "the command '%s' needs a newer campaignd", command->name);
    if (!command->run && !g_strv_contains(extensible, command->name))
        return fail(error, ERROR_FILE, "the command '%s' has no function", command->name);
    if (command->run && (!is_text(command->summary) || !is_text(command->example)))
        return fail(error, ERROR_FILE, "the command '%s' needs a summary and an example",
                    command->name);
    return true;
}

static void clear_command(void *command)
{
    g_free((void *)((CampaignCommand *)command)->params);
}

static bool check_plugin(const CampaignPlugin *plugin, GError **error)
{
    if (plugin->abi != CAMPAIGN_ABI)
        return fail(error, ERROR_FILE,
                    "it is built for ABI version %u, and this campaignd has %d; build it again",
                    plugin->abi, CAMPAIGN_ABI);
    if (plugin->size < LEAST_PLUGIN)
        return fail(error, ERROR_FILE, "its description lacks CAMPAIGN_PLUGIN_HEAD");
    if (plugin->host_size > sizeof(CampaignHost))
        return fail(error, ERROR_FILE, "it is built for a newer campaignd; upgrade campaignd");
    if (!is_word(plugin->id, "-"))
        return fail(error, ERROR_FILE, "its id must be lower-case letters, digits and hyphens");
    return true;
}

GArray *descriptors_copy_commands(const CampaignPlugin *plugin, GError **error)
{
    g_autoptr(GArray) commands = g_array_new(true, false, sizeof(CampaignCommand));
    CampaignCommand command;

    g_array_set_clear_func(commands, clear_command);
    for (const char *at = (const char *)plugin->commands; take(&at, &command, sizeof command);) {
        if (!check_command(&command, error) || !copy_params(&command, error))
            return NULL;
        g_array_append_val(commands, command);
    }
    return g_steal_pointer(&commands);
}

bool descriptors_copy(RuleSet *set, const CampaignPlugin *offered, GError **error)
{
    const char *at = (const char *)offered;

    if (!take(&at, &set->plugin, sizeof set->plugin))
        return fail(error, ERROR_FILE, "campaign_plugin() gave no description");
    if (check_plugin(&set->plugin, error))
        set->commands = descriptors_copy_commands(&set->plugin, error);
    return set->commands != NULL;
}
