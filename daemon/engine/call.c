#include "daemon/engine/call.h"

#include "common/text.h"

#include <stdio.h>

enum { PULSE_MICROSECONDS = 100000 };

static Output *output_new(void)
{
    Output *output = g_rc_box_new0(Output);

    output->result = json_object();
    output->open_results = g_ptr_array_new();
    output->told = json_array();
    return output;
}

static void output_clear(void *data)
{
    Output *output = data;

    json_decref(output->result);
    json_decref(output->view);
    g_ptr_array_unref(output->open_results);
    json_decref(output->told);
    json_decref(output->shown_dice);
}

static void transaction_init(Transaction *transaction)
{
    transaction->event = event_new();
    transaction->stale = g_ptr_array_new();
    transaction->touched = g_ptr_array_new();
    transaction->touched_records = g_ptr_array_new();
}

static void transaction_clear(Transaction *transaction)
{
    event_free(transaction->event);
    g_ptr_array_unref(transaction->stale);
    g_queue_clear(&transaction->changed);
    g_ptr_array_unref(transaction->touched);
    g_ptr_array_unref(transaction->touched_records);
}

Call *call_new_sized(Campaign *campaign, size_t size)
{
    Call *call = g_malloc0(size);

    call->campaign = campaign;
    call->args = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    transaction_init(&call->transaction);
    call->output = output_new();
    call->old_texts = g_ptr_array_new_with_free_func(g_free);
    call->named = g_array_new(false, false, sizeof(Id));
    call->kept = g_ptr_array_new_with_free_func(g_free);
    if (campaign && campaign->store)
        call->now = store_number(campaign->store, WORLD, KEY_CLOCK);
    return call;
}

Call *call_new(Campaign *campaign)
{
    return call_new_sized(campaign, sizeof(Call));
}

Call *call_aside(Call *outer, Viewer viewer)
{
    Call *call = call_new(NULL);

    Campaign *then = viewer.as_of ? campaign_with_fields_of(outer->campaign, viewer.as_of) : NULL;

    call->campaign = then ? then : outer->campaign;
    call->outer = outer;
    call->now = outer->now;
    call->viewer = viewer;
    call->progress = outer->progress;
    call->imagining = outer->imagining;
    call->output->view = json_array();
    return call;
}

void call_share_output(Call *call, Call *other)
{
    g_rc_box_release_full(call->output, output_clear);
    call->output = g_rc_box_acquire(other->output);
}

Call *call_within(Call *outer, Viewer viewer)
{
    Call *call = call_aside(outer, viewer);

    g_hash_table_unref(call->args);
    call->args = g_hash_table_ref(outer->args);
    call_share_output(call, outer);
    return call;
}

void call_free(Call *call)
{
    if (call->outer && call->error)
        call_take_error(call->outer, g_steal_pointer(&call->error), NULL);
    g_hash_table_unref(call->args);
    transaction_clear(&call->transaction);
    g_rc_box_release_full(call->output, output_clear);
    g_clear_error(&call->error);
    json_decref(call->error_data);
    g_clear_pointer(&call->table_dice.faces, g_array_unref);
    g_clear_pointer(&call->records, g_hash_table_unref);
    g_clear_pointer(&call->remembered, g_hash_table_unref);
    g_ptr_array_unref(call->old_texts);
    g_array_unref(call->named);
    g_ptr_array_unref(call->kept);
    if (call->outer && call->campaign != call->outer->campaign)
        campaign_free(call->campaign);
    g_free(call);
}

bool reload_rules(Call *call)
{
    GError *error = NULL;

    return !call_failed(call) &&
           (campaign_load(call->campaign, &error) || call_take_error(call, error, NULL));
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
    if (call_must_keep_quiet(call) && error_exit_status(error->code) == EXIT_REFUSED &&
        error->code != ERROR_CANCELLED) {
        g_free(error->message);
        error->message = g_strdup(DISCREET_REFUSAL);
    }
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
    call_take_error(call, error_new(code, format, args), NULL);
    va_end(args);
    return false;
}

bool call_misused(Call *call, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    g_autofree char *what = g_strdup_vprintf(format, args);
    va_end(args);

    const CampaignPlugin *plugin = call_plugin(call);

    if (call->frame.hooks > 0 && plugin && plugin->place)
        return call_fail(call, ERROR_REFUSED, "%s: the script %s", plugin->place(call), what);
    /* Outside any hook, there is no telling whose doing it is. */
    if (call->frame.hooks == 0 && call_rulebook(call)->layers->len > 0)
        return call_fail(call, ERROR_REFUSED, "a script or an add-on %s; nothing was kept", what);
    return call_fail(call, ERROR_RULE_SET,
                     "the rule set %s has a fault: it %s; nothing was kept, so tell its author",
                     call->campaign->rule_set, what);
}

void call_blame(Call *call, const char *what, const char *name)
{
    if (call_failed(call) && !call->error_data && !call_must_keep_quiet(call))
        call->error_data = json_pack("{ss}", what, name);
}

void call_limit(Call *call, const char *format, ...)
{
    va_list args;

    if (call->transaction.entry.forced)
        return;
    va_start(args, format);
    g_autofree char *why = g_strdup_vprintf(format, args);
    va_end(args);
    call_fail(call, ERROR_REFUSED, "%s%s", why,
              call->viewer.is_player || strstr(why, "--force") ? "" : " (--force overrides)");
}

void call_pulse(Call *call, const char *doing, int64_t done, int64_t total)
{
    int64_t now = g_get_monotonic_time();
    bool first = call->progress.next == 0;

    if (!call->progress.pulse || now < call->progress.next)
        return;
    call->progress.next = now + PULSE_MICROSECONDS;
    if (!first && !call->progress.pulse(call->progress.data, doing, done, total))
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

const Id *ids_first(Call *call, const Id *ids, size_t most)
{
    size_t count = MIN(ids_count(ids), most);

    return memcpy(call_keep(call, g_new0(Id, count + 1)), ids, count * sizeof(Id));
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

int compare_int64(const void *a, const void *b)
{
    int64_t first = *(const int64_t *)a;
    int64_t second = *(const int64_t *)b;

    return (first > second) - (first < second);
}

void ids_sort(GArray *ids)
{
    g_array_sort(ids, compare_int64);
}

static const Arg absent;

static const Arg *find_arg(Call *call, const char *name)
{
    const Arg *arg = g_hash_table_lookup(call->args, name);

    return arg && (call->frame.hooks > 0 || !arg->for_rule_set) ? arg : &absent;
}

bool arg_given(Call *call, const char *name)
{
    return find_arg(call, name) != &absent;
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
