#include "daemon/dispatch/table.h"

#include "daemon/host/descriptors.h"

static void command_free(void *data)
{
    Command *command = data;

    g_free(command->method);
    g_clear_pointer(&command->added, g_array_unref);
    g_free(command);
}

/* `id` and `name` give its method, as "srd5.hit.dice". `id` may be NULL. */
static char *method_of(const char *id, const char *name)
{
    return g_strdelimit(id ? g_strconcat(id, ".", name, NULL) : g_strdup(name), " ", '.');
}

/* Takes the method. */
static Command *add(CommandTable *table, const CampaignCommand *spec, const RuleSet *set,
                    const char *topic, char *method)
{
    Command *command = g_new0(Command, 1);

    command->spec = spec;
    command->rule_set = set;
    command->topic = topic;
    command->method = method;
    command->offered = spec;
    g_ptr_array_add(table->commands, command);
    if (!g_hash_table_contains(table->by_method, command->method))
        g_hash_table_insert(table->by_method, command->method, command);
    return command;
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
    table->held = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    table->lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < catalog_families()->len; i++) {
        const CommandFamily *family = catalog_families()->pdata[i];

        for (const CampaignCommand *spec = family->commands; spec->size; spec++)
            add(table, spec, NULL, family->topic, method_of(NULL, spec->name));
    }
    for (guint i = 0; i < sets->loaded->len; i++) {
        const RuleSet *set = sets->loaded->pdata[i];

        for (const CampaignCommand *spec = commands_of(set); spec->size; spec++)
            if (spec->run)
                add(table, spec, set, set->name, method_of(set->plugin.id, spec->name));
    }
    return table;
}

void command_table_free(CommandTable *table)
{
    g_hash_table_unref(table->by_method);
    g_ptr_array_unref(table->commands);
    g_ptr_array_unref(table->lists);
    g_ptr_array_unref(table->held);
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

/* The longest name wins, and in its own campaigns a rule set wins a tie. */
static bool beats(guint length, const Command *best, guint best_length, bool in_its_campaign)
{
    if (!best)
        return true;
    if (in_its_campaign && (best->spec->flags & COMMAND_YIELDS))
        return true;
    return length > best_length || (length == best_length && in_its_campaign);
}

const Command *command_for_words(const CommandTable *table, const char *const *words,
                                 const char *rule_set, guint *taken)
{
    const Command *best = NULL;

    *taken = 0;
    for (guint i = 0; i < table->commands->len; i++) {
        const Command *command = table->commands->pdata[i];
        guint length = words_taken(command->spec->name, words);
        bool of_a_set = command->rule_set && rule_set;

        if (length == 0 || (of_a_set && !g_str_equal(command->rule_set->plugin.id, rule_set)))
            continue;
        if (beats(length, best, *taken, of_a_set)) {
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
    if (command->added)
        return (const CampaignParam *)command->added->data;
    for (const CampaignCommand *spec = commands_of(set); spec->size; spec++)
        if (!spec->run && g_str_equal(spec->name, command->spec->name))
            return spec->params;
    return NULL;
}

static const CampaignParam *find_param(const CampaignParam *params, const char *name)
{
    for (; params && params->size; params++)
        if (g_str_equal(params->name, name))
            return params;
    return NULL;
}

/* Whether the core keeps the name of a parameter that a rule set adds to one of its commands. */
static bool core_keeps(const Command *command, const char *name)
{
    const CampaignParam *own = find_param(command->spec->params, name);

    return own && !(own->flags & PARAM_YIELDS);
}

bool command_param_is_added(const Command *command, const CampaignParam *param)
{
    return find_param(command->spec->params, param->name) != param;
}

const SharedParam *param_shared(const CampaignParam *param)
{
    for (const SharedParam *const *shared = core_shared_params; *shared; shared++)
        if (&(*shared)->param == param)
            return *shared;
    return NULL;
}

static bool has_shared(const Command *command, const RuleSet *set, const SharedParam *shared)
{
    return shared->fits(command->spec) && !find_param(command->spec->params, shared->param.name) &&
           !find_param(added_params(command, set), shared->param.name);
}

GPtrArray *command_params(const Command *command, const RuleSet *set)
{
    GPtrArray *params = g_ptr_array_new();

    for (const CampaignParam *param = command->spec->params; param && param->size; param++)
        if (core_keeps(command, param->name) ||
            !find_param(added_params(command, set), param->name))
            g_ptr_array_add(params, (void *)param);
    for (const CampaignParam *param = added_params(command, set); param && param->size; param++)
        if (!core_keeps(command, param->name))
            g_ptr_array_add(params, (void *)param);
    for (const SharedParam *const *shared = core_shared_params; *shared; shared++)
        if (has_shared(command, set, *shared))
            g_ptr_array_add(params, (void *)&(*shared)->param);
    return params;
}

static const char *type_name(int type)
{
    static const char *const public[] = {"number", "decimal", "flag",      "text",
                                         "name",   "key",     "character", "holder",
                                         "arc",    "date",    "duration",  "pairs"};
    static const char *const own[] = {"when",   "file",     "rules", "path",
                                      "cursor", "campaign", "dice",  "requests"};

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

static json_t *param_to_json(const CampaignParam *param, const RuleSet *set)
{
    return json_pack(
        "{ss ss ss sb sb sb ss* so* so*}", "name", param->name, "type", type_name(param->type),
        "help", param->help, "positional", param->flags & CAMPAIGN_POSITIONAL, "required",
        param->flags & CAMPAIGN_REQUIRED, "many", param->flags & CAMPAIGN_MANY, "rule_set",
        set ? set->plugin.id : NULL, "shared", param_shared(param) ? json_true() : NULL, "folder",
        param->flags & PARAM_FOLDER ? json_true() : NULL);
}

static void describe_params(json_t *params, const Command *command, const RuleSet *set,
                            const RuleSet *only)
{
    const CampaignParam *param = set ? added_params(command, set) : command->spec->params;

    for (; param && param->size; param++) {
        if (!set && !core_keeps(command, param->name) &&
            find_param(added_params(command, only), param->name))
            continue;
        if (set && core_keeps(command, param->name))
            continue;
        json_array_append_new(params, param_to_json(param, set));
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

    describe_params(params, command, NULL, only);
    for (guint i = 0; sets && i < sets->loaded->len; i++)
        if (!only || only == sets->loaded->pdata[i])
            describe_params(params, command, sets->loaded->pdata[i], only);
    for (const SharedParam *const *shared = core_shared_params; *shared; shared++)
        if (has_shared(command, only, *shared))
            json_array_append_new(params, param_to_json(&(*shared)->param, NULL));
    return json;
}

/* ---- The commands of a campaign's layers ---- */

/* Whether one name is the other, or its first words. */
static bool overlap(const char *one, const char *other)
{
    size_t length = MIN(strlen(one), strlen(other));

    return strncmp(one, other, length) == 0 && strchr(" ", one[length]) &&
           strchr(" ", other[length]);
}

/* A core command that came after 1.0 gives way, but never one that can take the layer out again. */
static bool is_taken(const CommandTable *table, const RuleSet *set, const char *name, guint layer)
{
    for (guint i = 0; i < table->commands->len; i++) {
        const Command *command = table->commands->pdata[i];
        bool stands = command->rule_set ? command->rule_set == set && command->layer != layer
                                        : (command->spec->flags & COMMAND_MENDS_RULES) ||
                                              !(command->spec->flags & COMMAND_YIELDS);

        if (stands && overlap(command->spec->name, name))
            return true;
    }
    return false;
}

static void add_params(CommandTable *table, const RuleSet *set, const CampaignCommand *offered)
{
    g_autofree char *method = method_of(NULL, offered->name);
    Command *command = g_hash_table_lookup(table->by_method, method);
    GArray *all = g_array_new(true, true, sizeof(CampaignParam));

    for (const CampaignParam *param = added_params(command, set); param && param->size; param++)
        g_array_append_val(all, *param);
    for (const CampaignParam *param = offered->params; param->size; param++)
        if (!find_param(added_params(command, set), param->name))
            g_array_append_val(all, *param);
    g_clear_pointer(&command->added, g_array_unref);
    command->added = all;
}

void command_table_add_layer(CommandTable *table, const RuleSet *set, const Layer *layer,
                             guint number)
{
    GArray *list = descriptors_copy_commands(layer->plugin, NULL);
    const char *id = layer->add_on ? layer->add_on : set->plugin.id;

    if (!list)
        return;
    GPtrArray *copies = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(table->lists, list);
    g_ptr_array_add(table->held, g_ptr_array_ref(layer->memory));
    g_ptr_array_add(table->held, copies);
    g_ptr_array_add(copies, g_strdup(layer->title));
    for (const CampaignCommand *offered = (void *)list->data; offered->size; offered++) {
        if (!offered->run) {
            add_params(table, set, offered);
            continue;
        }
        CampaignCommand *spec = g_memdup2(offered, sizeof *offered);
        char *method = method_of(id, spec->name);

        g_ptr_array_add(copies, spec);
        if (is_taken(table, set, spec->name, number)) {
            spec->name = g_strconcat(id, " ", offered->name, NULL);
            spec->example = g_strconcat(id, " ", offered->example, NULL);
            g_ptr_array_add(copies, (void *)spec->name);
            g_ptr_array_add(copies, (void *)spec->example);
        }
        if (g_hash_table_contains(table->by_method, method)) {
            g_free(method);
            method = method_of(id, spec->name);
        }
        Command *command = add(table, spec, set, copies->pdata[0], method);

        command->layer = number;
        command->offered = offered;
    }
}
