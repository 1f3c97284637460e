#include "cli/parse/command.h"

#include "cli/parse/line.h"

json_t *command_param(const json_t *command, const char *name)
{
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(command, "params"), i, param) {
        if (json_member_is(param, "name", name))
            return param;
    }
    return NULL;
}

json_t *command_flag(const json_t *command, const char *flag)
{
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(command, "params"), i, param) {
        g_autofree char *own = param_flag(param);

        if (param_is_flag(param) && g_str_equal(own, flag))
            return param;
    }
    return NULL;
}

GPtrArray *command_flags(const json_t *command)
{
    GPtrArray *flags = g_ptr_array_new_with_free_func(g_free);
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(command, "params"), i, param) {
        if (param_is_flag(param))
            g_ptr_array_add(flags, param_flag(param));
    }
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        g_ptr_array_add(flags, g_strdup(global_options[id].flag));
    return flags;
}

json_t *command_pairs(const json_t *command)
{
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(command, "params"), i, param) {
        if (json_get_flag(param, "positional") && json_member_is(param, "type", "pairs"))
            return param;
    }
    return NULL;
}

GStrv command_words(const json_t *command)
{
    return g_strsplit(json_member_text(command, "name"), " ", -1);
}

guint command_shared_words(const json_t *command, const json_t *words)
{
    g_auto(GStrv) name = command_words(command);
    guint count = 0;

    while (name[count] &&
           g_strcmp0(name[count], json_string_value(json_array_get(words, count))) == 0)
        count++;
    return count;
}

/* The number of words in its name; none for a method that is no command line. */
static guint name_length(const json_t *command)
{
    g_auto(GStrv) name = command_words(command);

    return json_member_is(command, "scope", "protocol") ? 0 : g_strv_length(name);
}

json_t *commands_find(const json_t *commands, const json_t *words)
{
    json_t *found = NULL;
    guint longest = 0;
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        guint length = name_length(command);

        if (length > longest && command_shared_words(command, words) == length) {
            found = command;
            longest = length;
        }
    }
    return found;
}

json_t *commands_named(const json_t *commands, const json_t *words)
{
    const char *name = json_get_text(commands_find(commands, words), "name");
    json_t *found = json_array();
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        if (name && json_member_is(command, "name", name))
            json_array_append(found, command);
    }
    return found;
}

json_t *commands_under(const json_t *commands, const json_t *words, guint count)
{
    json_t *found = json_array();
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        if (name_length(command) > count && command_shared_words(command, words) >= count)
            json_array_append(found, command);
    }
    return found;
}

GPtrArray *commands_words_at(const json_t *commands, guint place)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        g_auto(GStrv) name = command_words(command);

        if (place < g_strv_length(name) &&
            !g_ptr_array_find_with_equal_func(words, name[place], g_str_equal, NULL))
            g_ptr_array_add(words, g_strdup(name[place]));
    }
    return words;
}

char *command_usage(const json_t *command)
{
    GString *usage = g_string_new("campaign ");
    size_t i;
    json_t *param;

    g_string_append(usage, json_member_text(command, "name"));
    for (int flags = 0; flags <= 1; flags++) {
        json_array_foreach (json_object_get(command, "params"), i, param) {
            g_autofree char *label = param_label(param);

            /* The usage line leaves out what many commands share, as it does the global options. */
            if (json_get_flag(param, "shared"))
                continue;
            if (flags ? param_is_flag(param) : json_get_flag(param, "positional"))
                g_string_append_printf(usage, json_get_flag(param, "required") ? " %s" : " [%s]",
                                       label);
        }
    }
    return g_string_free(usage, false);
}

bool param_is_flag(const json_t *param)
{
    return !json_get_flag(param, "positional") && !json_member_is(param, "type", "cursor");
}

char *param_flag(const json_t *param)
{
    const char *name = json_member_text(param, "name");

    return g_strdelimit(g_strconcat(strlen(name) == 1 ? "-" : "--", name, NULL), "_", '-');
}

/* What stands for a flag's value in help. */
static char *value_name(const json_t *param)
{
    static const char *const names[][2] = {
        {"number", "N"},   {"decimal", "N"},     {"character", "WHO"},
        {"holder", "WHO"}, {"rules", "ID|FILE"}, {"pairs", "KEY=VALUE"},
    };

    /* The types `name` and `key` stand for any short text, such as a formula, so only a flag's own
     * name can say more. */
    static const char *const flags[][2] = {
        {"date", "DATE"}, {"kind", "KIND"},  {"only", "PLAYER"}, {"player", "PLAYER"},
        {"name", "NAME"}, {"about", "NAME"}, {"alias", "NAME"},  {"in", "NAME"},
    };

    if (json_member_is(param, "type", "name") || json_member_is(param, "type", "key")) {
        for (size_t i = 0; i < G_N_ELEMENTS(flags); i++) {
            if (json_member_is(param, "name", flags[i][0]))
                return g_strdup(flags[i][1]);
        }
        return g_strdup("VALUE");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (json_member_is(param, "type", names[i][0]))
            return g_strdup(names[i][1]);
    }
    return g_ascii_strup(json_member_text(param, "type"), -1);
}

char *param_label(const json_t *param)
{
    const char *more = json_get_flag(param, "many") ? "..." : "";

    if (!json_get_flag(param, "positional")) {
        g_autofree char *flag = param_flag(param);
        g_autofree char *value = value_name(param);

        return json_member_is(param, "type", "flag") ? g_steal_pointer(&flag)
                                                     : g_strconcat(flag, " ", value, NULL);
    }
    if (json_member_is(param, "type", "pairs"))
        return g_strdup("KEY=VALUE...");

    g_autofree char *name = g_ascii_strup(json_member_text(param, "name"), -1);

    return g_strconcat(name, more, NULL);
}
