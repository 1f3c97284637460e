#include "daemon/pages/live/outcome.h"

#include "common/text.h"
#include "daemon/base/formula/formula.h"
#include "daemon/kinds/downtime/petition.h"
#include "daemon/pages/live/generated/wording.h"
#include "daemon/pages/live/post.h"

/* The form that takes back what another did has that one's id, and then this. */
#define UNDOING "-undo"
#define FORCE_ADVICE " (--force overrides)"

enum { MOST_FACES = 40, MOST_BLOCKS = 60 };

/* ---- Words ---- */

static bool is_about_typing(const char *clause)
{
    return strpbrk(clause, "`=") || strstr(clause, "--") || g_str_has_prefix(clause, "example:") ||
           g_str_has_prefix(clause, "campaign ") || strstr(clause, ": campaign ");
}

/* Messages give their cause first, and then the ways out, with semicolons between. The cause stays,
 * without the marks of a command line. A way out stays only if it needs none. */
const char *outcome_words(Call *call, const char *message)
{
    g_autoptr(GString) whole = g_string_new(message);

    g_string_replace(whole, FORCE_ADVICE, "", 0);
    g_string_replace(whole, "\nexample:", "; example:", 0);
    g_string_replace(whole, "?\n", "?; ", 0);

    g_auto(GStrv) clauses = g_strsplit(whole->str, "; ", -1);
    g_autoptr(GString) words = g_string_new(*clauses);

    g_string_replace(words, "`campaign ", "", 0);
    g_string_replace(words, "`", "", 0);
    g_string_replace(words, "--", "", 0);
    for (size_t i = 1; *clauses && clauses[i]; i++)
        if (!is_about_typing(clauses[i]))
            g_string_append_printf(words, "; %s", clauses[i]);
    g_string_replace(words, "?; ", "? ", 0);
    words->str[0] = g_ascii_toupper(words->str[0]);
    return call_format(call, "%s", words->str);
}

/* ---- Whose it is ---- */

static const char *sent_form(const Screen *screen)
{
    return json_member_text(screen->outcome, "form");
}

static const json_t *sent_fields(const Screen *screen)
{
    return json_object_get(screen->outcome, "fields");
}

/* The value of a field that was sent, or "". Of several the last counts, as it did for the command.
 */
static const char *sent_value(const Screen *screen, const char *name)
{
    const json_t *values = json_object_get(sent_fields(screen), name);
    const char *last = json_string_value(json_array_get(values, json_array_size(values) - 1));

    return last ? last : "";
}

const json_t *outcome_error(const Screen *screen, const char *id)
{
    return g_str_equal(sent_form(screen), id) ? json_object_get(screen->outcome, "error") : NULL;
}

const json_t *outcome_typed(const Screen *screen, const char *id)
{
    bool previewed = g_str_equal(sent_form(screen), id) &&
                     json_get_flag(json_object_get(screen->outcome, "result"), "dry_run");

    return previewed || outcome_error(screen, id) ? sent_fields(screen) : NULL;
}

/* ---- A refusal ---- */

static gboolean put_field_label(const GMatchInfo *match, GString *out, void *data)
{
    const Screen *screen = data;
    g_autofree char *flag = g_match_info_fetch(match, 0);
    g_autofree char *name = g_strdelimit(g_match_info_fetch(match, 1), "-", '_');

    if (json_object_get(sent_fields(screen), name))
        g_string_append_printf(out, "“%s”", wording_name(screen->call, name));
    else
        g_string_append(out, flag);
    return false;
}

/* A way out such as "give --band YARDS" stays, by its field's label, if the form has that field. */
static const char *refusal_words(Screen *screen, const char *message)
{
    g_autoptr(GRegex) flags = g_regex_new("--([a-z][a-z-]*)(?: [A-Z]+\\b)?", 0, 0, NULL);
    int cause = (int)strcspn(message, ";");
    g_autofree char *ways =
        g_regex_replace_eval(flags, message + cause, -1, 0, 0, put_field_label, screen, NULL);

    return outcome_words(screen->call, call_format(screen->call, "%.*s%s", cause, message, ways));
}

void outcome_write_fault(Screen *screen, const char *id, const char *if_missing)
{
    const json_t *error = json_object_get(screen->outcome, "error");
    const json_t *data = json_object_get(error, "data");
    const char *param = json_get_text(data, "param");
    const char *words = refusal_words(screen, json_member_text(error, "message"));
    size_t length = strlen(param ? param : json_member_text(data, "key"));

    /* Beside its field, it need not begin with the field's name. */
    if (param && json_get_number(error, "code") == ERROR_USAGE && !*sent_value(screen, param))
        words = if_missing;
    else if (strcspn(words, ":") == length && g_str_has_prefix(words + length, ": "))
        words = outcome_words(screen->call, words + length + strlen(": "));
    markup(screen->out, "<p class=\"outcome refusal\" id=\"%s\" role=\"alert\">%s</p>\n", id,
           words);
    screen->outcome_shown = true;
}

/* Opens a form that sends the same again, but for one field, which the caller adds. */
static void open_again(Screen *screen, const char *changed)
{
    const char *const own[] = {"_form", "_once", "_do", "_set", changed, NULL};
    const char *name;
    json_t *values;

    post_open(screen, (Post){call_format(screen->call, "%s-again", sent_form(screen)),
                             sent_form(screen), sent_value(screen, "_do"), .style = "inline"});
    json_object_foreach ((json_t *)sent_fields(screen), name, values)
        for (size_t i = 0; i < json_array_size(values) && !g_strv_contains(own, name); i++)
            post_hidden(screen, name, json_string_value(json_array_get(values, i)));
}

static void close_again(Screen *screen, const char *label)
{
    post_button(screen, sent_value(screen, "_do"), (Button){label, .style = "primary"});
    markup(screen->out, "</form>\n");
}

static void ask_to_confirm(Screen *screen, const char *flag, const char *label)
{
    open_again(screen, flag);
    post_hidden(screen, flag, "yes");
    close_again(screen, label);
}

static void ask_for_dice(Screen *screen)
{
    open_again(screen, "_dice");
    markup(screen->out,
           "<label class=\"field\"><span class=\"label\">All the dice, as they fell</span>"
           "<input name=\"_dice\" value=\"%s \" autocomplete=\"off\"></label>\n",
           sent_value(screen, "_dice"));
    close_again(screen, "Go on");
}

static void write_refusal(Screen *screen, const json_t *error)
{
    const char *message = json_member_text(error, "message");
    int64_t code = json_get_number(error, "code");

    markup(screen->out, "<p>%s</p>\n", refusal_words(screen, message));
    if (code == ERROR_CONFIRM)
        ask_to_confirm(screen, "yes", "Yes, go on");
    else if (code == ERROR_DICE && json_get_number(json_object_get(error, "data"), "count"))
        ask_for_dice(screen);
    else if (code == ERROR_REFUSED && !screen->call->viewer.is_player && strstr(message, "--force"))
        ask_to_confirm(screen, "_force", "Do it anyway");
}

/* ---- A success ---- */

static void write_dice(GString *out, const json_t *dice)
{
    size_t i;
    json_t *roll;

    json_array_foreach (dice, i, roll) {
        const json_t *faces = json_object_get(roll, "faces");
        int64_t sides = json_get_number(roll, "sides");

        markup(out, "<p class=\"roll\">");
        for (size_t j = 0; j < MIN(json_array_size(faces), MOST_FACES); j++)
            markup(out, "<b class=\"die\">%s</b> ",
                   text_number(json_integer_value(json_array_get(faces, j))).text);
        markup(
            out, "<small>%sd%s %s</small></p>\n", json_array_size(faces) > MOST_FACES ? "… " : "",
            sides == DIE_FATE ? "F" : text_number(sides).text, json_member_text(roll, "purpose"));
    }
}

/* `line` is the view's, which has the date before the sentence where time has passed. */
static void write_event(Screen *screen, const json_t *event, const char *line)
{
    const char *text = json_member_text(event, "text");
    int lead = (int)(strstr(line, text) - line);

    markup(screen->out, "<p>");
    if (lead > 0)
        markup(screen->out, "<span class=\"dim\">%s</span>",
               call_format(screen->call, "%.*s", lead, line));
    page_write_names(screen->page, text, (Id[]){0});
    page_mark_any_secret(screen->page, screen_mentions(screen, event));
    markup(screen->out, "</p>\n");
    write_dice(screen->out, json_object_get(event, "dice"));
}

/* A view tells each event in a line of its own, with its dice as text. */
static bool tells_event(const json_t *block, const json_t *event)
{
    return event && !json_get_text(block, "style") &&
           strstr(json_member_text(block, "text"), json_member_text(event, "text"));
}

/* A styled line is the daemon's own remark, and may be advice about what to type next. */
static void write_remark(Screen *screen, const json_t *block, bool has_dice)
{
    const char *text = json_member_text(block, "text");

    if (g_str_has_prefix(text, "campaign ") || (has_dice && *text == '['))
        return;
    markup(screen->out, "<p class=\"%s\">%s</p>\n",
           json_member_is(block, "style", "dim") ? "dim" : "strong",
           outcome_words(screen->call, text));
}

/* Whether a block gives the request that was just approved as a command line. */
static bool repeats_request(Call *call, const json_t *result, const json_t *block)
{
    Id petition = json_get_number(result, "approved");

    return record_found(call, petition, KIND_PETITION) && json_member_is(block, "style", "dim") &&
           g_str_has_suffix(json_member_text(block, "text"),
                            value_text(call, petition, KEY_ASKED_WORDS));
}

static void write_view(Screen *screen, const json_t *result)
{
    const json_t *view = json_object_get(result, "view");
    const json_t *events = json_object_get(result, "events");
    const json_t *dice = json_object_get(result, "dice");
    size_t most = json_array_size(events) ? MOST_BLOCKS : json_array_size(view);
    size_t told = 0;
    size_t before = screen->out->len;

    for (size_t i = 0; i < MIN(json_array_size(view), most); i++) {
        const json_t *block = json_array_get(view, i);
        const char *text = json_get_text(block, "text");

        if (tells_event(block, json_array_get(events, told)))
            write_event(screen, json_array_get(events, told++), json_member_text(block, "text"));
        else if (repeats_request(screen->call, result, block))
            markup(screen->out, "<p class=\"dim\">The request is approved</p>\n");
        else if (json_get_text(block, "style"))
            write_remark(screen, block, dice);
        else if (json_member_is(block, "type", "title"))
            markup(screen->out, "<h2>%s</h2>\n", text ? text : "");
        else if (!json_member_is(block, "type", "qr"))
            page_block(screen->page, block, (NameLink[]){{0}});
    }
    if (json_array_size(view) > most)
        markup(screen->out, "<p class=\"dim\">… and more</p>\n");
    write_dice(screen->out, dice);
    if (screen->out->len == before)
        markup(screen->out, "<p>%s</p>\n",
               json_get_number(result, "entry") ? "Done" : "There was nothing to do");
}

static void write_reversal(Screen *screen, const char *id, const char *method, const char *param,
                           int64_t number, const char *label)
{
    if (!screen_offers(screen, method))
        return;
    post_open(screen,
              (Post){call_format(screen->call, "%s" UNDOING, id), NULL, method, .style = "undo"});
    post_hidden(screen, param, screen_number(screen, number));
    post_button(screen, method, (Button){.label = label});
    markup(screen->out, "</form>\n");
}

static void write_success(Screen *screen, const json_t *result, const char *id)
{
    int64_t request = json_get_number(result, "request");
    int64_t entry = json_get_number(result, "entry");
    bool reversed = g_str_has_suffix(sent_form(screen), UNDOING);

    markup(screen->out, "<div class=\"told-out\">\n");
    if (json_get_text(result, "working"))
        markup(screen->out, "<b class=\"total\">%s</b>\n",
               text_number(json_get_number(result, "total")).text);
    if (request)
        markup(screen->out, "<p class=\"asking\">This waits for the game master</p>\n");
    else if (g_str_equal(sent_value(screen, "_do"), "request.withdraw"))
        markup(screen->out, "<p>The request is withdrawn</p>\n");
    else if (g_str_equal(sent_value(screen, "_do"), "request.decline"))
        markup(screen->out, "<p>The request is declined</p>\n");
    else
        write_view(screen, result);
    markup(screen->out, "</div>\n");
    if (request)
        write_reversal(screen, id, "request.withdraw", "number", request, "Withdraw");
    else if (entry && json_object_get(result, "events") && !reversed)
        write_reversal(screen, id, "undo", "entry", entry, "Undo");
}

void outcome_write(Screen *screen, const char *id)
{
    const json_t *error = json_object_get(screen->outcome, "error");
    const char *sent = sent_form(screen);
    size_t length = strlen(sent) - (g_str_has_suffix(sent, UNDOING) ? strlen(UNDOING) : 0);

    if (!screen->outcome || screen->outcome_shown ||
        (id && (strlen(id) != length || strncmp(id, sent, length) != 0)))
        return;
    screen->outcome_shown = true;
    markup(screen->out, "<div class=\"outcome %s\" id=\"outcome-%s\" role=\"%s\">\n",
           error ? "refusal" : "success", screen->once, error ? "alert" : "status");
    if (error)
        write_refusal(screen, error);
    else
        write_success(screen, json_object_get(screen->outcome, "result"),
                      call_keep(screen->call, g_strndup(sent, length)));
    markup(screen->out, "<a class=\"dismiss\" href=\"\" aria-label=\"Dismiss\">×</a>\n</div>\n");
}
