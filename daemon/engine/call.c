#include "daemon/engine/call.h"

#include "common/text.h"
#include "daemon/engine/records.h"

#include <stdio.h>

enum { PULSE_MICROSECONDS = 100000 };

Call *call_new(Campaign *campaign)
{
    Call *call = g_new0(Call, 1);

    call->campaign = campaign;
    call->args = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    call->result = json_object();
    call->open_results = g_ptr_array_new();
    call->kept = g_ptr_array_new_with_free_func(g_free);
    call->records = record_cache_new();
    call->old_texts = g_ptr_array_new_with_free_func(g_free);
    call->stale = g_ptr_array_new();
    call->touched = g_ptr_array_new();
    call->event = event_new();
    call->told = json_array();
    if (campaign)
        call->now = value_stored(call, WORLD, "clock").number;
    return call;
}

void call_free(Call *call)
{
    g_hash_table_unref(call->args);
    g_clear_error(&call->error);
    json_decref(call->error_data);
    json_decref(call->result);
    g_ptr_array_unref(call->open_results);
    json_decref(call->view);
    g_ptr_array_unref(call->kept);
    g_clear_pointer(&call->table_dice, g_array_unref);
    json_decref(call->shown_dice);
    g_hash_table_unref(call->records);
    g_ptr_array_unref(call->old_texts);
    g_ptr_array_unref(call->stale);
    g_queue_clear(&call->changed);
    g_ptr_array_unref(call->touched);
    event_free(call->event);
    json_decref(call->told);
    g_free(call);
}

bool call_failed(Call *call)
{
    if (!call->error && call->campaign && call_store(call) && store_error(call_store(call)))
        call->error = g_error_copy(store_error(call_store(call)));
    return call->error != NULL;
}

bool call_take_error(Call *call, GError *error, const char *about)
{
    if (about)
        g_prefix_error(&error, "%s: ", about);
    if (call_failed(call))
        g_error_free(error);
    else
        call->error = error;
    return false;
}

bool call_fail(Call *call, ErrorCode code, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    call_take_error(call, g_error_new_valist(CAMPAIGN_ERROR, code, format, args), NULL);
    va_end(args);
    return false;
}

bool call_misused(Call *call, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    g_autofree char *what = g_strdup_vprintf(format, args);
    va_end(args);
    return call_fail(call, ERROR_RULE_SET,
                     "the rule set %s has a fault: it %s; nothing was kept, so tell its author",
                     call->campaign->rule_set, what);
}

void call_limit(Call *call, const char *format, ...)
{
    va_list args;

    if (call->entry.forced)
        return;
    va_start(args, format);
    g_autofree char *why = g_strdup_vprintf(format, args);
    va_end(args);
    call_fail(call, ERROR_REFUSED, "%s%s", why,
              call->for_player || strstr(why, "--force") ? "" : " (--force overrides)");
}

void call_forget_names(Call *call)
{
    memset(call->named, 0, sizeof call->named);
}

void call_forget_records(Call *call)
{
    g_ptr_array_set_size(call->stale, 0);
    g_ptr_array_set_size(call->touched, 0);
    g_queue_clear(&call->changed);
    g_hash_table_remove_all(call->records);
    call_forget_names(call);
}

GError *call_take_back_refusal(Call *call)
{
    if (!call_failed(call) || call->error->code == ERROR_CANCELLED ||
        call->error->code == ERROR_DICE || error_exit_status(call->error->code) == EXIT_BROKEN)
        return NULL;
    call_forget_records(call);
    event_free(call->event);
    call->event = event_new();
    return g_steal_pointer(&call->error);
}

void call_pulse(Call *call, const char *doing, int64_t done, int64_t total)
{
    int64_t now = g_get_monotonic_time();
    bool first = call->next_pulse == 0;

    if (!call->pulse || now < call->next_pulse)
        return;
    call->next_pulse = now + PULSE_MICROSECONDS;
    if (!first && !call->pulse(call, doing, done, total))
        call_fail(call, ERROR_CANCELLED, "cancelled; nothing was changed");
}

void *call_keep(Call *call, void *memory)
{
    g_ptr_array_add(call->kept, memory);
    return memory;
}

/* Rules make keys by the hundred, and vasprintf() takes twice as long over a short one. */
const char *call_vformat(Call *call, const char *format, va_list args)
{
    char small[256];
    va_list again;

    va_copy(again, args);

    int length = vsnprintf(small, sizeof small, format, args);
    char *text = length >= 0 && length < (int)sizeof small ? g_memdup2(small, (size_t)length + 1)
                                                           : g_strdup_vprintf(format, again);

    va_end(again);
    return call_keep(call, text);
}

const char *call_format(Call *call, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    const char *text = call_vformat(call, format, args);
    va_end(args);
    return text;
}

const char *count_text(Call *call, int64_t count, const char *one, const char *several)
{
    return call_format(call, "%s %s", text_number(count).text, count == 1 ? one : several);
}

const Id *call_keep_ids(Call *call, GArray *ids)
{
    return call_keep(call, g_array_free(ids, false));
}

const char *const *call_keep_texts(Call *call, GPtrArray *texts)
{
    const char **copies = call_keep(call, g_new0(const char *, texts->len + 1));

    for (guint i = 0; i < texts->len; i++)
        copies[i] = call_keep(call, g_strdup(texts->pdata[i]));
    g_ptr_array_unref(texts);
    return copies;
}

guint call_mark(const Call *call)
{
    return call->kept->len;
}

void call_release(Call *call, guint mark)
{
    g_ptr_array_set_size(call->kept, (int)mark);
}

size_t ids_count(const Id *ids)
{
    size_t count = 0;

    while (ids[count])
        count++;
    return count;
}

bool ids_contain(const Id *ids, Id id)
{
    while (*ids && *ids != id)
        ids++;
    return *ids != 0;
}

static const Arg *find_arg(Call *call, const char *name)
{
    static const Arg absent;
    const Arg *arg = g_hash_table_lookup(call->args, name);

    return arg ? arg : &absent;
}

bool arg_given(Call *call, const char *name)
{
    return g_hash_table_contains(call->args, name);
}

int64_t arg_number(Call *call, const char *name)
{
    return find_arg(call, name)->number;
}

const char *arg_text(Call *call, const char *name)
{
    return find_arg(call, name)->text;
}

const Id *arg_ids(Call *call, const char *name)
{
    static const Id none[] = {0};
    const Id *ids = find_arg(call, name)->ids;

    return ids ? ids : none;
}

const char *const *arg_texts(Call *call, const char *name)
{
    static const char *const none[] = {NULL};
    const char *const *texts = find_arg(call, name)->texts;

    return texts ? texts : none;
}

json_t *arg_json(Call *call, const char *name)
{
    return find_arg(call, name)->json;
}
