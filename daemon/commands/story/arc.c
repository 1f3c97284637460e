/* Writing story arcs. */
#include "daemon/kinds/arc.h"
#include "common/text.h"
#include "daemon/commands/characters/value.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/links.h"
#include "daemon/engine/names.h"
#include "daemon/engine/subjects.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/session.h"

static const Declaration *chosen_kind(Call *call)
{
    const GPtrArray *kinds = call_rulebook(call)->arc_kinds;

    if (arg_given(call, "kind"))
        return declaration_choose(call, kinds, "kind of arc", arg_text(call, "kind"));
    for (guint i = 0; i < kinds->len; i++)
        if (((const Declaration *)kinds->pdata[i])->is_default)
            return kinds->pdata[i];
    return kinds->pdata[0];
}

static void place(Call *call, Id arc, Id parent)
{
    value_write(call, arc, KEY_PARENT, parent ? value_of_number(parent) : NO_VALUE, CHANGE_SET);
}

static void join_each(Call *call, Id arc, const Id *characters, bool joining)
{
    EACH_ID (character, characters) {
        if (record_has_link(call, arc, KEY_MEMBER, character) == joining)
            continue;
        record_link(call, arc, KEY_MEMBER, character, joining);
        tell(call, joining ? "arc.join" : "arc.leave", "%s %s %s", record_name(call, character),
             joining ? "takes part in" : "leaves", record_name(call, arc));
    }
}

static void add(Call *call)
{
    const Declaration *kind = chosen_kind(call);
    Id parent = arg_number(call, "in");

    if (!kind)
        return;
    Id arc = record_create(call, KIND_ARC, 0, arg_text(call, "title"));

    name_claim(call, arc, arg_text(call, "title"));
    value_set_text(call, arc, KEY_ARC_KIND, kind->name);
    value_set_text(call, arc, KEY_STATUS, "open");
    value_set_text(call, arc, KEY_OPEN, KIND_ARC);
    value_set(call, arc, KEY_STARTED, call->now);
    place(call, arc, parent);
    json_put_number(call->output->result, "id", arc);
    tell(call, "arc.add", "A new %s: %s%s%s", arc_kind(call, arc), record_name(call, arc),
         parent ? ", in " : "", record_name(call, parent));
    join_each(call, arc, arg_ids(call, "for"), true);
}

static void close_arc(Call *call, Id arc, const char *status)
{
    const char *outcome = arg_text(call, "outcome");

    if (!value_has(call, arc, KEY_OPEN))
        call_fail(call, ERROR_REFUSED,
                  "%s is %s already; `campaign undo` its entry to open it again",
                  record_name(call, arc), value_text(call, arc, KEY_STATUS));
    value_unset(call, arc, KEY_OPEN);
    value_set_text(call, arc, KEY_STATUS, status);
    value_set_text(call, arc, KEY_OUTCOME, outcome);
    value_set(call, arc, KEY_ENDED, call->now);
    tell(call, g_str_equal(status, "resolved") ? "arc.resolve" : "arc.abandon", "%s is %s%s%s",
         record_name(call, arc), status, outcome ? ": " : "",
         outcome ? prose_excerpt(call, arc, 300) : "");
}

static int64_t payout(Call *call, Id arc)
{
    const char *kind = value_text(call, arc, KEY_ARC_KIND);
    int64_t least = rulebook_rule(call_rulebook(call), call_format(call, "arc.%s.xp", kind)).number;
    int64_t amount = arg_at_least(call, "xp", 0, least);

    if (amount < least)
        call_limit(call, "each %s pays at least %s; --xp may give more", arc_kind(call, arc),
                   text_number(least).text);
    return amount;
}

/* Whom an arc pays: --for, or else those whom the rule arc.KIND.pays names, if there is one. */
static const Id *earners(Call *call, Id arc)
{
    const char *kind = value_text(call, arc, KEY_ARC_KIND);
    const char *pays =
        rulebook_rule(call_rulebook(call), call_format(call, "arc.%s.pays", kind)).text;
    const Id *own = record_links(call, arc, KEY_MEMBER);

    if (arg_given(call, "for"))
        return arg_ids(call, "for");
    if (g_strcmp0(pays, "party") == 0)
        return characters_party(call);
    if (g_strcmp0(pays, "present") == 0)
        return session_present(call);
    return *characters_active(call, own) ? characters_active(call, own) : session_present(call);
}

static void file_lore(Call *call, Id arc)
{
    Id note = note_create(call, "lore", arg_text(call, "lore"), arc);

    for (const char *const *name = arg_texts(call, "about"); *name && !call_failed(call); name++)
        note_file_under(call, note, subject_find(call, *name, REACH_SUBJECT));
    tell(call, "note.lore", "Lore on %s: %s", names_list(call, note_subjects(call, note)),
         note_excerpt(call, note));
}

static void resolve(Call *call)
{
    Id arc = arg_number(call, "arc");

    close_arc(call, arc, "resolved");

    int64_t amount = payout(call, arc);
    const Id *characters = earners(call, arc);

    /* The award's own event says nothing of a secret arc, so that players see their XP come. */
    EACH_ID (character, amount > 0 ? characters : (Id[]){0}) {
        character_award(call, character, amount,
                        record_is_marked_secret(call, arc) ? NULL : record_name(call, arc));
        journal_settle(call);
    }
    if (arg_given(call, "lore"))
        file_lore(call, arc);
    else if (arg_given(call, "about"))
        call_fail(call, ERROR_USAGE, "--about names the page for --lore; give --lore TEXT too");

    const char *name = value_text(call, arc, KEY_ARC_KIND);
    const Declaration *kind = name ? declarations_find(call_rulebook(call)->arc_kinds, name) : NULL;

    RUN_HOOK_FOR(call, hearers_of(kind), MAY_WRITE, arc_resolved, arc, characters);
}

static void abandon(Call *call)
{
    close_arc(call, arg_number(call, "arc"), "abandoned");
}

static void beat(Call *call)
{
    static const char *const kinds[] = {"premise", "conflict", "resolution", NULL};
    Id arc = arg_number(call, "arc");
    bool has_text = arg_given(call, "text");
    const char *kind = has_text ? call_keep(call, text_key(arg_text(call, "kind"))) : "beat";
    bool has_kind = !g_str_equal(kind, "beat");

    if (has_kind != g_strv_contains(kinds, has_text ? kind : arg_text(call, "kind")))
        call_fail(
            call, ERROR_VALUE,
            "give the beat's text in quotes, after premise, conflict or resolution if it is one");

    Id note = note_create(call, kind, arg_text(call, has_text ? "text" : "kind"), arc);

    tell(call, "arc.beat", "%s%s%s: %s", record_name(call, arc), has_kind ? ", " : "",
         has_kind ? kind : "", note_excerpt(call, note));
}

static void set(Call *call)
{
    record_assign(call, arg_number(call, "arc"), arg_json(call, "values"));
    tell_changes(call, "arc.set", arg_number(call, "arc"));
}

static void link_arcs(Call *call)
{
    Id arc = arg_number(call, "arc");
    Id other = arg_number(call, "other");
    bool linking = !arg_number(call, "remove");

    if (arc == other)
        call_fail(call, ERROR_VALUE, "an arc cannot be woven into itself; name another");
    if (record_has_link(call, arc, KEY_LINK, other) == linking)
        return;
    record_link(call, arc, KEY_LINK, other, linking);
    record_link(call, other, KEY_LINK, arc, linking);
    tell(call, linking ? "arc.link" : "arc.unlink", "%s is %swoven into %s", record_name(call, arc),
         linking ? "" : "no longer ", record_name(call, other));
}

static void move(Call *call)
{
    Id arc = arg_number(call, "arc");
    Id parent = arg_number(call, "in");

    if (parent == value_number(call, arc, KEY_PARENT))
        return;
    place(call, arc, parent);
    tell(call, "arc.move", "%s now %s%s", record_name(call, arc),
         parent ? "sits in " : "stands alone", record_name(call, parent));
}

static void join(Call *call)
{
    join_each(call, arg_number(call, "arc"), arg_ids(call, "characters"),
              !arg_number(call, "remove"));
}

static void rename_arc(Call *call)
{
    Id arc = arg_number(call, "arc");
    const char *before = record_name(call, arc);

    if (g_str_equal(before, arg_text(call, "title")))
        return;
    name_claim(call, arc, arg_text(call, "title"));
    tell(call, "arc.rename", "%s is now called %s", before, record_name(call, arc));
}

#define ARC ARGUMENT("arc", CAMPAIGN_ARC, "the arc's title")
#define OUTCOME OPTION("outcome", CAMPAIGN_TEXT, "how it ended")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("arc add", add, GM_WRITES,
                     PARAMS(ARGUMENT("title", CAMPAIGN_NAME, "its title"),
                            OPTION("kind", CAMPAIGN_NAME, "one of the rule set's kinds of arc"),
                            OPTIONS("for", CAMPAIGN_CHARACTER, "whose story it is"),
                            OPTION("in", CAMPAIGN_ARC, "the larger arc that it is part of")),
                     "Open a story arc", "arc add \"The Black Arrow\" --for Cormac"),
    CAMPAIGN_COMMAND("arc beat", beat, GM_WRITES | COMMAND_DATABLE,
                     PARAMS(ARC,
                            ARGUMENT("kind", CAMPAIGN_TEXT,
                                     "premise, conflict, resolution or beat; or, alone, the text"),
                            OPTIONAL("text", CAMPAIGN_TEXT, "what happened")),
                     "Record a turn in an arc's story",
                     "arc beat \"The Black Arrow\" premise \"An arrow in the mill door\""),
    CAMPAIGN_COMMAND("arc link", link_arcs, GM_WRITES,
                     PARAMS(ARC, ARGUMENT("other", CAMPAIGN_ARC, "the arc to weave it into"),
                            OPTION("remove", CAMPAIGN_FLAG, "part them instead")),
                     "Weave one arc into another",
                     "arc link \"The Black Arrow\" \"The Missing Children\""),
    CAMPAIGN_COMMAND(
        "arc move", move, GM_WRITES,
        PARAMS(ARC, OPTION("in", CAMPAIGN_ARC, "its new place; without it, it stands alone")),
        "Move an arc into a larger one, or out",
        "arc move \"The Missing Children\" --in \"The Northern Marches\""),
    CAMPAIGN_COMMAND(
        "arc join", join, GM_WRITES,
        PARAMS(ARC,
               CAMPAIGN_PARAM("characters", CAMPAIGN_CHARACTER,
                              CAMPAIGN_ARGUMENT | CAMPAIGN_MANY | PARAM_ANY_STATUS, "who"),
               OPTION("remove", CAMPAIGN_FLAG, "take them out instead")),
        "Bring characters into an arc", "arc join \"The Black Arrow\" Ingrid"),
    CAMPAIGN_COMMAND(
        "arc resolve", resolve, GM_WRITES,
        PARAMS(ARC,
               OPTIONS("for", CAMPAIGN_CHARACTER,
                       "who is paid; else its own characters, else those present"),
               OPTION("xp", CAMPAIGN_NUMBER, "what each is paid, if more than its kind pays"),
               OUTCOME, OPTION("lore", CAMPAIGN_TEXT, "what it adds to the world's lore"),
               OPTIONS("about", CAMPAIGN_NAME, "a page to file that lore under")),
        "End an arc, and pay for it",
        "arc resolve \"The Black Arrow\" --outcome \"The archer fled\""),
    CAMPAIGN_COMMAND("arc abandon", abandon, GM_WRITES, PARAMS(ARC, OUTCOME),
                     "End an arc without paying", "arc abandon \"The Missing Children\""),
    CAMPAIGN_COMMAND(
        "arc set", set, GM_WRITES | COMMAND_YIELDS,
        PARAMS(ARC, ARGUMENT("values", CAMPAIGN_PAIRS, "the new values; KEY= clears one")),
        "Set an arc's fields", "arc set \"The Black Arrow\" danger=3"),
    CAMPAIGN_COMMAND("arc rename", rename_arc, GM_WRITES | COMMAND_YIELDS,
                     PARAMS(ARC, ARGUMENT("title", CAMPAIGN_NAME, "its new title")),
                     "Give an arc another title",
                     "arc rename \"The Black Arrow\" \"The Red Arrow\""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(arc_commands, "Story", commands);
