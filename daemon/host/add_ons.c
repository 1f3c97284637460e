#include "daemon/host/add_ons.h"

#include "common/text.h"
#include "daemon/engine/layers.h"
#include "daemon/host/descriptors.h"
#include "daemon/host/translate.h"

Campaign *trial_begin(const RuleSets *sets, const RuleSet *set, const char *rulebook,
                      const Calendar *calendar, GError **error)
{
    Campaign trial = {.rule_set = (char *)set->plugin.id,
                      .calendar = (Calendar *)calendar,
                      .rulebook = rulebook_from_stored(rulebook, calendar, error),
                      .plugin = &set->plugin,
                      .add_on_reader = rule_sets_add_on_reader(sets),
                      .script_reader = rule_sets_script_reader(sets)};

    return trial.rulebook ? g_memdup2(&trial, sizeof trial) : NULL;
}

void trial_end(Campaign *trial)
{
    rulebook_free(trial->rulebook);
    g_free(trial);
}

bool trial_add(Campaign *trial, json_t *add_on, Document *file, GError **error)
{
    g_autofree char *name = g_strconcat("the add-on ", json_get_text(add_on, "name"), NULL);
    g_autoptr(Document) stored =
        file ? NULL : document_from_json(name, json_object_get(add_on, "file"));

    if (!trial->add_on_reader)
        return fail(error, ERROR_NOT_FOUND,
                    "no installed rule set reads rule files; see `campaign rules list`");
    json_t *declarations =
        translate_add_on(trial, json_get_text(add_on, "id"), file ? file : stored, error);

    return declarations && json_object_set_new(add_on, "rulebook", declarations) == 0;
}

bool trial_check_script(Campaign *trial, json_t *script, GError **error)
{
    if (!trial->script_reader)
        return fail(
            error, ERROR_NOT_FOUND,
            "this campaignd cannot run scripts, since it was built without Lua 5.4; install "
            "one that has it");
    g_autoptr(Call) call = call_new(trial);
    const char *name = json_get_text(script, "name");
    Layer *layer = layer_new(NULL, name, NULL, script);
    const CampaignPlugin *plugin = layer_plugin(call, layer);
    g_autoptr(GArray) commands = plugin ? descriptors_copy_commands(plugin, error) : NULL;

    if (!plugin)
        g_propagate_error(error, g_error_copy(call->error));
    else if (!commands)
        g_prefix_error(error, "%s: ", name);
    layer_free(layer);
    return commands != NULL;
}

char *add_on_id(const char *name)
{
    g_autofree char *folded = text_fold(name);
    GString *id = g_string_new(NULL);
    bool gap = false;

    for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool in_word = g_unichar_isalnum(character) || g_unichar_ismark(character);

        if (in_word)
            g_string_append_unichar(g_string_append(id, gap && id->len ? "-" : ""), character);
        gap = !in_word;
    }
    return g_string_free(id, false);
}
