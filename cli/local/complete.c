#include "cli/local/complete.h"

#include "cli/parse/arguments.h"
#include "cli/parse/command.h"
#include "cli/parse/topics.h"

typedef struct {
    Client *client;
    const char *campaign;
    const char *player; /* whose sight --as asks for, or NULL */
    const char *prefix; /* what has been typed of the word */
    const char *kind;
    GPtrArray *found;
} Completion;

/* The line's words, the last being the one at the cursor, however unfinished. NULL if it has none.
 */
static GStrv split_line(const char *text)
{
    /* Each ending closes one kind of open quote. Its dot, taken off again below, keeps an empty
     * last word from vanishing. */
    static const char *const endings[] = {".", ".'", ".\""};
    GStrv words = NULL;
    int count;

    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *closed = g_strconcat(text, endings[i], NULL);

        if (g_shell_parse_argv(closed, &count, &words, NULL)) {
            char *last = words[count - 1];

            if (g_str_has_suffix(last, "."))
                last[strlen(last) - 1] = '\0';
            break;
        }
    }
    return words;
}

static void offer(Completion *completion, const char *word)
{
    if (g_str_has_prefix(word, completion->prefix))
        g_ptr_array_add(completion->found, g_strdup(word));
}

static void offer_all(Completion *completion, const GPtrArray *words)
{
    for (guint i = 0; i < words->len; i++)
        offer(completion, words->pdata[i]);
}

/* Offers the `name` of each item in a method's list. */
static void offer_names(Completion *completion, const char *method, json_t *params, const char *key)
{
    g_autoptr(json_t) result = client_call(completion->client, method, params, NULL);
    size_t i;
    json_t *item;

    json_array_foreach (json_object_get(result, key), i, item)
        offer(completion, json_member_text(item, "name"));
}

static void offer_for_option(Completion *completion, OptionId id)
{
    g_autoptr(json_t) params = json_pack("{ss*}", "campaign", completion->campaign);

    if (id == OPTION_CAMPAIGN)
        offer_names(completion, "list", NULL, "campaigns");
    else if (id == OPTION_AS)
        offer_names(completion, "player.list", params, "players");
    else if (id == OPTION_DICE)
        offer(completion, "ask");
}

/* The daemon does the matching, since it knows how names are compared. */
static void offer_from_daemon(Completion *completion, const json_t *command, const json_t *param)
{
    g_autoptr(json_t) params =
        json_pack("{ss* ss ss ss s{ss*}}", "campaign", completion->campaign, "method",
                  json_member_text(command, "method"), "param", json_member_text(param, "name"),
                  "prefix", completion->prefix, "options", "as", completion->player);
    g_autoptr(json_t) result = client_call(completion->client, "complete", params, NULL);
    size_t i;
    json_t *item;

    json_array_foreach (json_object_get(result, "words"), i, item) {
        if (json_is_string(item))
            g_ptr_array_add(completion->found, g_strdup(json_string_value(item)));
    }
}

static void offer_for_param(Completion *completion, const json_t *command, const json_t *param)
{
    if (json_member_is(param, "type", "path") && json_member_is(param, "name", "directory")) {
        completion->kind = "folders";
    } else if (json_member_is(param, "type", "file") || json_member_is(param, "type", "path") ||
               (json_member_is(param, "type", "rules") && strpbrk(completion->prefix, "/.~"))) {
        completion->kind = "files";
    } else if (json_member_is(command, "name", "completion")) {
        offer(completion, "bash");
        offer(completion, "zsh");
    } else if (!(json_member_is(param, "type", "pairs") && strchr(completion->prefix, '='))) {
        offer_from_daemon(completion, command, param);
    }
}

static void offer_topics(Completion *completion, const json_t *commands)
{
    g_autoptr(GPtrArray) topics = topic_names(commands, false);
    g_autoptr(GPtrArray) games = topic_names(commands, true);

    offer(completion, EVERY_TOPIC);
    offer_all(completion, topics);
    offer_all(completion, games);
}

static void offer_for_line(Completion *completion, const Line *line)
{
    g_autoptr(json_t) commands =
        client_commands(completion->client, NULL, completion->campaign, NULL);
    g_autoptr(json_t) words = line_words(line);
    const json_t *command = commands_find(commands, words);

    if (*completion->prefix == '-') {
        g_autoptr(GPtrArray) flags = command_flags(command);

        offer_all(completion, flags);
        return;
    }
    if (json_array_size(words) == line->rest->len) {
        g_autoptr(json_t) under = commands_under(commands, words, line->rest->len);
        g_autoptr(GPtrArray) next = commands_words_at(under, line->rest->len);

        offer_all(completion, next);
        if (line->option[OPTION_HELP] && line->rest->len == 0)
            offer_topics(completion, under);
    }
    if (line->option[OPTION_HELP])
        return;
    if (line->rest->len == 0)
        offer(completion, "help");

    const json_t *param = command ? arguments_next(command, line) : NULL;

    if (param)
        offer_for_param(completion, command, param);
}

/* `before` holds the words between the program's name and the one being completed. */
static void find(Completion *completion, GPtrArray *before)
{
    const char *last = before->len ? before->pdata[before->len - 1] : "";
    OptionId option = option_find(last);
    bool wants_value = option < OPTION_COUNT && global_options[option].value;
    g_auto(Line) line = {0};

    if (wants_value)
        g_ptr_array_remove_index(before, before->len - 1);
    if (!line_read(&line, (const char *const *)before->pdata, NULL))
        return;

    g_autofree char *campaign = client_campaign(completion->client, line.option[OPTION_CAMPAIGN]);

    completion->campaign = campaign;
    completion->player = line.option[OPTION_AS];
    if (wants_value)
        offer_for_option(completion, option);
    else
        offer_for_line(completion, &line);
    completion->campaign = NULL;
}

Choices complete_words(Client *client, const char *const *words)
{
    guint count = g_strv_length((char **)words);
    g_autoptr(GPtrArray) before = g_ptr_array_new_null_terminated(count + 1, NULL, true);
    const char *word = words[count - 1];
    const char *equals = word_is_flag(word) ? strchr(word, '=') : NULL;
    g_autofree char *flag = equals ? g_strndup(word, (gsize)(equals - word)) : NULL;
    Completion completion = {client,  NULL,
                             NULL,    equals ? equals + 1 : word,
                             "words", g_ptr_array_new_with_free_func(g_free)};

    for (guint i = 0; i < count - 1; i++)
        g_ptr_array_add(before, (char *)words[i]);
    if (flag)
        g_ptr_array_add(before, flag);
    find(&completion, before);
    return (Choices){completion.kind, completion.prefix, completion.found};
}

void complete_line(Client *client, Printer *printer, const char *text)
{
    g_auto(GStrv) words = g_utf8_validate(text, -1, NULL) ? split_line(text) : NULL;

    if (!words || g_strv_length(words) < 2)
        return;

    Choices choices = complete_words(client, (const char *const *)words + 1);

    printer_unwrapped(printer, STYLE_PLAIN, 0, choices.kind);
    for (guint i = 0; i < choices.found->len; i++) {
        printer_text(printer, STYLE_PLAIN, choices.found->pdata[i]);
        printer_end_line(printer);
    }
    g_ptr_array_unref(choices.found);
}
