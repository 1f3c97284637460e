/* Changing what a campaign is played by: its rule file, and the add-ons that lie over its rules. */
#include "common/text.h"
#include "daemon/commands/rules/files.h"
#include "daemon/dispatch/uploads.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/view.h"
#include "daemon/host/upgrade.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/todo.h"

/* The campaign's rules without its add-ons. */
static ChosenRules own_rules(Call *call)
{
    return (ChosenRules){request_rule_set(call), .rulebook = value_text(call, RULES, KEY_RULEBOOK)};
}

static json_t *stored_add_ons(Call *call)
{
    json_t *add_ons = json_from_stored(value_text(call, RULES, KEY_ADD_ONS));

    return add_ons ? add_ons : json_array();
}

/* Gives whether that is a change. */
static bool store_add_ons(Call *call, const json_t *add_ons)
{
    g_autofree char *text = json_array_size(add_ons) ? json_dumps(add_ons, JSON_COMPACT) : NULL;
    bool changes = g_strcmp0(text, value_text(call, RULES, KEY_ADD_ONS)) != 0;

    value_set_text(call, RULES, KEY_ADD_ONS, text);
    return changes;
}

/* Has every character derived again, so that hooks read the values of the new rules. */
static void touch_characters(Call *call)
{
    EACH_ID (character, records_of(call, KIND_CHARACTER, 0))
        record_touch(call, character);
}

/* Nearly every command asks the `todo` hook, so a script that fails there is refused at once. */
static void review(Call *call)
{
    characters_review(call);
    g_ptr_array_unref(todo_list(call));
}

/* Lists the commands of an add-on, so that one that has had to take another name is noticed. */
static void show_commands(Call *call, const char *id)
{
    Request *request = request_of(call);
    CommandTable *before = g_steal_pointer(&request->own_table);
    const GPtrArray *commands = request_commands(call)->commands;
    json_t *names = json_put_array(call->output->result, "commands");
    g_autoptr(GPtrArray) shown = g_ptr_array_new();

    for (guint i = 0; i < commands->len; i++) {
        const Command *command = commands->pdata[i];
        const Layer *layer =
            command->layer ? call_rulebook(call)->layers->pdata[command->layer - 1] : NULL;

        if (!layer || g_strcmp0(layer->add_on, id) != 0)
            continue;
        json_array_append_new(names, json_string(command->spec->name));
        g_ptr_array_add(shown, (void *)call_format(call, "`%s`", command->spec->name));
    }
    if (shown->len > 0)
        view_styled(call, "dim", 0, "It brings %s",
                    (char *)call_keep(call, text_list(shown, "and")));
    g_clear_pointer(&request->own_table, command_table_free);
    request->own_table = before; /* the running command belongs to that table */
}

static void add(Call *call)
{
    g_autoptr(json_t) before = stored_add_ons(call);
    g_autoptr(json_t) add_ons = stored_add_ons(call);
    const json_t *add_on = add_on_read(call, own_rules(call), call_calendar(call), add_ons);

    if (!add_on)
        return;
    const char *id = json_get_text(add_on, "id");
    const json_t *old = json_array_get(before, add_ons_find(before, id));

    json_put_text(call->output->result, "id", id);
    if (!store_add_ons(call, add_ons))
        return;
    reload_changed_rules(call);
    touch_characters(call);
    tell(call, "rules.add",
         old ? "The add-on %s is replaced by a new edition" : "The add-on %s joins the rules",
         json_get_text(add_on, "name"));
    if (!old)
        RUN_HOOK_FOR(call, hearers_only(id), MAY_WRITE, begin);
    RUN_HOOK_FOR(call, hearers_only(id), MAY_WRITE, rule_changed, "");
    review(call);
    if (json_object_get(old, "script") && !json_object_get(add_on, "script"))
        view_styled(call, "warning", 0, "It no longer has a script; --script gives it one");
    show_commands(call, id);
}

/* Whether it holds something that was played for, and not only the add-on's own bookkeeping. */
static bool is_played(const Field *field, Value value)
{
    return !field->derived && !field->internal && !value_equal(value, field->fallback) &&
           (value.text || value.number || field->fallback.type != VALUE_NONE);
}

static void clear_values(Call *call, Id record, const char *id, const char *name)
{
    for (const char *const *key = record_keys(call, record); *key; key++) {
        const Field *field = value_field(call, record, *key);

        if (!field || g_strcmp0(field->add_on, id) != 0)
            continue;
        if (is_played(field, value_stored(call, record, *key)))
            call_limit(call, "%s is in use: %s has %s; --force drops it with all of its values",
                       name, record == WORLD ? "the world" : value_text(call, record, KEY_NAME),
                       *key);
        value_unset(call, record, *key);
    }
}

/* Takes the add-on's values and records out of play. Its activities stay, and so refuse the drop.
 */
static void clear_records(Call *call, const char *id, const char *name)
{
    const GPtrArray *kinds = call_rulebook(call)->records;

    for (guint i = 0; i < kinds->len; i++) {
        const Declaration *kind = kinds->pdata[i];

        EACH_ID (record, records_of(call, kind->name, 0)) {
            if (kind_of(call, record)->variant)
                continue;
            if (g_strcmp0(record_add_on(call, record), id) != 0) {
                clear_values(call, record, id, name);
                continue;
            }
            if (!kind->core)
                call_limit(call, "%s is in use: there is a %s; --force drops it with its records",
                           name, kind->name);
            record_remove(call, record);
        }
    }
}

static void refuse_unknown(Call *call, const json_t *add_ons)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (size_t i = 0; i < json_array_size(add_ons); i++)
        g_ptr_array_add(names, (void *)json_get_text(json_array_get(add_ons, i), "name"));
    call_fail(call, ERROR_NOT_FOUND, "there is no add-on '%s'; this campaign has %s",
              arg_text(call, "name"),
              names->len ? (char *)call_keep(call, text_list(names, "and")) : "none");
}

static void drop(Call *call)
{
    g_autoptr(json_t) add_ons = stored_add_ons(call);
    size_t place = add_ons_find(add_ons, arg_text(call, "name"));
    g_autoptr(json_t) add_on = json_incref(json_array_get(add_ons, place));

    if (!add_on) {
        refuse_unknown(call, add_ons);
        return;
    }
    json_array_remove(add_ons, place);
    if (!add_ons_try(call, own_rules(call), call_calendar(call), add_ons))
        return;
    clear_records(call, json_get_text(add_on, "id"), json_get_text(add_on, "name"));
    store_add_ons(call, add_ons);
    reload_changed_rules(call);
    /* The characters are in an event of their own, since a secret one would hide the news. */
    journal_flush(call);
    characters_review(call);
    tell(call, "rules.drop", "The add-on %s is dropped", json_get_text(add_on, "name"));
}

static void check_add_on(Call *call, const Calendar *calendar)
{
    g_autoptr(json_t) add_ons = json_array();
    const json_t *add_on =
        add_on_read(call, rules_choose(call, "over", calendar), calendar, add_ons);

    if (add_on)
        json_put_text(call->output->result, "name", json_get_text(add_on, "name"));
}

static void check_game(Call *call, const Calendar *calendar)
{
    ChosenRules chosen = rules_choose(call, "file", calendar);
    g_autoptr(Rulebook) book =
        chosen.set ? rulebook_from_stored(chosen.rulebook, calendar, NULL) : NULL;

    if (book)
        json_put_text(call->output->result, "name", book->name);
}

static void check(Call *call)
{
    g_autoptr(Calendar) gregorian = calendar_gregorian();

    (arg_given(call, "over") ? check_add_on : check_game)(call, gregorian);
    if (call_failed(call))
        return;
    const char *name = json_get_text(call->output->result, "name");

    if (arg_given(call, "script"))
        view_line(call, "%s and %s have no mistakes: %s is ready to play", file_name(call, "file"),
                  file_name(call, "script"), name);
    else
        view_line(call, "%s has no mistakes: %s is ready to play", file_name(call, "file"), name);
}

/* A campaign stores a copy of an installed game too, which no release changes unless asked. */
static void upgrade(Call *call)
{
    bool installed = !arg_given(call, "file");
    const char *file = value_text(call, RULES, KEY_RULE_FILE);
    const char *script = value_text(call, RULES, KEY_SCRIPT);

    if (installed && (!request_rule_set(call)->is_game || arg_given(call, "script"))) {
        call_fail(call, ERROR_USAGE,
                  "rules upgrade needs FILE, the edited rule file, as in `campaign rules "
                  "upgrade lantern.yaml`");
        return;
    }
    if (!file) {
        call_fail(
            call, ERROR_REFUSED,
            "%s is not played from a rule file; change its numbers with `campaign rules set`, "
            "or add to it with `campaign rules add`",
            call_rulebook(call)->name);
        return;
    }
    ChosenRules chosen =
        installed ? rules_of_installed_game(call, request_rule_set(call), call_calendar(call))
                  : rules_choose(call, "file", call_calendar(call));
    g_autoptr(json_t) add_ons = stored_add_ons(call);

    if (!chosen.script && !installed)
        chosen.script = script;
    if (!chosen.file || (g_str_equal(chosen.file, file) && g_strcmp0(chosen.script, script) == 0) ||
        !add_ons_try(call, chosen, call_calendar(call), add_ons))
        return;
    store_add_ons(call, add_ons);
    value_set_text(call, RULES, KEY_SCRIPT, chosen.script);
    replace_rulebook(call, chosen.rulebook, chosen.file);
    touch_characters(call);
    RUN_HOOK(call, MAY_WRITE, rule_changed, "");
    review(call);
    tell(call, "rules.upgrade", "The rules of %s are replaced by a new edition",
         call_rulebook(call)->name);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("rules check", check, SCOPE_DAEMON,
                     PARAMS(ARGUMENT("file", TYPE_FILE, "a game written in YAML"), SCRIPT_OPTION,
                            OPTION("over", TYPE_RULES, "check it as an add-on over these rules")),
                     "Report each mistake in a rule file", "rules check lantern.yaml"),
    CAMPAIGN_COMMAND(
        "rules upgrade", upgrade, GM_WRITES | COMMAND_MENDS_RULES,
        PARAMS(
            OPTIONAL("file", TYPE_FILE, "the edited rule file; else the game as it is installed"),
            OPTION("script", TYPE_FILE, "its edited script; else the old one stays")),
        "Bring an edited rule file into the campaign", "rules upgrade lantern.yaml"),
    CAMPAIGN_COMMAND(
        "rules add", add, GM_WRITES | COMMAND_YIELDS | COMMAND_MENDS_RULES,
        PARAMS(ARGUMENT("file", TYPE_FILE, "an add-on written in YAML"), SCRIPT_OPTION),
        "Lay an add-on over the rules, or replace the one of its name",
        "rules add town-life.yaml --script town-life.lua"),
    CAMPAIGN_COMMAND("rules drop", drop, GM_WRITES | COMMAND_YIELDS | COMMAND_MENDS_RULES,
                     PARAMS(ARGUMENT("name", CAMPAIGN_NAME, "the add-on")),
                     "Take an add-on out of the rules", "rules drop \"Town life\""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(add_on_commands, "Rules", commands);
