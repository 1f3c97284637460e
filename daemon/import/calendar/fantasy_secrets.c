#include "daemon/import/calendar/fantasy_secrets.h"

#include "common/text.h"
#include "daemon/import/text/html_text.h"

struct FantasySecrets {
    Foreign *foreign;
    GHashTable *hidden; /* these two hold the slugs of categories */
    GHashTable *shown;
};

static const Node *settings_of(const Foreign *foreign)
{
    return node_child(document_root(foreign->document), "static_data.settings");
}

static bool setting(Foreign *foreign, const char *name)
{
    return foreign_flag(foreign, settings_of(foreign), name);
}

/* ---- Days ---- */

bool fantasy_hides_time(Foreign *foreign, int64_t time)
{
    const Calendar *calendar = foreign->file->calendar;
    Date today = calendar_date(calendar, foreign->file->today);
    Date date = calendar_date(calendar, time);
    bool may_browse =
        document_flag(foreign->document, foreign_child(settings_of(foreign), "allow_view"), true);

    if (setting(foreign, "only_reveal_today"))
        return calendar_day_start(calendar, time) > foreign->file->today;
    if (may_browse && !setting(foreign, "only_backwards"))
        return false;
    /* Players have the page that today is on: its year, or only its month. */
    return date.year > today.year || (date.year == today.year && date.month > today.month &&
                                      setting(foreign, "show_current_month"));
}

/* A reminder tells of the returns to come, and players who see nothing past today know of none. */
static bool hides_days(Foreign *foreign, const NoteDays *days)
{
    int64_t first;

    if (days->repeat != NOTE_ONCE && setting(foreign, "only_reveal_today"))
        return true;
    return note_first_time(days, foreign->file->calendar, foreign->file->today, &first) &&
           fantasy_hides_time(foreign, first);
}

/* ---- Categories ---- */

/*
 * An event names its category by number, or by a slug that the tool makes of its name. A slug keeps
 * only Latin letters and digits, so that of a name in another script is "".
 */
static char *slug_of(const char *name)
{
    g_autofree char *folded = text_fold(name);
    GString *slug = g_string_new(NULL);

    for (const char *at = folded; *at; at++) {
        if (g_ascii_isalnum(*at))
            g_string_append_c(slug, *at);
        else if (*at == '&')
            g_string_append(slug, "and");
    }
    return g_string_free(slug, FALSE);
}

static void read_categories(FantasySecrets *secrets, const char *path)
{
    Foreign *foreign = secrets->foreign;

    for (const Node *item = foreign_items(foreign, document_root(foreign->document), path); item;
         item = item->next) {
        GHashTable *slugs = foreign_flag(foreign, item, "category_settings.hide") ? secrets->hidden
                                                                                  : secrets->shown;
        g_autofree char *name = html_unescape(foreign_text(foreign, item, "name"));

        g_hash_table_add(slugs, slug_of(name));
        if (foreign_child(item, "id"))
            g_hash_table_add(slugs, slug_of(foreign_text(foreign, item, "id")));
    }
}

/* An id that matches no category may be that of a hidden one, and so hides if there is any. */
static bool hides_category(const FantasySecrets *secrets, const char *id)
{
    g_autofree char *slug = slug_of(id);

    if (g_str_equal(id, "-1")) /* no category */
        return false;
    return g_hash_table_contains(secrets->hidden, slug) ||
           (*slug && g_hash_table_size(secrets->hidden) > 0 &&
            !g_hash_table_contains(secrets->shown, slug));
}

/* ---- Events ---- */

FantasySecrets *fantasy_secrets_read(Foreign *foreign)
{
    FantasySecrets *secrets = g_new(FantasySecrets, 1);

    *secrets = (FantasySecrets){foreign, foreign_name_set(), foreign_name_set()};
    read_categories(secrets, "categories");
    read_categories(secrets, "event_categories");
    if (setting(foreign, "hide_clock"))
        foreign_leave_out(foreign, "The time of day is hidden from players there, but not here");
    if (setting(foreign, "hide_weekdays"))
        foreign_leave_out(foreign, "The weekdays are hidden from players there, but not here");
    return secrets;
}

void fantasy_secrets_free(FantasySecrets *secrets)
{
    g_hash_table_unref(secrets->hidden);
    g_hash_table_unref(secrets->shown);
    g_free(secrets);
}

bool fantasy_hides_event(const FantasySecrets *secrets, const Node *event, const json_t *category,
                         const NoteDays *days)
{
    Foreign *foreign = secrets->foreign;

    return setting(foreign, "private") || setting(foreign, "hide_events") ||
           foreign_flag(foreign, event, "settings.hide") ||
           foreign_flag(foreign, event, "settings.hide_full") ||
           (category && !json_is_null(category) &&
            hides_category(secrets, foreign_text(foreign, event, "event_category_id"))) ||
           hides_days(foreign, days);
}
