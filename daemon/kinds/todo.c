#include "daemon/kinds/todo.h"

#include "daemon/engine/audience.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/names.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/downtime/petition.h"

/* Each write would ask the rules about every character, twice. */
enum { MOST_CHARACTERS_WATCHED = 100, MOST_NEWS = 8 };

static void todo_free(void *data)
{
    Todo *todo = data;

    g_free(todo->text);
    g_free(todo->command);
    g_free(todo);
}

static Todo *append(GPtrArray *todos, Id about, Id filed, const char *text, const char *command)
{
    Todo *todo = g_new(Todo, 1);

    *todo = (Todo){about, filed, filed ? filed : MAX(about, WORLD), g_strdup(text ? text : ""),
                   g_strdup(command)};
    g_ptr_array_add(todos, todo);
    return todo;
}

GPtrArray *todo_list(Call *call)
{
    GPtrArray *todos = g_ptr_array_new_with_free_func(todo_free);

    EACH_ID (filed, records_of(call, KIND_TODO, 0))
        append(todos, value_number(call, filed, KEY_ABOUT), filed,
               value_text(call, filed, KEY_TEXT), value_text(call, filed, KEY_COMMAND));
    EACH_ID (petition, records_open(call, KIND_PETITION))
        append(todos, petition, 0, record_describe(call, petition),
               call_format(call, "request %s %" G_GINT64_FORMAT,
                           call->viewer.is_player ? "withdraw" : "approve", petition));
    call->frame.todos = todos;
    RUN_HOOK(call, MAY_REPORT, todo, WORLD);
    EACH_ID (character, records_open(call, KIND_CHARACTER))
        RUN_HOOK(call, MAY_REPORT, todo, character);
    call->frame.todos = NULL;
    return todos;
}

/* Filing the same thing again renews it, so that a repeating cause does not pile up. */
static void file(Call *call, Id about, const char *command, const char *text)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    const char *handle = call_format(call, "todo:%" G_GINT64_FORMAT ":%.16s", about, digest);
    Id todo = record_by_handle_with_secrets(call, handle);

    todo = todo ? todo : record_create(call, KIND_TODO, 0, NULL);
    value_set_text(call, todo, KEY_HANDLE, handle);
    value_set_text(call, todo, KEY_TEXT, text);
    value_set_text(call, todo, KEY_COMMAND, command);
    value_set(call, todo, KEY_TIME, call->now);
    if (about > RULES)
        value_set(call, todo, KEY_ABOUT, about);
    record_take_audiences(call, todo, call->frame.secret_causes);
    record_take_audiences(call, todo, records_named_in(call, text));
    call->transaction.wants_gm = true;
}

/* A hook reads names for all of its decisions together, so each has only those in its own words. */
static void report(Call *call, Id about, const char *command, const char *text)
{
    Todo *todo = append(call->frame.todos, about, 0, text, command);

    EACH_ID (named, records_named_in(call, todo->text)) {
        const char *name = value_stored(call, named, KEY_NAME).text;

        if (name && strstr(todo->text, name) && record_is_secret(call, named) &&
            viewer_sees(call, named))
            todo->secret = named;
    }
}

void todo_add(Call *call, Id about, const char *command, const char *text)
{
    if (call->frame.may == MAY_WRITE)
        file(call, about, command, text);
    else if (viewer_sees(call, about))
        report(call, about, command, text);
}

/* What a decision is, whatever numbers its sentence has today. */
static char *identity(const Todo *todo)
{
    return g_strdup_printf("%" G_GINT64_FORMAT " %s", todo->about,
                           todo->command ? todo->command : todo->text);
}

static char *wording(const Todo *todo)
{
    return g_strdup(todo->text);
}

/* Those of `now`, borrowed, whose key none of `before` has. */
static GPtrArray *news(const GPtrArray *before, const GPtrArray *now, char *(*key)(const Todo *))
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *fresh = g_ptr_array_new();

    for (guint i = 0; i < before->len; i++)
        g_hash_table_add(known, key(before->pdata[i]));
    for (guint i = 0; i < now->len; i++)
        if (g_hash_table_add(known, key(now->pdata[i])))
            g_ptr_array_add(fresh, now->pdata[i]);
    return fresh;
}

GPtrArray *todo_news(const GPtrArray *before, const GPtrArray *now)
{
    return news(before, now, wording);
}

bool todo_has_news(Call *call, void *list)
{
    GPtrArray **known = list;

    if (call->transaction.wants_gm)
        return true;
    g_autoptr(GPtrArray) before = *known;

    *known = todo_list(call);

    g_autoptr(GPtrArray) fresh = news(before, *known, identity);

    return fresh->len > 0;
}

GPtrArray *todo_snapshot(Call *call)
{
    if (ids_count(records_open(call, KIND_CHARACTER)) > MOST_CHARACTERS_WATCHED)
        return NULL;

    return todo_list(call);
}

void todo_show_news(Call *call, const GPtrArray *before, MayRun *may_run)
{
    g_autoptr(GPtrArray) now = todo_snapshot(call);
    g_autoptr(GPtrArray) fresh = now ? todo_news(before, now) : g_ptr_array_new();

    for (guint i = 0; i < MIN(fresh->len, MOST_NEWS); i++) {
        const Todo *todo = fresh->pdata[i];

        if (todo->command || !todo->filed)
            view_styled(call, "warning", 0, "To do: %s%s", todo->text,
                        audience_mark(call, (Id[]){todo->secret, 0}));
        if (todo->command && may_run(call, todo->command, todo->about))
            view_styled(call, "dim", strlen("To do: "), "campaign %s", todo->command);
    }
    if (fresh->len > MOST_NEWS)
        view_styled(call, "dim", 0, "… and %u more: campaign todo", fresh->len - MOST_NEWS);
}

const Kind kind_todo = {
    .name = KIND_TODO,
    .values = CORE_FIELDS({KEY_TEXT, .type = FIELD_TEXT, .needed = true},
                          {KEY_COMMAND, .type = FIELD_TEXT}, {KEY_TIME, .type = FIELD_TIME}),
    .never_marked = true,
};
