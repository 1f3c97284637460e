/* Sending once, for `campaign tick`, `notify send` and `notify test`. */
#include "web/notify/notify.h"
#include "web/notify/post.h"
#include "web/notify/sender.h"
#include "web/rpc.h"

#include <stdio.h>

/* The targets to send to, each with `name`, and after a tick with `campaign`. */
static json_t *choose_targets(SendMode mode, const char *campaign, const char *name, GError **error)
{
    g_autoptr(Rpc) rpc = rpc_open(error);
    g_autoptr(json_t) listed =
        rpc ? rpc_call(rpc, mode == SEND_AFTER_TICK ? "notify.due" : "notify.list",
                       json_pack("{ss*}", "campaign", campaign), error)
            : NULL;

    if (listed && name)
        return json_pack("[{ss}]", "name", name);
    return json_incref(json_object_get(listed, "targets"));
}

static json_t *send_to_each(SendMode mode, const char *campaign, const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) targets = choose_targets(mode, campaign, name, &error);
    json_t *result = json_object();
    size_t i;
    json_t *target;

    if (error) {
        json_object_set_new(result, "error",
                            json_pack("{si ss?}", "code", error->code, "message", error->message));
        return result;
    }
    json_t *reports = json_put_array(result, "targets");

    json_array_foreach (targets, i, target) {
        const char *own = json_get_text(target, "campaign");

        json_array_append_new(
            reports, sender_run(own ? own : campaign, json_member_text(target, "name"), mode));
    }
    return result;
}

static bool read_mode(int count, char **words, SendMode *mode)
{
    for (int i = 0; i < count; i++)
        if (!g_utf8_validate(words[i], -1, NULL))
            return false;
    if (count >= 1 && g_str_equal(words[0], "tick")) {
        *mode = SEND_AFTER_TICK;
        return count <= 2;
    }
    if (count < 2 || count > 3)
        return false;
    *mode = g_str_equal(words[0], "test") ? SEND_TEST : SEND_ASKED;
    return *mode == SEND_TEST || g_str_equal(words[0], "send");
}

int notify_main(int count, char **words)
{
    SendMode mode;

    if (!read_mode(count, words, &mode)) {
        fputs("campaign-web: this is run by `campaign notify send` and `campaign tick`\n", stderr);
        return EXIT_USAGE;
    }
    post_begin();

    g_autoptr(json_t) result =
        send_to_each(mode, count > 1 ? words[1] : NULL, count > 2 ? words[2] : NULL);

    post_end();
    return json_dumpf(result, stdout, JSON_COMPACT) == 0 ? EXIT_SUCCESS : EXIT_BROKEN;
}
