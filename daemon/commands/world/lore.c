/* Writing and listing pages of lore. `lore edit` gives a character a text and aliases too. */
#include "daemon/kinds/world/lore.h"
#include "common/text.h"
#include "daemon/commands/characters/value.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/links.h"
#include "daemon/engine/subjects.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/world/alias.h"
#include "daemon/kinds/world/place.h"
#include "daemon/present/list.h"
#include "daemon/present/lore_sheet.h"

enum { LINE_CHARS = 50, MOST_TIES = 12 };

static Id chosen_place(Call *call)
{
    return arg_given(call, "in") ? lore_find(call, arg_text(call, "in")) : 0;
}

/* Warns of a name that `show` takes for a character's. */
static void warn_of_name(Call *call, const char *name)
{
    Id other = holder_lookup(call, name);

    if (other && !subject_named(call, name, REACH_HOLDER))
        view_styled(call, "dim", 0,
                    "In `show`, `set` and the like, %s means %s; write '[[%s]]' for this", name,
                    value_text(call, other, KEY_NAME), name);
}

static void add_aliases(Call *call, Id record)
{
    for (const char *const *name = arg_texts(call, "alias"); *name; name++) {
        if (alias_named(call, record, *name))
            continue;
        warn_of_name(call, *name);

        Id alias = alias_create(call, record, *name);

        tell(call, "lore.alias", "%s is also called %s", record_name(call, record),
             record_name(call, alias));
    }
}

static void drop_aliases(Call *call, Id record)
{
    for (const char *const *name = arg_texts(call, "drop_alias"); *name; name++) {
        Id alias = alias_named(call, record, *name);

        if (!alias)
            call_fail(call, ERROR_NOT_FOUND, "%s has no alias '%s'; see `campaign show %s`",
                      record_name(call, record), *name, name_word(call, record));
        record_remove(call, alias);
        tell(call, "lore.alias", "%s is no longer called %s", record_name(call, record),
             record_name(call, alias));
    }
}

/* A page takes these keys as it does any, but whoever types one probably means the flag. */
static void warn_of_keys(Call *call)
{
    static const char *const flags[][2] = {
        {"text", "--text"}, {"alias", "--alias"}, {"in", "--in"}, {"place", "--in"}};

    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++)
        if (json_object_get(arg_json(call, "values"), flags[i][0]))
            view_styled(call, "dim", 0, "%s= is only a value like any other; did you mean %s?",
                        flags[i][0], flags[i][1]);
}

static void add(Call *call)
{
    Id place = chosen_place(call);

    warn_of_name(call, arg_text(call, "name"));

    Id page = lore_create(call, arg_text(call, "kind"), arg_text(call, "name"), place);

    record_assign(call, page, arg_json(call, "values"));
    if (arg_given(call, "text"))
        lore_set_text(call, page, arg_text(call, "text"));
    json_put_number(call->output->result, "id", page);
    lore_tell_added(call, page);
    add_aliases(call, page);
    warn_of_keys(call);
}

static void change_kind(Call *call, Id page)
{
    if (!record_is(call, page, KIND_LORE))
        call_fail(call, ERROR_VALUE, "%s has a sheet; --kind is for a page",
                  record_name(call, page));
    value_set_text(call, page, KEY_LORE_KIND, arg_text(call, "kind"));
    if (call->transaction.event->changes->len > 0)
        tell(call, "lore.edit", "%s is filed as %s", record_name(call, page),
             lore_kind(call, page));
}

static void change_place(Call *call, Id record)
{
    Id place = chosen_place(call);

    if (place && arg_number(call, "out"))
        call_fail(call, ERROR_USAGE, "give --in or --out, not both");
    if (place == place_of(call, record))
        return;
    place_put(call, record, place);
    tell(call, "lore.move", "%s is now in %s", record_name(call, record),
         place ? record_name(call, place) : "no place");
}

static void edit(Call *call)
{
    Id record = arg_number(call, "page");

    if (!kind_of(call, record)->shares_names) {
        call_fail(call, ERROR_VALUE, "%s is a %s; `lore edit` takes a page or a character",
                  record_name(call, record), record_noun(call, record));
        return;
    }
    if (arg_given(call, "kind"))
        change_kind(call, record);
    if (arg_given(call, "in") || arg_number(call, "out"))
        change_place(call, record);
    if (arg_given(call, "text"))
        lore_change_text(call, record, arg_text(call, "text"));
    assign_and_tell(call, record, arg_json(call, "values"));
    drop_aliases(call, record);
    add_aliases(call, record);
    if (record_is(call, record, KIND_LORE))
        warn_of_keys(call);
}

static void rename_page(Call *call)
{
    Id page = lore_find(call, arg_text(call, "page"));
    const char *name = arg_text(call, "name");

    if (!page || g_str_equal(value_text(call, page, KEY_NAME), name))
        return;
    warn_of_name(call, name);
    need_linkable_name(call, name);
    alias_give_way(call, page, name);

    const char *before = record_name(call, page);

    name_claim(call, page, name);
    tell(call, "lore.rename", "%s is now called %s", before, record_name(call, page));
}

static void remove_page(Call *call)
{
    Id page = lore_find(call, arg_text(call, "page"));

    if (!page)
        return;
    const char *const *ties = lore_ties(call, page);
    guint count = g_strv_length((char **)ties);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < MIN(count, MOST_TIES); i++)
        g_string_append_printf(text, "%s%s", i ? "; " : "", ties[i]);
    if (count > MOST_TIES)
        g_string_append_printf(text, "; and %u more", count - MOST_TIES);
    if (count > 0)
        call_limit(call, "this would end with %s: %s; settle that first", record_name(call, page),
                   text->str);
    mentions_forget_names(call);
    lore_remove(call, page);
}

static const char *start_of_text(Call *call, Id record)
{
    const char *start = prose_excerpt(call, record, LINE_CHARS);

    return *start ? start
                  : call_keep(call, text_excerpt(record_details(call, record, NULL), LINE_CHARS));
}

static const char *summary(Call *call, Id record)
{
    return record_is(call, record, KIND_LORE) ? start_of_text(call, record) : "";
}

static const Column page_columns[] = {
    {"name", "Name", .view = FOR_CSV, .text = record_name},
    {NULL, "Name", .view = FOR_TEXT, .text = record_name},
    {"kind", "Kind", .text = lore_label},
    {"place", "Place", .view = FOR_CSV, .text = place_name},
    {NULL, "In", .view = FOR_TEXT, .text = place_name},
    {"aliases", NULL, COLUMN_NAMES, .records = name_aliases},
    {"values", NULL, COLUMN_JSON, .json = record_values_json},
    {"secret", "Secret", COLUMN_FLAG, .view = FOR_CSV, .flag = record_is_secret},
    {NULL, "Summary", .text = summary},
    {0},
};

/* The list hides the secret ones as it comes to them, so that one page of it reads no others. */
static const Id *pages_by_name(Call *call)
{
    return records_by_handle_prefix_with_secrets(call, name_handle(call, KIND_LORE, 0, ""));
}

static void list(Call *call)
{
    const char *kind = arg_text(call, "kind");
    Id place = chosen_place(call);
    const Id *pages = place ? place_contents(call, place) : pages_by_name(call);
    List list = list_begin(
        call, (ListForm){.field = "pages",
                         .columns = page_columns,
                         .if_empty = kind || place
                                         ? "No such pages; `campaign lore list` has them all"
                                         : "No lore yet; begin with `campaign lore add KIND NAME`",
                         .paging = PAGED_BY_WALK});
    Id last = 0; /* a count of pages would tell a player of the secret ones */

    if (pager_resume(call, &last, sizeof last) &&
        !(ids_contain(pages, last) && record_visible(call, last)))
        pager_refuse(call);
    while (last && *pages && *pages++ != last)
        continue;
    for (; *pages && !page_is_full(call) && !call_failed(call); pages++) {
        if (record_visible(call, *pages) &&
            (!kind || g_strcmp0(value_stored(call, *pages, KEY_LORE_KIND).text, kind) == 0)) {
            list_add(&list, *pages, NULL);
            last = *pages;
        }
        records_forget(call);
    }
    pager_stop(call, &last, sizeof last, *pages != 0);
    list_end(&list);
}

#define PAGE ARGUMENT("page", CAMPAIGN_NAME, "the page's name or alias")
#define VALUES OPTIONAL("values", CAMPAIGN_PAIRS, "any keys; KEY= clears one")
#define IN OPTION("in", CAMPAIGN_NAME, "the page that it lies in")
#define TEXT OPTION("text", CAMPAIGN_TEXT, "its Markdown, or - to read it from standard input")
#define ALIAS OPTIONS("alias", CAMPAIGN_NAME, "another name for it")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "lore add", add, GM_WRITES | COMMAND_YIELDS,
        PARAMS(ARGUMENT("kind", CAMPAIGN_KEY, "any word: place, faction, person, rumour"),
               ARGUMENT("name", CAMPAIGN_NAME, "its name"), VALUES, IN, TEXT, ALIAS),
        "Add a page for something that has no sheet",
        "lore add place \"Silver Barrow\" --in \"The Marches\" --alias Barrow"),
    CAMPAIGN_COMMAND("lore edit", edit, GM_WRITES | COMMAND_YIELDS,
                     PARAMS(ARGUMENT("page", CAMPAIGN_HOLDER, "a page or a character"), VALUES, IN,
                            OPTION("out", CAMPAIGN_FLAG, "it lies in no page"), TEXT, ALIAS,
                            OPTIONS("drop_alias", CAMPAIGN_NAME, "an alias to take away"),
                            OPTION("kind", CAMPAIGN_KEY, "the kind to file a page as")),
                     "Change a page, or give a character a text and aliases",
                     "lore edit Barrow --text \"Sealed by the [[Wardens]].\""),
    CAMPAIGN_COMMAND("lore rename", rename_page, GM_WRITES | COMMAND_YIELDS,
                     PARAMS(PAGE, ARGUMENT("name", CAMPAIGN_NAME, "its new name")),
                     "Rename a page; the links to it hold",
                     "lore rename \"Duke Aldric\" \"King Aldric\""),
    CAMPAIGN_COMMAND("lore remove", remove_page, GM_WRITES | COMMAND_YIELDS, PARAMS(PAGE),
                     "Remove a page, with its aliases and relations; the journal keeps it",
                     "lore remove Barrow"),
    CAMPAIGN_COMMAND(
        "lore list", list, PLAYERS_READ | COMMAND_YIELDS,
        PARAMS(OPTIONAL("kind", CAMPAIGN_KEY, "only pages of this kind"),
               OPTION("in", CAMPAIGN_NAME, "only what is in this page, characters too"), CURSOR),
        "List the pages by name", "lore list faction"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(lore_commands, "The world", commands);
