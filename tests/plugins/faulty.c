/* A rule set that goes wrong on request: `fault NAME WHO` awards XP, and then commits that fault.
 */
#include <campaignd/plugin.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NO_RECORD 9999
#define NOT_UTF8 "caf\xe9"

static const CampaignHost *host;

static bool is(CampaignCall *call, const char *fault)
{
    return strcmp(host->arg_text(call, "name"), fault) == 0;
}

/* NOLINTBEGIN: these are the faults */
static int descend(volatile int depth)
{
    return depth < 0 ? 0 : descend(depth + 1) + depth;
}

static void end_the_process(CampaignCall *call)
{
    int *volatile nowhere = NULL;

    if (is(call, "crash"))
        *nowhere = 1;
    if (is(call, "overflow"))
        descend(0);
    if (is(call, "abort"))
        abort();
    if (is(call, "exit"))
        exit(0);
    if (is(call, "arithmetic"))
        raise(SIGFPE);
    /* Descriptor 3 is the process's channel to the server. */
    if (is(call, "scribble"))
        dprintf(3, "%4096s", "debugging");
    while (is(call, "hang") || is(call, "scribble"))
        pause();
}
/* NOLINTEND */

/* clang-format off */
#define FAULT(name, statement) if (is(call, name)) statement
/* clang-format on */

static void misuse_values(CampaignCall *call, CampaignId who)
{
    FAULT("get-null", host->get(call, who, NULL));
    FAULT("get-undeclared", host->get_text(call, who, "luck"));
    FAULT("get-nobody", host->has(call, NO_RECORD, "xp"));
    FAULT("set-undeclared", host->set(call, who, "luck", 1));
    FAULT("set-derived", host->set(call, who, "double", 1));
    FAULT("set-core", host->set_text(call, who, "kind", "token"));
    FAULT("set-type", host->set(call, who, "motto", 1));
    FAULT("set-range", host->set(call, who, "marks", 101));
    FAULT("set-huge", host->set(call, who, "xp", INT64_MAX));
    FAULT("set-reference", host->set(call, who, "rival", NO_RECORD));
    FAULT("set-bytes", host->set_text(call, who, "motto", NOT_UTF8));
    FAULT("set-long", host->set_text(call, who, "motto", host->format(call, "%131073d", 1)));
    FAULT("add-huge", host->add(call, who, "xp", INT64_MAX));
    FAULT("add-reference", host->add(call, who, "rival", NO_RECORD));
    FAULT("unset-core", host->unset(call, who, "name"));
    FAULT("family-nobody", host->family(call, NO_RECORD, "coins"));
    FAULT("assign-nobody", host->assign(call, NO_RECORD, "name"));
}

static void misuse_records(CampaignCall *call, CampaignId who)
{
    FAULT("create-core", host->create(call, "character", 0, "Twin"));
    FAULT("create-orphan", host->create(call, "token", NO_RECORD, NULL));
    FAULT("create-long", host->create(call, "item", who, host->format(call, "%0201d", 1)));
    FAULT("remove-core", host->remove(call, who));
    FAULT("records-null", host->records(call, NULL, 0));
    FAULT("characters-nobody", host->characters(call, NO_RECORD));
    FAULT("rule-undeclared", host->rule(call, "stride"));
    FAULT("rows-null", host->rule_rows(call, NULL));
}

static void misuse_play(CampaignCall *call, CampaignId who)
{
    FAULT("roll-sides", host->roll(call, 1, 0, "luck", NULL));
    FAULT("roll-many", host->roll(call, INT64_MAX, 6, "luck", NULL));
    FAULT("evaluate-nonsense", host->evaluate(call, "1 +", who, NULL));
    FAULT("evaluate-nobody", host->evaluate(call, "xp", NO_RECORD, NULL));
    FAULT("parse-null", host->parse(call, NULL));
    FAULT("work-out-null", host->work_out(call, NULL, who, NULL, NULL, NULL));
    FAULT("work-out-nonsense", host->work_out(call, host->parse(call, "1 +"), who, "", NULL, NULL));
    FAULT("compiled-no-hook", host->compiled(call));
    FAULT("after-far", host->after(call, INT64_MAX, "1d", 1));
    FAULT("after-often", host->after(call, 0, "1mo", INT64_MIN));
    FAULT("date-far", host->date(call, INT64_MIN));
    FAULT("schedule-far", host->schedule(call, who, INT64_MAX));
    FAULT("schedule-item", host->schedule(call, host->create(call, "item", who, "rope"), 1));
    FAULT("repeat-never", host->repeat(call, who, "0d"));
    FAULT("award-world", host->award(call, CAMPAIGN_WORLD, 1, NULL));
    FAULT("kill-nobody", host->kill(call, 0, NULL));
    FAULT("refill-null", host->refill(call, who, NULL));
    FAULT("finish-character", host->finish(call, who, "Done"));
    FAULT("pay-negative", host->pay(call, who, -1, "bit"));
    FAULT("pay-world", host->pay(call, CAMPAIGN_WORLD, 1, "bit"));
}

static void nest(CampaignCall *call, int depth)
{
    for (int i = 0; i < depth; i++)
        host->open_map(call, "deeper");
    for (int i = 0; i < depth; i++)
        host->close(call);
}

static void misuse_words(CampaignCall *call)
{
    FAULT("tell-null", host->tell(call, NULL, "Something"));
    FAULT("tell-kind", host->tell(call, "Not a kind", "Something"));
    FAULT("tell-bytes", host->tell(call, "word", NOT_UTF8));
    FAULT("say-bytes", host->say(call, NOT_UTF8));
    FAULT("todo-nobody", host->todo(call, NO_RECORD, NULL, "Decide"));
    FAULT("joined-null", host->joined(call, "a", NULL, "b"));
    FAULT("fault-type", host->fault(call, "riddle", "1"));
    FAULT("label-null", host->label(call, NULL));
    FAULT("arg-null", host->arg(call, NULL));
    FAULT("number-nowhere", host->to_number(call, "1", NULL));
    FAULT("put-null", host->put(call, NULL, 1));
    FAULT("put-cursor", host->put_text(call, "cursor", "again"));
    FAULT("close-nothing", host->close(call));
    FAULT("open-only", host->open_map(call, "events"));
    FAULT("mistake-nowhere", host->mistake(call, NULL, "wrong"));
    FAULT("open-32", nest(call, 32));
    FAULT("open-33", nest(call, 33));
}

static void fault(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");

    host->award(call, who, 5, NULL);
    end_the_process(call);
    misuse_values(call, who);
    misuse_records(call, who);
    misuse_play(call, who);
    misuse_words(call);
}

static void peek(CampaignCall *call)
{
    FAULT("set", host->set(call, host->arg(call, "character"), "marks", 1));
    FAULT("tell", host->tell(call, "word", "Something"));
    FAULT("create", host->create(call, "token", 0, NULL));
}

static void derive(CampaignCall *call, CampaignId who)
{
    FAULT("derive-sets", host->set(call, who, "marks", 1));
    FAULT("derive-rolls", host->roll(call, 1, 6, "luck", NULL));
}

static void validate(CampaignCall *call, CampaignId who)
{
    FAULT("validate-adds", host->add(call, who, "xp", 1));
}

static void changed(CampaignCall *call, CampaignId who, const char *key, int64_t before,
                    int64_t after)
{
    FAULT("changed-forever", host->add(call, who, key, after - before));
}

static void award(CampaignCall *call, CampaignId who, int64_t amount)
{
    host->add(call, who, "xp", amount);
    FAULT("award-forever", host->award(call, who, amount, NULL));
}

/* A timer is set as a character is made, so that an advance crashes halfway. */
static void create(CampaignCall *call, CampaignId who)
{
    host->repeat(call, who, "1d");
}

static void due(CampaignCall *call, CampaignId who)
{
    host->add(call, who, "marks", 1);
    if (host->get(call, who, "marks") == 3)
        abort();
}

static const CampaignParam params[] = {
    CAMPAIGN_PARAM("name", CAMPAIGN_NAME, CAMPAIGN_ARGUMENT, "which fault"),
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who"),
    CAMPAIGN_END,
};

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("fault", fault, CAMPAIGN_WRITES, params, "Go wrong", "fault crash Ann"),
    CAMPAIGN_COMMAND("peek", peek, 0, params, "Write while reading", "peek set Ann"),
    CAMPAIGN_END,
};

static const CampaignPlugin plugin = {
    CAMPAIGN_PLUGIN_HEAD, .id = "faulty",   .data_version = 1,  .commands = commands,
    .create = create,     .derive = derive, .changed = changed, .validate = validate,
    .award = award,       .due = due,
};

const CampaignPlugin *campaign_plugin(const CampaignHost *offered)
{
    host = offered;
    return &plugin;
}
