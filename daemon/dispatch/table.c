#include "daemon/dispatch/table.h"

#define FAMILIES(X)                                                                                \
    X(campaign_commands)                                                                           \
    X(status_commands)                                                                             \
    X(prep_commands)                                                                               \
    X(rules_commands)                                                                              \
    X(character_commands)                                                                          \
    X(group_commands)                                                                              \
    X(value_commands)                                                                              \
    X(play_commands)                                                                               \
    X(counter_commands)                                                                            \
    X(item_commands)                                                                               \
    X(coins_commands)                                                                              \
    X(time_commands)                                                                               \
    X(downtime_commands)                                                                           \
    X(remind_commands)                                                                             \
    X(pace_commands)                                                                               \
    X(arc_commands)                                                                                \
    X(arc_reading_commands)                                                                        \
    X(session_commands)                                                                            \
    X(note_commands)                                                                               \
    X(log_commands)                                                                                \
    X(recap_commands)                                                                              \
    X(search_commands)                                                                             \
    X(chart_commands)                                                                              \
    X(report_commands)                                                                             \
    X(undo_commands)                                                                               \
    X(player_commands)                                                                             \
    X(reveal_commands)                                                                             \
    X(lifecycle_commands)                                                                          \
    X(restore_commands)                                                                            \
    X(export_commands)                                                                             \
    X(import_commands)                                                                             \
    X(daemon_commands)                                                                             \
    X(complete_commands)                                                                           \
    X(upload_commands)

#define DECLARE(family) extern const CommandFamily family;
#define ADDRESS(family) &(family),

FAMILIES(DECLARE)
static const CommandFamily *const families[] = {FAMILIES(ADDRESS)};

static void command_free(void *data)
{
    Command *command = data;

    g_free(command->method);
    g_free(command);
}

static void add(CommandTable *table, const CampaignCommand *spec, const RuleSet *set,
                const char *topic)
{
    Command *command = g_new0(Command, 1);

    command->spec = spec;
    command->rule_set = set;
    command->topic = topic;
    command->method =
        set ? g_strconcat(set->plugin.id, ".", spec->name, NULL) : g_strdup(spec->name);
    g_strdelimit(command->method, " ", '.');
    g_ptr_array_add(table->commands, command);
    if (!g_hash_table_contains(table->by_method, command->method))
        g_hash_table_insert(table->by_method, command->method, command);
}

static const CampaignCommand *commands_of(const RuleSet *set)
{
    return (const CampaignCommand *)set->commands->data;
}

CommandTable *command_table_new(const RuleSets *sets)
{
    CommandTable *table = g_new0(CommandTable, 1);

    table->commands = g_ptr_array_new_with_free_func(command_free);
    table->by_method = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        for (const CampaignCommand *spec = families[i]->commands; spec->size; spec++)
            add(table, spec, NULL, families[i]->topic);
    for (guint i = 0; i < sets->loaded->len; i++) {
        const RuleSet *set = sets->loaded->pdata[i];

        for (const CampaignCommand *spec = commands_of(set); spec->size; spec++)
            if (spec->run)
                add(table, spec, set, set->name);
    }
    return table;
}

void command_table_free(CommandTable *table)
{
    g_hash_table_unref(table->by_method);
    g_ptr_array_unref(table->commands);
    g_free(table);
}

/* How many of the words a name takes, or 0 if they do not begin with it. */
static guint words_taken(const char *name, const char *const *words)
{
    for (guint taken = 1; *words; words++, taken++) {
        size_t length = strcspn(name, " ");

        if (strlen(*words) != length || strncmp(*words, name, length) != 0)
            return 0;
        if (!name[length])
            return taken;
        name += length + 1;
    }
    return 0;
}

const Command *command_for_words(const CommandTable *table, const char *const *words,
                                 const char *rule_set, guint *taken)
{
    const Command *best = NULL;

    *taken = 0;
    for (guint i = 0; i < table->commands->len; i++) {
        const Command *command = table->commands->pdata[i];
        guint length = words_taken(command->spec->name, words);
        bool foreign =
            command->rule_set && rule_set && !g_str_equal(command->rule_set->plugin.id, rule_set);

        /* In its own campaigns a rule set keeps a name that a later core also takes. */
        if (!foreign && (length > *taken || (length && length == *taken && rule_set))) {
            best = command;
            *taken = length;
        }
    }
    return best;
}

static const CampaignParam *added_params(const Command *command, const RuleSet *set)
{
    if (!set || command->rule_set)
        return NULL;
    for (const CampaignCommand *spec = commands_of(set); spec->size; spec++)
        if (!spec->run && g_str_equal(spec->name, command->spec->name))
            return spec->params;
    return NULL;
}

static bool has_param(const CampaignParam *params, const char *name)
{
    for (; params && params->size; params++)
        if (g_str_equal(params->name, name))
            return true;
    return false;
}

GPtrArray *command_params(const Command *command, const RuleSet *set)
{
    GPtrArray *params = g_ptr_array_new();

    for (const CampaignParam *param = command->spec->params; param && param->size; param++)
        g_ptr_array_add(params, (void *)param);
    for (const CampaignParam *param = added_params(command, set); param && param->size; param++)
        if (!has_param(command->spec->params, param->name))
            g_ptr_array_add(params, (void *)param);
    return params;
}

static const char *type_name(int type)
{
    static const char *const public[] = {"number", "decimal", "flag",      "text",
                                         "name",   "key",     "character", "holder",
                                         "arc",    "date",    "duration",  "pairs"};
    static const char *const own[] = {"when", "file", "rules", "path", "cursor", "campaign"};

    return type >= TYPE_WHEN ? own[type - TYPE_WHEN] : public[type];
}

static const char *scope_name(unsigned flags)
{
    static const char *const names[] = {"any", "daemon", "each", "client", "protocol"};

    for (size_t i = G_N_ELEMENTS(names); i-- > 0;)
        if (flags & (SCOPE_ANY << i))
            return names[i];
    return "campaign";
}

static void describe_params(json_t *params, const Command *command, const RuleSet *set)
{
    const CampaignParam *param = set ? added_params(command, set) : command->spec->params;

    for (; param && param->size; param++) {
        if (set && has_param(command->spec->params, param->name))
            continue;
        json_array_append_new(params, json_pack("{ss ss ss sb sb sb ss*}", "name", param->name,
                                                "type", type_name(param->type), "help", param->help,
                                                "positional", param->flags & CAMPAIGN_POSITIONAL,
                                                "required", param->flags & CAMPAIGN_REQUIRED,
                                                "many", param->flags & CAMPAIGN_MANY, "rule_set",
                                                set ? set->plugin.id : NULL));
    }
}

json_t *command_to_json(const Command *command, const RuleSets *sets, const RuleSet *only)
{
    const CampaignCommand *spec = command->spec;
    json_t *json =
        json_pack("{ss ss ss ss ss ss* sb sb ss}", "name", spec->name, "method", command->method,
                  "summary", spec->summary, "example", spec->example, "topic", command->topic,
                  "rule_set", command->rule_set ? command->rule_set->plugin.id : NULL, "writes",
                  spec->flags & CAMPAIGN_WRITES, "players", spec->flags & CAMPAIGN_PLAYERS, "scope",
                  scope_name(spec->flags));
    json_t *params = json_put_array(json, "params");

    describe_params(params, command, NULL);
    for (guint i = 0; sets && i < sets->loaded->len; i++)
        if (!only || only == sets->loaded->pdata[i])
            describe_params(params, command, sets->loaded->pdata[i]);
    return json;
}
