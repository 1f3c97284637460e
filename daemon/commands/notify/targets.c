#include "daemon/commands/notify/targets.h"

#include "common/text.h"
#include "daemon/dispatch/entering.h"
#include "daemon/dispatch/rights.h"
#include "daemon/home/side_file.h"

json_t *targets_read(Call *call)
{
    return side_file_read(service_of(call)->home, call, TARGETS_SECTION);
}

json_t *targets_enter(Call *call)
{
    return request_enter_as_worker(call) ? targets_read(call) : NULL;
}

bool targets_write(Call *call, json_t *targets)
{
    return side_file_write(service_of(call)->home, call, TARGETS_SECTION, targets);
}

size_t targets_index(const json_t *targets, const char *name)
{
    g_autofree char *wanted = text_fold(name);
    size_t i;
    json_t *target;

    json_array_foreach (targets, i, target) {
        g_autofree char *folded = text_fold(json_member_text(target, "name"));

        if (g_str_equal(folded, wanted))
            break;
    }
    return i;
}

bool need_no_address(Call *call, const char *word, const char *what)
{
    return !word || !strchr(word, '/') ||
           call_fail(call, ERROR_VALUE,
                     "%s cannot have a /; is that the address, in the wrong place?", what);
}

json_t *targets_find(Call *call, const json_t *targets, const char *name)
{
    json_t *target = name ? json_array_get(targets, targets_index(targets, name)) : NULL;

    if (!target && need_no_address(call, name, "a target's name"))
        call_fail(call, ERROR_NOT_FOUND, "there is no target '%s'; see `campaign notify list`",
                  name ? name : "");
    return call_failed(call) ? NULL : target;
}

Id target_player(const json_t *target)
{
    return json_get_number(json_object_get(target, "player"), "id");
}

bool target_is_orphan(Call *call, const json_t *target)
{
    const json_t *player = json_object_get(target, "player");
    const char *today = player ? player_fingerprint(call, target_player(target)) : NULL;

    return today && (!*today || !json_member_is(player, "fingerprint", today));
}

const char *target_halt_text(Call *call, const json_t *target)
{
    const char *word = call_keep(call, text_quote(json_member_text(target, "name")));
    const char *problem = json_member_text(target, "problem");

    if (target_is_orphan(call, target))
        return call_format(call, "its player was removed; `campaign notify remove %s` drops it",
                           word);
    if (json_member_is(target, "halt", HALT_GONE))
        return call_format(call,
                           "%s; its news waits for a new address, by `campaign notify add "
                           "--replace`",
                           problem);
    if (json_member_is(target, "halt", HALT_STOPPED))
        return call_format(call, "%s; its news waits until `campaign notify test %s` succeeds",
                           problem, word);
    return NULL;
}

void target_clear_trouble(json_t *target)
{
    static const char *const members[] = {"problem", "failures", "retry_at", "halt"};

    for (size_t i = 0; i < G_N_ELEMENTS(members); i++)
        json_object_del(target, members[i]);
}
