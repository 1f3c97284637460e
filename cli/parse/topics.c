#include "cli/parse/topics.h"

static char *plain_name(const char *heading)
{
    static const char article[] = "the ";

    if (g_ascii_strncasecmp(heading, article, strlen(article)) == 0)
        heading += strlen(article);
    return g_ascii_strdown(heading, -1);
}

static char *topic_of(const json_t *command)
{
    const char *rule_set = json_get_text(command, "rule_set");

    return plain_name(rule_set ? rule_set : json_member_text(command, "topic"));
}

GPtrArray *topic_names(const json_t *commands, bool of_rule_sets)
{
    GPtrArray *names = g_ptr_array_new_null_terminated(1, g_free, true);
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        g_autofree char *name = topic_of(command);

        if (of_rule_sets == (json_get_text(command, "rule_set") != NULL) &&
            !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    return names;
}

json_t *commands_of_topic(const json_t *commands, const char *name)
{
    g_autofree char *wanted = plain_name(name);
    json_t *chosen = json_array();
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        g_autofree char *topic = topic_of(command);

        if (g_str_equal(wanted, topic) || g_str_equal(wanted, EVERY_TOPIC))
            json_array_append(chosen, command);
    }
    return chosen;
}
