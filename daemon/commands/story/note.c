/* Writing, correcting and listing notes. */
#include "daemon/kinds/note.h"
#include "common/text.h"
#include "daemon/dispatch/rights.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/present/list.h"

/* What a name after --about stands for. Those of release 1.0 come first. */
static Id subject(Call *call, const char *name)
{
    Id about = record_by_handle(call, name_handle(call, KIND_ARC, 0, name));

    about = about ? about : name_lookup(call, KIND_CHARACTER, 0, name);
    about = about ? about : name_lookup(call, KIND_ARC, 0, name);
    return about ? about : holder_or_subject_find(call, name, REACH_SUBJECT);
}

static void add(Call *call)
{
    const char *const *names = arg_texts(call, "about");
    bool lore = arg_number(call, "lore");
    Id note = note_create(call, lore ? "lore" : "note", arg_text(call, "text"),
                          *names ? subject(call, *names++) : 0);

    for (; *names && !call_failed(call); names++)
        note_file_under(call, note, subject(call, *names));

    const Id *subjects = note_subjects(call, note);

    EACH_ID (about, subjects)
        if (record_is(call, about, KIND_CHARACTER) || record_is(call, about, KIND_GROUP))
            rights_check_holder(call, about);
    json_put_number(call->output->result, "id", note);
    tell(call, lore ? "note.lore" : "note.add", "%s%s%s: %s", lore ? "Lore" : "Note",
         *subjects ? " on " : "", names_list(call, subjects), note_excerpt(call, note));
}

static Id chosen_note(Call *call)
{
    Id note = arg_number(call, "id");

    if (!record_found(call, note, KIND_NOTE))
        return call_fail(call, ERROR_NOT_FOUND, "there is no note %s; see `campaign note list`",
                         arg_text(call, "id"));
    if (call->viewer.is_player &&
        g_strcmp0(value_text(call, note, KEY_AUTHOR), call->transaction.entry.author) != 0)
        return call_fail(call, ERROR_FORBIDDEN, "that note is another's; add one of your own");
    return note;
}

static void edit(Call *call)
{
    Id note = chosen_note(call);
    const char *text = arg_text(call, "text");

    if (text_is_blank(text))
        call_fail(call, ERROR_VALUE, "the note is empty; `campaign note remove` takes it away");
    if (!note || g_strcmp0(text, value_text(call, note, KEY_TEXT)) == 0)
        return;
    value_set_text(call, note, KEY_TEXT, text);
    EACH_ID (about, note_subjects(call, note))
        record_mention(call, about);
    tell(call, "note.edit", "A note now reads: %s", note_excerpt(call, note));
}

static void remove_note(Call *call)
{
    Id note = chosen_note(call);

    record_remove(call, note);
    tell(call, "note.remove", "Note %s is removed", arg_text(call, "id"));
}

static bool is_wanted(Call *call, Id note)
{
    int64_t session = call->transaction.entry.session;

    return (!arg_number(call, "lore") ||
            g_strcmp0(value_text(call, note, KEY_NOTE_KIND), "lore") == 0) &&
           (!session || value_number(call, note, KEY_SESSION) == session);
}

/* The note after one, or 0: of all, or of `among`, which is in order and is used up. */
static Id next_note(Call *call, const Id **among, Id after)
{
    if (!*among)
        return record_next(call, KIND_NOTE, after);
    while (**among && **among <= after)
        (*among)++;
    return **among;
}

static void list(Call *call)
{
    Id about = arg_given(call, "about") ? subject(call, arg_text(call, "about")) : 0;
    const Id *among = about ? notes_about(call, about) : NULL;
    List list = list_begin(call, (ListForm){.field = "notes",
                                            .columns = kind_note.columns,
                                            .if_empty = "No notes",
                                            .paging = PAGED_BY_WALK});
    Id last = 0;

    pager_resume(call, &last, sizeof last);

    Id note = next_note(call, &among, last);

    for (; note && !page_is_full(call); note = next_note(call, &among, last)) {
        if (is_wanted(call, note))
            list_add(&list, note, NULL);
        last = note;
    }
    pager_stop(call, &last, sizeof last, note != 0);
    list_end(&list);
}

#define SUBJECT "a character, a group, an arc or a page"
#define NOTE_ID ARGUMENT("id", CAMPAIGN_NUMBER, "its id in `note list`")
#define TEXT ARGUMENT("text", CAMPAIGN_TEXT, "the text, or - to read it from standard input")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("note add", add, GRANTABLE | COMMAND_DATABLE,
                     PARAMS(TEXT, OPTIONS("about", CAMPAIGN_NAME, SUBJECT),
                            OPTION("lore", CAMPAIGN_FLAG, "file it as the world's lore")),
                     "Write a note", "note add \"The hounds bore brands\" --about Cormac"),
    CAMPAIGN_COMMAND("note edit", edit, GRANTABLE, PARAMS(NOTE_ID, TEXT),
                     "Replace a note's text; the journal keeps the old",
                     "note edit 9 \"The hounds bore the king's brand\""),
    CAMPAIGN_COMMAND("note remove", remove_note, GRANTABLE, PARAMS(NOTE_ID),
                     "Take a note off the list; the journal keeps it", "note remove 9"),
    CAMPAIGN_COMMAND("note list", list, PLAYERS_READ,
                     PARAMS(OPTION("about", CAMPAIGN_NAME, SUBJECT),
                            OPTION("lore", CAMPAIGN_FLAG, "only lore"), CURSOR),
                     "List the notes, oldest first", "note list --about Cormac"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(note_commands, "Story", commands);
