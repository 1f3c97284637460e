/* A posted form, all the way to its command, as the game master's would go. */
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/scratch.h"
#include "web/http/form.h"

static bool run_form(Form *form)
{
    const char *method = form_value(form, "_do");
    g_autoptr(json_t) question = json_pack("{ss ss}", "campaign", "game0", "method", method);
    g_autoptr(json_t) found = scratch_call("rpc.discover", question);
    const json_t *command = json_array_get(json_object_get(found, "commands"), 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) params = command ? form_to_params(form, command, &error) : NULL;

    if (!command || !fuzz_outcome(params != NULL, error))
        return false;
    /* No field may choose the campaign, or whose eyes to use. */
    g_assert_null(json_object_get(params, "campaign"));
    g_assert_null(json_object_get(json_object_get(params, "options"), "as"));
    json_put_text(params, "campaign", "game0");

    g_autoptr(json_t) result = scratch_call(method, params);

    return result != NULL;
}

bool fuzz_forms(const char *bytes, size_t length)
{
    g_autoptr(Form) form = form_new();
    g_autoptr(GError) error = NULL;
    bool read = form_add_encoded(form, bytes, length, &error) && form_finish(form, &error);
    bool accepted = fuzz_outcome(read, error) && run_form(form);

    scratch_reset();
    return accepted;
}
