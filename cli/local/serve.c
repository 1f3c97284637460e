#include "cli/local/serve.h"

#include "common/error.h"
#include "common/paths.h"
#include <errno.h>
#include <unistd.h>

char *web_program(GError **error)
{
    g_autofree char *program = paths_sibling("campaign-web");

    if (access(program, F_OK) == 0)
        return g_steal_pointer(&program);
    fail(error, ERROR_DAEMON,
         "campaign-web is not installed; build campaignd with libmicrohttpd, libcurl and "
         "libqrencode");
    return NULL;
}

static void add_flag(GStrvBuilder *builder, const char *flag, const char *value)
{
    if (value)
        g_strv_builder_add_many(builder, flag, value, NULL);
}

bool serve_run(Invocation *invocation, GError **error)
{
    g_autofree char *program = web_program(error);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    if (!program)
        return false;
    g_strv_builder_add(builder, program);
    add_flag(builder, "--listen", json_get_text(invocation->params, "listen"));
    add_flag(builder, "--url", json_get_text(invocation->params, "url"));
    add_flag(builder, "--invite", invocation->campaign);
    if (invocation->line->option[OPTION_JSON])
        g_strv_builder_add(builder, "--json");

    g_auto(GStrv) arguments = g_strv_builder_end(builder);

    execv(program, arguments);
    return fail(error, ERROR_DAEMON, "cannot run %s: %s", program, strerror(errno));
}
